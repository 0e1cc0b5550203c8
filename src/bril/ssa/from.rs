//! Out of SSA.
//!
//! Every phi, `set` and `get` is a copy to or from a hidden variable, which is right as it stands
//! for swaps, lost copies and critical edges. Coalescing then removes the copies that it can. A
//! placeholder simply goes, unless a remaining copy would read it: then it becomes a zero.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::choose_names;
use crate::bril::dataflow::{Cause, Dataflow, Steps, destination, graph, named};
use crate::bril::editor::Editor;
use crate::bril::listing::Listing;
use crate::bril::ops::Op;
use crate::bril::typing::arguments;
use crate::flow::{Action, BlockId, Edges, Id, Origin, Spread, Step, StepId, VarId, coalesce};
use crate::ir::{Context, InstId, Rewrite, Snippet, snippet};

pub fn convert(cx: Context<'_>) -> Rewrite {
    let flow = live_steps(cx);
    let classes = coalesce(graph(cx), &flow.values, &removable_copies(cx, &flow));
    let mut editor = Editor::new(cx);
    let names = choose_names(cx, &flow, &classes, &mut editor.rewrite);
    let mut conversion = Conversion { cx, flow, classes, names, editor };
    conversion.rewrite();
    conversion.editor.rewrite
}

/// The steps that can run and that something depends on, with a placeholder at the start for each
/// variable that may be read before it is written.
fn live_steps(cx: Context<'_>) -> Dataflow {
    let flow = Dataflow::new(graph(cx), Edges::All, Steps::new(cx));
    let values = &flow.values;
    let runs = |&step: &StepId| cx.dominators.is_reachable(values[step].block);
    let stays = |&step: &StepId| !is_ssa(cx, &flow, step);
    let read = values.upstream(values.step_ids().iter().filter(runs).filter(stays).map(|step| values.read_by(step)));
    let is_live = |step: &StepId| runs(step) && (stays(step) || read.contains(&Origin::Step(*step)));
    let live: Vec<StepId> = values.step_ids().iter().filter(is_live).collect();

    let unset = Spread::new(values, [Origin::Unset], |_| false);
    let mut early: Vec<VarId> =
        live.iter().filter(|&&step| unset.reaches(step)).filter_map(|&step| values[step].action.reads()).collect();
    early.sort_unstable();
    early.dedup();
    let mut list: Vec<(Step, Cause)> = live.into_iter().map(|step| flow.steps.list[step.index()]).collect();
    let start = list.partition_point(|(_, cause)| matches!(cause, Cause::Parameter(_)));
    let placeholder = |variable| (Step { block: BlockId::ENTRY, action: Action::Undefine(variable) }, Cause::Start);
    list.splice(start..start, early.into_iter().map(placeholder));
    let mut steps = flow.steps;
    steps.list = list;
    Dataflow::new(graph(cx), Edges::All, steps)
}

/// Whether a step is the conversion's to rewrite. The author's own `id` is not.
fn is_ssa(cx: Context<'_>, flow: &Dataflow, step: StepId) -> bool {
    matches!(flow.cause(step), Cause::Start | Cause::Entry(_)) || flow.op(cx, step).is_some_and(Op::is_ssa)
}

/// The copies that need not stay, those in the deepest loops first.
fn removable_copies(cx: Context<'_>, flow: &Dataflow) -> Vec<StepId> {
    let is_removable = |&step: &StepId| match flow.values[step].action {
        Action::Copy { to, from } => is_ssa(cx, flow, step) && flow.type_of(cx, to) == flow.type_of(cx, from),
        _ => false,
    };
    let mut copies: Vec<StepId> = flow.values.step_ids().iter().filter(is_removable).collect();
    copies.sort_by_key(|&copy| Reverse(cx.loops().depth(flow.values[copy].block)));
    copies
}

struct Conversion<'a> {
    cx: Context<'a>,
    flow: Dataflow,
    classes: Vec<VarId>,
    /// The name of each class.
    names: FxHashMap<VarId, Snippet>,
    editor: Editor<'a>,
}

