//! Which definition of one variable reaches a block, without visiting the blocks in between.

use super::{BlockId, BlockSet, Dominators, Frontiers};

/// Where a variable's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaching {
    /// The last definition in this block.
    Definition(BlockId),
    /// The new phi in this block.
    Phi(BlockId),
    Undefined,
}

/// Minimal SSA for one variable: a value is that of the nearest dominator that writes or joins.
pub struct Definitions<'a> {
    dominators: &'a Dominators,
    joins: BlockSet,
    /// The ranks at which the value at a block's end changes, in order, each with the new value.
    changes: Vec<(u32, Reaching)>,
}

impl<'a> Definitions<'a> {
    /// With a `scope`, which dominates all `writes`, the variable counts as undefined on entry to it.
    pub fn new(
        dominators: &'a Dominators,
        frontiers: &Frontiers,
        writes: &BlockSet,
        scope: Option<BlockId>,
    ) -> Definitions<'a> {
        Definitions::while_allowed(dominators, frontiers, writes, scope, || true)
    }

    /// Asks before it takes up each join. After a refusal the answers are wrong.
    pub fn while_allowed(
        dominators: &'a Dominators,
        frontiers: &Frontiers,
        writes: &BlockSet,
        scope: Option<BlockId>,
        is_allowed: impl Fn() -> bool,
    ) -> Definitions<'a> {
        let in_scope = |join| scope.is_none_or(|top| top != join && dominators.dominates(top, join));
        let joins = frontiers.iterated(writes, |join| in_scope(join) && is_allowed());
        let mut marked: Vec<BlockId> =
            writes.union(&joins).copied().filter(|&it| dominators.is_reachable(it)).collect();
        marked.sort_unstable_by_key(|&block| dominators.rank(block));

        let mut changes = Vec::with_capacity(2 * marked.len());
        // The marked blocks that dominate the current one, each with the rank at which that ends.
        let mut enclosing: Vec<(u32, Reaching)> = Vec::new();
        for block in marked.into_iter().map(Some).chain([None]) {
            let rank = block.map_or(u32::MAX, |block| dominators.rank(block));
            while let Some((end, _)) = enclosing.pop_if(|(end, _)| *end <= rank) {
                changes.push((end, enclosing.last().map_or(Reaching::Undefined, |&(_, outer)| outer)));
            }
            if let Some(block) = block {
                let value = if writes.contains(&block) { Reaching::Definition(block) } else { Reaching::Phi(block) };
                changes.push((rank, value));
                enclosing.push((dominators.ranks_below(block).end, value));
            }
        }
        Definitions { dominators, joins, changes }
    }

    pub fn at_start(&self, block: BlockId) -> Reaching {
        if self.joins.contains(&block) {
            return Reaching::Phi(block);
        }
        self.dominators.immediate(block).map_or(Reaching::Undefined, |above| self.at_end(above))
    }

    pub fn at_end(&self, block: BlockId) -> Reaching {
        self.changes[..self.changes_up_to(block)].last().map_or(Reaching::Undefined, |&(_, value)| value)
    }

    /// Of `blocks`, whose ranks rise, the first of each run in which the value at their ends stays the same.
    pub fn samples(&self, mut blocks: &[BlockId]) -> Vec<BlockId> {
        let mut samples = Vec::new();
        while let Some(&first) = blocks.first() {
            samples.push(first);
            let end = self.changes.get(self.changes_up_to(first)).map_or(u32::MAX, |&(rank, _)| rank);
            blocks = &blocks[blocks.partition_point(|&block| self.dominators.rank(block) < end)..];
        }
        samples
    }

    fn changes_up_to(&self, block: BlockId) -> usize {
        self.changes.partition_point(|&(rank, _)| rank <= self.dominators.rank(block))
    }
}
