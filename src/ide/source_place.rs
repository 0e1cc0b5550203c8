//! The line of C, Rust or the like from which an instruction was compiled.

use super::cursor::Cursor;
use crate::db::{Chunk, Snapshot};
use crate::ir::Key;
use crate::ir::assist::SourcePlace;
use crate::text::{Span, printable};

/// The place that a symbol of `chunk`'s module stands for.
pub fn of_symbol(chunk: Chunk<'_>, key: &Key) -> Option<SourcePlace> {
    let read = |key: &Key| chunk.definition(key).map(|(home, symbol)| symbol.span.of(home.text()));
    chunk.source().dialect.source_place(key, &read)
}

/// The marker at `offset`, such as `!dbg`, and the place behind it.
pub fn behind_marker(snapshot: &Snapshot, offset: u32) -> Option<(Span, SourcePlace)> {
    let Cursor { chunk, offset } = Cursor::new(snapshot, offset)?;
    let next = chunk.unit().references.starting_at(offset + 1).next()?;
    let marker = snapshot.dialect().source_marker(chunk.text(), &next).filter(|marker| marker.touches(offset))?;
    Some((chunk.absolute(marker), of_symbol(chunk, &next.key)?))
}

/// As `sum.c:12:5`.
pub fn short_name(place: &SourcePlace) -> String {
    let file = printable(place.file.rsplit(['/', '\\']).next().unwrap_or_default().as_bytes());
    match (place.line, place.column) {
        (0, _) => file,
        (line, 0) => format!("{file}:{line}"),
        (line, column) => format!("{file}:{line}:{column}"),
    }
}
