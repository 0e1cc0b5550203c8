//! Finds the comments of a test, and the directives among them.

use memchr::memmem;

use super::FileChecks;
use crate::text::{Span, byte_order_mark, line_end, lines};

pub const SUFFIXES: [&str; 6] = ["NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY"];

/// A comment, split after its first word.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    pub word: &'a str,
    pub word_span: Span,
    /// To the end of the line.
    pub rest: Span,
}

/// A line that FileCheck obeys.
pub struct Directive<'a> {
    pub prefix: &'a str,
    pub suffix: Option<&'a str>,
    pub pattern: Span,
}

pub fn comments(text: &[u8]) -> impl Iterator<Item = Comment<'_>> {
    lines(text, Span::from(0..text.len())).filter_map(|line| Comment::in_line(text, line.start))
}

pub fn directives<'a>(text: &'a [u8], checks: &FileChecks) -> Vec<Directive<'a>> {
    let all = lines(text, Span::from(0..text.len())).map(|line| Span::new(line.start, line_end(text, line.start)));
    all.filter_map(|line| Directive::in_line(text, line, checks)).collect()
}

impl<'a> Directive<'a> {
    /// FileCheck looks for one anywhere in a line, up to a word that makes the rest a comment.
    pub fn in_line(text: &'a [u8], line: Span, checks: &FileChecks) -> Option<Directive<'a>> {
        let mut start = line.start;
        for piece in line.of(text).split_inclusive(|&byte| byte == b':') {
            start += piece.len() as u32;
            let head = piece.strip_suffix(b":")?;
            let head = head.strip_suffix(b"{LITERAL}").unwrap_or(head);
            let word = str::from_utf8(head.rsplit(|&byte| !is_word_byte(byte)).next()?).ok()?;
            let (prefix, suffix) = if checks.prefixes.contains(word) { (word, None) } else { split(word) };
            if checks.prefixes.contains(prefix) {
                return Some(Directive { prefix, suffix, pattern: Span::new(start, line.end) });
            }
            if checks.comment_prefixes.contains(word) {
                break;
            }
        }
        None
    }

    /// The digits of the column in a pattern such as `<stdin>:4:26: error: …`.
    pub fn column(&self, text: &[u8]) -> Option<Span> {
        let pattern = self.pattern.of(text);
        let end = [": error", ": warning", ": note"]
            .into_iter()
            .find_map(|severity| memmem::find(pattern, severity.as_bytes()))?;
        let start = memchr::memrchr(b':', &pattern[..end])? + 1;
        let is_number = start < end && pattern[start..end].iter().all(u8::is_ascii_digit);
        is_number.then(|| Span::from(start..end).shifted(self.pattern.start))
    }
}

impl<'a> Comment<'a> {
    pub fn in_line(text: &'a [u8], start: u32) -> Option<Comment<'a>> {
        let end = line_end(text, start);
        let line = Span::new(start.max(byte_order_mark(text).end), end).of(text).trim_ascii_start();
        let opener = if matches!(line, [b'#', b' ', ..] | [b'/', b'/', ..]) { 0 } else { memchr::memchr(b';', line)? };
        let is_quoted = line[..opener].iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        let words = &line[opener + line[opener..].iter().position(|byte| !b";#/ \t".contains(byte))?..];
        let length = words.iter().take_while(|&&byte| is_word_byte(byte)).count();
        let from = end - words.len() as u32;
        let word_span = Span::new(from, from + length as u32);
        let word = std::str::from_utf8(&words[..length]).ok().filter(|word| !word.is_empty() && !is_quoted)?;
        Some(Comment { word, word_span, rest: Span::new(word_span.end, end) })
    }

    /// What follows the colon, if the word has one.
    pub fn after_colon(self, text: &[u8]) -> Option<Span> {
        let rest = self.rest.of(text);
        let pattern = rest.strip_prefix(b"{LITERAL}").unwrap_or(rest).strip_prefix(b":")?;
        Some(Span::new(self.rest.end - pattern.len() as u32, self.rest.end))
    }
}

/// A word as a prefix, and a suffix that FileCheck knows.
pub fn split(word: &str) -> (&str, Option<&str>) {
    let counted = word.rfind("-COUNT-").filter(|at| word[at + "-COUNT-".len()..].parse::<u32>().is_ok());
    let hyphen = counted.or_else(|| word.rfind('-').filter(|at| SUFFIXES.contains(&&word[at + 1..])));
    hyphen.map_or((word, None), |at| (&word[..at], Some(&word[at + 1..])))
}

pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}
