//! The dumps of functions after instruction selection. They are compared as lines, and not checked.

use std::hash::BuildHasher;

use memchr::memmem;
use rustc_hash::FxBuildHasher;

use super::listing::plain;
use crate::ir::{LineKind, Listed, Occasion, Occurrence, Space, Spelt};
use crate::text::{Span, lines, next_line_start};

pub const OPENING: &[u8] = b"# Machine code for function ";
pub const CLOSING: &[u8] = b"# End machine code";

/// The lines with which a block begins.
const NOTES: [&[u8]; 2] = [b"successors:", b"liveins:"];

pub fn function_name(dump: &[u8]) -> Option<&[u8]> {
    let rest = dump.strip_prefix(OPENING)?;
    Some(&rest[..memmem::find(rest, b": ")?])
}

/// Of the dump with which a text begins.
pub fn length(text: &[u8]) -> u32 {
    memmem::find(text, CLOSING).map_or(text.len() as u32, |at| next_line_start(text, at as u32))
}

pub fn listing(text: &[u8], print: u32) -> Vec<Listed<'_>> {
    let mut listed: Vec<Listed<'_>> = Vec::new();
    let mut lead_start = 0;
    let mut is_in_body = false;
    for span in lines(text, Span::from(0..text.len())) {
        let line = span.of(text).trim_ascii_end();
        let code = without_position(line);
        let kind = match code.of(line) {
            [] | [b';', ..] => continue,
            words if words.starts_with(b"bb.") => LineKind::Label,
            words if words.starts_with(CLOSING) => LineKind::Other,
            _ if !is_in_body => LineKind::Header,
            words if NOTES.iter().any(|note| words.starts_with(note)) => LineKind::Continuation,
            words if memmem::find(words, b" = PHI ").is_some() => LineKind::Phi,
            words if words.starts_with(b"DBG_") => LineKind::Annotation,
            _ => LineKind::Instruction,
        };
        is_in_body |= kind == LineKind::Label;
        let lead = Span::new(lead_start, span.start).of(text);
        listed.push(Listed { lead, ..read(kind, line, code, print) });
        lead_start = span.end;
    }
    listed
}

fn read(kind: LineKind, text: &[u8], code: Span, print: u32) -> Listed<'_> {
    let names = memchr::memchr_iter(b'!', text).filter_map(|bang| {
        let digits = text[bang + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let span = Span::from(bang + 1..bang + 1 + digits);
        let number = str::from_utf8(span.of(text)).ok()?.parse().ok()?;
        Some(Occurrence { span, name: Spelt::Slot { space: Space::Metadata, number, print }, purpose: Occasion::Use })
    });
    let mut line = Listed { names: names.collect(), ..plain(kind, text, code) };
    line.shape = FxBuildHasher.hash_one(line.words().collect::<Vec<_>>());
    // Only opcodes are written in capitals.
    let mut words = line.code().split(u8::is_ascii_whitespace);
    line.opcode = FxBuildHasher.hash_one(words.find(|word| word.first().is_some_and(u8::is_ascii_uppercase)));
    line
}

/// Some passes have each instruction printed with a position, such as `16B`, which says nothing of the code.
fn without_position(line: &[u8]) -> Span {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let rest = if digits > 0 && line[digits..].starts_with(b"B\t") { &line[digits + 1..] } else { line };
    Span::from(line.len() - rest.trim_ascii_start().len()..line.len())
}
