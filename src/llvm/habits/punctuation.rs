//! Reads commas, lists and comments, and what follows the operands.

use super::reader::Reader;
use super::slip::{Mend, shown};
use super::words::{Kind, Word};
use crate::llvm::syntax::SyntaxKind;
use crate::text::Span;

impl Reader<'_> {
    /// Takes a word that should not be there. It goes with the blanks before it.
    pub fn drop_next(&mut self, message: impl Into<String>) {
        let start = self.previous().end;
        let word = self.bump();
        let span = if word.starts_line { word.span } else { Span::new(start, word.span.end) };
        self.slip(word.span, message, Mend::remove(self.scope.source, span));
    }

    /// Takes the comma before a further operand, or notes that it is missing.
    pub fn comma(&mut self) -> Option<()> {
        if self.at(",") {
            self.bump();
            while self.at(",") {
                self.drop_next("this `,` has nothing before it");
            }
        } else if self.ends_operand(0) {
            return None;
        } else {
            let message = format!("a `,` is missing before {}", shown(self.next().text));
            self.slip(self.next().span, message, Mend::insert(self.previous().end, ","));
        }
        Some(())
    }

    /// The items of a list, up to and with its `close`.
    pub fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.at(close) {
            if self.at_end() && close == ")" {
                self.slip(self.previous(), "a `)` is missing after this", Mend::insert(self.previous().end, ")"));
                break;
            } else if self.at(",") && self.peek(1).text == close {
                let comma = self.bump().span;
                let is_spaced = close == "}" || self.next().starts_line;
                let span = if is_spaced { comma } else { Span::new(comma.start, self.next().span.start) };
                self.slip(comma, "a list does not end with a `,`", Mend::remove(self.scope.source, span));
            } else if self.at(",") && items.is_empty() {
                let span = Span::new(self.bump().span.start, self.next().span.start);
                self.slip(self.previous(), "a list does not start with a `,`", Mend::remove(self.scope.source, span));
            } else {
                if !items.is_empty() {
                    self.comma()?;
                }
                items.push(item(self)?);
            }
        }
        self.bump();
        Some(items)
    }

    /// Reads an instruction's operands, which may stand in parentheses as those of a constant expression do.
    pub fn perhaps_in_parentheses<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.previous();
        let Some(open) = self.expect("(") else { return rule(self) };
        let outcome = rule(self)?;
        let close = self.expect(")")?;
        let mend = Mend::replace(Span::new(before.end, open.span.end), " ").and(close.span, "");
        let message = "an instruction has no `( )` around its operands, as a constant expression has";
        self.slip(open.span, message, mend.titled("Remove the parentheses"));
        Some(outcome)
    }

    /// Takes what follows the operands: alignment, orderings, attributes and attachments.
    pub fn rest(&mut self) {
        while !self.at_end() {
            if self.at(",") && self.peek(1).kind == Kind::End {
                self.drop_next("nothing follows this `,`");
            } else if self.at_attachment() && self.last().text != "," {
                self.comma();
                self.skip();
            } else {
                self.skip();
            }
        }
    }

    /// Whether `!dbg !1` or the like is next.
    fn at_attachment(&self) -> bool {
        self.next().token() == Some(SyntaxKind::MetadataName) && self.peek(1).text.starts_with('!')
    }

    pub fn optional_alignment(&mut self) {
        if self.at("align") {
            self.comma();
        }
    }

    /// Takes a brace that stands alone right after another, as when a format string's `{{` is printed as it is.
    pub fn doubled_brace(&mut self) -> bool {
        let brace = self.next();
        let before = Span::new(0, brace.span.start).of(self.scope.source.text);
        let is_doubled = matches!(brace.text, "{" | "}") && before.ends_with(brace.text.as_bytes());
        if is_doubled {
            self.bump();
            self.slip(
                brace.span,
                "this brace is doubled, as in a format string",
                Mend::remove(self.scope.source, brace.span),
            );
        }
        is_doubled
    }

    pub fn foreign_comment(&mut self, comment: Word<'_>) {
        let sign = if comment.text.starts_with('#') { "#" } else { "//" };
        let span = Span::new(comment.span.start, comment.span.start + sign.len() as u32);
        self.respell(span, format!("a comment starts with `;`, not `{sign}`"), ";");
    }
}
