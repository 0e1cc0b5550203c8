//! Merges the two sides of copies into one variable, wherever that changes no read.
//!
//! Two variables interfere if one is written while the other is live and holds another value. Only
//! those of one *web*, which copies connect, are compared. Liveness steps from one write of the web
//! to the previous one instead of from block to block, so a web without conflicts costs its size.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, BlockId, Definitions, Graph, Groups, Id, Origin, Reaching, StepId, Values, VarId};

/// The work that a web may cost for each of its steps, and at least. Thousands of variables that
/// are copies of one and live together would cost their square; past the budget they keep their copies.
const BUDGET_PER_STEP: usize = 64;
const LEAST_BUDGET: usize = 100_000;
/// How many copies may read a variable that stays in a web which is over its budget.
const MOST_TAKERS: usize = 8;

/// The variable that stands for each. `copies` may go, the most wanted first.
///
/// Every step is reachable, and none reads [`Origin::Unset`].
pub fn coalesce(graph: Graph<'_>, values: &Values, copies: &[StepId]) -> Vec<VarId> {
    let mut sides: Vec<(VarId, VarId)> =
        copies.iter().filter_map(|&copy| values[copy].action.writes().zip(values[copy].action.reads())).collect();
    let mut conflicts = Conflicts::find(graph, values, &sides);
    if conflicts.unexplored.contains(&true) {
        // A variable that many are copied from can merge with few of them. Without it, their web falls apart.
        let mut takers = vec![0; values.variables];
        sides.iter().for_each(|(_, from)| takers[from.index()] += 1);
        sides.retain(|&(_, from)| takers[from.index()] <= MOST_TAKERS || !conflicts.unexplored[from.index()]);
        conflicts = Conflicts::find(graph, values, &sides);
    }

    let mut classes = Partition::new(values.variables);
    let mut rivals: Vec<Vec<VarId>> = vec![Vec::new(); values.variables];
    let mut apart = conflicts.pairs;
    for &(one, other) in &apart {
        rivals[one.index()].push(other);
        rivals[other.index()].push(one);
    }
    for (to, from) in
        sides.into_iter().filter(|(to, from)| !conflicts.unexplored[to.index()] && !conflicts.unexplored[from.index()])
    {
        if !apart.contains(&pair(classes.find(to), classes.find(from)))
            && let Some((kept, absorbed)) = classes.join(to, from)
        {
            let mut moved = std::mem::take(&mut rivals[absorbed.index()]);
            moved.retain(|&rival| apart.insert(pair(kept, classes.find(rival))));
            rivals[kept.index()].append(&mut moved);
        }
    }
    classes.representatives()
}

fn pair(one: VarId, other: VarId) -> (VarId, VarId) {
    (one.min(other), one.max(other))
}

struct Conflicts {
    pairs: FxHashSet<(VarId, VarId)>,
    /// The variables whose conflicts were not all found.
    unexplored: Vec<bool>,
}

/// A place up to which a value must survive: just before a step, or the end of a block.
#[derive(Clone, Copy)]
enum Place {
    Before(StepId),
    End(BlockId),
}

impl Conflicts {
    fn find(graph: Graph<'_>, values: &Values, sides: &[(VarId, VarId)]) -> Conflicts {
        let mut webs = Partition::new(values.variables);
        sides.iter().for_each(|&(to, from)| _ = webs.join(to, from));
        let web_of = &webs.representatives();
        let by_web = |side: fn(Action) -> Option<VarId>| {
            let web = move |step: StepId| Some((web_of[side(values[step].action)?.index()], step));
            Groups::new(values.variables, values.step_ids().iter().filter_map(web))
        };
        let (writes, reads) = (by_web(Action::writes), by_web(Action::reads));
        let contents = contents(graph, values);
        let mut conflicts = Conflicts { pairs: FxHashSet::default(), unexplored: vec![false; values.variables] };
        let shared = web_of.iter().enumerate().filter(|(index, web)| web.index() != *index);
        for web in shared.map(|(_, &web)| web).collect::<FxHashSet<VarId>>() {
            let (writes, reads) = (writes.get(web), reads.get(web));
            let blocks = writes.iter().map(|&write| values[write].block);
            let scope = graph.dominators.common_to_all(blocks.clone());
            let definitions = Definitions::new(graph.dominators, graph.frontiers, &blocks.collect(), scope);
            let budget = LEAST_BUDGET + BUDGET_PER_STEP * (writes.len() + reads.len());
            let mut walk =
                Walk { graph, values, contents: &contents, writes, definitions, seen: <_>::default(), budget };
            let variable = |read: StepId| values[read].action.reads();
            let mut walks = reads.iter().filter_map(|&read| Some((variable(read)?, read)));
            if walks.try_for_each(|(variable, read)| walk.keep_alive(variable, read, &mut conflicts.pairs)).is_none() {
                reads.iter().filter_map(|&read| variable(read)).for_each(|it| conflicts.unexplored[it.index()] = true);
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
    /// Walks back from a read to the writes that it sees. `None` if the budget runs out.
    fn keep_alive(&mut self, variable: VarId, read: StepId, pairs: &mut FxHashSet<(VarId, VarId)>) -> Option<()> {
        let mut pending = vec![(self.values.read_by(read), Place::Before(read))];
        while let Some((value, place)) = pending.pop() {
            let Some(stop) = self.stop_above(place).filter(|&stop| self.seen.insert((value, stop))) else { continue };
            self.budget = self.budget.checked_sub(1)?;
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
        Some(())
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

/// Disjoint sets of variables.
struct Partition {
    parents: Vec<VarId>,
    sizes: Vec<u32>,
}

impl Partition {
    fn new(variables: usize) -> Partition {
        Partition { parents: (0..variables).map(VarId::new).collect(), sizes: vec![1; variables] }
    }

    fn find(&self, mut variable: VarId) -> VarId {
        while self.parents[variable.index()] != variable {
            variable = self.parents[variable.index()];
        }
        variable
    }

    /// The representative that stays and the one that goes, unless the two were one already.
    fn join(&mut self, one: VarId, other: VarId) -> Option<(VarId, VarId)> {
        let mut roots = [self.find(one), self.find(other)];
        roots.sort_by_key(|root| self.sizes[root.index()]);
        let [absorbed, kept] = roots;
        (kept != absorbed).then(|| {
            self.parents[absorbed.index()] = kept;
            self.sizes[kept.index()] += self.sizes[absorbed.index()];
            (kept, absorbed)
        })
    }

    fn representatives(&self) -> Vec<VarId> {
        (0..self.parents.len()).map(|index| self.find(VarId::new(index))).collect()
    }
}
