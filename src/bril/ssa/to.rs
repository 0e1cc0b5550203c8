//! Into pruned SSA, for a function without any SSA instruction.

use rustc_hash::FxHashMap;

use super::Form;
use crate::bril::dataflow::{Cause, Dataflow, Steps, graph};
use crate::bril::editor::Editor;
use crate::bril::listing::PLACEHOLDER;
use crate::bril::typing::arguments;
use crate::flow::{BlockId, Edges, Groups, Id, MergeId, Origin, StepId, VarId};
use crate::ir::{Context, DefId, Local, Naming, Rewrite, Snippet, snippet};

pub fn convert(cx: Context<'_>, form: Form) -> Rewrite {
    let flow = Dataflow::new(graph(cx), Edges::All, Steps::new(cx));
    let by_block = flow.values.merge_ids().iter().map(|merge| (flow.values[merge].block, merge));
    let merges = Groups::new(cx.cfg.block_count(), by_block);
    let mut conversion = Conversion { cx, flow, merges, editor: Editor::new(cx), versions: FxHashMap::default() };
    conversion.name_versions();
    conversion.rename_uses();
    match form {
        Form::SetGet => conversion.add_sets_and_gets(),
        Form::Phi => conversion.add_phis(),
    }
    conversion.editor.rewrite
}

struct Conversion<'a> {
    cx: Context<'a>,
    flow: Dataflow,
    merges: Groups<BlockId, MergeId>,
    editor: Editor<'a>,
    versions: FxHashMap<Origin, Local>,
}

impl Conversion<'_> {
    /// Numbers the values of each variable in the order of the text. A parameter keeps its name, and
    /// so does a variable that has only one value.
    fn name_versions(&mut self) {
        let cx = self.cx;
        let flow = &self.flow;
        let mut is_merged = vec![false; flow.values.variables];
        flow.values.merges.iter().for_each(|merge| is_merged[merge.variable.index()] = true);
        let mut steps = flow.values.step_ids().iter().peekable();
        for block in cx.cfg.blocks() {
            for &merge in self.merges.get(block) {
                let name = cx.body[flow.name(flow.values[merge].variable)].clone();
                self.versions.insert(Origin::Merge(merge), self.editor.rewrite.fresh(name));
            }
            while let Some(step) = steps.next_if(|&step| flow.values[step].block == block) {
                let Some((variable, def)) = flow.values[step].action.writes().zip(self.def(step)) else { continue };
                let name = &cx.body[flow.name(variable)];
                let defs = cx.bindings.defs(flow.name(variable));
                let is_first_parameter = cx.inst_of(def).is_none() && defs[0] == def;
                let is_only = defs.len() == 1 && !is_merged[variable.index()];
                let mut version = Local::Def(def);
                if !(is_first_parameter || is_only) || name.text() == Some(PLACEHOLDER) {
                    version = self.editor.rewrite.fresh(name.clone());
                    self.editor.rewrite.replace(cx.body[def].span, version);
                }
                self.versions.insert(Origin::Step(step), version);
            }
        }
    }

    fn def(&self, step: StepId) -> Option<DefId> {
        match self.flow.cause(step) {
            Cause::Parameter(def) => Some(def),
            Cause::Inst(inst) => self.cx.body[inst].def,
            _ => None,
        }
    }

    fn rename_uses(&mut self) {
        let body = &self.cx.body;
        let values = &self.flow.values;
        // A read that never runs sees no write, and takes the variable's first.
        let writes = values.step_ids().iter().rev();
        let first: FxHashMap<VarId, StepId> = writes.filter_map(|it| Some((values[it].action.writes()?, it))).collect();
        for step in values.step_ids().iter() {
            let argument = match self.flow.cause(step) {
                Cause::Argument(argument) => Some(argument),
                Cause::Inst(copy) => arguments(body, copy).next(),
                _ => None,
            };
            if let Some((variable, argument)) = values[step].action.reads().zip(argument) {
                let fallback = || &self.versions[&Origin::Step(first[&variable])];
                let version = *self.versions.get(&values.read_by(step)).unwrap_or_else(fallback);
                self.editor.rewrite.replace(body[argument].span, version);
            }
        }
    }

    /// `name: type = ` for a merge.
    fn assignment(&self, merge: MergeId) -> Snippet {
        let of = self.flow.type_of(self.cx, self.flow.values[merge].variable);
        snippet![self.versions[&Origin::Merge(merge)], format!(": {of} = ")]
    }

    fn add_sets_and_gets(&mut self) {
        let cx = self.cx;
        let lines = self.editor.lines;
        let values = &self.flow.values;
        let mut undefined: FxHashMap<VarId, Local> = FxHashMap::default();
        let mut sets: Vec<Vec<Snippet>> = vec![Vec::new(); cx.cfg.block_count()];
        for merge in values.merge_ids().iter() {
            let variable = values[merge].variable;
            for &(from, value) in &values[merge].incoming {
                let source = *self.versions.get(&value).unwrap_or_else(|| {
                    undefined.entry(variable).or_insert_with(|| {
                        let name = self.editor.rewrite.fresh(cx.body[self.flow.name(variable)].with_suffix(".undef"));
                        let undef = snippet![name, format!(": {} = undef;", self.flow.type_of(cx, variable))];
                        self.editor.insert(lines.top(BlockId::ENTRY), [undef]);
                        name
                    })
                });
                sets[from.index()].push(snippet!["set ", self.versions[&Origin::Merge(merge)], " ", source, ";"]);
            }
        }
        for (block, sets) in cx.cfg.blocks().zip(sets) {
            let gets: Vec<_> = self.merges.get(block).iter().map(|&it| snippet![self.assignment(it), "get;"]).collect();
            self.editor.insert(lines.top(block), gets);
            self.editor.insert(lines.at(cx.end_of(block)), sets);
        }
    }

    /// A phi reads only its own variable, so it never matters whether a block's phis run in order.
    fn add_phis(&mut self) {
        let cx = self.cx;
        let label = |block: BlockId| cx.body[block].def;
        let is_labelled = |block: BlockId| cx.body[label(block)].naming != Naming::Anonymous;
        let is_merged_into = |&block: &BlockId| !self.merges.get(block).is_empty();
        if !is_labelled(BlockId::ENTRY) && cx.cfg.successors(BlockId::ENTRY).iter().any(is_merged_into) {
            self.editor.rewrite.rename_like(label(BlockId::ENTRY), ".entry".into());
        }
        for block in cx.cfg.blocks().filter(is_merged_into) {
            let can_be_named = |&from: &BlockId| from == BlockId::ENTRY || is_labelled(from);
            let sources: Vec<BlockId> = cx.cfg.distinct_predecessors(block).filter(can_be_named).collect();
            for &merge in self.merges.get(block) {
                let incoming = &self.flow.values[merge].incoming;
                let argument = |from: &BlockId| {
                    let value = incoming.binary_search_by_key(from, |(from, _)| *from).map(|at| incoming[at].1);
                    let version = self.versions.get(&value.unwrap_or(Origin::Unset));
                    snippet![" ", version.map_or(PLACEHOLDER.into(), |&it| Snippet::from(it))]
                };
                let arguments: Snippet = sources.iter().map(argument).collect();
                let labels: Snippet = sources.iter().map(|&from| snippet![" ", label(from)]).collect();
                let phi = snippet![self.assignment(merge), "phi", arguments, labels, ";"];
                self.editor.insert(self.editor.lines.top(block), [phi]);
            }
        }
    }
}
