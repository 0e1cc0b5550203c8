//! Between the many spellings of a name and the one that stands for it.

use std::borrow::Cow;

use super::lexer::is_name_byte;
use crate::ir::{Name, unquoted};
use crate::text::printable;

/// The name that is spelt so, without its sigil or colon: `%007` is `%7`, and `%"\61"` is `%a`.
#[inline]
pub fn read(spelling: &[u8]) -> Name {
    match spelling {
        [b'"', inside @ .., b'"'] => of_bytes(&unescape(inside)),
        [b'0'..=b'9', ..] if spelling.iter().all(u8::is_ascii_digit) => {
            let digit = |number: u32, digit: &u8| number.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
            Name::Number(spelling.iter().fold(0, digit))
        }
        _ => of_bytes(&unescape(spelling)),
    }
}

/// The name that consists of these bytes, quoted if it has to be. It is never a number.
pub fn of_bytes(bytes: &[u8]) -> Name {
    if bytes.first().is_some_and(|first| !first.is_ascii_digit()) && bytes.iter().all(|&byte| is_name_byte(byte)) {
        return std::str::from_utf8(bytes).unwrap_or_default().into();
    }
    let mut quoted = Vec::with_capacity(bytes.len() + 2);
    quoted.push(b'"');
    for &byte in bytes {
        match byte {
            b'"' => quoted.extend(b"\\22"),
            b'\\' => quoted.extend(b"\\5C"),
            _ => quoted.push(byte),
        }
    }
    quoted.push(b'"');
    match std::str::from_utf8(&quoted) {
        Ok(plain) if quoted.iter().all(|byte| (b' '..=b'~').contains(byte)) => plain.into(),
        _ => printable(&quoted).as_str().into(),
    }
}

/// The text of a name that LLVM keeps for intrinsics and its own globals, without its quotes.
pub fn reserved(name: &Name) -> Option<&str> {
    name.text().map(unquoted).filter(|text| text.starts_with("llvm."))
}

/// The bytes that a string token stands for.
pub fn string(token: &[u8]) -> Cow<'_, [u8]> {
    unescape(&token[1..token.len() - 1])
}

/// Where in a string token the byte at `position` of its contents is written.
pub fn offset_in_string(token: &[u8], position: usize) -> Option<usize> {
    let start = memchr::memchr(b'"', token)? + 1;
    (0..position).try_fold(start, |at, _| Some(at + first_byte(&token[at..])?.1))
}

/// The kind of a specialised node, from its `!Name`, which may hold escapes as any metadata name may.
#[inline]
pub fn node_kind(head: &str) -> Cow<'_, str> {
    match unescape(&head.as_bytes()[1..]) {
        Cow::Borrowed(_) => Cow::Borrowed(&head[1..]),
        Cow::Owned(bytes) => Cow::Owned(String::from_utf8_lossy(&bytes).into_owned()),
    }
}

/// Reads `\\` and `\1B`. Any other backslash stands for itself.
fn unescape(text: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\\', text).is_none() {
        return Cow::Borrowed(text);
    }
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some((byte, length)) = first_byte(rest) {
        bytes.push(byte);
        rest = &rest[length..];
    }
    Cow::Owned(bytes)
}

/// The byte with which a text starts, and the length of its spelling.
fn first_byte(text: &[u8]) -> Option<(u8, usize)> {
    let hex = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
    let first = *text.first()?;
    Some(match *text {
        [b'\\', b'\\', ..] => (b'\\', 2),
        [b'\\', high, low, ..] => hex(high).zip(hex(low)).map_or((first, 1), |(high, low)| (high << 4 | low, 3)),
        _ => (first, 1),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_equal() {
        assert_eq!(read(b"007"), Name::Number(7));
        assert_eq!(read(br#""\61b""#), read(b"ab"));
        assert_eq!(read(b"\"caf\xE9\""), read(br#""caf\e9""#));
        assert_ne!(read(b"\"0\""), read(b"0"));
    }

    #[test]
    fn a_name_prints_as_text_that_reads_back() {
        for bytes in [&b"two words"[..], b"7up", b"\x1B[0m", b"a\"\\b", "größer".as_bytes(), b"\xFF"] {
            let name = of_bytes(bytes);
            assert!(!name.to_string().contains(char::is_control));
            assert_eq!(string(name.to_string().as_bytes()), bytes);
        }
    }
}
