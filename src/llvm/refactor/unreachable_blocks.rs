//! Removes the blocks that control never reaches.

use super::Cursor;
use crate::flow::BlockId;
use crate::ir::{Context, Fix};
use crate::llvm::edit::preds_comments::Comment;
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

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn entries_numbers_and_comments_follow() {
        let text = "
            define i32 @f() {
              br label %2

            1: ; No predecessors!
              $0br label %2

            2: ; preds = %1, %0
              %3 = phi i32 [ 0, %0 ], [ 1, %1 ]
              ret i32 %3
            }
            ";
        check_refactoring(
            "Remove unreachable",
            text,
            &edited(
                text,
                &[
                    ("%2\n\n1: ; No predecessors!\n  br label %2", "%1"),
                    ("2: ; preds = %1, ", "1: ; preds = "),
                    ("%3 = phi i32 [ 0, %0 ], [ 1, %1 ]", "%2 = phi i32 [ 0, %0 ]"),
                    ("i32 %3", "i32 %2"),
                ],
            ),
        );
    }

    #[test]
    fn a_block_whose_address_is_taken_stays() {
        let text = "
            @target = global ptr blockaddress(@f, %dead)
            define void @f() {
              ret void
            $0dead:
              ret void
            }
            ";
        check_no_refactoring("Remove unreachable", text);
    }
}
