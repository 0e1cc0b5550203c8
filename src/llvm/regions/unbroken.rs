//! Takes the line breaks out of strings and `/* */` comments, since no heading can start in one.

use std::borrow::Cow;

use memchr::{memchr2_iter, memchr3};

use crate::llvm::syntax::lexer::{comment_length, line_length, string_end};

/// The text with a space for each of those line breaks, so that every offset stays.
pub fn unbroken(text: &[u8]) -> Cow<'_, [u8]> {
    let mut result = Cow::Borrowed(text);
    let mut at = 0;
    let mut has_comment_end = true;
    while let Some(skipped) = memchr3(b'"', b';', b'/', &text[at..]) {
        at += skipped;
        let rest = &text[at..];
        let length = match rest {
            [b'"', ..] => string_end(rest, 0),
            [b'/', b'*', ..] if has_comment_end => {
                let length = comment_length(rest);
                has_comment_end = length.is_some();
                length
            }
            [b';', ..] | [b'/', b'*', ..] => None,
            _ => Some(1),
        };
        let length = length.unwrap_or_else(|| line_length(rest));
        for line_break in memchr2_iter(b'\n', b'\r', &rest[..length]) {
            result.to_mut()[at + line_break] = b' ';
        }
        at += length;
    }
    result
}
