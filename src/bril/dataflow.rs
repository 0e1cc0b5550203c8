//! A function as reads, writes and copies, which is all that definedness and SSA conversion ask.
//!
//! Both SSA forms come down to copies through a hidden variable. `set` and `get` have their shadow.
//! A phi has one of its own, filled at the end of each predecessor, so that a block's phis are read
//! together and a copy on a critical edge harms nothing on the other.

use rustc_hash::FxHashMap;

use super::listing::Listing;
use super::ops::Op;
use super::types::Type;
use super::typing::{Types, arguments};
use crate::flow::{
    Action, BlockId, Cfg, Dominators, Edges, Graph, Groups, Id, Step, StepId, Values, VarId, sure_reads,
};
use crate::ir::{Context, DefId, EntryId, InstId, InstKind, NameId, Naming, UseId};

/// What in the text a step stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The start of the function, for a variable that has no value yet.
    Start,
    Parameter(DefId),
    Argument(UseId),
    /// An instruction's result, or the whole of a copy.
    Inst(InstId),
    /// One entry of a phi, at the end of its predecessor.
    Entry(EntryId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Named(NameId),
    Shadow(NameId),
    /// The hidden variable of the phi that defines this name.
    Phi(NameId),
}

/// The steps of a function, before any analysis.
///
/// Variables are numbered in three runs: one for each name, one for each name's shadow, and one for each phi.
pub struct Steps {
    pub list: Vec<(Step, Cause)>,
    /// The destination of each phi, in the order of their hidden variables.
    phis: Vec<NameId>,
    names: usize,
}

pub struct Dataflow {
    pub values: Values,
    pub steps: Steps,
}

impl Dataflow {
    pub fn new(graph: Graph<'_>, edges: Edges, steps: Steps) -> Dataflow {
        let bare = steps.list.iter().map(|(step, _)| *step);
        Dataflow { values: Values::new(graph, edges, steps.variables(), bare.collect()), steps }
    }

    pub fn cause(&self, step: StepId) -> Cause {
        self.steps.list[step.index()].1
    }

    pub fn variable(&self, id: VarId) -> Variable {
        match id.index() / self.steps.names {
            0 => Variable::Named(NameId(id.0)),
            1 => Variable::Shadow(NameId::new(id.index() - self.steps.names)),
            _ => Variable::Phi(self.steps.phis[id.index() - 2 * self.steps.names]),
        }
    }

    /// The name of a variable, or of the one that a hidden variable is copied to.
    pub fn name(&self, id: VarId) -> NameId {
        let (Variable::Named(name) | Variable::Shadow(name) | Variable::Phi(name)) = self.variable(id);
        name
    }

    pub fn type_of(&self, cx: Context<'_>, id: VarId) -> Type {
        Types::of(cx.function).variable(self.name(id)).unwrap_or(Type::ANY)
    }

    /// The opcode of the instruction that a step is the result or the whole of.
    pub fn op(&self, cx: Context<'_>, step: StepId) -> Option<Op> {
        match self.cause(step) {
            Cause::Inst(inst) => Listing::of(cx)[inst].op,
            _ => None,
        }
    }
}

