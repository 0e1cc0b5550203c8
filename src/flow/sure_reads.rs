//! The reads that plainly find a value. They need no phis to say so, of which there can be one for each variable
//! on each edge.

use super::{Action, Cfg, Dominators, Groups, Id, Step, StepId, VarId};

/// For each step, whether it reads a variable that a dominating step has written, and that never holds a placeholder.
pub fn sure_reads(cfg: &Cfg, dominators: &Dominators, variables: usize, steps: &[Step]) -> Vec<bool> {
    let is_tainted = tainted(variables, steps);
    let placed = steps.iter().enumerate().map(|(index, step)| (step.block, StepId::new(index)));
    let by_block = Groups::new(cfg.block_count(), placed);
    // The rank of the first block that no write so far dominates.
    let mut written_until = vec![0; variables];
    let mut is_sure = vec![false; steps.len()];
    for &block in dominators.preorder() {
        let below = dominators.ranks_below(block);
        for step in by_block.get(block) {
            let action = steps[step.index()].action;
            if let Some(read) = action.reads() {
                is_sure[step.index()] = below.start < written_until[read.index()] && !is_tainted[read.index()];
            }
            if let Some(written) = action.writes() {
                written_until[written.index()] = written_until[written.index()].max(below.end);
            }
        }
    }
    is_sure
}

/// For each variable, whether any chain of copies leads to it from a placeholder.
fn tainted(variables: usize, steps: &[Step]) -> Vec<bool> {
    let copies = steps.iter().filter_map(|step| step.action.reads().zip(step.action.writes()));
    let copied_to = Groups::new(variables, copies);
    let undefining = steps.iter().filter(|step| matches!(step.action, Action::Undefine(_)));
    let mut pending: Vec<VarId> = undefining.filter_map(|step| step.action.writes()).collect();
    let mut is_tainted = vec![false; variables];
    while let Some(variable) = pending.pop() {
        if !is_tainted[variable.index()] {
            is_tainted[variable.index()] = true;
            pending.extend(copied_to.get(variable));
        }
    }
    is_tainted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::{BlockId, Edges, Frontiers, Graph, Origin, Spread, Values};

    #[test]
    fn nothing_undefined_reaches_a_sure_read() {
        let mut random = fastrand::Rng::with_seed(6);
        let mut sure = 0;
        for _ in 0..3000 {
            let cfg = Cfg::random(&mut random);
            if !cfg.predecessors(BlockId::ENTRY).is_empty() {
                continue;
            }
            let step = |block| {
                let [to, from] = [VarId(random.u32(..3)), VarId(random.u32(..3))];
                let action = match random.u8(..12) {
                    0 => Action::Undefine(to),
                    1..3 => Action::Copy { to, from },
                    3..8 => Action::Write(to),
                    _ => Action::Read(from),
                };
                Step { block, action }
            };
            let steps: Vec<Step> = cfg.blocks().flat_map(|block| [block; 2]).map(step).collect();
            let dominators = Dominators::new(&cfg);
            let is_sure = sure_reads(&cfg, &dominators, 3, &steps);

            let graph = Graph { cfg: &cfg, dominators: &dominators, frontiers: &Frontiers::new(&cfg, &dominators) };
            let values = Values::new(graph, Edges::All, 3, steps);
            let undefining = values.step_ids().iter().filter(|&it| matches!(values[it].action, Action::Undefine(_)));
            let placeholder = Spread::new(&values, undefining.map(Origin::Step), |_| true);
            let unset = Spread::new(&values, [Origin::Unset], |_| false);
            for read in values.step_ids().iter().filter(|read| is_sure[read.index()]) {
                assert!(!unset.reaches(read) && !placeholder.reaches(read));
                sure += 1;
            }
        }
        assert!(sure > 100);
    }
}
