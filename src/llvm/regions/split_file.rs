//! The files that `split-file` cuts a lit test into.

use memchr::memmem;

use super::extent::{Holds, extent};
use super::unbroken::unbroken;
use super::{Division, Heading, starts_line, with_contents};
use crate::ir::{Region, RegionKind};
use crate::text::{Span, line_end, line_start, next_line_start, printable};

const DASHES: &[u8] = b"--- ";
const TOOL: &[u8] = b"split-file";

/// `None` unless the text has separators and runs the tool: dashes also adorn plain comments.
pub fn regions(text: &[u8]) -> Option<Vec<Region>> {
    let is_test = |text: &[u8]| runs_tool(text) && separators(text).next().is_some();
    if !is_test(text) || !is_test(&unbroken(text)) {
        return None;
    }
    // The tool itself knows nothing of strings, and cuts through them.
    let separators: Vec<Heading> = separators(text).collect();
    let head = Span::new(0, separators.first()?.span.start);

    let mut division = Division::default();
    let is_ir = extent(text, head).end == head.end;
    division.add(head.end, if is_ir { RegionKind::Fragment } else { RegionKind::Foreign }, None);
    let joined = concatenations(head.of(text));
    for (separator, content) in with_contents(separators, text) {
        let name = separator.title.as_deref().unwrap_or_default();
        let kind = match name.rsplit_once('.') {
            Some((_, extension)) if extension != "ll" => RegionKind::Foreign,
            None if extent(text, content).holds == Holds::Nothing => RegionKind::Foreign,
            _ if joined.iter().any(|line| memmem::find(line, name.as_bytes()).is_some()) => RegionKind::Fragment,
            _ => RegionKind::Module,
        };
        division.add_under(separator, content.end, kind);
    }
    Some(division.0)
}

/// Whether a command for lit names the tool. Prose and strings may name it too.
fn runs_tool(text: &[u8]) -> bool {
    let mut from = 0;
    while let Some(found) = memmem::find(&text[from as usize..], TOOL) {
        let at = from + found as u32;
        let before = Span::new(line_start(text, at), at).of(text);
        let unquoted = &before[..memchr::memchr(b'"', before).unwrap_or(before.len())];
        if ["RUN:", "DEFINE:"].iter().any(|keyword| memmem::find(unquoted, keyword.as_bytes()).is_some()) {
            return true;
        }
        from = line_end(text, at);
    }
    false
}

/// The commands that join files, each of which may then use the names of the others.
fn concatenations(head: &[u8]) -> Vec<&[u8]> {
    let lines = head.split(|&byte| byte == b'\n');
    lines.filter_map(|line| line[memmem::find(line, b" cat ")?..].split(|&byte| byte == b'|').next()).collect()
}

pub fn separators(text: &[u8]) -> impl Iterator<Item = Heading> {
    memmem::find_iter(text, DASHES).filter_map(|at| separator(text, at))
}

/// The tool takes a line for a separator if its dashes follow `//` or any one character.
fn separator(text: &[u8], dashes: usize) -> Option<Heading> {
    let start = dashes.checked_sub(if text[..dashes].ends_with(b"//") { 2 } else { 1 })?;
    if !starts_line(text, start) || starts_line(text, dashes) {
        return None;
    }
    let name = text[dashes + DASHES.len()..line_end(text, dashes as u32) as usize].trim_ascii();
    let span = Span::new(start as u32, next_line_start(text, dashes as u32));
    Some(Heading { span, title: Some(printable(name)), is_comment: text[start] == b';' })
}
