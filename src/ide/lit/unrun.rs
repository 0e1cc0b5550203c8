//! Commands that are meant for lit, and that it takes for comments.

use memchr::memmem;

use super::lines::Comment;
use super::slip::Slip;
use crate::text::{Span, line_start, with_stand_ins};

/// The words with which prose goes on after `RUN`.
const PROSE: [&str; 12] = ["line", "lines", "the", "this", "these", "it", "is", "with", "on", "a", "and", "command"];

pub fn slips(text: &[u8]) -> Vec<Slip> {
    let places = ["RUN", "Run:", "run:"].into_iter().flat_map(|word| memmem::find_iter(text, word));
    let is_first_word = |&at: &usize| {
        let before = text[..at].iter().rev().take(8).find(|byte| !matches!(byte, b' ' | b'\t'));
        before.is_some_and(|byte| b";#/".contains(byte))
    };
    let mut starts: Vec<u32> = Vec::new();
    for at in places.filter(is_first_word).filter(|&at| !text[at..].starts_with(b"RUN:")) {
        starts.push(line_start(text, at as u32));
    }
    starts.sort_unstable();
    starts.dedup();
    starts.into_iter().filter_map(|start| slip(text, start)).collect()
}

fn slip(text: &[u8], line: u32) -> Option<Slip> {
    let comment = Comment::in_line(text, line).filter(|it| it.word.eq_ignore_ascii_case("RUN"))?;
    let rest = with_stand_ins(comment.rest.of(text));
    let punctuation = rest.trim_start().strip_prefix([':', ';']).map_or(0, |after| rest.len() - after.len());
    let command = rest[punctuation..].trim();
    let has_file = command.split_whitespace().any(|word| word.contains("%s") || word.contains("%t"));
    let is_prose = PROSE.contains(&command.split([' ', ',', '.']).next()?);
    let is_command = has_file && !is_prose && !rest.contains("RUN:");
    if !rest[punctuation..].starts_with([' ', '\t']) && punctuation == 0 || !(is_command || is_awaited(text, line)) {
        return None;
    }
    let why = match (comment.word, punctuation) {
        ("RUN", 0) => "`RUN` has no colon".to_owned(),
        ("RUN", _) if rest.starts_with(':') => return None,
        ("RUN", _) => "`RUN` needs a colon directly after it".to_owned(),
        (word, _) => format!("`{word}` should be `RUN`"),
    };
    let span = Span::new(comment.word_span.start, comment.rest.start + punctuation as u32);
    Some(Slip { span, why, meant: Some("RUN:".to_owned()) })
}

/// Whether the line above is a command that ends in a backslash.
fn is_awaited(text: &[u8], line: u32) -> bool {
    let before = text[..line as usize].trim_ascii_end();
    let above = &before[line_start(before, before.len() as u32) as usize..];
    above.ends_with(b"\\") && memmem::find(above, b"RUN:").is_some()
}
