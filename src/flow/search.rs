//! A depth-first search from the entry.

use super::{BlockId, Cfg, Id};

/// Which successor of a block is searched first.
#[derive(Clone, Copy, Debug)]
pub enum Start {
    First,
    Last,
}

#[derive(Clone, Debug)]
pub struct Search {
    pub preorder: Vec<BlockId>,
    pub postorder: Vec<BlockId>,
    /// For each block that was reached, the part of `preorder` that was reached through it.
    below: Vec<Option<(u32, u32)>>,
}

impl Search {
    pub fn new(cfg: &Cfg, start: Start) -> Search {
        let mut preorder = vec![BlockId::ENTRY];
        let mut postorder = Vec::new();
        let mut below = vec![None; cfg.block_count()];
        below[BlockId::ENTRY.index()] = Some((0, 0));
        let mut path = vec![(BlockId::ENTRY, cfg.successors(BlockId::ENTRY).iter())];
        while let Some((block, successors)) = path.last_mut() {
            let next = match start {
                Start::First => successors.next(),
                Start::Last => successors.next_back(),
            };
            let reached = preorder.len() as u32;
            match next {
                Some(&next) if below[next.index()].is_none() => {
                    below[next.index()] = Some((reached, reached));
                    preorder.push(next);
                    path.push((next, cfg.successors(next).iter()));
                }
                Some(_) => {}
                None => {
                    below[block.index()] = below[block.index()].map(|(own, _)| (own, reached));
                    postorder.push(*block);
                    path.pop();
                }
            }
        }
        Search { preorder, postorder, below }
    }

    pub fn has_reached(&self, block: BlockId) -> bool {
        self.below[block.index()].is_some()
    }

    /// Whether `block` is `ancestor`, or was reached through it.
    pub fn descends_from(&self, block: BlockId, ancestor: BlockId) -> bool {
        let both = self.below[block.index()].zip(self.below[ancestor.index()]);
        both.is_some_and(|((own, _), (first, end))| (first..end).contains(&own))
    }
}
