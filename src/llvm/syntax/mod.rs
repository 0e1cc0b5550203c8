//! From text to a lossless tree, for everything that LLVM 14 to 23 print and read.
//!
//! Parsing never fails, and the tree's text is the input. What cannot be parsed ends up in a node
//! of kind `Broken`, `BrokenInstruction` or `BrokenHeader`, which reaches to the next line that
//! starts something new. An instruction in an old form is an `OutdatedInstruction`. Every other node is
//! complete, so readers of the tree need not doubt it.

mod attributes;
mod calls;
mod chunks;
mod functions;
mod instructions;
mod items;
mod kind;
pub mod lexer;
mod metadata;
pub mod names;
mod old_forms;
mod old_instructions;
mod parser;
pub mod patch;
pub mod plain_fields;
mod recovery;
pub mod repeats;
mod scan;
mod stray_items;
#[cfg(test)]
mod tests;
mod types;
mod values;

pub use chunks::{cut, starts_instruction, starts_item};
pub use kind::SyntaxKind;
use parser::Fields;
pub use recovery::is_guess_at_word;
pub use stray_items::drop_if_repeated;
pub use types::is_type_word;
pub use values::CONSTANT_WORDS;

use crate::ir::{Diagnostic, Form};
use crate::text::{Span, with_stand_ins};
use crate::tree::{self, GreenNode};

pub type Node<'t> = tree::Node<'t, SyntaxKind>;
pub type Token<'t> = tree::Token<'t, SyntaxKind>;
pub type Element<'t> = tree::Element<'t, SyntaxKind>;

pub struct Parse {
    pub tree: GreenNode,
    /// As the lexer made them, without blanks and comments.
    pub tokens: Vec<(SyntaxKind, Span)>,
    pub comments: Vec<Span>,
    pub errors: Vec<Diagnostic>,
}

pub fn parse(bytes: &[u8]) -> Parse {
    parse_as(bytes, Form::Written)
}

pub fn parse_as(bytes: &[u8], form: Form) -> Parse {
    parse_with(bytes, form, Fields::Spelt)
}

/// The same, but with [`SyntaxKind::PlainFields`] if there is no error. Broken text is read token by token.
pub fn parse_to_lower(bytes: &[u8], form: Form) -> Parse {
    let folded = parse_with(bytes, form, Fields::Folded);
    let has_folds = || Node::root(&folded.tree).leaves().any(|token| token.kind == SyntaxKind::PlainFields);
    if folded.errors.is_empty() || !has_folds() { folded } else { parse_as(bytes, form) }
}

fn parse_with(bytes: &[u8], form: Form, fields: Fields) -> Parse {
    let text = with_stand_ins(bytes);
    let scan = match form {
        Form::Patch => scan::scan_around(bytes, patch::asides(bytes)),
        Form::Loop => scan::scan_around(bytes, repeats::repeated_lines(bytes)),
        _ => scan::scan(bytes),
    };
    let mut parser = parser::Parser::new(bytes, &text, scan, fields);
    if form.is_headless() {
        functions::headless(&mut parser);
    }
    items::module(&mut parser);
    parser.finish()
}
