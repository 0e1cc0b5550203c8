//! Where one variable needs phis, at a cost that is linear in the graph.
//!
//! [`super::Reconstruction`] is faster for each of many variables, but its frontiers grow with the square of how
//! deeply loops are nested. This is the walk of Sreedhar and Gao, which needs none.

use std::collections::BinaryHeap;

use super::{BlockId, BlockSet, Cfg, Dominators};

/// The iterated dominance frontier of `writes`, through the blocks at whose start the variable is `live`.
pub fn phi_blocks(cfg: &Cfg, dominators: &Dominators, writes: &BlockSet, live: &BlockSet) -> BlockSet {
    let mut joins = BlockSet::default();
    let mut walked = BlockSet::default();
    let reachable = writes.iter().filter(|&&block| dominators.is_reachable(block));
    // A block comes before its dominators, whose frontiers gain nothing more from the blocks below it.
    let mut pending: BinaryHeap<(u32, BlockId)> = reachable.map(|&block| (dominators.rank(block), block)).collect();
    while let Some((mut rank, root)) = pending.pop() {
        while rank < dominators.ranks_below(root).end {
            let block = dominators.preorder()[rank as usize];
            if walked.contains(&block) {
                rank = dominators.ranks_below(block).end;
                continue;
            }
            for &to in cfg.successors(block) {
                let is_join = (to == root || !dominators.dominates(root, to)) && live.contains(&to);
                if is_join && !joins.contains(&to) {
                    joins.insert(to);
                    pending.push((dominators.rank(to), to));
                }
            }
            rank += 1;
        }
        walked.insert(root);
    }
    joins
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::Frontiers;

    #[test]
    fn agrees_with_the_frontiers_on_random_graphs() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..2000 {
            let cfg = Cfg::random(&mut random);
            let dominators = Dominators::new(&cfg);
            let writes: BlockSet = cfg.blocks().filter(|_| random.u8(..3) == 0).collect();
            let live: BlockSet = cfg.blocks().filter(|_| random.u8(..4) != 0).collect();
            let expected = Frontiers::new(&cfg, &dominators).iterated(&writes, |join| live.contains(&join));
            assert_eq!(phi_blocks(&cfg, &dominators, &writes, &live), expected);
        }
    }
}
