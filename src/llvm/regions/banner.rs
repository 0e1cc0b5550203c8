//! The lines with which LLVM announces a dump.

use memchr::memmem;

use super::division::Heading;
use crate::text::{Span, line_end, next_line_start, printable, starts_line};

const STARS: &[u8] = b"*** ";

const OPENINGS: [&[u8]; 5] = [b"IR Dump ", b"IR Pass ", b"IR Deleted ", b"Dump of ", b"Final LLVM Code "];

/// What follows a banner when more is printed than the pass ran on.
const SCOPES: [&[u8]; 3] = [b" (function: ", b" (loop: ", b" (scc: "];

pub fn banners(text: &[u8]) -> impl Iterator<Item = Heading> {
    memmem::find_iter(text, STARS).filter_map(|at| banner(text, at))
}

/// The banner whose first stars are at `stars`.
fn banner(text: &[u8], stars: usize) -> Option<Heading> {
    let words = stars + STARS.len();
    let start = if text[..stars].ends_with(b"; ") || text[..stars].ends_with(b"# ") { stars - 2 } else { stars };
    if !starts_line(text, start) || !OPENINGS.iter().any(|opening| text[words..].starts_with(opening)) {
        return None;
    }
    let line = &text[words..line_end(text, words as u32) as usize];
    let (title, after) = memmem::find(line, b" ***").map_or((line, &[][..]), |at| (&line[..at], &line[at + 4..]));
    if title.starts_with(b"Dump of ") && memmem::find(title, b"IR Before Last Pass").is_none() {
        return None;
    }

    let is_scope = |text: &[u8]| SCOPES.iter().any(|scope| text.starts_with(scope));
    let mut end = next_line_start(text, words as u32);
    let mut is_comment = text[start] == b';';
    if !is_comment && after.starts_with(b"define ") {
        // The legacy pass manager breaks no line after the banner of a call graph pass.
        end = (words + line.len() - after.len()) as u32;
    } else if is_scope(&text[end as usize..]) {
        (end, is_comment) = (next_line_start(text, end), false);
    }
    let is_of_no_pass = title.starts_with(b"IR Pass ") || title.ends_with(b" filtered out");
    let title = (!is_of_no_pass).then(|| printable(&[title, if is_scope(after) { after } else { b"" }].concat()));
    Some(Heading { span: Span::new(start as u32, end), title, is_comment })
}
