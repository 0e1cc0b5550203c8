//! Carries a rename into check lines. Numbers stay: those of the output are not those of the input.

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::lines::{Directive, directives, is_word_byte};
use super::runs::Runs;
use crate::db::Snapshot;
use crate::ir::{Key, Name};
use crate::text::{Edit, Span, line_end, next_line_start};

/// The edits for a value or label of the function at `function`, in that function's check lines.
pub fn follow_local(snapshot: &Snapshot, function: Span, old: &Name, new: &Name) -> Vec<Edit> {
    let (text, sigil) = (snapshot.text(), snapshot.dialect().local_sigil());
    let Some(runs) = Runs::of(text).filter(|_| old.text().is_some()) else { return Vec::new() };
    let lines = directives(text, &runs);
    let mut edits = Vec::new();
    for (line, _) in lines.iter().zip(owners(snapshot, &lines)).filter(|(_, owner)| *owner == Some(function)) {
        let uses = mentions(text, line.pattern, format!("{sigil}{old}"));
        edits.extend(uses.into_iter().map(|span| Edit::new(span, format!("{sigil}{new}"))));
        let pattern = line.pattern.of(text).trim_ascii_start();
        let pattern = pattern.strip_prefix(b"{{^}}").unwrap_or(pattern);
        if pattern.starts_with(format!("{old}:").as_bytes()) {
            let start = line.pattern.end - pattern.len() as u32;
            edits.push(Edit::new(Span::new(start, start + old.to_string().len() as u32), new.to_string()));
        }
    }
    edits
}

/// The edits for a module-level name, in all check lines. Where there are several modules, it is
/// not known which of them a line speaks of, so only those within `section` follow.
pub fn follow_symbol(snapshot: &Snapshot, section: usize, old: &Key, new: &Key) -> Vec<Edit> {
    let (text, module) = (snapshot.text(), snapshot.region(section).span);
    let Some(runs) = Runs::of(text).filter(|_| old.name.text().is_some()) else { return Vec::new() };
    let lines = directives(text, &runs).into_iter().filter(|line| module.contains(line.pattern));
    lines
        .flat_map(|line| mentions(text, line.pattern, old.to_string()))
        .map(|it| Edit::new(it, new.to_string()))
        .collect()
}

fn mentions(text: &[u8], pattern: Span, name: String) -> Vec<Span> {
    let spans =
        memmem::find_iter(pattern.of(text), &name).map(|at| Span::from(at..at + name.len()).shifted(pattern.start));
    let goes_on = |at: u32| text.get(at as usize).is_some_and(|&byte| is_name_byte(byte));
    // A name without a sigil, as Bril has them, may also be the end of a longer one.
    spans.filter(|span| !(goes_on(span.end) || (goes_on(span.start) && goes_on(span.start - 1)))).collect()
}

fn is_name_byte(byte: u8) -> bool {
    is_word_byte(byte) || matches!(byte, b'.' | b'$')
}

/// The function that each line speaks of: the one that it lies in, else the one that a line above
/// it names, else the one that it touches, or the next.
fn owners(snapshot: &Snapshot, lines: &[Directive<'_>]) -> Vec<Option<Span>> {
    let text = snapshot.text();
    let functions: Vec<(Span, &Name)> = (snapshot.chunks())
        .flat_map(|chunk| chunk.unit().bodies.iter().map(move |body| (chunk.absolute(body.span), &body.name)))
        .collect();
    let by_name: FxHashMap<Vec<u8>, Span> =
        functions.iter().map(|(span, name)| (name.to_string().into_bytes(), *span)).collect();
    let limits = functions.iter().skip(1).map(|(next, _)| next.start).chain([text.len() as u32]);
    let paragraph_ends: Vec<u32> = functions
        .iter()
        .zip(limits)
        .map(|((span, _), limit)| paragraph_end(text, Span::new(span.end, limit)))
        .collect();

    // The function that was last named, and how many functions had begun by then.
    let mut heading: Option<(Span, usize)> = None;
    let owner = |line: &Directive<'_>| {
        let begun = functions.partition_point(|(span, _)| span.start < line.pattern.start);
        let above = functions[..begun].last().map(|(span, _)| *span);
        if above.is_some_and(|above| line.pattern.start < above.end) {
            return above;
        }
        let pattern = line.pattern.of(text);
        if line.suffix == Some("LABEL") || pattern.trim_ascii_start().starts_with(b"define") {
            let words = pattern.split(|&byte| !is_name_byte(byte));
            heading = words.filter_map(|word| by_name.get(word)).next_back().map(|&span| (span, begun)).or(heading);
        }
        let named = heading.filter(|&(_, then)| then == begun).map(|(span, _)| span);
        let touched = above.filter(|_| line.pattern.start < paragraph_ends[begun - 1]);
        let next = functions.get(begun).map(|(span, _)| *span);
        named.or(touched).or(next).or(above)
    };
    lines.iter().map(owner).collect()
}

/// Where the first empty line within a span begins, or else the span's end.
fn paragraph_end(text: &[u8], within: Span) -> u32 {
    let text = &text[..within.end as usize];
    let mut start = next_line_start(text, within.start);
    while line_end(text, start) > start {
        start = next_line_start(text, start);
    }
    start
}
