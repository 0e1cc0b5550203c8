//! The user's text as hovers, outlines and graphs show it: printable, and never very long.

use crate::db::Chunk;
use crate::ir::{Symbol, SymbolKind};
use crate::text::{Span, cut_short, printable};

const LONGEST_LINE: usize = 400;
const MOST_LINES: usize = 16;

/// The text with its lines joined, cut short after `longest` characters.
pub fn one_line(text: &[u8], longest: usize) -> String {
    // No character is longer than four bytes, so this reads enough without reading a huge line.
    let (start, rest) = text.split_at(text.len().min(longest * 4 + 4));
    let lines = start.split(|byte| matches!(byte, b'\n' | b'\r' | b'\t')).map(<[u8]>::trim_ascii);
    let line = printable(&lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(&b' '));
    cut_short(if rest.is_empty() { line } else { line + "…" }, longest)
}

/// The first lines of an item, those after the first indented.
pub fn lines(text: &[u8]) -> String {
    let mut all = text.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.trim_ascii().is_empty());
    let mut shown: Vec<String> = all.by_ref().take(MOST_LINES).map(|line| one_line(line, LONGEST_LINE)).collect();
    shown.extend(all.next().map(|_| "…".to_owned()));
    shown.join("\n  ")
}

/// A symbol's definition; of a function, only what stands before its body.
pub fn heading<'a>(chunk: Chunk<'a>, symbol: &Symbol) -> &'a [u8] {
    let bodies = &chunk.unit().bodies;
    let body = bodies.get(bodies.partition_point(|body| body.span.end <= symbol.name_span.start));
    let Some(body) = body.filter(|body| symbol.kind == SymbolKind::Function && body.span.contains(symbol.name_span))
    else {
        return symbol.span.of(chunk.text());
    };
    let text = Span::new(symbol.span.start, body.inside.start.max(symbol.name_span.end)).of(chunk.text());
    text.strip_suffix(b"{").unwrap_or(text).trim_ascii_end()
}

/// Names joined by commas, with a count for those after the first `most`.
pub fn list(names: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = names.len().saturating_sub(most);
    let shown = names.take(most).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_and_control_characters_are_escaped() {
        assert_eq!(one_line(b"switch [\r\n\t a \x1B\n]", 20), "switch [ a \\1B ]");
        assert_eq!(one_line("ééééé".as_bytes(), 3), "ééé…");
    }
}
