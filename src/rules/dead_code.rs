//! The unnamed blocks that code after a terminator opens. Several rules excuse them, or offer to remove them.

use super::edit::remove_blocks;
use crate::flow::BlockId;
use crate::ir::{Context, Fix};

/// Whether a block exists only because something follows a terminator.
pub fn is_dead_code(cx: Context<'_>, block: BlockId) -> bool {
    block != BlockId::ENTRY && cx.body[cx.body[block].def].span.is_empty() && cx.cfg.predecessors(block).is_empty()
}

pub fn starts_dead_code(cx: Context<'_>, block: BlockId) -> bool {
    is_dead_code(cx, block) && !is_dead_code(cx, BlockId(block.0 - 1))
}

/// Removes a block, if it is dead code, and the dead code that follows it.
pub fn remove_dead_code(cx: Context<'_>, first: BlockId) -> Option<Fix> {
    if !is_dead_code(cx, first) {
        return None;
    }
    let below = (first.0..cx.cfg.block_count() as u32).map(BlockId);
    let blocks: Vec<BlockId> = below.take_while(|&block| is_dead_code(cx, block)).collect();
    Some(Fix::new("Remove dead code", remove_blocks(cx, &blocks)?))
}
