//! Splits text into tokens where LLVM's lexer would.
//!
//! It departs from LLVM only for a quote or comment that is plainly not closed: that ends with its
//! line, instead of swallowing the rest of the file.

use memchr::{memchr, memchr_iter, memchr2, memchr3, memmem};

use super::SyntaxKind::{self, *};
use super::chunks::starts_item;
use crate::llvm::tables::keywords::ITEM_WORDS;
use crate::text::{next_line_start, odd_space};

/// The kind and length of the token with which `text`, which is not empty, begins.
#[inline]
pub fn token(text: &[u8]) -> (SyntaxKind, usize) {
    match text[0] {
        b' ' | b'\n' | b'\t' | b'\r' | 0 => (Whitespace, blanks(text, 1)),
        b',' => (Comma, 1),
        b'=' => (Equals, 1),
        b'(' => (OpenParen, 1),
        b')' => (CloseParen, 1),
        b'[' => (OpenBracket, 1),
        b']' => (CloseBracket, 1),
        b'{' => (OpenBrace, 1),
        b'}' => (CloseBrace, 1),
        b'<' => (OpenAngle, 1),
        b'>' => (CloseAngle, 1),
        b'*' => (Star, 1),
        b'|' => (Bar, 1),
        b':' => (Colon, 1),
        b'%' => name(text, Local),
        b'@' => name(text, Global),
        b'!' => match text.get(1) {
            Some(b'0'..=b'9') => (MetadataId, digits(text, 1)),
            Some(&next) if is_metadata_name_byte(next) => (MetadataName, run(text, 1, is_metadata_name_byte)),
            _ => (Bang, 1),
        },
        b'#' if digits(text, 1) > 1 => (GroupId, digits(text, 1)),
        b'#' if text.starts_with(b"#dbg_") => (RecordName, run(text, 1, is_word_byte)),
        b'^' if digits(text, 1) > 1 => (SummaryId, digits(text, 1)),
        b';' => (Comment, line_length(text)),
        b'/' if text.starts_with(b"/*") => {
            comment_length(text).map_or_else(|| (Unknown, line_length(text)), |end| (Comment, end))
        }
        b'"' => match string_end(text, 0) {
            Some(end) if text.get(end) == Some(&b':') => (Label, end + 1),
            Some(end) => (String, end),
            None => (Unknown, line_length(text)),
        },
        b'+' => number(text),
        first if is_name_byte(first) => bare(text),
        _ => match odd_space(text) {
            Some((length, _)) => (Whitespace, length),
            None => (Unknown, character_length(text)),
        },
    }
}

/// A token without a sigil or a quote: a label, a keyword or a number.
#[inline]
fn bare(text: &[u8]) -> (SyntaxKind, usize) {
    let word = run(text, 0, is_word_byte);
    let end = run(text, word, is_name_byte);
    if text.get(end) == Some(&b':') {
        return (Label, end + 1);
    }
    match text {
        [b'0'..=b'9' | b'-', ..] => number(text),
        [b'$', ..] if digits(text, 1) == 1 => name(text, ComdatName),
        [b'.', b'.', b'.', ..] => (Ellipsis, 3),
        [b'.' | b'$', ..] => (Unknown, end),
        [b'i', b'0'..=b'9', ..] => (Word, digits(text, 1)),
        [b'u' | b's', b'0', b'x', ..] if word > 3 && hex_digits(text, 3) == word => (Integer, word),
        [b'f', b'0', b'x', ..] if word > 3 && hex_digits(text, 3) == word => (Float, word),
        // `cc10` is `cc` and `10`.
        [b'c', b'c', b'0'..=b'9', ..] => (Word, 2),
        _ => (Word, word),
    }
}

fn name(text: &[u8], kind: SyntaxKind) -> (SyntaxKind, usize) {
    match text.get(1) {
        Some(b'"') => string_end(text, 1).map_or_else(|| (Unknown, line_length(text)), |end| (kind, end)),
        Some(b'0'..=b'9') => (kind, digits(text, 1)),
        Some(&next) if is_name_byte(next) => (kind, run(text, 2, is_name_byte)),
        _ => (Unknown, 1),
    }
}

fn number(text: &[u8]) -> (SyntaxKind, usize) {
    let start = usize::from(matches!(text[0], b'+' | b'-'));
    if text[start..].starts_with(b"0x") {
        let letter = usize::from(matches!(text.get(start + 2), Some(b'K' | b'L' | b'M' | b'H' | b'R')));
        let end = hex_digits(text, start + 2 + letter);
        let fraction = if text.get(end) == Some(&b'.') { hex_digits(text, end + 1) } else { end };
        return match exponent(text, fraction, b'p') {
            with_exponent if with_exponent > fraction => (Float, with_exponent),
            _ if start == 0 && end > 2 + letter => (Float, end),
            _ => (Unknown, end),
        };
    }
    let end = digits(text, start);
    match text.get(end) {
        _ if end == start => not_finite(text),
        Some(b'.') => (Float, exponent(text, digits(text, end + 1), b'e')),
        _ if text[0] == b'+' => (Unknown, end),
        _ => (Integer, end),
    }
}

/// `+inf`, `-qnan`, `+snan(0x1)`
fn not_finite(text: &[u8]) -> (SyntaxKind, usize) {
    let end = run(text, 1, is_word_byte);
    match &text[1..end] {
        b"inf" | b"qnan" => (Float, end),
        b"nan" | b"snan" if text[end..].starts_with(b"(0x") && text.get(hex_digits(text, end + 3)) == Some(&b')') => {
            (Float, hex_digits(text, end + 3) + 1)
        }
        _ => (Unknown, end),
    }
}

