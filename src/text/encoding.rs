//! Files that are not plain UTF-8, and bytes that must not be shown raw.

use std::borrow::Cow;
use std::fmt;

use super::Span;

/// The largest file that is read. It keeps every offset within `u32`.
pub const MAX_FILE_SIZE: u64 = 1 << 30;

/// Why a file cannot be read as IR at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotText {
    Bitcode,
    Utf16,
    Utf32,
    Binary(&'static str),
    TooLarge,
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NotText::Bitcode => f.write_str("this is LLVM bitcode, not text; convert it with `llvm-dis`"),
            NotText::Utf16 => f.write_str("this file is encoded as UTF-16; save it as UTF-8"),
            NotText::Utf32 => f.write_str("this file is encoded as UTF-32; save it as UTF-8"),
            NotText::Binary(what) => write!(f, "this is {what}, not text"),
            NotText::TooLarge => f.write_str("this file is larger than the limit of 1 GiB"),
        }
    }
}

/// Judges a file by its size and its first few bytes.
pub fn sniff(text: &[u8]) -> Option<NotText> {
    Some(match text {
        _ if text.len() as u64 > MAX_FILE_SIZE => NotText::TooLarge,
        [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => NotText::Bitcode,
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] | [1..=127, 0, 0, 0, 1..=127, 0, 0, 0, ..] => NotText::Utf32,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => NotText::Utf16,
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => NotText::Utf16,
        [0x7F, b'E', b'L', b'F', ..] | [0xCF, 0xFA, 0xED, 0xFE, ..] => NotText::Binary("an object file"),
        [0x1F, 0x8B, ..] | [0x28, 0xB5, 0x2F, 0xFD, ..] | [b'P', b'K', 3, 4, ..] | [0xFD, b'7', b'z', b'X', ..] => {
            NotText::Binary("a compressed file")
        }
        _ => return None,
    })
}

/// The mark with which some editors open a UTF-8 file. Empty if there is none.
pub fn byte_order_mark(text: &[u8]) -> Span {
    const MARK: &str = "\u{FEFF}";
    Span::from(0..if text.starts_with(MARK.as_bytes()) { MARK.len() } else { 0 })
}

/// The length and name of the invisible character that `text` starts with, if it looks like a
/// space, or like nothing, without being one. Web pages and word processors leave these behind.
pub fn odd_space(text: &[u8]) -> Option<(usize, &'static str)> {
    Some(match text {
        [0xEF, 0xBB, 0xBF, ..] => (3, "byte order mark"),
        [0xC2, 0xA0, ..] => (2, "no-break space"),
        [0xA0, ..] => (1, "no-break space"),
        [0xE2, 0x80, 0xAF, ..] => (3, "no-break space"),
        [0xE2, 0x80, 0x8B..=0x8D, ..] | [0xE2, 0x81, 0xA0, ..] => (3, "zero-width space"),
        [0xE2, 0x80, 0x80..=0x8A, ..] | [0xE3, 0x80, 0x80, ..] => (3, "typographic space"),
        _ => return None,
    })
}

/// The text as UTF-8 of the same length, with a `?` for each invalid byte.
pub fn with_stand_ins(text: &[u8]) -> Cow<'_, str> {
    if let Ok(valid) = std::str::from_utf8(text) {
        return Cow::Borrowed(valid);
    }
    let mut result = String::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        result.push_str(chunk.valid());
        result.extend(chunk.invalid().iter().map(|_| '?'));
    }
    Cow::Owned(result)
}

/// Whether a character would steer a terminal or reorder what it shows.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with `\1B`-style escapes for invalid bytes and for whatever [`steers`].
pub fn printable(text: &[u8]) -> String {
    let escapes = |bytes: &[u8]| -> String { bytes.iter().map(|byte| format!("\\{byte:02X}")).collect() };
    let mut result = String::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            if steers(character) {
                result += &escapes(character.encode_utf8(&mut [0; 4]).as_bytes());
            } else {
                result.push(character);
            }
        }
        result += &escapes(chunk.invalid());
    }
    result
}

/// The text, with an ellipsis in place of all that follows its first `longest` characters.
pub fn cut_short(mut text: String, longest: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(longest) {
        text.replace_range(end.., "…");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_is_recognised_with_or_without_its_mark() {
        assert_eq!(sniff(b"\xFF\xFE;\0"), Some(NotText::Utf16));
        assert_eq!(sniff(b"d\0e\0f\0"), Some(NotText::Utf16));
        assert_eq!(sniff(b"; caf\xE9"), None);
    }

    #[test]
    fn stand_ins_keep_offsets() {
        assert_eq!(with_stand_ins(b"a\xE9\xE2\x80z"), "a???z");
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable(b"\x1B[2J\xE9\xC3\xA9\n"), "\\1B[2J\\E9é\\0A");
    }
}
