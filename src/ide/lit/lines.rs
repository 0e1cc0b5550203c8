//! Finds the comments of a test, and the directives among them.

use super::runs::Runs;
use crate::text::{Span, line_end, next_line_start};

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
    let starts = std::iter::successors(Some(0), |&at| Some(next_line_start(text, at)));
    starts.take_while(|&at| (at as usize) < text.len()).filter_map(|start| {
        let end = line_end(text, start);
        let line = Span::new(start, end).of(text).trim_ascii_start();
        let opener = if matches!(line, [b'#', b' ', ..] | [b'/', b'/', ..]) { 0 } else { memchr::memchr(b';', line)? };
        let is_quoted = line[..opener].iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        let words = &line[opener + line[opener..].iter().position(|byte| !b";#/ \t".contains(byte))?..];
        let length = words.iter().take_while(|&&byte| is_word_byte(byte)).count();
        let from = end - words.len() as u32;
        let word_span = Span::new(from, from + length as u32);
        let word = std::str::from_utf8(&words[..length]).ok().filter(|word| !word.is_empty() && !is_quoted)?;
        Some(Comment { word, word_span, rest: Span::new(word_span.end, end) })
    })
}

pub fn directives<'a>(text: &'a [u8], runs: &Runs) -> Vec<Directive<'a>> {
    comments(text).filter_map(|comment| comment.directive(text, runs)).collect()
}

impl<'a> Comment<'a> {
    pub fn directive(self, text: &[u8], runs: &Runs) -> Option<Directive<'a>> {
        let pattern = self.after_colon(text)?;
        let (prefix, suffix) = if runs.prefixes.contains(self.word) { (self.word, None) } else { split(self.word) };
        runs.prefixes.contains(prefix).then_some(Directive { prefix, suffix, pattern })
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
