//! The graph along which variables flow in a function that speculates.
//!
//! A failing `guard` restores the variables, so for them its edge leaves from the `speculate`.

use crate::bril::listing::Listing;
use crate::bril::ops::Op;
use crate::flow::{BlockId, Cfg, Id};
use crate::ir::Context;

/// The innermost speculation that is open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    /// The one that this block ends by beginning.
    Since(BlockId),
    /// None, or not the same on every path.
    Unclear,
}

/// Where it is unclear which speculation a guard ends, its edge stays: that can only hide a mistake.
pub fn restoring_cfg(cx: Context<'_>) -> Cfg {
    let open = open_at_ends(cx);
    let mut edges = Vec::new();
    for block in cx.cfg.blocks() {
        for (index, &next) in cx.cfg.successors(block).iter().enumerate() {
            edges.push(match open[block.index()] {
                Some(Open::Since(start)) if is_abort(cx, block, index) => (start, next),
                _ => (block, next),
            });
        }
    }
    edges.sort_unstable();
    Cfg::new(cx.cfg.block_count(), &edges)
}

/// The speculation that is open just before the terminator of each reachable block.
fn open_at_ends(cx: Context<'_>) -> Vec<Option<Open>> {
    let listing = Listing::of(cx);
    let mut at_start: Vec<Option<Open>> = vec![None; cx.cfg.block_count()];
    let mut at_end = at_start.clone();
    let mut pending = vec![(BlockId::ENTRY, Open::Unclear)];
    while let Some((block, arriving)) = pending.pop() {
        let known = at_start[block.index()];
        let mut open = if known.is_none_or(|known| known == arriving) { arriving } else { Open::Unclear };
        if known == Some(open) {
            continue;
        }
        at_start[block.index()] = Some(open);
        let enclosing = |at_end: &[Option<Open>], open| match open {
            Open::Since(start) => at_end[start.index()].unwrap_or(Open::Unclear),
            Open::Unclear => Open::Unclear,
        };
        for _ in cx.body[block].insts.iter().filter(|&inst| listing[inst].op == Some(Op::Commit)) {
            open = enclosing(&at_end, open);
        }
        at_end[block.index()] = Some(open);
        for (index, &next) in cx.cfg.successors(block).iter().enumerate() {
            pending.push(match last_op(cx, block) {
                Some(Op::Speculate) => (next, Open::Since(block)),
                _ if is_abort(cx, block, index) => (next, enclosing(&at_end, open)),
                _ => (next, open),
            });
        }
    }
    at_end
}

/// Whether the edge at `index` among a block's is that of a failing guard.
pub fn is_abort(cx: Context<'_>, block: BlockId, index: usize) -> bool {
    index == 0 && last_op(cx, block) == Some(Op::Guard) && !cx.is_open(block)
}

fn last_op(cx: Context<'_>, block: BlockId) -> Option<Op> {
    Listing::of(cx)[cx.body.terminator(block)?].op
}
