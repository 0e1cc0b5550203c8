//! Natural loops and how they nest. A cycle with several entries has no header, and is none.

use super::{BlockId, Cfg, Dominators, Id};

#[derive(Clone, Debug)]
pub struct Loops {
    innermost: Vec<Option<BlockId>>,
    enclosing: Vec<Option<BlockId>>,
    depths: Vec<u32>,
}

impl Loops {
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Loops {
        let mut innermost = vec![None; cfg.block_count()];
        let mut enclosing = vec![None; cfg.block_count()];
        // Inner loops come first, and then collapse into their header, as sets of a union-find.
        let mut collapsed: Vec<BlockId> = cfg.blocks().collect();
        for &header in dominators.preorder().iter().rev() {
            let latches = cfg.predecessors(header).iter().filter(|&&from| dominators.dominates(header, from));
            let mut pending: Vec<BlockId> = latches.copied().collect();
            if !pending.is_empty() {
                innermost[header.index()] = Some(header);
            }
            while let Some(member) = pending.pop() {
                let block = representative(&mut collapsed, member);
                if block != header && dominators.is_reachable(block) {
                    collapsed[block.index()] = header;
                    enclosing[block.index()] = Some(header);
                    innermost[block.index()].get_or_insert(header);
                    pending.extend(cfg.predecessors(block));
                }
            }
        }

        let mut depths = vec![0; cfg.block_count()];
        for &block in dominators.preorder() {
            let outside = enclosing[block.index()].map_or(0, |header: BlockId| depths[header.index()]);
            depths[block.index()] = outside + u32::from(innermost[block.index()] == Some(block));
        }
        Loops { innermost, enclosing, depths }
    }

    /// The header of the innermost loop that holds `block`.
    pub fn header_of(&self, block: BlockId) -> Option<BlockId> {
        self.innermost[block.index()]
    }

    /// The header of the loop around that of `header`.
    pub fn around(&self, header: BlockId) -> Option<BlockId> {
        self.enclosing[header.index()]
    }

    pub fn is_header(&self, block: BlockId) -> bool {
        self.header_of(block) == Some(block)
    }

    /// How many loops hold `block`.
    pub fn depth(&self, block: BlockId) -> u32 {
        self.depths[block.index()]
    }
}

pub(super) fn representative(parents: &mut [BlockId], mut block: BlockId) -> BlockId {
    while parents[block.index()] != block {
        parents[block.index()] = parents[parents[block.index()].index()];
        block = parents[block.index()];
    }
    block
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depths(cfg: &Cfg) -> Vec<u32> {
        let loops = Loops::new(cfg, &Dominators::new(cfg));
        cfg.blocks().map(|block| loops.depth(block)).collect()
    }

    #[test]
    fn nested_loops_add_up() {
        let cfg = Cfg::of(6, &[(0, 1), (1, 2), (2, 3), (3, 2), (3, 4), (4, 1), (1, 5)]);
        assert_eq!(depths(&cfg), [0, 1, 2, 2, 1, 0]);
    }

    #[test]
    fn an_irreducible_cycle_is_no_loop() {
        assert_eq!(depths(&Cfg::of(3, &[(0, 1), (0, 2), (1, 2), (2, 1)])), [0, 0, 0]);
    }
}