fn exponent(text: &[u8], at: usize, letter: u8) -> usize {
    if text.get(at).map(u8::to_ascii_lowercase) != Some(letter) {
        return at;
    }
    let start = at + 1 + usize::from(matches!(text.get(at + 1), Some(b'+' | b'-')));
    Some(digits(text, start)).filter(|&end| end > start).unwrap_or(at)
}

/// The length of the `/* */` comment with which `text` begins, if it is closed.
///
/// LLVM skips the character after a `*` unless that is the `/`, and so it misses the end in `**/`.
pub fn comment_length(text: &[u8]) -> Option<usize> {
    // Each of many that are never closed would otherwise be searched to the end of the text. So a comment must end
    // within so many bytes, or else within so many `/*` and `*/`.
    const NEAR: usize = 64 << 10;
    const MOST_MARKS: usize = 256;
    let inside = &text[2..];
    let is_end = |at: usize| inside.get(at + 1) == Some(&b'/');
    let is_start = |at: usize| inside[..at].ends_with(b"/");
    let is_seen = |at: usize| inside[..at].iter().rev().take_while(|&&byte| byte == b'*').count().is_multiple_of(2);
    let near = memmem::find_iter(&inside[..inside.len().min(NEAR)], b"*/").take(MOST_MARKS);
    let far = memchr_iter(b'*', inside).filter(|&at| is_end(at) || is_start(at)).take(MOST_MARKS);
    near.chain(far).find(|&at| is_end(at) && is_seen(at)).map(|at| at + 4)
}

/// The end of the string that opens at `quote`, or `None` if it is plainly never closed.
///
/// A string may hold line breaks, so any later quote could close it. But if that quote really opens
/// another string, its own line is left with one quote too many, and that gives the slip away.
pub fn string_end(text: &[u8], quote: usize) -> Option<usize> {
    let first = quote + 1 + memchr3(b'"', b'\n', b'\r', &text[quote + 1..])?;
    if text[first] == b'"' {
        return Some(first + 1);
    }
    let end = first + memchr(b'"', &text[first..])? + 1;
    let is_name = quote > 0 && matches!(text[quote - 1], b'%' | b'@' | b'$');
    (closes_cleanly(text, end) && !(is_name && holds_item(&text[first..end]))).then_some(end)
}

/// Whether the text after a string that spans lines comes to a line's end outside any string.
fn closes_cleanly(text: &[u8], mut after: usize) -> bool {
    loop {
        if !may_follow_string(&text[after..]) {
            return false;
        }
        let Some(next) = text[after..].iter().position(|byte| b"\";\n\r".contains(byte)) else { return true };
        if text[after + next] != b'"' {
            return true;
        }
        let open = after + next + 1;
        let Some(length) = memchr(b'"', &text[open..]) else { return false };
        after = open + length + 1;
    }
}

/// Anything else that touches a quote is more probably the start of a string.
fn may_follow_string(rest: &[u8]) -> bool {
    let word = &rest[..run(rest, 0, is_word_byte)];
    match rest {
        [] | [b'#', b'0'..=b'9', ..] | [b'/', b'*', ..] => true,
        [next, ..] if is_blank(*next) || b",:;=*()[]{}<>".contains(next) => true,
        _ => ITEM_WORDS.iter().any(|item| item.as_bytes() == word) && rest.get(word.len()) == Some(&b' '),
    }
}

fn holds_item(text: &[u8]) -> bool {
    let line_starts = std::iter::successors(Some(0), |&at| Some(next_line_start(text, at)));
    line_starts.take_while(|&at| (at as usize) < text.len()).any(|at| starts_item(&text[at as usize..]).is_some())
}

pub fn line_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

fn character_length(text: &[u8]) -> usize {
    let valid = text[..text.len().min(4)].utf8_chunks().next().map(|chunk| chunk.valid());
    valid.and_then(|valid| valid.chars().next()).map_or(1, char::len_utf8)
}

/// The end of the run of bytes from `start` on that pass `test`.
#[inline]
fn run(text: &[u8], start: usize, test: impl Fn(u8) -> bool) -> usize {
    let mut end = start;
    while end < text.len() && test(text[end]) {
        end += 1;
    }
    end
}

/// The end of the plain whitespace from `start` on.
#[inline]
pub fn blanks(text: &[u8], start: usize) -> usize {
    run(text, start, is_blank)
}

fn digits(text: &[u8], start: usize) -> usize {
    run(text, start, |byte| byte.is_ascii_digit())
}

fn hex_digits(text: &[u8], start: usize) -> usize {
    run(text, start, |byte| byte.is_ascii_hexdigit())
}

/// LLVM reads a NUL as a space.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\t' | b'\r' | 0)
}

const fn byte_class(punctuation: &[u8]) -> [bool; 256] {
    let mut class = [false; 256];
    let mut at = 0;
    while at < 256 {
        class[at] |= (at as u8).is_ascii_alphanumeric();
        if at < punctuation.len() {
            class[punctuation[at] as usize] = true;
        }
        at += 1;
    }
    class
}

fn is_word_byte(byte: u8) -> bool {
    static CLASS: [bool; 256] = byte_class(b"_");
    CLASS[usize::from(byte)]
}

/// Whether a name may hold this byte without being quoted.
pub fn is_name_byte(byte: u8) -> bool {
    static CLASS: [bool; 256] = byte_class(b"_.-$");
    CLASS[usize::from(byte)]
}

fn is_metadata_name_byte(byte: u8) -> bool {
    is_name_byte(byte) || byte == b'\\'
}
