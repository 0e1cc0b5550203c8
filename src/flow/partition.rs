//! Disjoint sets of variables: a union-find.

use super::{Id, VarId};

pub struct Partition {
    parents: Vec<VarId>,
    sizes: Vec<u32>,
}

impl Partition {
    pub fn new(variables: usize) -> Partition {
        Partition { parents: (0..variables).map(VarId::new).collect(), sizes: vec![1; variables] }
    }

    pub fn find(&self, mut variable: VarId) -> VarId {
        while self.parents[variable.index()] != variable {
            variable = self.parents[variable.index()];
        }
        variable
    }

    /// The representative that stays and the one that goes, unless the two were one already.
    pub fn join(&mut self, one: VarId, other: VarId) -> Option<(VarId, VarId)> {
        let mut roots = [self.find(one), self.find(other)];
        roots.sort_by_key(|root| self.sizes[root.index()]);
        let [absorbed, kept] = roots;
        (kept != absorbed).then(|| {
            self.parents[absorbed.index()] = kept;
            self.sizes[kept.index()] += self.sizes[absorbed.index()];
            (kept, absorbed)
        })
    }

    pub fn representatives(&self) -> Vec<VarId> {
        (0..self.parents.len()).map(|index| self.find(VarId::new(index))).collect()
    }
}
