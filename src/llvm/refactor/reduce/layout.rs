//! The blanks, commas and comments that go with a piece of text when it is removed.

use crate::llvm::syntax::{SyntaxKind, lexer};
use crate::rules::symbols::with_lines;
use crate::text::{Span, line_end, line_start, next_line_start, starts_line};

/// What a test runs and what phiscope is told hold for the file, wherever they stand.
const OF_THE_FILE: &[&str] = &["RUN:", "REQUIRES:", "UNSUPPORTED:", "XFAIL:", "DEFINE:", "phiscope:", "ModuleID"];

/// How rustc begins the comment above an instruction that gives its callee's plain name.
pub const CALL_COMMENT: &[u8] = b"; call ";
pub const INVOKE_COMMENT: &[u8] = b"; invoke ";

/// An instruction or a directive, with its line if nothing else is on that.
pub fn statement(text: &[u8], span: Span) -> Span {
    let lines = with_lines(text, span);
    if lines == span { with_blanks_after(text, span) } else { lines }
}

/// A top-level item, with the comment beside it and those directly above it.
pub fn item(text: &[u8], span: Span) -> Span {
    let start = with_blanks_before(text, span).start;
    let end = with_blanks_after(text, span).end;
    if !starts_line(text, start as usize) || !matches!(text.get(end as usize), None | Some(b';' | b'\n' | b'\r')) {
        return Span::new(span.start, end);
    }
    Span::new(start_of_comments(text, start), next_line_start(text, end))
}

/// Comments that open the module are its heading, but for the one that LLVM prints above a function.
fn start_of_comments(text: &[u8], item: u32) -> u32 {
    let above = |offset| line_above(text, offset).filter(|line| describes_item(line.of(text)));
    match std::iter::successors(above(item), |line| above(line.start)).last() {
        Some(top) if top.start > 0 => top.start,
        _ => above(item).filter(|line| line.of(text).starts_with(b"; Function Attrs:")).map_or(item, |line| line.start),
    }
}

fn describes_item(line: &[u8]) -> bool {
    let has = |word: &&str| memchr::memmem::find(line, word.as_bytes()).is_some();
    line.trim_ascii_start().starts_with(b";") && !OF_THE_FILE.iter().any(has)
}

/// The line of such a comment, for the instruction at `offset`.
pub fn callee_comment(text: &[u8], offset: u32) -> Option<Span> {
    let line = line_above(text, with_blanks_before(text, Span::at(offset)).start)?;
    (line.of(text).starts_with(CALL_COMMENT) || line.of(text).starts_with(INVOKE_COMMENT)).then_some(line)
}

/// The line that ends at `offset`, with its line break.
pub fn line_above(text: &[u8], offset: u32) -> Option<Span> {
    let line_break = match text[..offset as usize] {
        [.., b'\r', b'\n'] => 2,
        [.., b'\r' | b'\n'] => 1,
        _ => return None,
    };
    Some(Span::new(line_start(text, offset - line_break), offset))
}

/// The line that starts at `offset`, if it is empty.
pub fn empty_line_at(text: &[u8], offset: u32) -> Option<Span> {
    let end = with_blanks_after(text, Span::at(offset)).end;
    let is_empty = starts_line(text, offset as usize) && matches!(text.get(end as usize), Some(b'\n' | b'\r'));
    is_empty.then(|| Span::new(offset, next_line_start(text, end)))
}

/// Whether `offset` lies in a span or after it on its line.
pub fn is_on_line_of(text: &[u8], span: Span, offset: u32) -> bool {
    Span::new(with_blanks_before(text, span).start, line_end(text, span.end)).touches(offset)
}

pub fn with_blanks_before(text: &[u8], span: Span) -> Span {
    Span::new(span.start - text[..span.start as usize].iter().rev().take_while(is_blank).count() as u32, span.end)
}

pub fn with_blanks_after(text: &[u8], span: Span) -> Span {
    Span::new(span.start, span.end + text[span.end as usize..].iter().take_while(is_blank).count() as u32)
}

/// A property of a global, with the comma or the blanks that set it off.
pub fn with_separator(text: &[u8], span: Span) -> Span {
    match text[..span.start as usize].trim_ascii_end().strip_suffix(b",") {
        Some(before) => Span::new(before.len() as u32, span.end),
        None => with_blanks_before(text, span),
    }
}

/// What to remove from a list with commas, given each entry and whether it goes.
pub fn list_entries(entries: impl IntoIterator<Item = (Span, bool)>) -> Vec<Span> {
    let entries: Vec<(Span, bool)> = entries.into_iter().collect();
    // Those at the front go with the comma after them, and the others with the one before.
    let leading = entries.iter().take_while(|(_, goes)| *goes).count();
    let front = entries[..leading].last().map(|(last, _)| {
        Span::new(entries[0].0.start, entries.get(leading).map_or(last.end, |(first_kept, _)| first_kept.start))
    });
    let others = entries[leading..].windows(2).filter(|pair| pair[1].1);
    front.into_iter().chain(others.map(|pair| Span::new(pair[0].0.end, pair[1].0.end))).collect()
}

/// The tokens of a span, without blanks and comments.
pub fn tokens(text: &[u8], within: Span) -> Vec<Span> {
    let text = &text[..within.end as usize];
    let mut found = Vec::new();
    let mut start = within.start as usize;
    while start < text.len() {
        let (kind, length) = lexer::token(&text[start..]);
        if !matches!(kind, SyntaxKind::Whitespace | SyntaxKind::Comment) {
            found.push(Span::from(start..start + length));
        }
        start += length;
    }
    found
}

fn is_blank(byte: &&u8) -> bool {
    matches!(byte, b' ' | b'\t')
}
