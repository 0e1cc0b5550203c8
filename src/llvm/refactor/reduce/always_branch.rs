//! Turns a conditional branch or a `switch` into a jump to one of its targets.

use super::removal::Removal;
use crate::flow::{BlockId, BlockSet};
use crate::ir::{Context, Reduction};
use crate::llvm::model::{Tables, View};
use crate::llvm::refactor::cursor::Cursor;
use crate::text::{line_end, line_start};

/// One for each target. That of the case on the cursor's line comes first, since a `switch` may have hundreds.
pub fn offers(cx: Context<'_>, cursor: Cursor) -> Vec<Reduction<'_>> {
    let Some(inst) = cursor.inst else { return Vec::new() };
    let view = Tables::instruction(cx, inst).map(|it| it.view());
    if !matches!(view, Some(View::Branch { .. } | View::Switch(_))) {
        return Vec::new();
    }
    let from = cx.body[inst].block;
    let line = line_start(cx.source.text, cursor.offset)..line_end(cx.source.text, cursor.offset);
    let (near, far): (Vec<_>, Vec<_>) = cx.body.targets(from).partition(|&id| line.contains(&cx.body[id].span.start));
    let mut seen = BlockSet::default();
    let targets = near.into_iter().chain(far).filter_map(|id| cx.block_named_by(id)).filter(|&to| seen.insert(to));
    let offer = |to: BlockId| {
        let title = format!("Always branch to `{}`", cx.show_block(to));
        Reduction::of_function(title, move |whole| Removal::of_other_edges(cx, from, to).changes(whole))
    };
    targets.map(offer).collect()
}
