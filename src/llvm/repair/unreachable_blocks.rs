//! Removes the blocks that control never reaches.

use super::Cursor;
use super::preds_comments::Comment;
use crate::flow::BlockId;
use crate::ir::{Context, Fix};
use crate::rules::edit::remove_blocks;

/// On offer in the header, and in each such block.
pub fn remove(cx: Context<'_>, cursor: Cursor) -> Option<Fix> {
    let is_live = |block: &BlockId| cx.dominators.is_reachable(*block);
    let (live, dead): (Vec<BlockId>, Vec<BlockId>) = cx.cfg.blocks().partition(is_live);
    if dead.is_empty() || cursor.block.as_ref().is_some_and(is_live) {
        return None;
    }
    let mut rewrite = remove_blocks(cx, &dead)?;
    for block in live.into_iter().filter(|&block| !cx.cfg.predecessors(block).iter().all(is_live)) {
        if let Some(comment) = Comment::of(cx, block) {
            comment.rewrite(cx, &mut rewrite, cx.cfg.predecessors(block).iter().copied().filter(is_live).collect());
        }
    }
    Some(Fix::new("Remove unreachable blocks", rewrite))
}
