//! Where one variable is live.

use rustc_hash::FxHashSet;

use super::{BlockId, Cfg};

pub type BlockSet = FxHashSet<BlockId>;

/// The blocks at whose start a variable is live.
///
/// `exposed` are the blocks that read it before they write it. A phi reads at the end of the
/// predecessor. The cost is that of the live range, not of the function.
pub fn live_in(cfg: &Cfg, writes: &BlockSet, exposed: impl IntoIterator<Item = BlockId>) -> BlockSet {
    let mut live = BlockSet::default();
    let mut pending: Vec<BlockId> = exposed.into_iter().collect();
    while let Some(block) = pending.pop() {
        let is_new = live.insert(block);
        if is_new {
            pending.extend(cfg.predecessors(block).iter().filter(|from| !writes.contains(from)));
        }
    }
    live
}
