//! Go to definition.

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, LocalTarget, Target, name_span};
use crate::db::Snapshot;
use crate::flow::{BlockId, BlockSet};
use crate::ir::{DefId, Point, Site};
use crate::lit;
use crate::text::Span;

/// The names that define what stands at `offset`. A variable has each assignment that reaches it.
pub fn definitions(snapshot: &Snapshot, offset: u32) -> Vec<Span> {
    match Cursor::new(snapshot, offset).and_then(Cursor::name).map(|named| named.target) {
        Some(Target::Local(local)) => {
            reaching(local).into_iter().map(|def| local.chunk.absolute(name_span(local.cx, def))).collect()
        }
        Some(Target::Symbol(chunk, key)) => {
            chunk.definition(&key).map(|(home, symbol)| home.absolute(symbol.name_span)).into_iter().collect()
        }
        None => lit::definitions(snapshot.text(), offset),
    }
}

/// The definitions whose value the use at the cursor may read, in the order of the text. Never none.
pub fn reaching(local: LocalTarget<'_>) -> Vec<DefId> {
    let cx = local.cx;
    let defs = local.defs();
    let Some(point) = local.used.and_then(|id| cx.point_of(id)).filter(|_| defs.len() > 1) else {
        return vec![local.def];
    };
    let start = cx.block_at(point);
    let precedes = |def: &&DefId| match (cx.body[**def].site, point) {
        (Site::Inst(inst), Point::Before(user)) => inst < user,
        _ => true,
    };
    if let Some(&def) = defs.iter().filter(precedes).rfind(|&&def| cx.body.block_of(def) == start) {
        return vec![def];
    }

    let last_in: FxHashMap<BlockId, DefId> = defs.iter().map(|&def| (cx.body.block_of(def), def)).collect();
    let mut found = Vec::new();
    let mut seen = BlockSet::default();
    let mut pending = cx.cfg.predecessors(start).to_vec();
    while let Some(block) = pending.pop() {
        let is_new = seen.insert(block);
        if is_new {
            match last_in.get(&block) {
                Some(&def) => found.push(def),
                None => pending.extend(cx.cfg.predecessors(block)),
            }
        }
    }
    found.sort_unstable();
    if found.is_empty() { defs } else { found }
}
