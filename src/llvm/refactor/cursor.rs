//! Where a refactoring is asked for, and whether the function there can be changed.

use crate::flow::{BlockId, Id};
use crate::ir::{Binding, Context, Damage, InstId};

/// Whether it is certain what each name means and where each edge goes.
pub fn is_settled(cx: Context<'_>) -> bool {
    cx.body.damage == Damage::None
        && cx.bindings.too_low.is_empty()
        && !cx.cfg.blocks().any(|block| cx.is_open(block))
        && cx.body.uses.iter().all(|at| matches!(cx.bindings.get(at.name), Binding::One(_)))
}

/// Where in a function a refactoring is asked for.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: u32,
    /// `None` in the header.
    pub block: Option<BlockId>,
    /// The instruction that it touches, or that follows it on its line.
    pub inst: Option<InstId>,
}

impl Cursor {
    pub fn new(cx: Context<'_>, offset: u32) -> Cursor {
        let blanks = cx.source.text[offset as usize..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let word = offset + blanks as u32;
        let block = cx.body.blocks.partition_point(|block| cx.body[block.def].span.start <= word).checked_sub(1);
        let inst = cx.body.insts.partition_point(|inst| inst.span.start <= word).checked_sub(1).map(InstId::new);
        Cursor { offset, block: block.map(BlockId::new), inst: inst.filter(|&inst| offset <= cx.body[inst].span.end) }
    }
}
