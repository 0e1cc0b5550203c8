//! Changes to valid code.

use super::fixes::{Change, keeps_labels_in_use};
use crate::db::Snapshot;
use crate::text::Span;

pub fn refactorings(snapshot: &Snapshot, selection: Span) -> Vec<Change> {
    let Some(chunk) = snapshot.chunk_at(selection.start) else { return Vec::new() };
    let source = chunk.source();
    let bounds = chunk.span();
    let within = Span::new(selection.start - bounds.start, selection.end.min(bounds.end) - bounds.start);
    let cx = source.context_at(within.start);
    let offered = source.dialect.refactorings(source, &chunk.module(), within).into_iter();
    let offered = offered.filter(|fix| cx.is_none_or(|cx| keeps_labels_in_use(chunk, cx, &fix.rewrite)));
    offered.map(|fix| Change::new(chunk, cx, fix)).collect()
}
