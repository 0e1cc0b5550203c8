//! Cycles and how they nest. Unlike a natural loop, a cycle may have several entries.
//!
//! Its header is then the entry that a search meets first, and the cycles within it are those that avoid the header.

use super::{BlockId, Cfg, Id, NestId, Nesting, Search, Start};

/// An edge is looked at once for each cycle that it enters.
const VISITS_PER_EDGE: usize = 32;

#[derive(Clone, Debug)]
pub struct Cycles {
    pub nesting: Nesting,
    innermost: Vec<NestId>,
    /// For each cycle, the block at which it is entered, if there is only one.
    only_entries: Vec<Option<BlockId>>,
}

impl Cycles {
    /// `None` if cycles with many entries nest so deeply that finding them would take more than linear time.
    pub fn new(cfg: &Cfg) -> Option<Cycles> {
        // This order gives the headers that LLVM has.
        let search = Search::new(cfg, Start::Last);
        let mut finder = Finder {
            cfg,
            search: &search,
            collapsed: cfg.blocks().collect(),
            enclosing: vec![None; cfg.block_count()],
            entries: vec![Vec::new(); cfg.block_count()],
            steps_left: cfg.blocks().map(|block| VISITS_PER_EDGE * cfg.predecessors(block).len()).sum(),
        };
        search.preorder.iter().rev().try_for_each(|&header| finder.collapse(header))?;

        let mut nesting = Nesting::default();
        let mut innermost = vec![NestId::OUTSIDE; cfg.block_count()];
        let mut only_entries = vec![None];
        for &block in &search.preorder {
            let outside = finder.enclosing[block.index()].map_or(NestId::OUTSIDE, |header| innermost[header.index()]);
            innermost[block.index()] = match &finder.entries[block.index()][..] {
                [] => outside,
                entries => {
                    only_entries.push((entries.len() == 1).then_some(block));
                    nesting.add(outside)
                }
            };
        }
        Some(Cycles { nesting, innermost, only_entries })
    }

    /// [`NestId::OUTSIDE`] for a block that is in no cycle.
    pub fn innermost(&self, block: BlockId) -> NestId {
        self.innermost[block.index()]
    }

    /// The same for every block that leads to this one and back.
    pub fn outermost(&self, block: BlockId) -> NestId {
        self.nesting.nearest(self.innermost(block), |cycle| self.nesting.parent(cycle) == NestId::OUTSIDE)
    }

    pub fn contains(&self, cycle: NestId, block: BlockId) -> bool {
        self.nesting.contains(cycle, self.innermost(block))
    }

    pub fn only_entry(&self, cycle: NestId) -> Option<BlockId> {
        self.only_entries[cycle.index()]
    }
}

/// Inner cycles are found first, and then collapse into their header, as sets of a union-find.
struct Finder<'a> {
    cfg: &'a Cfg,
    search: &'a Search,
    collapsed: Vec<BlockId>,
    /// The header of the cycle around a block, not counting one that the block heads.
    enclosing: Vec<Option<BlockId>>,
    /// Of the cycle that a block heads.
    entries: Vec<Vec<BlockId>>,
    steps_left: usize,
}

impl Finder<'_> {
    fn collapse(&mut self, header: BlockId) -> Option<()> {
        let Finder { cfg, search, .. } = *self;
        let is_below = |block: &&BlockId| search.descends_from(**block, header);
        let mut pending: Vec<BlockId> = cfg.predecessors(header).iter().filter(is_below).copied().collect();
        let mut entries = Vec::from_iter((!pending.is_empty()).then_some(header));
        while let Some(member) = pending.pop() {
            let block = super::loops::representative(&mut self.collapsed, member);
            if block == header {
                continue;
            }
            self.collapsed[block.index()] = header;
            self.enclosing[block.index()] = Some(header);
            let inner = &self.entries[block.index()];
            for &entry in if inner.is_empty() { std::slice::from_ref(&block) } else { inner } {
                let sources = cfg.predecessors(entry);
                self.steps_left = self.steps_left.checked_sub(sources.len())?;
                pending.extend(sources.iter().filter(is_below));
                if sources.iter().any(|source| search.has_reached(*source) && !is_below(&source)) {
                    entries.push(entry);
                }
            }
        }
        self.entries[header.index()] = entries;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::Dominators;

    #[test]
    fn a_cycle_may_have_two_entries() {
        let cycles = Cycles::new(&Cfg::of(4, &[(0, 1), (0, 2), (1, 2), (2, 1), (2, 3)])).unwrap();
        let cycle = cycles.innermost(BlockId(1));
        assert!(cycles.contains(cycle, BlockId(2)) && !cycles.contains(cycle, BlockId(3)));
        assert_eq!(cycles.only_entry(cycle), None);
    }

    #[test]
    fn a_block_is_in_a_cycle_if_it_leads_back_to_itself() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let cfg = Cfg::random(&mut random);
            let cycles = Cycles::new(&cfg).unwrap();
            let dominators = Dominators::new(&cfg);
            for block in cfg.blocks().filter(|&block| dominators.is_reachable(block)) {
                let returns = cfg.successors(block).iter().any(|&next| cfg.path(next, block, |_, _| true).is_some());
                let cycle = cycles.innermost(block);
                assert_eq!(cycle != NestId::OUTSIDE, returns);
                assert!(cycles.only_entry(cycle).is_none_or(|entry| dominators.dominates(entry, block)));
            }
        }
    }
}
