//! Divides bytes into tokens.

use super::Kind;
use crate::text::{Span, line_end, odd_space};

/// Every token of a text, trivia included. An odd space is a whitespace token of its own.
pub struct Lexer<'a> {
    text: &'a [u8],
    offset: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Lexer<'a> {
        Lexer { text, offset: 0 }
    }
}

impl Iterator for Lexer<'_> {
    type Item = (Kind, Span);

    fn next(&mut self) -> Option<(Kind, Span)> {
        let start = self.offset;
        let (kind, length) = token(&self.text[start..])?;
        self.offset += length;
        Some((kind, Span::from(start..self.offset)))
    }
}

fn token(text: &[u8]) -> Option<(Kind, usize)> {
    Some(match *text {
        [] => return None,
        [first, ..] if first.is_ascii_whitespace() => (Kind::Whitespace, run(text, u8::is_ascii_whitespace)),
        [b'#', ..] => (Kind::Comment, line_end(text, 0) as usize),
        [first, ..] if starts_word(first) => (Kind::Word, run(text, continues_word)),
        [b'@', first, ..] if starts_word(first) => (Kind::FunctionName, 1 + run(&text[1..], continues_word)),
        [b'.', first, ..] if starts_word(first) => (Kind::LabelName, 1 + run(&text[1..], continues_word)),
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => number(text),
        [b'\'', ..] => character(text),
        [b'"', ..] => quoted(text).map_or((Kind::Unknown, 1), |length| (Kind::String, length)),
        [first @ ..0x80, ..] => (punctuation(first), 1),
        _ => match odd_space(text) {
            Some((length, _)) => (Kind::Whitespace, length),
            None => (Kind::Unknown, first_character(text).map_or(1, char::len_utf8)),
        },
    })
}

fn punctuation(byte: u8) -> Kind {
    match byte {
        b':' => Kind::Colon,
        b';' => Kind::Semicolon,
        b',' => Kind::Comma,
        b'=' => Kind::Equals,
        b'(' => Kind::OpenParen,
        b')' => Kind::CloseParen,
        b'{' => Kind::OpenBrace,
        b'}' => Kind::CloseBrace,
        b'<' => Kind::OpenAngle,
        b'>' => Kind::CloseAngle,
        _ => Kind::Unknown,
    }
}

fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'%')
}

fn continues_word(byte: &u8) -> bool {
    starts_word(*byte) || byte.is_ascii_digit() || *byte == b'.'
}

fn run(text: &[u8], belongs: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| belongs(byte)).count()
}

fn number(text: &[u8]) -> (Kind, usize) {
    let past_sign = |at: usize| at + usize::from(matches!(text.get(at), Some(b'+' | b'-')));
    let past_digits = |at: usize| at + run(&text[at..], u8::is_ascii_digit);
    let whole = past_digits(past_sign(0));
    let mut end = if text.get(whole) == Some(&b'.') { past_digits(whole + 1) } else { whole };
    let has_digits = text[..end].iter().any(u8::is_ascii_digit);
    if matches!(text.get(end), Some(b'e' | b'E')) && past_digits(past_sign(end + 1)) > past_sign(end + 1) {
        end = past_digits(past_sign(end + 1));
    }
    match run(&text[end..], continues_word) {
        0 if has_digits => (if end == whole { Kind::Integer } else { Kind::Float }, end),
        tail => (Kind::Unknown, end + tail),
    }
}

fn character(text: &[u8]) -> (Kind, usize) {
    if let [_, b'\\', b'0' | b'a' | b'b' | b't' | b'n' | b'v' | b'f' | b'r', b'\'', ..] = text {
        return (Kind::Character, 4);
    }
    match first_character(&text[1..]).filter(|inner| !matches!(inner, '\n' | '\r')).map(char::len_utf8) {
        Some(length) if text.get(1 + length) == Some(&b'\'') => (Kind::Character, length + 2),
        _ => (Kind::Unknown, quoted(text).unwrap_or(1)),
    }
}

/// The length up to the quote that closes the first byte, if that is on the same line.
fn quoted(text: &[u8]) -> Option<usize> {
    let end = 1 + memchr::memchr3(text[0], b'\n', b'\r', &text[1..])?;
    (text[end] == text[0]).then_some(end + 1)
}

fn first_character(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_each_is(kind: Kind, texts: &[&str]) {
        for text in texts {
            assert_eq!(Lexer::new(text.as_bytes()).collect::<Vec<_>>(), [(kind, Span::from(0..text.len()))], "{text}");
        }
    }

    #[test]
    fn literals_are_single_tokens() {
        assert_each_is(Kind::Integer, &["0", "-12", "+7"]);
        assert_each_is(Kind::Float, &["1.", ".02", "1e6", "-1E+6", "+.11e12"]);
        assert_each_is(Kind::Character, &["'a'", "';'", "'#'", "'''", "'\\'", "'\\n'", "'🐶'"]);
        assert_each_is(Kind::Unknown, &["-", ".", "1e", "0x10", "1.2.3", "'ab'", "''", "é"]);
    }

    #[test]
    fn names_may_hold_dots_and_percent_signs() {
        assert_each_is(Kind::Word, &["x.1", "%0", "__undefined"]);
        assert_each_is(Kind::LabelName, &[".for.cond.2", ".e1"]);
        assert_each_is(Kind::FunctionName, &["@a.b"]);
    }
}
