//! What the editor features need to know about LLVM IR.
//!
//! The formatter reads the tree. The rest reads tokens, since the line at the cursor seldom parses.

mod format;
mod intrinsics;
mod manual;
mod phis;
mod pointees;
mod prompt;
mod signature;
mod source_place;
mod statement;
mod templates;
mod tokens;

use statement::Statement;
use tokens::{lex, spell};

use super::Llvm;
use super::syntax::{self, Node, SyntaxKind, names};
use super::tables::intrinsics::latest;
use crate::ir::assist::{Assist, Class, Explanation, Prompt, Renamed, Signature, SourcePlace, Template};
use crate::ir::{Context, DefId, InstId, Key, Name, Reference, Source, Space, Symbol};
use crate::text::{Edit, Span, printable};

impl Assist for Llvm {
    fn read_name(&self, typed: &str, renamed: Renamed<'_>) -> Result<Name, String> {
        let bare = match renamed {
            Renamed::Value => typed.strip_prefix('%'),
            Renamed::Label => typed.strip_prefix('%').or(typed.strip_suffix(':')),
            Renamed::Symbol(old) => typed.strip_prefix(old.space.sigil()),
        };
        let name = typed_name(bare.unwrap_or(typed))?;
        match renamed {
            Renamed::Symbol(old) => fit_for(old, name),
            Renamed::Value | Renamed::Label => Ok(name),
        }
    }

    fn respell(&self, text: &[u8], span: Span, key: &Key) -> String {
        match span.of(text) {
            b"comdat" => format!("comdat({key})"),
            // The `7` of `! 7`.
            [b'0'..=b'9', ..] => key.name.to_string(),
            _ => key.to_string(),
        }
    }

    fn classify(&self, text: &[u8]) -> Vec<(Span, Class)> {
        let tree = syntax::parse_as(text, self.form).tree;
        Node::root(&tree).leaves().filter_map(|token| Some((token.span, class(token.kind)?))).collect()
    }

    fn explain_word(&self, source: Source<'_>, offset: u32) -> Option<(Span, Explanation)> {
        manual::word(&Statement::at(source, offset))
    }

    fn explain_symbol(&self, key: &Key) -> Option<Explanation> {
        manual::intrinsic(names::reserved(&key.name).filter(|_| key.space == Space::Global)?)
    }

    fn symbol_type(&self, source: Source<'_>, key: &Key) -> Option<String> {
        pointees::address_type(source, key)
    }

    fn pointer_hint(&self, cx: Context<'_>, def: DefId) -> Option<String> {
        pointees::unwritten_type(cx, def)
    }

    fn edge_labels(&self, cx: Context<'_>, terminator: InstId) -> Vec<String> {
        let tokens = lex(cx.source.text, cx.body[terminator].span);
        let targets: Vec<usize> = (1..tokens.len()).filter(|&at| tokens[at].is("label")).collect();
        let label = |(rank, &at): (usize, &usize)| match (tokens[0].text, rank) {
            (b"br", 0) if targets.len() == 2 => "true".to_owned(),
            (b"br", 1) => "false".to_owned(),
            (b"switch", 0) => "default".to_owned(),
            (b"switch", _) => {
                // A case lies between the last target, or the bracket after it, and a comma.
                let start = targets[rank - 1] + if rank == 1 { 3 } else { 2 };
                spell(tokens.get(start..at - 1).unwrap_or_default())
            }
            _ if tokens[at - 1].is("unwind") => "unwind".to_owned(),
            _ => String::new(),
        };
        targets.iter().enumerate().map(label).collect()
    }

    fn is_call(&self, text: &[u8], reference: &Reference) -> bool {
        reference.key.space == Space::Global && text[reference.span.end as usize..].trim_ascii_start().starts_with(b"(")
    }

    fn call_at(&self, source: Source<'_>, offset: u32) -> Option<(Key, usize)> {
        Statement::at(source, offset).call()
    }

    fn signature(&self, key: &Key, definition: Option<(&[u8], &Symbol)>) -> Option<Signature> {
        match definition {
            Some((text, symbol)) => signature::written(text, symbol),
            None => intrinsics::signature(latest(names::reserved(&key.name)?)?),
        }
    }

    fn prompt(&self, source: Source<'_>, offset: u32) -> Option<Prompt> {
        let statement = Statement::at(source, offset);
        let mut prompt = prompt::prompt(source, &statement)?;
        pointees::respell(source, &statement, &mut prompt);
        Some(prompt)
    }

    fn item_templates(&self) -> &'static [Template] {
        templates::ITEMS
    }

    fn source_marker(&self, text: &[u8], reference: &Reference) -> Option<Span> {
        let before = text[..reference.span.start as usize].trim_ascii_end();
        Some(Span::from(before.strip_suffix(b"!dbg")?.len()..before.len()))
    }

    fn source_place<'a>(&self, key: &Key, read: &dyn Fn(&Key) -> Option<&'a [u8]>) -> Option<SourcePlace> {
        source_place::of(key, read)
    }

    fn format(&self, text: &[u8], newline: &'static str) -> Vec<Edit> {
        format::format(text, newline)
    }
}

/// Text in quotes may hold escapes. Any other is taken as it is, and quoted if it has to be.
fn typed_name(typed: &str) -> Result<Name, String> {
    let is_quoted = typed.len() > 1 && typed.starts_with('"') && typed.ends_with('"');
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    let name = if is_quoted || is_number { names::read(typed.as_bytes()) } else { names::of_bytes(typed.as_bytes()) };
    match name.text() {
        Some("\"\"") => Err("a name cannot be empty".to_owned()),
        Some(text) if text.contains("\\00") => Err("a name cannot hold a zero byte".to_owned()),
        _ => Ok(name),
    }
}

fn fit_for(old: &Key, name: Name) -> Result<Name, String> {
    let is_reserved = |name: &Name| names::reserved(name).is_some();
    let shown = printable(name.to_string().as_bytes());
    match (old.space, &old.name, &name) {
        (Space::Metadata | Space::Attributes, Name::Number(_), Name::Text(_)) => {
            Err(format!("`{old}` can have another number, but not a name such as `{shown}`"))
        }
        (Space::Metadata, Name::Text(_), _) if name.text().is_none_or(|text| text.starts_with('"')) => {
            Err(format!("`{shown}` cannot name metadata: use letters, `.`, `_`, `-`, `$` and, after the first, digits"))
        }
        (Space::Global, ..) if is_reserved(&name) != is_reserved(&old.name) => {
            Err("names that start with `llvm.` belong to LLVM".to_owned())
        }
        (Space::Comdat, _, Name::Number(_)) => Ok(names::of_bytes(shown.as_bytes())),
        _ => Ok(name),
    }
}

fn class(kind: SyntaxKind) -> Option<Class> {
    use SyntaxKind::*;
    Some(match kind {
        Comment => Class::Comment,
        Word | Opcode | Predicate | ConstantWord => Class::Keyword,
        Flag | Ordering | AttributeWord => Class::Modifier,
        Integer | Float => Class::Number,
        String => Class::String,
        TypeWord | TypeName => Class::Type,
        FieldName => Class::Field,
        MetadataName | RecordName | SummaryId => Class::Annotation,
        _ => return None,
    })
}
