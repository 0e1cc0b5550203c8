//! Dominance frontiers: the joins at which a block's dominance ends.

use super::{BlockId, BlockSet, Cfg, Dominators, Groups, Id};

#[derive(Clone, Debug)]
pub struct Frontiers {
    joins: Groups<BlockId, BlockId>,
    may_repeat: Vec<bool>,
    sources: Groups<BlockId, BlockId>,
}

impl Frontiers {
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Frontiers {
        let mut pairs = Vec::new();
        let mut last_join = vec![None; cfg.block_count()];
        for join in cfg.blocks() {
            for &predecessor in cfg.predecessors(join).iter().filter(|&&from| dominators.is_reachable(from)) {
                for block in dominators.chain(predecessor) {
                    let seen = last_join[block.index()].replace(join) == Some(join);
                    if seen || Some(block) == dominators.immediate(join) {
                        break;
                    }
                    pairs.push((block, join));
                }
            }
        }
        // In any order of the blocks, a cycle has a backward edge that spans each of its blocks.
        let mut furthest = None;
        let spanned = |block| {
            furthest = furthest.max(cfg.predecessors(block).iter().max().copied());
            furthest >= Some(block)
        };
        let may_repeat = cfg.blocks().map(spanned).collect();
        let edges =
            dominators.preorder().iter().flat_map(|&from| cfg.successors(from).iter().map(move |&to| (to, from)));
        let sources = Groups::new(cfg.block_count(), edges);
        Frontiers { joins: Groups::new(cfg.block_count(), pairs.iter().copied()), may_repeat, sources }
    }

    /// The reachable predecessors of a block, by rising rank.
    pub(super) fn sources(&self, join: BlockId) -> &[BlockId] {
        self.sources.get(join)
    }

    pub fn of(&self, block: BlockId) -> &[BlockId] {
        self.joins.get(block)
    }

    /// False only for a block that control cannot come back to.
    pub(super) fn may_repeat(&self, block: BlockId) -> bool {
        self.may_repeat[block.index()]
    }

    /// The iterated frontier of `blocks`, through the joins that are `wanted`.
    pub fn iterated(&self, blocks: &BlockSet, wanted: impl Fn(BlockId) -> bool) -> BlockSet {
        let mut joins = BlockSet::default();
        let mut pending: Vec<BlockId> = blocks.iter().copied().collect();
        while let Some(block) = pending.pop() {
            for &join in self.of(block).iter().filter(|&&join| wanted(join)) {
                let is_new = joins.insert(join);
                if is_new {
                    pending.push(join);
                }
            }
        }
        joins
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_definition_on_random_graphs() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..1000 {
            let cfg = Cfg::random(&mut random);
            let dominators = Dominators::new(&cfg);
            let frontiers = Frontiers::new(&cfg, &dominators);
            for block in cfg.blocks() {
                let expected: Vec<_> = cfg
                    .blocks()
                    .filter(|&join| cfg.predecessors(join).iter().any(|&from| dominators.dominates(block, from)))
                    .filter(|&join| join == block || !dominators.dominates(block, join))
                    .collect();
                assert_eq!(frontiers.of(block), expected);
            }
        }
    }
}
