//! Dominance frontiers: the joins at which a block's dominance ends.

use super::{BlockId, BlockSet, Cfg, Dominators, Groups, Id};

#[derive(Clone, Debug)]
pub struct Frontiers(Groups<BlockId, BlockId>);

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
        Frontiers(Groups::new(cfg.block_count(), pairs.iter().copied()))
    }

    pub fn of(&self, block: BlockId) -> &[BlockId] {
        self.0.get(block)
    }

    /// The iterated frontier of `blocks`, through the joins that are `wanted`.
    pub fn iterated(&self, blocks: &BlockSet, wanted: impl Fn(BlockId) -> bool) -> BlockSet {
        let mut joins = BlockSet::default();
        let mut pending: Vec<BlockId> = blocks.iter().copied().collect();
        while let Some(block) = pending.pop() {
            pending.extend(self.of(block).iter().filter(|&&join| wanted(join) && joins.insert(join)));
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
