//! Which variables that copies connect cannot be merged.
//!
//! Two variables conflict if one is written while the other is live and holds another value. Only
//! those of one *web*, which copies connect, are compared. Liveness steps from one write of the web
//! to the previous one instead of from block to block, so a web without conflicts costs its size.

use rustc_hash::{FxHashMap, FxHashSet};

use super::partition::Partition;
use super::{Action, BlockId, Definitions, Graph, Groups, Id, Origin, Reaching, StepId, Values, VarId};

/// The work that a web may cost for each of its steps, and at least. Thousands of variables that
/// are copies of one and live together would cost their square; past the budget they keep their copies.
const BUDGET_PER_STEP: usize = 64;
const LEAST_BUDGET: usize = 100_000;

/// Two variables, whichever is named first.
pub fn pair(one: VarId, other: VarId) -> (VarId, VarId) {
    (one.min(other), one.max(other))
}

pub struct Conflicts {
    pub pairs: FxHashSet<(VarId, VarId)>,
    /// The variables whose conflicts were not all found.
    pub unexplored: Vec<bool>,
}

/// A place up to which a value must survive: just before a step, or the end of a block.
#[derive(Clone, Copy)]
enum Place {
    Before(StepId),
    End(BlockId),
}

impl Conflicts {
    /// `sides` are the two variables of each copy.
    pub fn find(graph: Graph<'_>, values: &Values, sides: &[(VarId, VarId)]) -> Conflicts {
        let mut webs = Partition::new(values.variables);
        for &(to, from) in sides {
            webs.join(to, from);
        }
        let web_of = &webs.representatives();
        let by_web = |side: fn(Action) -> Option<VarId>| {
            let web = move |step: StepId| Some((web_of[side(values[step].action)?.index()], step));
            Groups::new(values.variables, values.step_ids().iter().filter_map(web))
        };
        let writes = by_web(Action::writes);
        let reads = by_web(Action::reads);
        let contents = contents(graph, values);
        let mut conflicts = Conflicts { pairs: FxHashSet::default(), unexplored: vec![false; values.variables] };
        let shared = web_of.iter().enumerate().filter(|(index, web)| web.index() != *index);
        for web in shared.map(|(_, &web)| web).collect::<FxHashSet<VarId>>() {
            let writes = writes.get(web);
            let reads = reads.get(web);
            let blocks = writes.iter().map(|&write| values[write].block);
            let scope = graph.dominators.common_to_all(blocks.clone());
            let definitions = Definitions::new(graph.dominators, graph.frontiers, &blocks.collect(), scope);
            let budget = LEAST_BUDGET + BUDGET_PER_STEP * (writes.len() + reads.len());
            let mut walk =
                Walk { graph, values, contents: &contents, writes, definitions, seen: FxHashSet::default(), budget };
            let reads = reads.iter().filter_map(|&read| Some((values[read].action.reads()?, read)));
            if !reads.clone().all(|(variable, read)| walk.keep_alive(variable, read, &mut conflicts.pairs)) {
                reads.for_each(|(variable, _)| conflicts.unexplored[variable.index()] = true);
            }
        }
        conflicts
    }
}

/// What each write holds once copies are seen through. All placeholders hold [`Origin::Unset`].
fn contents(graph: Graph<'_>, values: &Values) -> FxHashMap<Origin, Origin> {
    let mut order: Vec<StepId> = values.step_ids().iter().collect();
    order.sort_by_key(|&step| graph.dominators.rank(values[step].block));
    let mut contents = FxHashMap::default();
    for step in order {
        let source = values.read_by(step);
        match values[step].action {
            Action::Copy { .. } => _ = contents.insert(Origin::Step(step), *contents.get(&source).unwrap_or(&source)),
            Action::Undefine(_) => _ = contents.insert(Origin::Step(step), Origin::Unset),
            Action::Read(_) | Action::Write(_) => {}
        }
    }
    contents
}

/// The search for the conflicts within one web.
struct Walk<'a> {
    graph: Graph<'a>,
    values: &'a Values,
    contents: &'a FxHashMap<Origin, Origin>,
    writes: &'a [StepId],
    definitions: Definitions<'a>,
    /// Each value with the writes and joins at which it is known to be live.
    seen: FxHashSet<(Origin, Stop)>,
    budget: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stop {
    Write(StepId),
    Join(BlockId),
}

impl Walk<'_> {
    /// Walks back from a read to the writes that it sees. False if the budget runs out.
    fn keep_alive(&mut self, variable: VarId, read: StepId, pairs: &mut FxHashSet<(VarId, VarId)>) -> bool {
        let mut pending = vec![(self.values.read_by(read), Place::Before(read))];
        while let Some((value, place)) = pending.pop() {
            let Some(stop) = self.stop_above(place).filter(|&stop| self.seen.insert((value, stop))) else { continue };
            if self.budget == 0 {
                return false;
            }
            self.budget -= 1;
            match (stop, value) {
                (Stop::Write(write), _) if value == Origin::Step(write) => {}
                (Stop::Write(write), _) => {
                    if self.content(Origin::Step(write)) != self.content(value) {
                        pairs.extend(self.values[write].action.writes().map(|other| pair(variable, other)));
                    }
                    pending.push((value, Place::Before(write)));
                }
                (Stop::Join(block), Origin::Merge(merge)) if self.values[merge].block == block => {
                    pending.extend(self.values[merge].incoming.iter().map(|&(from, value)| (value, Place::End(from))));
                }
                (Stop::Join(block), _) => {
                    pending.extend(self.graph.sources(block).map(|from| (value, Place::End(from))))
                }
            }
        }
        true
    }

    /// The nearest write or join of the web above a place.
    fn stop_above(&self, place: Place) -> Option<Stop> {
        let reaching = match place {
            Place::End(block) => self.definitions.at_end(block),
            Place::Before(step) => {
                let block = self.values[step].block;
                match self.writes[..self.writes.partition_point(|&write| write < step)].last() {
                    Some(&write) if self.values[write].block == block => return Some(Stop::Write(write)),
                    _ => self.definitions.at_start(block),
                }
            }
        };
        match reaching {
            Reaching::Definition(block) => Some(Stop::Write(self.values.last_in(self.writes, block))),
            Reaching::Phi(block) => Some(Stop::Join(block)),
            Reaching::Undefined => None,
        }
    }

    fn content(&self, value: Origin) -> Origin {
        *self.contents.get(&value).unwrap_or(&value)
    }
}
