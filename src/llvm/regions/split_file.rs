//! The files that `split-file` cuts a lit test into.

use memchr::memmem;

use super::extent::{Holds, extent};
use super::{Division, Heading, starts_line, with_contents};
use crate::ir::{Region, RegionKind};
use crate::text::{Span, line_end, next_line_start, printable};

pub const DASHES: &[u8] = b"--- ";
pub const TOOL: &[u8] = b"split-file";

/// `None` unless the text has separators and names the tool: dashes also adorn plain comments.
pub fn regions(text: &[u8]) -> Option<Vec<Region>> {
    let separators: Vec<Heading> = memmem::find_iter(text, DASHES).filter_map(|at| separator(text, at)).collect();
    let head = Span::new(0, separators.first()?.span.start);
    memmem::find(text, TOOL)?;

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

/// The commands that join files, each of which may then use the names of the others.
fn concatenations(head: &[u8]) -> Vec<&[u8]> {
    let lines = head.split(|&byte| byte == b'\n');
    lines.filter_map(|line| line[memmem::find(line, b" cat ")?..].split(|&byte| byte == b'|').next()).collect()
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
