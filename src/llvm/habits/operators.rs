//! Finds the operator of `%x = %a // %b` or `%x = %a+1`, which was split off as a comment, or not at all.

use super::words::{self, Kind, Word};
use crate::llvm::syntax::is_type_word;
use crate::text::Span;

/// The words of a statement, with its operator as one of its own. A word that `is_known` stays whole.
pub fn separate<'a>(all: &[Word<'a>], is_known: impl Fn(Word<'_>) -> bool) -> Option<Vec<Word<'a>>> {
    let (&last, before) = all.split_last()?;
    let left = match before {
        [_, equals, ty, left @ ..] if equals.text == "=" && is_type_word(ty.text) => left,
        [_, equals, left @ ..] if equals.text == "=" => left,
        _ => return None,
    };
    let is_operand = |word: Word<'_>| matches!(word.kind, Kind::Name | Kind::Number) || is_known(word);
    let (start, length) = match (left, last.kind) {
        ([left], Kind::Comment) if is_operand(*left) && last.text.starts_with("//") => (0, 2),
        ([left], Kind::Number) if is_operand(*left) && last.text.starts_with(['+', '-']) => (0, 1),
        ([], Kind::Name | Kind::Number | Kind::Bare) if !is_known(last) && last.text.parse::<f64>().is_err() => {
            let start = 1 + last.text.get(1..)?.find(['+', '-', '/', '&', '|', '^'])?;
            (start, if last.text[start..].starts_with("//") { 2 } else { 1 })
        }
        _ => return None,
    };
    let end = start + length;
    let part = |from: usize, to: usize| words::split(&last.text[from..to], last.span.start + from as u32);
    let [first, second] = [part(0, start), part(end, last.text.len())];
    let is_defined = |word: &Word<'_>| word.kind == Kind::Number || is_known(*word);
    let span = Span::from(start..end).shifted(last.span.start);
    let operator = Word { kind: Kind::Sign, text: &last.text[start..end], span, starts_line: false };
    let is_expression =
        first.iter().all(is_defined) && second.first().is_some_and(|&right| is_operand(right) || right.text == "(");
    let parts = [first, vec![operator], second].concat().into_iter().map(|word| Word { starts_line: false, ..word });
    is_expression.then(|| before.iter().copied().chain(parts).collect())
}
