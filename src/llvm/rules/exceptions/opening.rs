//! How a block begins, after its phis.

use crate::flow::BlockId;
use crate::ir::InstKind;
use crate::llvm::rules::body::{Body, Site};

#[derive(Clone, Copy)]
pub enum Opening<'a> {
    Plain,
    Pad(Site<'a>),
    /// It is broken, or its pad is reported for not being first.
    Unknown,
}

pub fn opening<'a>(body: &'a Body<'a>, block: BlockId) -> Opening<'a> {
    let insts = &body.cx.function.body;
    let mut rest =
        insts[block].insts.iter().filter(|&id| !matches!(insts[id].kind, InstKind::Phi | InstKind::Annotation));
    match rest.next().and_then(|first| body.site(first)) {
        Some(first) if first.instruction.opcode.is_pad() => Opening::Pad(first),
        Some(_) if rest.all(|id| body.site(id).is_some_and(|it| !it.instruction.opcode.is_pad())) => Opening::Plain,
        _ => Opening::Unknown,
    }
}
