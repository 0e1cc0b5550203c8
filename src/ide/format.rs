//! Lays out a document as its language's own tools would. Only white space changes.

use super::cursor::chunks_over;
use crate::db::{Chunk, Snapshot};
use crate::ir::Host;
use crate::text::{Edit, Span, newline};

/// The edits that lay out all of the document, in order. What has a syntax error stays as it is.
pub fn format(snapshot: &Snapshot) -> Vec<Edit> {
    let text = snapshot.text();
    snapshot.map_chunks(|chunk| format_chunk(text, chunk)).into_iter().flatten().collect()
}

/// Those edits of [`format`] that begin within `range`.
pub fn format_range(snapshot: &Snapshot, range: Span) -> Vec<Edit> {
    let edits = chunks_over(snapshot, range).flat_map(|chunk| format_chunk(snapshot.text(), chunk));
    edits.filter(|edit| range.start <= edit.span.start && edit.span.start < range.end).collect()
}

fn format_chunk(document: &[u8], chunk: Chunk<'_>) -> Vec<Edit> {
    // A line in column 0 would end the module.
    if chunk.region().host == Host::MachineIr {
        return Vec::new();
    }
    let (source, start) = (chunk.source(), chunk.span().start);
    source.dialect.format(source.text, newline(document, start)).into_iter().map(|edit| edit.shifted(start)).collect()
}
