//! Which values can hold what some others held, and by what path: the heart of definedness.

use std::collections::VecDeque;

use super::{Action, BlockId, Cfg, Groups, Id, Origin, StepId, Values, define_id};

define_id!(
    /// An [`Origin`] as an index.
    Slot
);

pub struct Spread<'a> {
    values: &'a Values,
    /// For each value that is reached, the one from which it is. A seed has itself.
    via: Vec<Option<Origin>>,
}

impl<'a> Spread<'a> {
    /// Follows `seeds` through every merge, and through the copies that `passes` lets through.
    pub fn new(
        values: &'a Values,
        seeds: impl IntoIterator<Item = Origin>,
        passes: impl Fn(StepId) -> bool,
    ) -> Spread<'a> {
        let mut spread = Spread { values, via: vec![None; slot(values, Origin::Unset).index() + 1] };
        let mut queue: VecDeque<(Origin, Origin)> = seeds.into_iter().map(|seed| (seed, seed)).collect();
        if queue.is_empty() {
            return spread;
        }
        let copies =
            values.step_ids().iter().filter(|&it| matches!(values[it].action, Action::Copy { .. }) && passes(it));
        let mut links: Vec<(Slot, Origin)> =
            copies.map(|copy| (slot(values, values.read_by(copy)), Origin::Step(copy))).collect();
        for merge in values.merge_ids().iter() {
            links.extend(values[merge].incoming.iter().map(|&(_, from)| (slot(values, from), Origin::Merge(merge))));
        }
        let takers = Groups::new(spread.via.len(), links.iter().copied());
        while let Some((value, from)) = queue.pop_front() {
            let slot = slot(values, value);
            if spread.via[slot.index()].is_none() {
                spread.via[slot.index()] = Some(from);
                queue.extend(takers.get(slot).iter().map(|&taker| (taker, value)));
            }
        }
        spread
    }

    /// Whether some path brings a seed to a step that reads.
    pub fn reaches(&self, read: StepId) -> bool {
        self.source_of(self.values.read_by(read)).is_some()
    }

    /// The seed that is nearest to a read which it reaches, and the blocks from there to the read.
    /// An unset variable's path begins at the entry.
    pub fn path_to(&self, cfg: &Cfg, read: StepId) -> (Origin, Vec<BlockId>) {
        let mut value = self.values.read_by(read);
        let mut backwards = vec![self.values[read].block];
        loop {
            // A value dominates its readers and nothing replaces it on the way, so any path will do.
            let home = self.home(value);
            let reader = backwards[backwards.len() - 1];
            backwards.extend(cfg.path(home, reader, |_, _| true).into_iter().flatten().rev().skip(1));
            let Some(source) = self.source_of(value).filter(|&source| source != value) else { break };
            if let Origin::Merge(merge) = value {
                let edge = self.values[merge].incoming.iter().find(|&&(_, brought)| brought == source);
                backwards.extend(edge.map(|&(from, _)| from));
            }
            value = source;
        }
        backwards.reverse();
        (value, backwards)
    }

    fn source_of(&self, value: Origin) -> Option<Origin> {
        self.via[slot(self.values, value).index()]
    }

    fn home(&self, value: Origin) -> BlockId {
        match value {
            Origin::Step(step) => self.values[step].block,
            Origin::Merge(merge) => self.values[merge].block,
            Origin::Unset => BlockId::ENTRY,
        }
    }
}

fn slot(values: &Values, value: Origin) -> Slot {
    Slot::new(match value {
        Origin::Step(step) => step.index(),
        Origin::Merge(merge) => values.steps.len() + merge.index(),
        Origin::Unset => values.steps.len() + values.merges.len(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::{Dominators, Edges, Frontiers, Graph, Step, VarId};

    #[test]
    fn an_unset_variable_reaches_a_read_exactly_along_a_path_without_a_write() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..3000 {
            let cfg = Cfg::random(&mut random);
            if !cfg.predecessors(BlockId::ENTRY).is_empty() {
                continue;
            }
            let dominators = Dominators::new(&cfg);
            let graph = Graph { cfg: &cfg, dominators: &dominators, frontiers: &Frontiers::new(&cfg, &dominators) };
            let actions = [Action::Write(VarId(0)), Action::Read(VarId(0)), Action::Read(VarId(1))];
            let steps: Vec<Step> =
                cfg.blocks().map(|block| Step { block, action: actions[random.usize(..3)] }).collect();
            let writes = |block: BlockId| steps[block.index()].action == actions[0];
            let edges = if random.bool() { Edges::All } else { Edges::SampledAbove(0) };
            let values = Values::new(graph, edges, 2, steps.clone());
            let unset = Spread::new(&values, [Origin::Unset], |_| false);
            for read in values.step_ids().iter().filter(|&it| values[it].action == actions[1]) {
                let block = values[read].block;
                let expected = cfg.path(BlockId::ENTRY, block, |from, _| !writes(from)).is_some();
                assert_eq!(dominators.is_reachable(block) && unset.reaches(read), expected);
                let is_written = cfg.blocks().any(|from| {
                    let leads_there = |&next: &BlockId| next == block || cfg.path(next, block, |_, _| true).is_some();
                    writes(from) && dominators.is_reachable(from) && cfg.successors(from).iter().any(leads_there)
                });
                assert_eq!(values.read_by(read) != Origin::Unset, is_written);
                if expected {
                    let (_, path) = unset.path_to(&cfg, read);
                    assert_eq!((path[0], path[path.len() - 1]), (BlockId::ENTRY, block));
                    assert!(path.windows(2).all(|edge| cfg.successors(edge[0]).contains(&edge[1]) && !writes(edge[0])));
                }
            }
        }
    }
}
