//! Lays out a document as its language's own tools would. Only white space changes.

use super::cursor::chunks_over;
use crate::db::Snapshot;
use crate::text::{Edit, Span};

/// The edits that lay out all of the document, in order. What has a syntax error stays as it is.
pub fn format(snapshot: &Snapshot) -> Vec<Edit> {
    let dialect = snapshot.dialect();
    let edits = snapshot.map_chunks(|chunk| {
        dialect.format(chunk.text()).into_iter().map(|edit| edit.shifted(chunk.span().start)).collect::<Vec<_>>()
    });
    edits.concat()
}

/// Those edits of [`format`] that begin within `range`.
pub fn format_range(snapshot: &Snapshot, range: Span) -> Vec<Edit> {
    let edits = chunks_over(snapshot, range).flat_map(|chunk| {
        snapshot.check_cancelled();
        snapshot.dialect().format(chunk.text()).into_iter().map(move |edit| edit.shifted(chunk.span().start))
    });
    edits.filter(|edit| range.start <= edit.span.start && edit.span.start < range.end).collect()
}
