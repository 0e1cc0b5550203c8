//! Lays out a document as its language's own tools would. Only white space changes.

use super::cursor::chunks_over;
use crate::db::{Chunk, Snapshot};
use crate::ir::Host;
use crate::lit::Test;
use crate::text::{Edit, Span, newline};

/// The edits that lay out all of the document, in order. What has a syntax error stays as it is.
pub fn format(snapshot: &Snapshot) -> Vec<Edit> {
    if is_left_alone(snapshot) {
        return Vec::new();
    }
    snapshot.map_chunks(format_chunk).into_iter().flatten().collect()
}

/// Those edits of [`format()`] that begin within `range`.
pub fn format_range(snapshot: &Snapshot, range: Span) -> Vec<Edit> {
    if is_left_alone(snapshot) {
        return Vec::new();
    }
    let edits = chunks_over(snapshot, range).flat_map(format_chunk);
    edits.filter(|edit| range.start <= edit.span.start && edit.span.start < range.end).collect()
}

/// A test that checks the column of an error would fail.
fn is_left_alone(snapshot: &Snapshot) -> bool {
    Test::of(snapshot.text()).is_some_and(|test| test.checks_a_column(snapshot.text()))
}

fn format_chunk(chunk: Chunk<'_>) -> Vec<Edit> {
    // A log is evidence, and a line in column 0 would end the module of machine IR.
    if chunk.region().host != Host::Source {
        return Vec::new();
    }
    let source = chunk.source();
    let start = chunk.span().start;
    let edits = source.dialect.format(source.text, newline(chunk.snapshot().text(), start));
    edits.into_iter().map(|edit| edit.shifted(start)).collect()
}
