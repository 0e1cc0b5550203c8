//! Pruned SSA for one variable: where it needs phis, and which definition reaches each block.

use rustc_hash::FxHashMap;

use super::{BlockId, BlockSet, Cfg, Dominators, Frontiers, live_in};

/// Where a variable's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaching {
    /// The last definition in this block.
    Definition(BlockId),
    /// The new phi in this block.
    Phi(BlockId),
    Undefined,
}

#[derive(Clone, Debug)]
pub struct Reconstruction {
    /// The blocks that need a phi, in order.
    pub phis: Vec<BlockId>,
    writes: BlockSet,
    at_start: FxHashMap<BlockId, Reaching>,
}

impl Reconstruction {
    /// `writes` are the blocks that define the variable, and `exposed` those that read it before
    /// they do. Phis go to the iterated dominance frontier, wherever the variable is live.
    pub fn new(
        cfg: &Cfg,
        dominators: &Dominators,
        frontiers: &Frontiers,
        writes: BlockSet,
        exposed: impl IntoIterator<Item = BlockId>,
    ) -> Reconstruction {
        let live = live_in(cfg, &writes, exposed);
        let joins = frontiers.iterated(&writes, |join| live.contains(&join));
        let mut phis: Vec<BlockId> = joins.iter().copied().collect();
        phis.sort_unstable();

        let mut ordered: Vec<BlockId> = live.into_iter().collect();
        ordered.sort_unstable_by_key(|&block| dominators.rank(block));
        let mut result = Reconstruction { phis, writes, at_start: FxHashMap::default() };
        for block in ordered {
            let reaching = if joins.contains(&block) {
                Reaching::Phi(block)
            } else {
                dominators.immediate(block).map_or(Reaching::Undefined, |above| result.at_end(above))
            };
            result.at_start.insert(block, reaching);
        }
        result
    }

    /// The value below the phis of a block in which the variable is live on entry.
    pub fn at_start(&self, block: BlockId) -> Reaching {
        self.at_start.get(&block).copied().unwrap_or(Reaching::Undefined)
    }

    /// The value on the edges that leave a block, if the variable is live there.
    pub fn at_end(&self, block: BlockId) -> Reaching {
        if self.writes.contains(&block) { Reaching::Definition(block) } else { self.at_start(block) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Walks random paths, running the phis, and compares with the write that really came last.
    #[test]
    fn every_read_sees_the_last_write() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let cfg = Cfg::random(&mut random);
            if !cfg.predecessors(BlockId::ENTRY).is_empty() {
                continue;
            }
            let dominators = Dominators::new(&cfg);
            let frontiers = Frontiers::new(&cfg, &dominators);
            let writes: BlockSet = cfg.blocks().filter(|_| random.u8(..3) == 0).collect();
            let reads: Vec<_> = cfg.blocks().filter(|_| random.u8(..3) == 0).collect();
            let ssa = Reconstruction::new(&cfg, &dominators, &frontiers, writes.clone(), reads.clone());

            let mut phis = FxHashMap::default();
            let value = |phis: &FxHashMap<_, _>, reaching| match reaching {
                Reaching::Definition(block) => Some(block),
                Reaching::Phi(block) => phis[&block],
                Reaching::Undefined => None,
            };
            let (mut block, mut last_write) = (BlockId::ENTRY, None);
            for _ in 0..40 {
                if reads.contains(&block) {
                    assert_eq!(value(&phis, ssa.at_start(block)), last_write);
                }
                if writes.contains(&block) {
                    last_write = Some(block);
                }
                let Some(&next) = random.choice(cfg.successors(block)) else { break };
                if ssa.phis.contains(&next) {
                    phis.insert(next, value(&phis, ssa.at_end(block)));
                }
                block = next;
            }
        }
    }

    #[test]
    fn a_dead_variable_gets_no_phi() {
        let cfg = Cfg::of(4, &[(0, 1), (0, 2), (1, 3), (2, 3)]);
        let dominators = Dominators::new(&cfg);
        let frontiers = Frontiers::new(&cfg, &dominators);
        let phis = |read| {
            let writes = BlockSet::from_iter([BlockId(0), BlockId(1)]);
            Reconstruction::new(&cfg, &dominators, &frontiers, writes, [BlockId(read)]).phis
        };
        assert_eq!((phis(2), phis(3)), (vec![], vec![BlockId(3)]));
    }
}
