//! Changes that cut a test case down. Listing them is cheap, and only the chosen one is worked out.

use super::fixes::{Change, edits};
use crate::db::{Chunk, Snapshot};
use crate::ir::{Host, PlacedUnit, Reach, WholeModule};
use crate::text::{Edit, Span, apply};

/// Editors apply edits one by one, and take minutes for the hundred thousand of a large module.
const MOST_EDITS: usize = 1000;

/// A reduction that is on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    /// What [`reduce`] knows it by.
    pub title: String,
    /// How many bytes of the text it takes to work it out.
    pub cost: u32,
}

/// The reductions on offer at a cursor. Unlike a refactoring, one may change what the program does.
pub fn reductions(snapshot: &Snapshot, offset: u32) -> Vec<Reduction> {
    let Some(chunk) = chunk_at(snapshot, offset) else { return Vec::new() };
    let source = chunk.source();
    let module = chunk.module();
    let cost = |reach| match reach {
        Reach::Function => chunk.span().len(),
        Reach::Module => chunk.region().span.len(),
    };
    let offered = source.dialect.reductions(source, &module, offset - chunk.span().start);
    offered.into_iter().map(|it| Reduction { title: it.title, cost: cost(it.reach) }).collect()
}

/// Works out one of the [`reductions`] at a cursor.
pub fn reduce(snapshot: &Snapshot, offset: u32, title: &str) -> Option<Change> {
    let chunk = chunk_at(snapshot, offset)?;
    let source = chunk.source();
    let module = chunk.module();
    let within = offset - chunk.span().start;
    let chosen = source.dialect.reductions(source, &module, within).into_iter().find(|it| it.title == title)?;
    let changes = (chosen.work)(&whole_module(chunk));
    let mut all = edits(chunk, source.context_at(within), &changes.function);
    all.extend(changes.module.into_iter().map(|edit| edit.shifted(chunk.region().span.start)));
    Some(Change { title: chosen.title, safe: false, edits: joined(snapshot.text(), outermost(all)) })
}

/// Machine IR names the values, blocks and functions of its module, so nothing may go from that.
fn chunk_at(snapshot: &Snapshot, offset: u32) -> Option<Chunk<'_>> {
    snapshot.chunk_at(offset).filter(|chunk| chunk.region().host != Host::MachineIr && chunk.span().touches(offset))
}

fn whole_module(chunk: Chunk<'_>) -> WholeModule<'_> {
    let region = chunk.region().span;
    let chunks = chunk.siblings().map(|it| PlacedUnit {
        span: Span::new(it.span().start - region.start, it.span().end - region.start),
        text: it.text(),
        unit: it.unit(),
    });
    WholeModule { text: region.of(chunk.snapshot().text()), chunks: chunks.collect() }
}

/// In order, and without those that begin within another.
fn outermost(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| (edit.span.start, !edit.span.is_empty(), std::cmp::Reverse(edit.span.end)));
    edits.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    edits
}

/// Joins neighbours, with the text between them, until there are few enough.
fn joined(text: &[u8], edits: Vec<Edit>) -> Vec<Edit> {
    if edits.len() <= MOST_EDITS {
        return edits;
    }
    let join = |group: &[Edit]| {
        let span = group[0].span.cover(group[group.len() - 1].span);
        let inner = |it: &Edit| Edit::new(Span::new(it.span.start - span.start, it.span.end - span.start), &*it.text);
        Edit::new(span, apply(span.of(text), &Vec::from_iter(group.iter().map(inner))))
    };
    edits.chunks(edits.len().div_ceil(MOST_EDITS)).map(join).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_edits_become_few_that_do_the_same() {
        let text = b"abc".repeat(2500);
        let edits: Vec<Edit> = (0..2500).map(|it| Edit::new(Span::new(it * 3, it * 3 + 1), "xy")).collect();
        let few = joined(&text, edits);
        assert!(few.len() <= MOST_EDITS);
        assert_eq!(apply(&text, &few), b"xybc".repeat(2500));
    }
}
