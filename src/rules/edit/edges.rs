//! Puts a new block on an edge.

use super::{Lines, Slot};
use crate::ir::{Context, Local, Rewrite, UseId};

/// Puts the block `new` on the edge that `target` makes, and keeps the phis at its end right.
///
/// `open` writes the new block as far as its branch. `None` if a phi lacks the edge.
pub fn split_edge(
    cx: Context<'_>,
    rewrite: &mut Rewrite,
    target: UseId,
    new: Local,
    open: impl FnOnce(&mut Rewrite, Slot),
) -> Option<()> {
    let terminator = cx.body[target].inst;
    let to = cx.block_named_by(target)?;
    let lines = Lines::new(cx);
    let from = cx.body[terminator].block;
    let slot = lines.after(terminator);
    lines.separate_blocks(rewrite, slot);
    open(rewrite, slot);
    lines.insert(rewrite, slot, cx.spelling().branch(cx.body[to].def.into()));
    rewrite.replace(cx.body[target].span, new);
    for phi in cx.body.phis(to) {
        let mut sources = cx.body[phi].entries.iter().map(|entry| cx.body[entry].source);
        let source = sources.find(|&id| cx.block_named_by(id) == Some(from))?;
        rewrite.replace(cx.body[source].span, new);
    }
    Some(())
}
