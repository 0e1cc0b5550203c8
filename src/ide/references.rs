//! Every place where one name is written.

use super::cursor::{Cursor, LocalTarget, Target, name_span};
use crate::db::{Chunk, Snapshot};
use crate::ir::{Key, Module};
use crate::lit;
pub use crate::text::Occurrence;

/// A node of debug information may be named a hundred thousand times. These many are highlighted.
const MOST_HIGHLIGHTS: usize = 1000;

/// The [`references`] that an editor marks: of very many, those around `offset`.
pub fn highlights(snapshot: &Snapshot, offset: u32) -> Vec<Occurrence> {
    let all = references(snapshot, offset);
    let first_near = all.partition_point(|it| it.span.end < offset).saturating_sub(MOST_HIGHLIGHTS / 2);
    all.into_iter().skip(first_near).take(MOST_HIGHLIGHTS).collect()
}

/// The definitions and uses of the name at `offset`, in the order of the text.
pub fn references(snapshot: &Snapshot, offset: u32) -> Vec<Occurrence> {
    let mut found = match Cursor::new(snapshot, offset).and_then(Cursor::name).map(|named| named.target) {
        Some(Target::Local(local)) => of_local(local),
        Some(Target::Symbol(chunk, key)) => chunk.siblings().flat_map(|chunk| of_symbol(chunk, &key)).collect(),
        None => lit::references(snapshot.text(), offset),
    };
    found.sort_unstable();
    found.dedup();
    found
}

fn of_local(local: LocalTarget<'_>) -> Vec<Occurrence> {
    let LocalTarget { chunk, cx, .. } = local;
    let defs = local.defs().into_iter().map(|def| (name_span(cx, def), true));
    let uses = local.uses().into_iter().map(|id| cx.body[id].span).chain(local.shadows()).map(|span| (span, false));
    let mut found: Vec<Occurrence> =
        defs.chain(uses).map(|(span, defines)| Occurrence { span: chunk.absolute(span), defines }).collect();
    if let Some(label) = local.block().and(cx.name_of(local.def)) {
        for &(position, span) in chunk.module().label_references(&cx.body.name, &label) {
            found.push(Occurrence { span: chunk.sibling(position).absolute(span), defines: false });
        }
    }
    found
}

fn of_symbol<'a>(chunk: Chunk<'a>, key: &'a Key) -> impl Iterator<Item = Occurrence> + 'a {
    let unit = chunk.unit();
    let defs = unit.symbols.iter().filter(move |it| it.key == *key).map(|it| (it.name_span, true));
    let uses = unit.references.iter().filter(move |it| it.key == *key).map(|it| (it.span, false));
    defs.chain(uses).map(move |(span, defines)| Occurrence { span: chunk.absolute(span), defines })
}
