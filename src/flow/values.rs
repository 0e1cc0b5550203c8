//! Where every read of every variable gets its value: pruned SSA, as a graph beside the program.

use rustc_hash::FxHashSet;

use super::{BlockId, Cfg, Dominators, Edges, Frontiers, Groups, Id, IdRange, Reaching, Reconstruction, define_id};

define_id!(VarId);
define_id!(StepId);
define_id!(MergeId);

/// A control-flow graph whose entry has no predecessor, and what follows from it.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub cfg: &'a Cfg,
    pub dominators: &'a Dominators,
    pub frontiers: &'a Frontiers,
}

impl Graph<'_> {
    /// The reachable predecessors of a block, each once.
    pub fn sources(self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.cfg.distinct_predecessors(block).filter(move |&from| self.dominators.is_reachable(from))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub block: BlockId,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Read(VarId),
    Write(VarId),
    /// Writes a placeholder, for which any value would do.
    Undefine(VarId),
    Copy {
        to: VarId,
        from: VarId,
    },
}

impl Action {
    pub fn reads(self) -> Option<VarId> {
        match self {
            Action::Read(variable) | Action::Copy { from: variable, .. } => Some(variable),
            Action::Write(_) | Action::Undefine(_) => None,
        }
    }

    pub fn writes(self) -> Option<VarId> {
        match self {
            Action::Write(variable) | Action::Undefine(variable) | Action::Copy { to: variable, .. } => Some(variable),
            Action::Read(_) => None,
        }
    }
}

/// One value of a variable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Origin {
    Step(StepId),
    Merge(MergeId),
    /// Nothing has written the variable since the function began.
    #[default]
    Unset,
}

/// A phi that the variable would need.
#[derive(Clone, Debug)]
pub struct Merge {
    pub block: BlockId,
    pub variable: VarId,
    /// One for each of the block's [`Graph::sources`], unless its [`Edges`] were sampled.
    pub incoming: Vec<(BlockId, Origin)>,
}

pub struct Values {
    pub variables: usize,
    /// Block after block, and within a block in the order in which they run.
    pub steps: Vec<Step>,
    pub merges: Vec<Merge>,
    origins: Vec<Origin>,
}

impl Values {
    /// Every variable of `steps` is below `variables`.
    pub fn new(graph: Graph<'_>, edges: Edges, variables: usize, steps: Vec<Step>) -> Values {
        let mut values = Values { variables, origins: vec![Origin::Unset; steps.len()], steps, merges: Vec::new() };
        let mut last_write: Vec<Option<StepId>> = vec![None; variables];
        let mut writes = Vec::new();
        let mut exposed = Vec::new();
        for id in values.step_ids().iter() {
            let Step { block, action } = values[id];
            if let Some(variable) = action.reads() {
                match last_write[variable.index()].filter(|&write| values[write].block == block) {
                    Some(write) => values.origins[id.index()] = Origin::Step(write),
                    None => exposed.push((variable, id)),
                }
            }
            if let Some(variable) = action.writes() {
                last_write[variable.index()] = Some(id);
                writes.push((variable, id));
            }
        }
        let [writes, exposed] = [writes, exposed].map(|pairs| Groups::new(variables, pairs.iter().copied()));
        for variable in (0..variables).map(VarId::new).filter(|&variable| !exposed.get(variable).is_empty()) {
            values.resolve(graph, edges, variable, writes.get(variable), exposed.get(variable));
        }
        values
    }

    pub fn step_ids(&self) -> IdRange<StepId> {
        IdRange::new(0, self.steps.len())
    }

    pub fn merge_ids(&self) -> IdRange<MergeId> {
        IdRange::new(0, self.merges.len())
    }

    /// The value that a step reads.
    pub fn read_by(&self, step: StepId) -> Origin {
        self.origins[step.index()]
    }

    /// These values and all that they are merged or copied from.
    pub fn upstream(&self, values: impl IntoIterator<Item = Origin>) -> FxHashSet<Origin> {
        self.upstream_within(usize::MAX, values).unwrap_or_default()
    }

    /// [`Values::upstream`], unless they, or the edges of one merge, are more than `most`.
    pub fn upstream_within(&self, most: usize, values: impl IntoIterator<Item = Origin>) -> Option<FxHashSet<Origin>> {
        let mut found = FxHashSet::default();
        let mut pending: Vec<Origin> = values.into_iter().collect();
        while let Some(value) = pending.pop() {
            let is_new = found.insert(value);
            match value {
                _ if !is_new => {}
                _ if found.len() > most => return None,
                Origin::Merge(merge) if self[merge].incoming.len() > most => return None,
                Origin::Merge(merge) => pending.extend(self[merge].incoming.iter().map(|&(_, from)| from)),
                Origin::Step(step) if self[step].action.reads().is_some() => pending.push(self.read_by(step)),
                Origin::Step(_) | Origin::Unset => {}
            }
        }
        Some(found)
    }

    /// The last of `writes`, which are in order, that lies in `block` or above it.
    pub(super) fn last_in(&self, writes: &[StepId], block: BlockId) -> StepId {
        writes[writes.partition_point(|&write| self[write].block <= block) - 1]
    }

    /// Finds the values of the reads that no write precedes in their block.
    fn resolve(&mut self, graph: Graph<'_>, edges: Edges, variable: VarId, writes: &[StepId], exposed: &[StepId]) {
        let block_of = |step: &StepId| self[*step].block;
        let strictly_dominates = |above, block| above != block && graph.dominators.dominates(above, block);
        // Most variables are in SSA form already.
        if let [only] = *writes
            && exposed.iter().all(|read| strictly_dominates(self[only].block, block_of(read)))
        {
            exposed.iter().for_each(|read| self.origins[read.index()] = Origin::Step(only));
            return;
        }
        let written = writes.iter().map(block_of).collect();
        let read = exposed.iter().map(block_of);
        let ssa = Reconstruction::new(graph.cfg, graph.dominators, graph.frontiers, edges, written, read);
        let first_merge = self.merges.len();
        let origin = |values: &Values, reaching| match reaching {
            Reaching::Definition(block) => Origin::Step(values.last_in(writes, block)),
            Reaching::Phi(block) => {
                Origin::Merge(MergeId::new(first_merge + ssa.phis.partition_point(|&it| it < block)))
            }
            Reaching::Undefined => Origin::Unset,
        };
        for &block in &ssa.phis {
            let sources = ssa.samples.get(&block).cloned().unwrap_or_else(|| graph.sources(block).collect());
            let incoming = sources.into_iter().map(|from| (from, origin(self, ssa.at_end(from)))).collect();
            self.merges.push(Merge { block, variable, incoming });
        }
        for &read in exposed {
            self.origins[read.index()] = origin(self, ssa.at_start(self[read].block));
        }
    }
}

impl std::ops::Index<StepId> for Values {
    type Output = Step;

    fn index(&self, id: StepId) -> &Step {
        &self.steps[id.index()]
    }
}

impl std::ops::Index<MergeId> for Values {
    type Output = Merge;

    fn index(&self, id: MergeId) -> &Merge {
        &self.merges[id.index()]
    }
}
