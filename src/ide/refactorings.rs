//! Changes to valid code.

use super::fixes::{Change, edits};
use crate::db::Snapshot;
use crate::text::Span;

pub fn refactorings(snapshot: &Snapshot, selection: Span) -> Vec<Change> {
    let Some(chunk) = snapshot.chunk_at(selection.start) else { return Vec::new() };
    let (source, bounds) = (chunk.source(), chunk.span());
    let within = Span::new(selection.start - bounds.start, selection.end.min(bounds.end) - bounds.start);
    let cx = source.context_at(within.start);
    let offered = source.dialect.refactorings(source, &chunk.module(), within).into_iter();
    offered.map(|fix| Change { edits: edits(chunk, cx, &fix.rewrite), title: fix.title, safe: fix.safe }).collect()
}