pub fn graph(cx: Context<'_>) -> Graph<'_> {
    let function = cx.function;
    Graph { cfg: &function.cfg, dominators: &function.dominators, frontiers: function.frontiers() }
}

/// The variable that a name stands for.
pub fn named(name: NameId) -> VarId {
    VarId(name.0)
}

/// The name that an instruction assigns.
pub fn destination(cx: Context<'_>, inst: InstId) -> Option<NameId> {
    name_of(cx, cx.body[inst].def?)
}

fn name_of(cx: Context<'_>, def: DefId) -> Option<NameId> {
    match cx.body[def].naming {
        Naming::Written(name) => Some(name),
        Naming::Implicit | Naming::Anonymous => None,
    }
}

/// Whether a phi's argument is assigned by an ordinary instruction above the phi, in its block.
/// The phi then reads that value, and not the one on the edge.
pub fn is_overwritten(cx: Context<'_>, argument: UseId) -> bool {
    let body = &cx.body;
    let phi = cx.body[argument].inst;
    let writer = cx.def_meant(body[argument].name, body[phi].span.start + 1).and_then(|def| cx.inst_of(def));
    writer.is_some_and(|it| it < phi && body[it].block == body[phi].block && body[it].kind != InstKind::Phi)
}

impl Steps {
    pub fn new(cx: Context<'_>) -> Steps {
        let body = &cx.body;
        let listing = Listing::of(cx);
        let mut steps = Steps { list: Vec::new(), phis: Vec::new(), names: body.names.len() };
        let mut hidden: FxHashMap<InstId, VarId> = FxHashMap::default();
        let mut leaving: Vec<(BlockId, EntryId)> = Vec::new();
        for phi in body.inst_ids().iter().filter(|&it| listing[it].op == Some(Op::Phi) && listing[it].is_sound) {
            hidden.insert(phi, VarId::new(2 * steps.names + steps.phis.len()));
            steps.phis.extend(destination(cx, phi));
            let edges = body[phi].entries.iter().filter_map(|it| Some((cx.block_named_by(body[it].source)?, it)));
            leaving.extend(edges.filter(|&(from, _)| cx.edge_count(from, body[phi].block) > 0));
        }
        let leaving = Groups::new(body.blocks.len(), leaving.iter().copied());

        steps.parameters(cx);
        for block in cx.cfg.blocks() {
            let terminator = body.terminator(block);
            for inst in body[block].insts.iter().filter(|&inst| Some(inst) != terminator) {
                steps.instruction(cx, inst, hidden.get(&inst).copied());
            }
            for &entry in leaving.get(block) {
                let to = hidden[&body[body[entry].source].inst];
                let action = match body[entry].value {
                    None => Action::Undefine(to),
                    Some(value) if is_overwritten(cx, value) => Action::Write(to),
                    Some(value) => Action::Copy { to, from: named(body[value].name) },
                };
                steps.list.push((Step { block, action }, Cause::Entry(entry)));
            }
            if let Some(terminator) = terminator {
                steps.instruction(cx, terminator, None);
            }
        }
        steps
    }

    fn variables(&self) -> usize {
        2 * self.names + self.phis.len()
    }

    /// Leaves only the reads that may find no value. Of a copy that surely finds one, the write stays.
    pub fn without_sure_reads(mut self, cfg: &Cfg, dominators: &Dominators) -> Steps {
        let bare: Vec<Step> = self.list.iter().map(|(step, _)| *step).collect();
        let is_sure = sure_reads(cfg, dominators, self.variables(), &bare);
        let remainder = |((step, cause), is_sure): ((Step, Cause), bool)| {
            let action = if is_sure { Action::Write(step.action.writes()?) } else { step.action };
            Some((Step { action, ..step }, cause))
        };
        self.list = self.list.into_iter().zip(is_sure).filter_map(remainder).collect();
        self
    }

    /// All are written and then all read, since they arrive together and so can never share a variable.
    fn parameters(&mut self, cx: Context<'_>) {
        for action in [Action::Write, Action::Read] {
            for def in cx.body.parameters() {
                let step = name_of(cx, def).map(|name| Step { block: BlockId::ENTRY, action: action(named(name)) });
                self.list.extend(step.map(|step| (step, Cause::Parameter(def))));
            }
        }
    }

    fn instruction(&mut self, cx: Context<'_>, inst: InstId, hidden: Option<VarId>) {
        let body = &cx.body;
        let operation = &Listing::of(cx)[inst];
        let block = cx.body[inst].block;
        let shadow = |name: NameId| VarId::new(self.names + name.index());
        let first = arguments(body, inst).next().map(|it| named(body[it].name));
        let result = destination(cx, inst);
        let copy = |from: Option<VarId>| Some(Action::Copy { to: named(result?), from: from? });
        let action = match operation.op.filter(|_| operation.is_sound) {
            Some(Op::Id) => copy(first),
            Some(Op::Phi) => copy(hidden),
            Some(Op::Get) => copy(result.map(shadow)),
            Some(Op::Undef) => result.map(named).map(Action::Undefine),
            Some(Op::Set) => operation
                .shadow
                .map(shadow)
                .map(|to| first.map_or(Action::Undefine(to), |from| Action::Copy { to, from })),
            _ => {
                let read =
                    |it: UseId| (Step { block, action: Action::Read(named(body[it].name)) }, Cause::Argument(it));
                self.list.extend(arguments(body, inst).map(read));
                result.map(named).map(Action::Write)
            }
        };
        self.list.extend(action.map(|action| (Step { block, action }, Cause::Inst(inst))));
    }
}
