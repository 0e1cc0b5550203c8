//! Commands that are meant for lit, and that it takes for comments.

use memchr::memmem;

use super::lines::Comment;
use super::slip::Slip;
use crate::text::{Span, line_end, lines, with_stand_ins};

const MISSPELLINGS: [&str; 6] = ["run", "Run", "RNU", "URN", "RUM", "RUNN"];

/// The words with which prose goes on after `RUN`.
const PROSE: [&str; 12] = ["line", "lines", "the", "this", "these", "it", "is", "with", "on", "a", "and", "command"];

pub fn slips(text: &[u8]) -> Vec<Slip> {
    let has = |text: &[u8], word: &str| memmem::find(text, word.as_bytes()).is_some();
    let is_test = has(text, "RUN:") || has(text, "FileCheck");
    if !is_test && !has(text, "RUN") {
        return Vec::new();
    }
    let mut slips = Vec::new();
    // The line above is a command that ends in a backslash.
    let mut is_awaited = false;
    for line in lines(text, Span::from(0..text.len())) {
        let is_run = has(line.of(text), "RUN:");
        if !is_run {
            let misspelt =
                Comment::in_line(text, line.start).and_then(|it| keyword_slip(text, it, is_test, is_awaited));
            slips.extend(misspelt.or_else(|| bare_continuation(text, line).filter(|_| is_awaited)));
        }
        is_awaited = is_run && line.of(text).trim_ascii_end().ends_with(b"\\");
    }
    slips
}

/// `RUN opt %s`, `RUN : opt %s` or `RNU: opt %s`.
fn keyword_slip(text: &[u8], comment: Comment<'_>, is_test: bool, is_awaited: bool) -> Option<Slip> {
    let word = comment.word;
    if word != "RUN" && !MISSPELLINGS.contains(&word) {
        return None;
    }
    let rest = with_stand_ins(comment.rest.of(text));
    let punctuation = rest.trim_start().strip_prefix([':', ';']).map_or(0, |after| rest.len() - after.len());
    let why = match (word, punctuation) {
        ("RUN", 0) if rest.starts_with(char::is_whitespace) => "`RUN` has no colon".to_owned(),
        ("RUN", 1..) => "`RUN` needs a colon directly after it".to_owned(),
        _ if is_test && rest.starts_with(':') => format!("`{word}` should be `RUN`"),
        _ => return None,
    };
    let command = rest[punctuation..].trim();
    let has_file = command.contains("%s") || command.contains("%t");
    let is_prose = PROSE.contains(&command.split([' ', ',', '.']).next()?);
    // In small letters, it may tell a reader what to run.
    let is_for_lit = !matches!(word, "run" | "Run") || command.contains("FileCheck");
    let span = Span::new(comment.word_span.start, comment.rest.start + punctuation as u32);
    (is_awaited || (has_file && !is_prose && is_for_lit)).then(|| Slip { span, why, meant: Some("RUN:".to_owned()) })
}

/// `; | FileCheck %s`, or `; --check-prefix=A`.
fn bare_continuation(text: &[u8], line: Span) -> Option<Slip> {
    let end = line_end(text, line.start);
    let comment = Span::new(line.start, end).of(text).trim_ascii_start().strip_prefix(b";")?.trim_ascii_start();
    let first = *comment.first().filter(|first| b"|-<>".contains(first))?;
    let start = end - comment.len() as u32;
    let why = "it goes on with the command above, and has no `RUN:`".to_owned();
    Some(Slip { span: Span::new(start, start + 1), why, meant: Some(format!("RUN: {}", char::from(first))) })
}
