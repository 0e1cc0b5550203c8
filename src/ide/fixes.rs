//! The repairs for one finding, as edits of the document.

use super::diagnostics::Finding;
use crate::db::{Chunk, Snapshot, catch_panic};
use crate::ir::{Context, Damage, Fix, Rewrite};
use crate::text::Edit;

/// A fix or a refactoring, ready to apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub title: String,
    pub safe: bool,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
}

/// A finding's fixes, best first.
pub fn fixes(snapshot: &Snapshot, finding: &Finding) -> Vec<Change> {
    let Some((chunk, cx)) = home(snapshot, finding) else { return Vec::new() };
    let render = |fix: Fix| Change { edits: edits(chunk, cx, &fix.rewrite), title: fix.title, safe: fix.safe };
    catch_panic(|| unrendered(chunk, cx, finding).into_iter().map(render).collect()).unwrap_or_default()
}

/// The chunk in which a finding was made, and the function if it lies in one.
pub(super) fn home<'a>(snapshot: &'a Snapshot, finding: &Finding) -> Option<(Chunk<'a>, Option<Context<'a>>)> {
    let chunk = snapshot.chunk_at(finding.origin?)?;
    Some((chunk, chunk.source().context_at(finding.diagnostic.span.start)))
}

pub(super) fn unrendered(chunk: Chunk<'_>, cx: Option<Context<'_>>, finding: &Finding) -> Vec<Fix> {
    let mut fixes = finding.diagnostic.fixes(chunk.source(), &chunk.module());
    if cx.is_some_and(|cx| cx.body.damage != Damage::None) {
        fixes.iter_mut().for_each(|fix| fix.safe = false);
    }
    fixes
}

/// A rewrite of a chunk as edits of the document, with those that follow a label out of its function.
pub fn edits(chunk: Chunk<'_>, cx: Option<Context<'_>>, rewrite: &Rewrite) -> Vec<Edit> {
    let rendered = rewrite.render(chunk.text(), cx);
    let mut edits: Vec<Edit> = rendered.edits.into_iter().map(|edit| edit.shifted(chunk.span().start)).collect();
    if let Some(cx) = cx.filter(|_| !rendered.relabelled.is_empty()) {
        let function = chunk.absolute(cx.body.span);
        for other in chunk.siblings() {
            for reference in other.unit().label_references.iter().filter(|it| it.function == cx.body.name) {
                let span = other.absolute(reference.span);
                let renamed = rendered.relabelled.get(&reference.label).filter(|_| !function.contains(span));
                edits.extend(renamed.map(|new| Edit::new(span, cx.spelling().local(new))));
            }
        }
        edits.sort_by_key(|edit| edit.span);
    }
    edits
}
