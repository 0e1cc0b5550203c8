//! Rewrites the terminators that go, or that lead to a block which may no longer be entered.

use std::collections::{BTreeMap, BTreeSet};

use super::edges::Edges;
use super::plan::Removal;
use crate::flow::BlockId;
use crate::ir::{Context, InstId, Piece, Rewrite, Snippet, UseId, snippet};
use crate::llvm::model::{Instruction, Operand, Tables, Value, View};
use crate::llvm::refactor::reduce::layout::{CALL_COMMENT, INVOKE_COMMENT, callee_comment, list_entries, tokens};
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::edit::Lines;
use crate::text::Span;

pub fn rewrite(removal: &Removal<'_>, rewrite: &mut Rewrite) -> Edges {
    let cx = removal.cx;
    let mut changed: BTreeSet<BlockId> =
        removal.closed.iter().flat_map(|&to| cx.cfg.distinct_predecessors(to)).collect();
    changed.extend(removal.insts.iter().filter(|&&it| cx.body[it].kind.ends_block()).map(|&it| cx.body[it].block));
    changed.extend(removal.jump.map(|(from, _)| from));
    let mut successors = BTreeMap::new();
    for from in changed {
        let inst = cx.body.terminator(from).filter(|_| removal.block != Some(from));
        let found = inst.and_then(|inst| Some((inst, Tables::instruction(cx, inst)?)));
        let new = found.map(|(inst, instruction)| Terminator { cx, removal, inst, instruction, rewrite }.mend());
        successors.insert(from, new.unwrap_or_default());
    }
    Edges::new(cx, &successors)
}

/// Its methods give the successors that it has afterwards.
struct Terminator<'a> {
    cx: Context<'a>,
    removal: &'a Removal<'a>,
    inst: InstId,
    instruction: &'a Instruction,
    rewrite: &'a mut Rewrite,
}

impl<'a> Terminator<'a> {
    fn mend(mut self) -> Vec<BlockId> {
        let goes = self.removal.insts.contains(&self.inst);
        match self.instruction.view() {
            _ if let Some((_, to)) = self.removal.jump => self.replace(Some(to)),
            View::Call { targets: [normal, ..], .. } if goes => self.replace(self.lead(normal)),
            _ if goes => self.replace_with("unreachable".into(), None),
            View::Call { targets: [normal, unwind], .. } if self.instruction.opcode == Opcode::Invoke => {
                self.invoke(normal, unwind)
            }
            View::Call { targets, .. } => self.retarget(targets),
            View::CatchReturn { target, .. } if self.lead(target).is_some() => self.retarget([target]),
            View::CatchSwitch { handlers, unwind, .. } => {
                let mut successors = self.prune(handlers);
                successors.extend(unwind.and_then(|unwind| self.unwind(unwind)));
                successors
            }
            View::CleanupReturn { unwind: Some(unwind), .. } if self.leaves_all_funclets(unwind) => {
                Vec::from_iter(self.unwind(unwind))
            }
            View::IndirectBranch { targets, .. } => self.prune(targets),
            View::Jump { .. } | View::Branch { .. } | View::Switch(_) => self.branch(),
            _ => self.replace_with("unreachable".into(), None),
        }
    }

    fn branch(&mut self) -> Vec<BlockId> {
        let targets: Vec<&Operand> = self.instruction.edges().into_iter().map(|(_, target)| target).collect();
        let (open, closed): (Vec<&Operand>, Vec<&Operand>) = targets.iter().partition(|it| self.lead(it).is_some());
        let first = open.first().and_then(|target| self.lead(target));
        let (Some(first), true) = (first, open.iter().any(|target| self.lead(target) != first)) else {
            return self.replace(first);
        };
        let mut successors = self.retarget(open);
        let View::Switch(switch) = self.instruction.view() else { return successors };
        if self.lead(switch.default).is_none() {
            self.rewrite.replace(switch.default.span, self.cx.body[first].def);
            successors.push(first);
        }
        let cases = closed.into_iter().filter(|target| target.span != switch.default.span);
        let cases: Vec<UseId> = cases.filter_map(use_of).collect();
        if self.cx.spelling().remove_targets(self.rewrite, &cases).is_some() {
            self.remove_weights();
        }
        successors
    }

