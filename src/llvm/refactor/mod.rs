//! The refactorings of valid code.
//!
//! A refactoring is offered only where LLVM accepts its result and the program stays the same.

mod name_values;
mod preds_comments;
mod split;
#[cfg(test)]
mod tests;
mod trivial_phi;
mod unreachable_blocks;

use crate::flow::{BlockId, Id};
use crate::ir::{Binding, Context, Damage, Fix, InstId, Module, Source};
use crate::llvm::model::Tables;
use crate::text::Span;

pub fn refactorings(source: Source<'_>, module: &dyn Module, selection: Span) -> Vec<Fix> {
    let mut offered = Vec::from_iter(super::edit::declare::everything(source, module));
    let Some(cx) = source.context_at(selection.start).filter(|&cx| is_settled(cx)) else { return offered };
    let cursor = Cursor::new(cx, selection.start);
    offered.extend(split::edges(cx, cursor));
    offered.extend(trivial_phi::remove(cx, cursor));
    offered.extend(split::block(cx, cursor));
    offered.extend(unreachable_blocks::remove(cx, cursor));
    offered.extend(name_values::name_all(cx, cursor));
    offered.extend(preds_comments::refresh_all(cx, cursor));
    offered
}

/// Whether it is certain what each name means and where each edge goes.
fn is_settled(cx: Context<'_>) -> bool {
    cx.body.damage == Damage::None
        && cx.bindings.too_low.is_empty()
        && !cx.cfg.blocks().any(|block| cx.is_open(block))
        && cx.body.uses.iter().all(|at| matches!(cx.bindings.get(at.name), Binding::One(_)))
        // Such a directive lists every use of a value, and would no longer.
        && Tables::of(cx.source.unit).use_list_orders.is_empty()
}

/// Where in a function a refactoring is asked for.
#[derive(Clone, Copy)]
struct Cursor {
    offset: u32,
    /// `None` in the header.
    block: Option<BlockId>,
    /// The instruction that it touches, or that follows it on its line.
    inst: Option<InstId>,
}

impl Cursor {
    fn new(cx: Context<'_>, offset: u32) -> Cursor {
        let blanks = cx.source.text[offset as usize..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let word = offset + blanks as u32;
        let block = cx.body.blocks.partition_point(|block| cx.body[block.def].span.start <= word).checked_sub(1);
        let inst = cx.body.insts.partition_point(|inst| inst.span.start <= word).checked_sub(1).map(InstId::new);
        Cursor { offset, block: block.map(BlockId::new), inst: inst.filter(|&inst| offset <= cx.body[inst].span.end) }
    }
}
