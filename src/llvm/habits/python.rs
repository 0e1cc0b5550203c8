//! What Python prints where a generator has formatted the wrong thing, or nothing at all.

use super::reader::Reader;
use super::slip::{Mend, shown};
use super::words::Kind;
use crate::llvm::syntax::CONSTANT_WORDS;
use crate::llvm::tables::habits;
use crate::text::Span;

/// The message for a `None` in the place of `what`.
pub fn printed_nothing(word: &str, what: &str) -> String {
    let language = habits::nothing(word).unwrap_or("the generator");
    format!("{} is what {language} prints for nothing: the code that wrote this line lacked {what}", shown(word))
}

impl Reader<'_> {
    /// `{left}`, `<Number object at 0x7f>` or `('i32', '%a')`, in the place of a value.
    pub fn printed_object(&mut self) -> Option<()> {
        let open = self.next();
        let first = self.peek(1);
        let (close, what) = match (open.text, first.kind, self.peek(2).text) {
            ("{", Kind::Bare, "}") if !CONSTANT_WORDS.contains(&first.text) && habits::truth(first.text).is_none() => {
                ("}", "a template's placeholder that was never filled in")
            }
            ("<", Kind::Bare, "object") => (">", "how Python prints an object, and not the name of its value"),
            ("(", Kind::Text, ",") => (")", "how Python prints a tuple, and not one of its parts"),
            _ => return None,
        };
        while !self.at_end() && !self.at(close) {
            self.bump();
        }
        let span = open.span.cover(self.expect(close)?.span);
        let message = format!("`{}` is {what}", self.scope.source.excerpt(span));
        self.beyond_repair(span, message, Mend::replace(span, "poison"));
        Some(())
    }

    /// `['i32 1', 'ptr %p']`, in the place of the arguments.
    pub fn printed_list(&mut self) -> Option<()> {
        let open = self.expect("[")?.span;
        let items = self.list("]", |reader| {
            Some(reader.bump()).filter(|word| word.text.starts_with('\'') && word.kind == Kind::Text)
        })?;
        let span = Span::new(open.start, self.previous().end);
        let joined = items.iter().map(|item| item.inside()).collect::<Vec<_>>().join(", ");
        let mend = Mend::replace(span, &joined).titled("Remove the brackets and the quotes");
        self.slip(span, "this is how Python prints a list: its items should have been joined with `, `", mend);
        Some(())
    }
}