    /// Without both of its edges, it becomes a `call`.
    fn invoke(&mut self, normal: &Operand, unwind: &Operand) -> Vec<BlockId> {
        let next = self.lead(normal);
        if next.is_some() && self.lead(unwind).is_some() {
            return self.retarget([normal, unwind]);
        }
        let head = tokens(self.cx.source.text, Span::new(self.instruction.opcode_span.start, normal.ty_span.start));
        if let [.., last_of_call, _to] = head[..] {
            self.rewrite.replace(self.instruction.opcode_span, "call");
            self.rewrite.remove(Span::new(last_of_call.end, unwind.span.end));
        }
        let comment = callee_comment(self.cx.source.text, self.cx.body[self.inst].span.start);
        if let Some(comment) = comment.filter(|it| it.of(self.cx.source.text).starts_with(INVOKE_COMMENT)) {
            self.rewrite.replace(Span::new(comment.start, comment.start + INVOKE_COMMENT.len() as u32), CALL_COMMENT);
        }
        self.remove_weights();
        let lines = Lines::new(self.cx);
        let ending = snippet![self.ending(next), self.attachments(&["!dbg"])];
        lines.insert(self.rewrite, lines.after(self.inst), ending);
        Vec::from_iter(next)
    }

    /// Sends the exceptions for a pad that is gone to the caller.
    fn unwind(&mut self, target: &Operand) -> Option<BlockId> {
        let to = self.lead(target);
        if to.is_none() {
            self.rewrite.replace(target.whole_span(), "to caller");
        }
        to
    }

    /// Otherwise the caller is no substitute: the other ways out of the funclet around the pad may lead elsewhere.
    fn leaves_all_funclets(&self, unwind: &Operand) -> bool {
        let insts = self.block_of(unwind).into_iter().flat_map(|block| self.cx.body[block].insts.iter());
        let pad = insts.filter_map(|inst| Tables::instruction(self.cx, inst)).find(|it| it.opcode.is_pad());
        pad.and_then(Instruction::token).is_some_and(|parent| matches!(parent.value, Value::None))
    }

    fn retarget<'t>(&mut self, targets: impl IntoIterator<Item = &'t Operand>) -> Vec<BlockId> {
        let mut successors = Vec::new();
        for target in targets {
            let Some(to) = self.lead(target) else { continue };
            if self.block_of(target) != Some(to) {
                self.rewrite.replace(target.span, self.cx.body[to].def);
            }
            successors.push(to);
        }
        successors
    }

    /// Takes the closed blocks out of a list of labels.
    fn prune(&mut self, targets: &[Operand]) -> Vec<BlockId> {
        let stays = |target: &Operand| self.block_of(target).filter(|to| !self.removal.closed.contains(to));
        let successors = targets.iter().filter_map(stays).collect();
        let removed = list_entries(targets.iter().map(|target| (target.whole_span(), stays(target).is_none())));
        removed.into_iter().for_each(|span| self.rewrite.remove(span));
        self.remove_weights();
        successors
    }

    fn replace(&mut self, next: Option<BlockId>) -> Vec<BlockId> {
        self.replace_with(self.ending(next), next)
    }

    fn replace_with(&mut self, ending: Snippet, next: Option<BlockId>) -> Vec<BlockId> {
        let kept = self.attachments(if next.is_some() { &["!dbg", "!llvm.loop"] } else { &["!dbg"] });
        self.rewrite.replace(self.cx.body[self.inst].span, snippet![ending, kept]);
        Vec::from_iter(next)
    }

    /// With nowhere to go, it returns if the deleted block did. `unreachable` would let LLVM delete all above it.
    fn ending(&self, next: Option<BlockId>) -> Snippet {
        let cx = self.cx;
        let deleted = self.removal.block.filter(|&block| cx.edge_count(cx.body[self.inst].block, block) > 0);
        let last = deleted.and_then(|block| Tables::instruction(cx, cx.body.terminator(block)?));
        let ending = match next {
            Some(next) => Some(cx.spelling().branch(cx.body[next].def.into())),
            None => last.filter(|it| it.opcode == Opcode::Ret).and_then(|_| cx.spelling().ret(None)),
        };
        ending.unwrap_or_else(|| "unreachable".into())
    }

    fn attachments(&self, kinds: &[&str]) -> Snippet {
        let text = self.cx.source.text;
        let all = self.instruction.attachments.iter();
        let kept = all.filter(|it| kinds.iter().any(|kind| it.kind_span.of(text) == kind.as_bytes()));
        kept.map(|it| snippet![", ", Piece::Source(it.span())]).collect()
    }

    /// They are one for each edge.
    fn remove_weights(&mut self) {
        let text = self.cx.source.text;
        let weights = self.instruction.attachments.iter().filter(|it| it.kind_span.of(text) == b"!prof");
        weights.for_each(|it| self.rewrite.remove(it.with_separator(text)));
    }

    fn block_of(&self, target: &Operand) -> Option<BlockId> {
        self.cx.block_named_by(use_of(target)?)
    }

    fn lead(&self, target: &Operand) -> Option<BlockId> {
        self.removal.lead(self.block_of(target)?)
    }
}

fn use_of(target: &Operand) -> Option<UseId> {
    if let Value::Local(id) = target.value { Some(id) } else { None }
}
