//! The repairs for one finding, as edits of the document.

use super::finding::Finding;
use super::margin;
use crate::db::{Chunk, Snapshot, catch_panic};
use crate::ir::{Binding, Code, Context, DefId, Fix, Host, Module, Name, Rewrite};
use crate::text::{Edit, Span};

/// A fix or a refactoring, ready to apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub title: String,
    pub safe: bool,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
}

impl Change {
    pub(super) fn new(chunk: Chunk<'_>, cx: Option<Context<'_>>, fix: Fix) -> Change {
        Change { edits: edits(chunk, cx, &fix.rewrite), title: fix.title, safe: fix.safe }
    }
}

/// A finding's fixes, best first.
pub fn fixes(snapshot: &Snapshot, finding: &Finding) -> Vec<Change> {
    let Some((chunk, cx)) = home(snapshot, finding) else { return Vec::new() };
    let render = |fix| Change::new(chunk, cx, fix);
    let mut changes: Vec<Change> = Vec::new();
    for change in
        catch_panic(|| Vec::from_iter(unrendered(chunk, cx, finding).into_iter().map(render))).unwrap_or_default()
    {
        if !changes.contains(&change) {
            changes.push(change);
        }
    }
    changes
}

/// The chunk in which a finding was made, and the function if it lies in one.
pub(super) fn home<'a>(snapshot: &'a Snapshot, finding: &Finding) -> Option<(Chunk<'a>, Option<Context<'a>>)> {
    let chunk = snapshot.chunk_at(finding.origin?)?;
    Some((chunk, chunk.source().context_at(finding.diagnostic.span.start)))
}

/// The fixes that a rule gives, less those that the state of the function or the module rules out.
pub(super) fn unrendered(chunk: Chunk<'_>, cx: Option<Context<'_>>, finding: &Finding) -> Vec<Fix> {
    // A fix would have to know the rest of the function.
    if chunk.region().form.is_headless() {
        return Vec::new();
    }
    let mut fixes = finding.diagnostic.fixes(chunk.source(), &chunk.module());
    if let Some(cx) = cx {
        fixes.retain(|fix| keeps_labels_in_use(chunk, cx, &fix.rewrite));
        // While numbers are out of order, what one of them means is itself a guess.
        let numbers_are_open = !cx.bindings.too_low.is_empty() && finding.diagnostic.code != Code::Numbering;
        if numbers_are_open {
            let is_shared = |def: DefId| {
                let number = cx.bindings.number(def).and_then(|number| cx.name_id(&Name::Number(number)));
                number.is_some_and(|name| cx.bindings.get(name) != Binding::One(def))
            };
            fixes.retain(|fix| !fix.rewrite.named_defs().any(is_shared));
        }
        for fix in &mut fixes {
            fix.safe = fix.safe && !cx.is_in_doubt() && !(numbers_are_open && fix.rewrite.renumbers(&cx));
        }
    }
    if fixes.iter().any(|fix| fix.safe) && !may_change_unasked(chunk) {
        fixes.iter_mut().for_each(|fix| fix.safe = false);
    }
    fixes
}

/// A log is evidence, a test may be wrong on purpose, and machine IR names the values of its module.
fn may_change_unasked(chunk: Chunk<'_>) -> bool {
    chunk.region().host == Host::Source && !chunk.snapshot().expects_failure()
}

/// Whether a rewrite leaves every block whose address the module takes.
pub(super) fn keeps_labels_in_use(chunk: Chunk<'_>, cx: Context<'_>, rewrite: &Rewrite) -> bool {
    let mut removed = rewrite.removed_labels(&cx).filter_map(|def| cx.name_of(def));
    removed.all(|label| chunk.module().label_references(&cx.body.name, &label).is_empty())
}

/// A rewrite of a chunk as edits of the document, with those that follow a label out of its function.
pub fn edits(chunk: Chunk<'_>, cx: Option<Context<'_>>, rewrite: &Rewrite) -> Vec<Edit> {
    let rendered = rewrite.render(chunk.text(), cx);
    let mut edits: Vec<Edit> = rendered.edits.into_iter().map(|edit| edit.shifted(chunk.span().start)).collect();
    let locate = |position: usize, span: Span| chunk.sibling(position).absolute(span);
    let elsewhere = rewrite.elsewhere.iter();
    edits.extend(elsewhere.map(|(position, span, text)| Edit::new(locate(*position, *span), text.clone())));
    if let Some(cx) = cx.filter(|_| !rendered.relabelled.is_empty()) {
        let module = chunk.module();
        let function = chunk.absolute(cx.body.span);
        for (old, new) in &rendered.relabelled {
            let places = module.label_references(&cx.body.name, old).iter();
            let spans = places.map(|&(position, span)| locate(position, span));
            let outside = spans.filter(|span| !function.contains(*span));
            edits.extend(outside.map(|span| Edit::new(span, cx.spelling().local(new))));
        }
    }
    edits.sort_by_key(|edit| edit.span);
    if chunk.region().host == Host::MachineIr {
        margin::keep(chunk.snapshot().text(), chunk.region().span, &mut edits);
    }
    edits
}
