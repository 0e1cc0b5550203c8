//! Indents lines as they are typed, where an editor's own rules cannot.
//!
//! Those rules see a line or two. They cannot foresee a debug record or a further clause of a `landingpad`,
//! nor tell where a wrapped statement began.

use super::cursor::Cursor;
use crate::db::Snapshot;
use crate::ir::{Source, SymbolKind};
use crate::text::{Edit, Span, line_end, line_start};

/// Settles the line that was ended and the one that was begun, which holds `offset`.
pub fn after_enter(snapshot: &Snapshot, offset: u32) -> Vec<Edit> {
    let text = snapshot.text();
    let begun = line_at(text, offset);
    let Some(line_break) = begun.start.checked_sub(1) else { return Vec::new() };
    let is_crlf = text[..begun.start as usize].ends_with(b"\r\n");
    let ended = line_at(text, line_break - u32::from(is_crlf));
    if margin(text, ended) == ended {
        // An editor takes back the blanks that it put on a line, but not once a server has changed them.
        return Vec::from_iter((!ended.is_empty()).then(|| Edit::new(ended, "")));
    }
    // No spaces are taken away, so Enter leaves the lines of a file that is indented more deeply as they are.
    let deepened = indent(snapshot, ended).filter(|edit| edit.span.is_empty());
    deepened.into_iter().chain(leave_wrapped(snapshot, ended, begun)).collect()
}

/// Moves a label or a closing bracket that ends at `offset`, and is alone on its line.
pub fn after_closer(snapshot: &Snapshot, offset: u32) -> Option<Edit> {
    let line = line_at(snapshot.text(), offset);
    let is_alone = line.end == offset && !line.of(snapshot.text()).trim_ascii_start().contains(&b' ');
    is_alone.then(|| indent(snapshot, line)).flatten()
}

/// The formatter's change to the blanks that open a line.
fn indent(snapshot: &Snapshot, line: Span) -> Option<Edit> {
    let Cursor { chunk, offset: end } = Cursor::new(snapshot, line.end)?;
    let source = chunk.source();
    // The formatter leaves a function with a syntax error alone, and this one may lack its brace as yet.
    let closed = [Span::new(0, end).of(source.text), b"\n}\n"].concat();
    let mut edits = source.dialect.format(&closed, "\n").into_iter().map(|edit| edit.shifted(chunk.span().start));
    let blanks = margin(snapshot.text(), line);
    edits.find(|edit| blanks.contains(edit.span))
}

/// Takes a new, empty line back to the column in which the wrapped statement above it began.
fn leave_wrapped(snapshot: &Snapshot, ended: Span, begun: Span) -> Option<Edit> {
    let Cursor { chunk, offset: end } = Cursor::new(snapshot, ended.end)?;
    let source = chunk.source();
    let last_line = line_at(source.text, end);
    let statement = finished_on(source, last_line).filter(|statement| statement.start < last_line.start)?;
    let wanted = Span::new(line_start(source.text, statement.start), statement.start).of(source.text);
    let excess = begun.of(snapshot.text()).strip_prefix(wanted)?;
    let is_too_deep = !excess.is_empty() && margin(snapshot.text(), begun) == begun;
    is_too_deep.then(|| Edit::new(Span::new(begun.end - excess.len() as u32, begun.end), ""))
}

/// The instruction, or the item other than a function, that ends on a line and awaits nothing more.
fn finished_on(source: Source<'_>, line: Span) -> Option<Span> {
    let instructions = source.contexts().flat_map(|cx| &cx.function.body.insts).filter(|inst| !inst.broken);
    let items = source.unit.symbols.iter().filter(|symbol| symbol.kind != SymbolKind::Function);
    let mut statements = instructions.map(|inst| inst.span).chain(items.map(|item| item.span));
    let awaits_more = |span: &Span| span.of(source.text).last().is_some_and(|last| b",=([{<".contains(last));
    statements.find(|span| line.touches(span.end)).filter(|span| !awaits_more(span))
}

fn line_at(text: &[u8], offset: u32) -> Span {
    Span::new(line_start(text, offset), line_end(text, offset))
}

/// The blanks that open a line.
fn margin(text: &[u8], line: Span) -> Span {
    Span::new(line.start, line.end - line.of(text).trim_ascii_start().len() as u32)
}
