//! What goes from a function: the thing that was chosen, and all that cannot stay without it.

use std::collections::BTreeSet;

use super::dependants::{dependants, is_companion, relocations};
use crate::flow::BlockId;
use crate::ir::{Context, InstId, Key, Module, Space};
use crate::llvm::model::{Tables, Value, View};
use crate::llvm::tables::opcodes::Opcode;

pub struct Removal<'a> {
    pub(super) cx: Context<'a>,
    /// A terminator among them is replaced by another, unless its block goes.
    pub(super) insts: BTreeSet<InstId>,
    pub(super) block: Option<BlockId>,
    /// Where the edges into `block` lead now.
    pub(super) heir: Option<BlockId>,
    /// The blocks that nothing may enter any more: `block`, and each whose pad goes.
    pub(super) closed: BTreeSet<BlockId>,
    /// The only edge out of a block that stays.
    pub(super) jump: Option<(BlockId, BlockId)>,
    pub(super) has_address: bool,
}

impl<'a> Removal<'a> {
    fn of_nothing(cx: Context<'a>) -> Removal<'a> {
        Removal {
            cx,
            insts: BTreeSet::new(),
            block: None,
            heir: None,
            closed: BTreeSet::new(),
            jump: None,
            has_address: false,
        }
    }

    pub fn of_instruction(cx: Context<'a>, inst: InstId) -> Removal<'a> {
        Removal::of_nothing(cx).with(vec![inst])
    }

    pub fn of_other_edges(cx: Context<'a>, from: BlockId, to: BlockId) -> Removal<'a> {
        Removal { jump: Some((from, to)), ..Removal::of_nothing(cx) }
    }

    pub fn of_block(cx: Context<'a>, block: BlockId, heir: Option<BlockId>, has_address: bool) -> Removal<'a> {
        let mut removal = Removal { block: Some(block), heir, has_address, ..Removal::of_nothing(cx) };
        let mut insts = removal.close(block);
        insts.extend(cx.body[block].insts.iter());
        removal.with(insts)
    }

    /// How many instructions go besides the chosen one. Markers and debug records do not count.
    pub fn dependants(&self) -> usize {
        self.insts.iter().filter(|&&inst| !is_companion(self.cx, inst)).count().saturating_sub(1)
    }

    /// Whether it takes away the slots that another function may recover.
    pub fn breaks_other_functions(&self, module: &dyn Module) -> bool {
        let mut instructions = self.insts.iter().filter_map(|&inst| Tables::instruction(self.cx, inst));
        instructions.any(|it| it.intrinsic() == Some("llvm.localescape"))
            && module.is_used(&Key::new(Space::Global, "llvm.localrecover"))
    }

    pub(super) fn new_entry(&self) -> Option<BlockId> {
        self.heir.filter(|_| self.block == Some(BlockId::ENTRY))
    }

    /// Where an edge to a block leads now, if anywhere.
    pub(super) fn lead(&self, to: BlockId) -> Option<BlockId> {
        if self.block == Some(to) { self.heir } else { Some(to).filter(|to| !self.closed.contains(to)) }
    }

    fn with(mut self, mut pending: Vec<InstId>) -> Removal<'a> {
        let cx = self.cx;
        while let Some(inst) = pending.pop() {
            let is_new = self.insts.insert(inst);
            if !is_new {
                continue;
            }
            pending.extend(dependants(cx, inst));
            if Tables::instruction(cx, inst).is_some_and(|it| it.opcode.is_pad()) {
                pending.extend(self.close(cx.body[inst].block));
            }
        }
        self
    }

    /// Gives the instructions that cannot do without an edge to the block.
    fn close(&mut self, block: BlockId) -> Vec<InstId> {
        let is_new = self.closed.insert(block);
        if !is_new {
            return Vec::new();
        }
        let cx = self.cx;
        let terminators = cx.cfg.distinct_predecessors(block).filter_map(|from| cx.body.terminator(from));
        let mut lost: Vec<InstId> =
            terminators.clone().filter(|&inst| !self.insts.contains(&inst) && !self.can_stay(inst, block)).collect();
        // An `invoke` that has nowhere to go on to becomes a `call`, and no longer unwinds.
        if self.block == Some(block) && self.heir.is_none() && !is_pad(cx, block) {
            lost.extend(terminators.flat_map(|inst| relocations(cx, inst)));
        }
        lost
    }

    fn can_stay(&self, terminator: InstId, closed: BlockId) -> bool {
        let cx = self.cx;
        let successors = cx.cfg.successors(cx.body[terminator].block);
        let Some(instruction) = Tables::instruction(cx, terminator) else { return true };
        match instruction.view() {
            View::CatchSwitch { handlers, .. } => {
                successors.iter().take(handlers.len()).any(|handler| !self.closed.contains(handler))
            }
            // The constraints count its labels, and older releases want them distinct, with their addresses as arguments.
            View::Call { call, .. } if instruction.opcode == Opcode::CallBr => {
                matches!(call.callee.value, Value::InlineAsm(_))
                    && !self.has_address
                    && self.lead(closed).is_some_and(|heir| !successors.contains(&heir))
            }
            _ => true,
        }
    }
}

/// Whether only an exception may enter a block.
pub fn is_pad(cx: Context<'_>, block: BlockId) -> bool {
    cx.body[block].insts.iter().filter_map(|inst| Tables::instruction(cx, inst)).any(|it| it.opcode.is_pad())
}
