//! Deletes a block. What led to it goes on to its *heir*, one of its successors, if it has any that will do.

use std::collections::BTreeSet;

use super::layout::is_on_line_of;
use super::removal::{Removal, is_pad};
use crate::flow::BlockId;
use crate::ir::{Context, Module, Reduction};
use crate::llvm::model::{Tables, View};
use crate::llvm::refactor::cursor::Cursor;
use crate::llvm::tables::opcodes::Opcode;

pub fn offer<'a>(cx: Context<'a>, module: &dyn Module, cursor: Cursor) -> Option<Reduction<'a>> {
    let block = cursor.block.filter(|_| cursor.inst.is_none())?;
    let label = cx.body[cx.body[block].def].span;
    if label.is_empty() || !is_on_line_of(cx.source.text, label, cursor.offset) {
        return None;
    }
    let heir = if block == BlockId::ENTRY { Some(next_entry(cx, module)?) } else { heir(cx, block) };
    let removal = Removal::of_block(cx, block, heir, has_address(cx, module, block));
    if removal.breaks_other_functions(module) {
        return None;
    }
    let mut title = format!("Delete block `{}`", cx.show_block(block));
    if let Some(heir) = heir.filter(|_| cx.cfg.successors(block).len() > 1) {
        title += &format!(", and go on to `{}`", cx.show_block(heir));
    }
    Some(Reduction::of_function(title, move |whole| removal.changes(whole)))
}

/// The successor that keeps the most of the function running. Of equals it is the arm that skips a body.
fn heir(cx: Context<'_>, block: BlockId) -> Option<BlockId> {
    let mut successors = cx.cfg.successors(block).to_vec();
    match Tables::instruction(cx, cx.body.terminator(block)?)?.view() {
        _ if is_pad(cx, block) => return None,
        View::Branch { .. } => successors.reverse(),
        View::Call { .. } => successors.truncate(1),
        View::Jump { .. } | View::Switch(_) => {}
        _ => return None,
    }
    let is_dead_end = |to: BlockId| {
        let terminator = cx.body.terminator(to).and_then(|last| Tables::instruction(cx, last));
        terminator.is_some_and(|it| it.opcode == Opcode::Unreachable)
    };
    let others = successors.into_iter().filter(|&to| to != block);
    others.min_by_key(|&to| (cx.dominators.dominates(to, block), is_dead_end(to)))
}

/// The topmost successor of the entry that may be the entry itself. To move up, it needs a label.
fn next_entry(cx: Context<'_>, module: &dyn Module) -> Option<BlockId> {
    let may_be_entry = |&block: &BlockId| {
        cx.edge_count(BlockId::ENTRY, block) == cx.cfg.predecessors(block).len()
            && (block == BlockId(1) || !cx.body[cx.body[block].def].span.is_empty())
            && !is_pad(cx, block)
            && !has_address(cx, module, block)
    };
    BTreeSet::from_iter(cx.cfg.successors(BlockId::ENTRY).iter().copied()).into_iter().find(may_be_entry)
}

fn has_address(cx: Context<'_>, module: &dyn Module, block: BlockId) -> bool {
    cx.name_of(cx.body[block].def).is_some_and(|label| !module.label_references(&cx.body.name, &label).is_empty())
}