impl Conversion<'_> {
    fn rewrite(&mut self) {
        let cx = self.cx;
        let listing = Listing::of(self.cx);
        let lines = self.editor.lines;
        let is_rewritten = |inst: InstId| listing[inst].op.is_some_and(Op::is_ssa);
        let remaining = self.remaining_steps();
        for variable in self.never_assigned(&remaining) {
            let zero = self.instructions(Action::Undefine(variable));
            self.editor.insert(lines.top(BlockId::ENTRY), zero);
        }
        let mut in_place: FxHashMap<InstId, Vec<Snippet>> = FxHashMap::default();
        let mut at_end: Vec<Vec<Snippet>> = vec![Vec::new(); cx.cfg.block_count()];
        for step in remaining {
            let Step { block, action } = self.flow.values[step];
            let instructions = self.instructions(action);
            match self.flow.cause(step) {
                Cause::Inst(inst) => _ = in_place.insert(inst, instructions),
                Cause::Entry(_) => at_end[block.index()].extend(instructions),
                _ => self.editor.insert(lines.top(block), instructions),
            }
        }
        for (block, mut at_end) in cx.cfg.blocks().zip(at_end) {
            let insts = cx.body[block].insts;
            for inst in insts.iter() {
                if !is_rewritten(inst) {
                    self.rename(inst);
                    continue;
                }
                let mut instructions = in_place.remove(&inst).unwrap_or_default();
                if insts.last() == Some(inst) {
                    instructions.append(&mut at_end);
                }
                self.editor.replace(inst, instructions);
            }
            self.editor.insert(lines.at(cx.end_of(block)), at_end);
        }
    }

    /// The copies between two classes, and the placeholders that must become a value.
    fn remaining_steps(&self) -> Vec<StepId> {
        let values = &self.flow.values;
        let all = self.flow.values.step_ids().iter();
        let is_copy = |step: StepId| match values[step].action {
            Action::Copy { to, from } => self.class(to) != self.class(from) || !is_ssa(self.cx, &self.flow, step),
            _ => false,
        };
        let writes = all.clone().filter(|&step| matches!(values[step].action, Action::Write(_)));
        let real = Spread::new(values, writes.map(Origin::Step), |_| true);
        // Without its placeholder, such a read would be left with no definition at all.
        let reads_only_placeholders =
            |step: StepId| matches!(values[step].action, Action::Read(_)) && !real.reaches(step);
        let demanding = all.clone().filter(|&step| is_copy(step) || reads_only_placeholders(step));
        let demanded = values.upstream(demanding.map(|step| values.read_by(step)));
        let is_zero =
            |step: StepId| matches!(values[step].action, Action::Undefine(_)) && demanded.contains(&Origin::Step(step));
        all.filter(|&step| is_ssa(self.cx, &self.flow, step) && (is_copy(step) || is_zero(step))).collect()
    }

    /// The classes that lose every definition, though unreachable code reads them.
    fn never_assigned(&self, remaining: &[StepId]) -> Vec<VarId> {
        let cx = self.cx;
        let values = &self.flow.values;
        let kept = cx.body.inst_ids().iter().filter(|&inst| !Listing::of(cx)[inst].op.is_some_and(Op::is_ssa));
        let steps =
            values.step_ids().iter().filter(|&step| !is_ssa(cx, &self.flow, step)).chain(remaining.iter().copied());
        let written = steps.filter_map(|step| values[step].action.writes());
        let assigned = kept.clone().filter_map(|inst| destination(cx, inst)).map(named).chain(written);
        let mut known: FxHashSet<VarId> = assigned.map(|variable| self.class(variable)).collect();
        let read = kept.flat_map(|inst| arguments(&cx.function.body, inst)).map(|it| named(cx.body[it].name));
        read.filter(|&variable| known.insert(self.class(variable))).collect()
    }

    fn instructions(&mut self, action: Action) -> Vec<Snippet> {
        let Some(to) = action.writes() else { return Vec::new() };
        let name = self.name(to);
        let of = self.flow.type_of(self.cx, to);
        match action.reads() {
            Some(from) => vec![snippet![name, format!(": {of} = id "), self.name(from), ";"]],
            None => self.editor.zero(name, of),
        }
    }

    fn rename(&mut self, inst: InstId) {
        let body = &self.cx.function.body;
        let result = destination(self.cx, inst).zip(body[inst].def.map(|def| body[def].span));
        for (name, span) in result.into_iter().chain(arguments(body, inst).map(|it| (body[it].name, body[it].span))) {
            let new = self.name(named(name));
            self.editor.rewrite.replace(span, new);
        }
    }

    fn class(&self, variable: VarId) -> VarId {
        self.classes[variable.index()]
    }

    fn name(&self, variable: VarId) -> Snippet {
        self.names[&self.class(variable)].clone()
    }
}
