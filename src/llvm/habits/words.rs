//! Splits text into words as its author would, where LLVM's lexer sees `1e-05` as three tokens.

use crate::ir::Name;
use crate::llvm::syntax::{SyntaxKind, lexer, names};
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bare,
    /// With one sigil or more.
    Name,
    Number,
    /// In either kind of quotes, perhaps with a letter before them.
    Text,
    /// Punctuation, an operator, or metadata.
    Sign,
    /// One that starts with `//` or `#`.
    Comment,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
    pub starts_line: bool,
}

const PUNCTUATION: &[u8] = b",=()[]{}<>*:";
const OPERATORS: [&str; 8] = ["==", "!=", "<=", ">=", "<<", ">>", "&&", "||"];

/// `text` stands at the offset `origin`.
pub fn split(text: &str, origin: u32) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut starts_line = true;
    while start < text.len() {
        let rest = &text[start..];
        if let (SyntaxKind::Whitespace | SyntaxKind::Comment, length) = lexer::token(rest.as_bytes()) {
            starts_line |= rest[..length].contains(['\n', '\r']);
            start += length;
            continue;
        }
        let (kind, length) = word(rest);
        let span = Span::from(start..start + length).shifted(origin);
        words.push(Word { kind, text: &rest[..length], span, starts_line });
        starts_line = false;
        start += length;
    }
    words
}

fn word(text: &str) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let plain = |from: usize| {
        let is_stop = |byte: &u8| byte.is_ascii_whitespace() || PUNCTUATION.contains(byte) || b";\"".contains(byte);
        from + bytes[from..].iter().take_while(|byte| !is_stop(byte)).count()
    };
    match bytes {
        [b'#', b'0'..=b'9', ..] | [b'#', b'd', b'b', b'g', b'_', ..] => (Kind::Sign, plain(1)),
        [b'/', b'/', ..] | [b'#', ..] => (Kind::Comment, lexer::line_length(bytes)),
        _ if OPERATORS.iter().any(|it| text.starts_with(it)) => (Kind::Sign, 2),
        [first, ..] if PUNCTUATION.contains(first) => (Kind::Sign, 1),
        [b'"' | b'\'', ..] => quoted(bytes, 0).map_or((Kind::Sign, 1), |end| (Kind::Text, end)),
        [b'c', b'"', ..] if let Some(end) = with_inner_quotes(bytes) => (Kind::Text, end),
        [b'c' | b'b', b'"' | b'\'', ..] if let Some(end) = quoted(bytes, 1) => (Kind::Text, end),
        [b'%' | b'@' | b'$', ..] => match sigils(text) {
            count if bytes.get(count) == Some(&b'"') => {
                quoted(bytes, count).map_or((Kind::Sign, 1), |it| (Kind::Name, it))
            }
            count if plain(count) == count => (Kind::Sign, count),
            // `@Shape::area`
            count if bytes[plain(count)..].starts_with(b"::") => (Kind::Name, plain(plain(count) + 2)),
            count => (Kind::Name, plain(count)),
        },
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, plain(0)),
        [b'+' | b'-', next, ..] if next.is_ascii_alphanumeric() || *next == b'.' => (Kind::Number, plain(0)),
        [b'-', b'%', ..] => (Kind::Sign, 1),
        [b'.', b'.', b'.', ..] => (Kind::Sign, 3),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.' | 0x80.., ..] => (Kind::Bare, plain(0)),
        _ => (Kind::Sign, plain(1)),
    }
}

/// The end of a string on one line. As in C, `\"` does not end it, if another quote can.
fn quoted(text: &[u8], open: usize) -> Option<usize> {
    let mut escaped_quote = None;
    let mut at = open + 1;
    loop {
        match text[at..] {
            [] | [b'\n' | b'\r', ..] => return escaped_quote,
            [b'\\', b'\\', ..] => at += 2,
            [b'\\', quote, ..] if quote == text[open] => {
                at += 2;
                escaped_quote = Some(at);
            }
            [quote, ..] if quote == text[open] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// The end of a `c"..."` that goes on right after its first closing quote, as `c"say "hi"\00"` does.
fn with_inner_quotes(text: &[u8]) -> Option<usize> {
    let end = quoted(text, 1)?;
    text.get(end).filter(|next| next.is_ascii_alphanumeric() || b"\\\"%".contains(next))?;
    Some(memchr::memrchr(b'"', &text[..lexer::line_length(text)])? + 1)
}

/// A `$` may be part of a name, so it counts only at the very front.
fn sigils(text: &str) -> usize {
    1 + text.bytes().skip(1).take_while(|byte| matches!(byte, b'%' | b'@')).count()
}

impl<'a> Word<'a> {
    /// Whether it could stand for a value, a block or a function.
    pub fn may_be_name(self) -> bool {
        match self.kind {
            Kind::Bare | Kind::Name => true,
            Kind::Text => self.text.starts_with('"'),
            Kind::Number => self.text.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            Kind::Sign | Kind::Comment | Kind::End => false,
        }
    }

    pub fn without_sigils(self) -> &'a str {
        if self.kind == Kind::Name { &self.text[sigils(self.text)..] } else { self.text }
    }

    pub fn name(self) -> Name {
        names::read(self.without_sigils().as_bytes())
    }

    /// The kind of token that LLVM takes it for, if it takes it for one.
    pub fn token(self) -> Option<SyntaxKind> {
        let (kind, length) = (!self.text.is_empty()).then(|| lexer::token(self.text.as_bytes()))?;
        (length == self.text.len()).then_some(kind)
    }

    /// What stands between the quotes of a [`Kind::Text`].
    pub fn inside(self) -> &'a str {
        let quoted = self.text.trim_start_matches(['c', 'b']);
        &quoted[1..quoted.len() - 1]
    }
}

/// How many of the words belong to the first statement. It ends with a line on which nothing is left open.
/// Lines of comment count as one statement.
pub fn statement_length(words: &[Word<'_>]) -> usize {
    let mut depth = 0;
    for (index, word) in words.iter().enumerate() {
        let goes_on = || matches!(word.text, "[" | "{" | "to" | "unwind") || words[index - 1].text == ",";
        let is_one_comment = || word.kind == Kind::Comment && words[0].kind == Kind::Comment;
        if index > 0 && word.starts_line && depth <= 0 && !goes_on() && !is_one_comment() {
            return index;
        }
        depth += nesting(*word);
    }
    words.len()
}

/// 1 for a bracket that opens, and -1 for one that closes.
pub fn nesting(word: Word<'_>) -> i32 {
    match word.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
