//! Merges the two sides of copies into one variable, wherever that changes no read.

use super::conflicts::{Conflicts, pair};
use super::partition::Partition;
use super::{Graph, Id, StepId, Values, VarId};

/// How many copies may read a variable that stays in a web which is over its budget.
const MOST_TAKERS: usize = 8;

/// The variable that stands for each. `copies` may go, the most wanted first.
///
/// Every step is reachable, and none reads [`super::Origin::Unset`].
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
    sides.retain(|(to, from)| !conflicts.unexplored[to.index()] && !conflicts.unexplored[from.index()]);
    for (to, from) in sides {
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
