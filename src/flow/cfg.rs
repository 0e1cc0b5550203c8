//! The control-flow graph.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Groups, IdRange, define_id};

define_id!(
    /// A basic block, counted in the order of the text.
    BlockId
);

impl BlockId {
    pub const ENTRY: BlockId = BlockId(0);
}

/// A multigraph: a block that branches twice to another is its predecessor twice.
#[derive(Clone, Debug)]
pub struct Cfg {
    blocks: IdRange<BlockId>,
    successors: Groups<BlockId, BlockId>,
    predecessors: Groups<BlockId, BlockId>,
}

impl Cfg {
    /// `edges` are in the order of their sources, so that every block's predecessors are sorted.
    pub fn new(block_count: usize, edges: &[(BlockId, BlockId)]) -> Cfg {
        Cfg {
            blocks: IdRange::new(0, block_count),
            successors: Groups::new(block_count, edges.iter().copied()),
            predecessors: Groups::new(block_count, edges.iter().map(|&(from, to)| (to, from))),
        }
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> + Clone + use<> {
        self.blocks.iter()
    }

    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        self.successors.get(block)
    }

    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        self.predecessors.get(block)
    }

    /// Each predecessor once, in order.
    pub fn distinct_predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> + Clone {
        self.counted_predecessors(block).map(|(from, _)| from)
    }

    /// The same, each with the number of its edges to the block.
    pub fn counted_predecessors(&self, block: BlockId) -> impl Iterator<Item = (BlockId, usize)> + Clone {
        self.predecessors(block).chunk_by(BlockId::eq).map(|edges| (edges[0], edges.len()))
    }

    /// A shortest path from `from` to `to`, with both ends, whose edges are all `allowed`.
    ///
    /// It searches backwards, and costs only as much as it explores.
    pub fn path(&self, from: BlockId, to: BlockId, allowed: impl Fn(BlockId, BlockId) -> bool) -> Option<Vec<BlockId>> {
        let mut next: FxHashMap<BlockId, Option<BlockId>> = FxHashMap::from_iter([(to, None)]);
        let mut queue = VecDeque::from([to]);
        while let Some(block) = queue.pop_front() {
            if block == from {
                return Some(std::iter::successors(Some(from), |step| next[step]).collect());
            }
            for &predecessor in self.predecessors(block) {
                if allowed(predecessor, block)
                    && let Entry::Vacant(unseen) = next.entry(predecessor)
                {
                    unseen.insert(Some(block));
                    queue.push_back(predecessor);
                }
            }
        }
        None
    }
}

#[cfg(test)]
impl Cfg {
    pub fn of(block_count: usize, edges: &[(u32, u32)]) -> Cfg {
        let mut edges: Vec<_> = edges.iter().map(|&(from, to)| (BlockId(from), BlockId(to))).collect();
        edges.sort_by_key(|&(from, _)| from);
        Cfg::new(block_count, &edges)
    }

    /// Any graph: with irreducible loops, parallel edges and unreachable blocks.
    pub fn random(random: &mut fastrand::Rng) -> Cfg {
        let count = random.u32(1..14);
        let edges: Vec<_> = (0..random.u32(..count * 3)).map(|_| (random.u32(..count), random.u32(..count))).collect();
        Cfg::of(count as usize, &edges)
    }
}
