//! The values that are live where a block begins: some path from there reads them before it assigns them.

use rustc_hash::FxHashMap;

use crate::db::Snapshot;
use crate::flow::{BlockId, BlockSet, live_in};
use crate::ir::{Context, DefId, Point, Site};

/// The first `most` of them, each by its first definition. `block` is reachable.
pub fn live_values(snapshot: &Snapshot, cx: Context<'_>, block: BlockId, most: usize) -> Vec<DefId> {
    let values = cx.body.def_ids().iter().filter(|&def| !matches!(cx.body[def].site, Site::Block(_)));
    if !cx.source.dialect.has_variables() {
        let reach = Reach::from(cx, block);
        return values.filter(|&def| reach.reads(cx, def)).take(most).collect();
    }
    let is_live = |def: &DefId| {
        snapshot.check_cancelled();
        let defs = cx.name_of(*def).and_then(|name| cx.name_id(&name)).map_or(&[][..], |name| cx.bindings.defs(name));
        defs.first() == Some(def) && live_range(cx, defs).contains(&block)
    };
    values.filter(is_live).take(most).collect()
}

/// Where control can go from one block, which settles every SSA value in a single search.
///
/// A live value is defined in a dominator of the block, and read on a path that stays below that
/// dominator. So the search is let up the dominator tree one step at a time.
struct Reach {
    /// How many steps above the block each of its dominators lies.
    heights: FxHashMap<BlockId, usize>,
    /// The least height to which a path must climb to get to each block.
    climbs: FxHashMap<BlockId, usize>,
}

impl Reach {
    fn from(cx: Context<'_>, start: BlockId) -> Reach {
        let heights: FxHashMap<BlockId, usize> = cx.dominators.chain(start).zip(0..).collect();
        let mut climbs = FxHashMap::from_iter([(start, 0)]);
        for (height, dominator) in cx.dominators.chain(start).enumerate() {
            let mut pending = Vec::from_iter((climbs.get(&dominator) == Some(&height)).then_some(dominator));
            while let Some(block) = pending.pop() {
                for &next in cx.cfg.successors(block) {
                    climbs.entry(next).or_insert_with(|| {
                        let above = heights.get(&next).copied().filter(|&above| above > height);
                        pending.extend(above.is_none().then_some(next));
                        above.unwrap_or(height)
                    });
                }
            }
        }
        Reach { heights, climbs }
    }

    fn reads(&self, cx: Context<'_>, def: DefId) -> bool {
        let height = match cx.body[def].site {
            Site::Parameter => usize::MAX,
            _ => self.heights.get(&cx.body.block_of(def)).copied().unwrap_or(0),
        };
        let mut points = cx.uses_of(def).iter().filter_map(|&id| cx.point_of(id));
        points.any(|point| self.climbs.get(&cx.block_at(point)).is_some_and(|&climb| climb < height))
    }
}

/// The blocks at whose start the variable with these definitions is live.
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

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn the_single_search_agrees_with_a_search_for_each_value() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..300 {
            let mut text = "define void @f(i1 %v0) {\n  br label %b1\n".to_owned();
            for block in 1..10 {
                let [read, yes, no] = [0, 1, 1].map(|least| random.u32(least..10));
                writeln!(
                    text,
                    "b{block}:\n  %v{block} = freeze i1 %v{read}\n  br i1 true, label %b{yes}, label %b{no}"
                )
                .unwrap();
            }
            let snapshot = Fixture::new(&(text.clone() + "}\n")).snapshot();
            let cx = snapshot.chunks().find_map(|chunk| chunk.source().contexts().next()).unwrap();
            let is_valid = |def: &DefId| {
                let points = cx.uses_of(*def).iter().map(|&id| cx.point_of(id));
                points.into_iter().all(|point| point.is_some_and(|point| cx.is_available(*def, point)))
            };
            for &block in cx.dominators.preorder() {
                let reach = Reach::from(cx, block);
                for def in cx.body.def_ids().iter().filter(is_valid) {
                    assert_eq!(reach.reads(cx, def), live_range(cx, &[def]).contains(&block), "{text}");
                }
            }
        }
    }
}
