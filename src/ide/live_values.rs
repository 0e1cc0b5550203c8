//! The values that are live where a block begins.

use crate::db::Snapshot;
use crate::flow::{BlockId, BlockSet, live_in};
use crate::ir::{Context, DefId, Point, Site};
use rustc_hash::FxHashMap;

/// The first definition of each value that some path from the top of `block` reads before it is
/// assigned again, in the order of the text. Each costs as much as its live range, so take few.
pub fn live_values<'a>(snapshot: &'a Snapshot, cx: Context<'a>, block: BlockId) -> impl Iterator<Item = DefId> + 'a {
    let body = &cx.function.body;
    body.def_ids().iter().filter(move |&def| {
        let Some(name) = cx.name_of(def).and_then(|name| cx.name_id(&name)) else { return false };
        let defs = cx.bindings.defs(name);
        let is_value = defs.first() == Some(&def) && !matches!(body[def].site, Site::Block(_));
        let may_reach = cx.source.dialect.has_variables() || cx.dominators.dominates(body.block_of(def), block);
        snapshot.check_cancelled();
        is_value && may_reach && live_range(cx, defs).contains(&block)
    })
}

fn live_range(cx: Context<'_>, defs: &[DefId]) -> BlockSet {
    let mut first_write = FxHashMap::default();
    for &def in defs {
        if let Site::Inst(inst) = cx.body[def].site {
            first_write.entry(cx.body[inst].block).or_insert(inst);
        }
    }
    let reads = defs.iter().flat_map(|&def| cx.uses_of(def)).filter_map(|&id| cx.point_of(id));
    let exposed = reads.filter(|&point| match (point, first_write.get(&cx.block_at(point))) {
        (_, None) => true,
        (Point::Before(reader), Some(&writer)) => reader <= writer,
        (Point::Edge(..), Some(_)) => false,
    });
    live_in(&cx.cfg, &first_write.keys().copied().collect(), exposed.map(|point| cx.block_at(point)))
}
