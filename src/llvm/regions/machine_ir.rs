//! A `.mir` file: YAML whose first document may be a module, and whose others are machine IR.

use memchr::memmem;

use super::division::Division;
use crate::ir::{Host, Region, RegionKind};
use crate::text::{Span, byte_order_mark, line_end, lines, starts_line};

/// `None` unless the text is machine IR.
pub fn regions(text: &[u8]) -> Option<Vec<Region>> {
    let whole = Span::new(byte_order_mark(text).end, text.len() as u32);
    is_machine_ir(text, whole).then(|| {
        let mut division = Division::new(Host::MachineIr);
        add(&mut division, text, whole, None);
        division.regions
    })
}

fn is_machine_ir(text: &[u8], within: Span) -> bool {
    let opens = |line: &[u8]| is_document_start(line) || line.starts_with(b"name:");
    first_statement(text, within).is_some_and(|line| opens(line.of(text))) && has_marker(within.of(text))
}

/// Adds machine IR, and what is left above it, to a division.
pub fn add(division: &mut Division, text: &[u8], within: Span, title: Option<String>) {
    if let Some(module) = module(text, within) {
        division.add(module.start, RegionKind::Foreign, None);
        division.add(module.end, RegionKind::Module, title);
        division.add(within.end, RegionKind::Foreign, None);
    } else {
        division.add(within.end, RegionKind::Foreign, title);
    }
}

/// Whether a line starts a YAML document, or the body of a machine function.
pub fn has_marker(text: &[u8]) -> bool {
    let starts = |word: &'static str| memmem::find_iter(text, word).filter(|&at| starts_line(text, at));
    let line = |start: usize| &text[start..line_end(text, start as u32) as usize];
    starts("---").any(|at| is_document_start(line(at)))
        || starts("body:").any(|at| line(at)["body:".len()..].trim_ascii() == b"|")
}

/// The indented lines under `--- |`.
fn module(text: &[u8], within: Span) -> Option<Span> {
    let opening = first_statement(text, within).filter(|line| is_document_start(line.of(text)))?;
    opening.of(text)["---".len()..].trim_ascii_start().starts_with(b"|").then(|| {
        let mut below = lines(text, Span::new(opening.end, within.end));
        let end = below.find(|line| !line.of(text)[0].is_ascii_whitespace());
        Span::new(opening.end, end.map_or(within.end, |line| line.start))
    })
}

fn first_statement(text: &[u8], within: Span) -> Option<Span> {
    lines(text, within).find(|line| !matches!(line.of(text).trim_ascii(), [] | [b'#', ..]))
}

fn is_document_start(line: &[u8]) -> bool {
    line.strip_prefix(b"---").is_some_and(|rest| matches!(rest.trim_ascii(), [] | [b'|' | b'#', ..]))
}
