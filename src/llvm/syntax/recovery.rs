//! What to say about a token that does not fit, and where to read on.

use super::SyntaxKind::*;
use super::chunks::starts_instruction;
use super::parser::{Parsed, Parser};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::tables::keywords::ITEM_WORDS;
use crate::rules::near_names::nearest;
use crate::text::{cut_short, printable};

/// How the label starts that offers a similar word.
const GUESS: &str = "did you mean";

/// Whether all that an error offers is a word that resembles the one which did not fit.
pub fn is_guess_at_word(error: &Diagnostic) -> bool {
    error.label.as_ref().is_some_and(|label| label.starts_with(GUESS))
}

impl Parser<'_> {
    /// Fails because `what` should come next.
    pub fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        let previous = self.previous();
        // A line that is half typed is at fault, not the sound line after it.
        let line_is_over = self.at(End) || (self.at_line_start() && (self.at_statement() || self.at_item()));
        if line_is_over && !previous.is_empty() {
            let message = format!("expected {what} after {}", quoted(self.previous_text().as_bytes()));
            return self.report(Diagnostic::new(Code::Syntax, previous, message));
        }
        self.unexpected(what, [])
    }

    /// Fails at the next token, which may be a slip for one of `words`.
    pub fn unexpected<'w, T>(&mut self, what: &str, words: impl IntoIterator<Item = &'w str>) -> Parsed<T> {
        let message = match self.bytes() {
            [b'/', b'*', rest @ ..] if self.at(Unknown) && rest.array_windows().any(|it| it == b"**/") => {
                "this comment is never closed: LLVM does not see the end in `**/`".to_owned()
            }
            [b'/', b'*', ..] if self.at(Unknown) => "this comment is never closed".to_owned(),
            [b'"', ..] | [_, b'"', ..] if self.at(Unknown) => "this quote is never closed".to_owned(),
            found => format!("expected {what}, found {}", quoted(found)),
        };
        let mut error = Diagnostic::new(Code::Syntax, self.span(), message);
        if let Some(near) = nearest(self.word(), words).filter(|&near| self.word().len() > 2 && near != self.word()) {
            let fix = Fix::new(format!("Replace with `{near}`"), Rewrite::replacing(self.span(), near));
            error = error.label(format!("{GUESS} `{near}`?")).with_fix(fix);
        } else if self.word().starts_with(['e', 'E'])
            && self.previous().end == self.span().start
            && self.previous_text().parse::<i64>().is_ok()
        {
            error = error.label("a floating-point constant needs its point, as in `1.0e-05`");
        } else if self.at(Unknown) && matches!(self.text(), "/" | "#") {
            error = error.label("a comment starts with `;`");
        }
        self.report(error)
    }

    /// Whether the next token is a name that is being defined, and so cannot be an operand.
    pub fn at_definition(&self) -> bool {
        self.peek(1).0 == Equals
    }

    /// Whether the next token surely starts a top-level item.
    pub fn at_item(&self) -> bool {
        match self.kind() {
            Word => match self.text() {
                "target" => self.peek(1).0 != OpenParen,
                "uselistorder" => false,
                word => ITEM_WORDS.contains(&word),
            },
            Local => self.at_definition() && self.peek(2) == (Word, "type"),
            Global => self.at_definition() && !starts_instruction(self.peek(2).1.as_bytes()),
            MetadataId | MetadataName | ComdatName | SummaryId => self.at_definition(),
            _ => false,
        }
    }

    /// Whether the next token could start something new in a function body, or end it.
    pub fn at_statement(&self) -> bool {
        match self.kind() {
            Label | RecordName | CloseBrace => true,
            Local | Global => self.at_definition(),
            Word => starts_instruction(self.bytes()) || self.text() == "uselistorder",
            _ => false,
        }
    }

    /// Skips the rest of a broken instruction, with the lines that can only continue it.
    pub fn skip_statement(&mut self) {
        while !self.at(End) {
            let ends_function = self.at(CloseBrace) && matches!(self.peek(1), (End, _) | (Word, "define" | "declare"));
            if ends_function || (self.at_line_start() && (self.at(Local) || self.at_statement() || self.at_item())) {
                break;
            }
            self.bump();
        }
    }

    pub fn skip_item(&mut self) {
        while !(self.at(End) || self.at_line_start() && self.at_item()) {
            self.bump();
        }
    }
}

/// A token's text in backquotes, for a message.
fn quoted(token: &[u8]) -> std::string::String {
    format!("`{}`", cut_short(printable(&token[..token.len().min(160)]), 40))
}
