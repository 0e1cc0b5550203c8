//! Recognises the fields of a specialised node as compilers print them, which are most of a module with debug
//! information.
//!
//! A check wants no more of them than one reading from left to right. So its tree has one token for the whole list,
//! and lowering reads the lexer's own.

use super::SyntaxKind::{self, *};
use crate::text::Span;

/// How many of `tokens` make up a list such as `(line: 4, scope: !7, flags: DIFlagA | DIFlagB)`. `None` if they hold
/// anything else, which is left to the grammar.
pub fn count(text: &[u8], tokens: &[(SyntaxKind, Span)]) -> Option<usize> {
    let [(OpenParen, _), fields @ ..] = tokens else { return None };
    let is_flag = |(kind, span): (SyntaxKind, Span)| kind == Word && span.of(text)[0].is_ascii_uppercase();
    let mut rest = fields;
    loop {
        let [(Label, _), value, after @ ..] = rest else { return None };
        rest = after;
        if is_flag(*value) {
            while let [(Bar, _), flag, after @ ..] = rest
                && is_flag(*flag)
            {
                rest = after;
            }
        } else if !matches!(kind_of(text, *value), Integer | String | MetadataId | ConstantWord) {
            return None;
        }
        match rest {
            [(Comma, _), after @ ..] => rest = after,
            [(CloseParen, _), after @ ..] => return Some(tokens.len() - after.len()),
            _ => return None,
        }
    }
}

/// The kind that the grammar would give a token of such a list.
#[inline]
pub fn kind_of(text: &[u8], (kind, span): (SyntaxKind, Span)) -> SyntaxKind {
    match kind {
        Label => FieldName,
        Word if matches!(span.of(text), b"null" | b"true" | b"false") => ConstantWord,
        other => other,
    }
}
