//! `code-after-terminator`: instructions between a terminator and the next label, which never run.

use super::edit::remove_blocks;
use super::undefined_label::has_unknown_target;
use crate::flow::BlockId;
use crate::ir::{Code, Context, Damage, Diagnostic, Fix};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let mut firsts =
        cx.cfg.blocks().filter(|&it| is_dead_code(cx, it) && !is_dead_code(cx, BlockId(it.0 - 1))).peekable();
    // The code may only have lost its label.
    if firsts.peek().is_none() || cx.body.damage != Damage::None || has_unknown_target(cx) {
        return;
    }
    for block in firsts {
        let above = BlockId(block.0 - 1);
        let (Some(first), Some(terminator)) = (cx.body[block].insts.first(), cx.body.terminator(above)) else {
            continue;
        };
        let message = format!("this code never runs: it follows the terminator of `{}`", cx.show_block(above));
        let mut diagnostic = Diagnostic::new(Code::CodeAfterTerminator, cx.body[first].span, message);
        if cx.name_of(cx.body[block].def).is_some() {
            diagnostic = diagnostic.label(format!("it opens an unnamed block, `{}`", cx.show_block(block)));
        }
        let diagnostic = diagnostic.related(cx.body[terminator].span, "the block ends here");
        found.push(diagnostic.fixed_in(cx, move |cx| Vec::from_iter(remove_dead_code(cx, block))));
    }
}

/// Whether a block exists only because something follows a terminator.
pub(super) fn is_dead_code(cx: Context<'_>, block: BlockId) -> bool {
    block != BlockId::ENTRY && cx.body[cx.body[block].def].span.is_empty() && cx.cfg.predecessors(block).is_empty()
}

/// Removes a block of dead code, and those that follow it.
pub(super) fn remove_dead_code(cx: Context<'_>, first: BlockId) -> Option<Fix> {
    let below = (first.0..cx.cfg.block_count() as u32).map(BlockId);
    let blocks: Vec<BlockId> = below.take_while(|&block| is_dead_code(cx, block)).collect();
    Some(Fix::new("Remove dead code", remove_blocks(cx, &blocks)?))
}
