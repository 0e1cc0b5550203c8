//! Pruned SSA for one variable: where it needs phis, and which definition reaches each block.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::{BlockId, BlockSet, Cfg, Definitions, Dominators, Frontiers, Reaching};

/// Which of the edges into a phi are followed.
#[derive(Clone, Copy)]
pub enum Edges {
    All,
    /// Into a join with more than so many, only enough to bring each of its values.
    SampledAbove(usize),
}

#[derive(Clone, Debug)]
pub struct Reconstruction {
    /// The blocks that need a phi, in order.
    pub phis: Vec<BlockId>,
    writes: BlockSet,
    at_start: FxHashMap<BlockId, Reaching>,
    /// For the phis of which not every edge was followed, the sources of those that were.
    pub(super) samples: Samples,
}

type Samples = FxHashMap<BlockId, Vec<BlockId>>;

/// A graph, and how much of it may be visited.
struct Solver<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    frontiers: &'a Frontiers,
    edges: Edges,
    /// The answer is wrong if none is left.
    fuel: Cell<usize>,
}

impl Reconstruction {
    /// `writes` are the blocks that define the variable, and `exposed` those that read it before
    /// they do. Phis go to the iterated dominance frontier, wherever a read depends on them. The
    /// cost is that of the frontier, however long the variable lives.
    pub fn new(
        cfg: &Cfg,
        dominators: &Dominators,
        frontiers: &Frontiers,
        edges: Edges,
        writes: BlockSet,
        exposed: impl IntoIterator<Item = BlockId>,
    ) -> Reconstruction {
        Solver { cfg, dominators, frontiers, edges, fuel: Cell::new(usize::MAX) }.solve(writes, exposed)
    }

    /// [`Reconstruction::new`], unless the joins that it meets and the entries of its phis are `most` or more.
    pub fn within(
        most: usize,
        cfg: &Cfg,
        dominators: &Dominators,
        frontiers: &Frontiers,
        writes: BlockSet,
        exposed: impl IntoIterator<Item = BlockId>,
    ) -> Option<Reconstruction> {
        let solver = Solver { cfg, dominators, frontiers, edges: Edges::All, fuel: Cell::new(most) };
        let reconstruction = solver.solve(writes, exposed);
        (solver.fuel.get() > 0).then_some(reconstruction)
    }

    /// The value below the phis of a block that is exposed or needs a phi.
    pub fn at_start(&self, block: BlockId) -> Reaching {
        self.at_start.get(&block).copied().unwrap_or(Reaching::Undefined)
    }

    /// The value on the edges that leave a block which writes, is exposed or precedes a phi.
    pub fn at_end(&self, block: BlockId) -> Reaching {
        if self.writes.contains(&block) { Reaching::Definition(block) } else { self.at_start(block) }
    }
}

impl Solver<'_> {
    fn solve(&self, writes: BlockSet, exposed: impl IntoIterator<Item = BlockId>) -> Reconstruction {
        let Solver { dominators, frontiers, .. } = *self;
        let exposed: Vec<BlockId> = exposed.into_iter().filter(|&block| dominators.is_reachable(block)).collect();
        let within = |scope| {
            let definitions = Definitions::while_allowed(dominators, frontiers, &writes, scope, || self.burn(1));
            self.follow(&definitions, &exposed)
        };
        // Most variables live in a small region. The rest matters only if a value can come round to its start.
        let region = dominators.common_to_all(writes.iter().chain(&exposed).copied());
        let (mut at_start, mut samples) = within(region);
        let is_live_on_entry = at_start.values().any(|&reaching| reaching == Reaching::Undefined);
        if is_live_on_entry && region.is_some_and(|start| frontiers.may_repeat(start)) {
            (at_start, samples) = within(None);
        }
        let merges = at_start.iter().filter(|&(&block, &reaching)| reaching == Reaching::Phi(block));
        let mut phis: Vec<BlockId> = merges.map(|(&block, _)| block).collect();
        phis.sort_unstable();
        Reconstruction { phis, writes, at_start, samples }
    }

    /// What reaches the exposed blocks, and the predecessors of the phis on which they depend.
    fn follow(&self, definitions: &Definitions<'_>, exposed: &[BlockId]) -> (FxHashMap<BlockId, Reaching>, Samples) {
        let mut at_start = FxHashMap::default();
        let mut samples = Samples::default();
        let mut pending = exposed.to_vec();
        while let Some(block) = pending.pop() {
            let reaching = definitions.at_start(block);
            match (at_start.insert(block, reaching), reaching) {
                (None, Reaching::Phi(join)) if join == block => {
                    if !self.burn(self.cfg.predecessors(block).len()) {
                        break;
                    }
                    let mut sources = self.frontiers.sources(block);
                    if matches!(self.edges, Edges::SampledAbove(most) if sources.len() > most) {
                        sources = samples.entry(block).or_insert(definitions.samples(sources));
                    }
                    pending
                        .extend(sources.iter().filter(|&&from| definitions.at_end(from) != Reaching::Definition(from)));
                }
                (None, Reaching::Phi(join)) => pending.push(join),
                _ => {}
            }
        }
        (at_start, samples)
    }

    /// Whether any fuel is left.
    fn burn(&self, amount: usize) -> bool {
        self.fuel.set(self.fuel.get().saturating_sub(amount));
        self.fuel.get() > 0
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
            let ssa = Reconstruction::new(&cfg, &dominators, &frontiers, Edges::All, writes.clone(), reads.clone());
            let live = crate::flow::live_in(&cfg, &writes, reads.clone());
            let mut pruned = Vec::from_iter(frontiers.iterated(&writes, |join| live.contains(&join)));
            pruned.sort_unstable();
            assert_eq!(ssa.phis, pruned);

            let mut phis = FxHashMap::default();
            let value = |phis: &FxHashMap<_, _>, reaching| match reaching {
                Reaching::Definition(block) => Some(block),
                Reaching::Phi(block) => phis[&block],
                Reaching::Undefined => None,
            };
            let mut block = BlockId::ENTRY;
            let mut last_write = None;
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
            Reconstruction::new(&cfg, &dominators, &frontiers, Edges::All, writes, [BlockId(read)]).phis
        };
        assert_eq!((phis(2), phis(3)), (vec![], vec![BlockId(3)]));
    }
}
