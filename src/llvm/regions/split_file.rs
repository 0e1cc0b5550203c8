//! The files that `split-file` cuts a lit test into.

use memchr::memmem;

use super::division::{Division, Heading, contents};
use super::extent::{Holds, extent, is_top_level};
use super::machine_ir;
use super::unbroken::unbroken;
use super::uses::Uses;
use crate::ir::{Form, Host, Region, RegionKind};
use crate::lit::Script;
use crate::text::{Span, line_end, lines, next_line_start, printable, starts_line};

const DASHES: &[u8] = b"--- ";

/// `None` unless the text has separators and runs the tool: dashes also adorn plain comments.
pub fn regions(text: &[u8]) -> Option<Vec<Region>> {
    separators(text).next()?;
    let script = Script::of(text).filter(|script| script.commands.iter().any(|it| it.program == "split-file"))?;
    separators(&unbroken(text)).next()?;
    // The tool itself knows nothing of strings, and cuts through them.
    let separators: Vec<Heading> = separators(text).collect();

    let mut division = Division::new(Host::Source);
    add_head(&mut division, text, Span::new(0, separators.first()?.span.start));
    let uses = Uses::of(&script);
    for (content, separator) in contents(&separators, text).into_iter().zip(separators) {
        let name = separator.title.as_deref().unwrap_or_default();
        if name.ends_with(".mir") {
            division.host = Host::MachineIr;
            machine_ir::add(&mut division, text, content, separator.title);
            division.host = Host::Source;
            continue;
        }
        let is_ir = match name.ends_with(".ll") {
            true => !uses.is_template(name),
            false => looks_like_ir(text, content) && !uses.is_only_text(name),
        };
        let kind = match is_ir {
            true if uses.is_joined(name) => RegionKind::Fragment,
            true => RegionKind::Module,
            false => RegionKind::Foreign,
        };
        division.add_under(separator, content.end, kind, Form::Written);
    }
    Some(division.regions)
}

/// The tool drops the head, so it may be prose, or have comments of any kind. IR in it is checked.
fn add_head(division: &mut Division, text: &[u8], head: Span) {
    let leading = extent(text, head);
    if leading.holds == Holds::Nothing && leading.end < head.end {
        division.add(first_item(text, head).unwrap_or(head.end), RegionKind::Foreign, None);
    }
    division.add(head.end, RegionKind::Fragment, None);
}

fn looks_like_ir(text: &[u8], content: Span) -> bool {
    extent(text, content).holds != Holds::Nothing && first_item(text, content).is_some()
}

/// Prose and other languages may begin a line with `define` too, but have no `@` in it.
fn first_item(text: &[u8], within: Span) -> Option<u32> {
    let is_item = |line: &[u8]| is_top_level(line) && (!line.starts_with(b"de") || line.contains(&b'@'));
    lines(text, within).find(|line| is_item(line.of(text).trim_ascii_start())).map(|line| line.start)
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
    Some(Heading { span, title: Some(printable(name)), banner: None, is_comment: text[start] == b';' })
}
