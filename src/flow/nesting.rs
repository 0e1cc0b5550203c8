//! Things that lie within each other: a tree that grows at its leaves, and is climbed in logarithmic time.

use super::{Id, define_id};

define_id!(NestId);

impl NestId {
    /// What holds everything else. It is its own parent.
    pub const OUTSIDE: NestId = NestId(0);
}

#[derive(Clone, Debug)]
pub struct Nesting {
    nests: Vec<Nest>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Nest {
    parent: NestId,
    /// A higher ancestor. Two jumps of one length in a row make one longer jump for the next nest.
    jump: NestId,
    depth: u32,
}

impl Default for Nesting {
    fn default() -> Nesting {
        Nesting { nests: vec![Nest::default()] }
    }
}

impl Nesting {
    /// Ids rise, so each is larger than those of its ancestors.
    pub fn add(&mut self, parent: NestId) -> NestId {
        let first = self.nests[parent.index()];
        let second = self.nests[first.jump.index()];
        let is_even = first.depth - second.depth == second.depth - self.nests[second.jump.index()].depth;
        let jump = if is_even { second.jump } else { parent };
        self.nests.push(Nest { parent, jump, depth: first.depth + 1 });
        NestId::new(self.nests.len() - 1)
    }

    pub fn parent(&self, nest: NestId) -> NestId {
        self.nests[nest.index()].parent
    }

    /// The innermost nest, from `nest` outwards, that passes a test which its ancestors pass too.
    pub fn nearest(&self, mut nest: NestId, passes: impl Fn(NestId) -> bool) -> NestId {
        let is_found = |nest| nest == NestId::OUTSIDE || passes(nest);
        while !is_found(nest) {
            let Nest { parent, jump, .. } = self.nests[nest.index()];
            nest = if is_found(jump) { parent } else { jump };
        }
        nest
    }

    /// A nest contains itself.
    pub fn contains(&self, outer: NestId, inner: NestId) -> bool {
        self.nearest(inner, |nest| nest <= outer) == outer
    }

    /// The innermost nest that contains both.
    pub fn common(&self, one: NestId, other: NestId) -> NestId {
        self.nearest(one, |nest| self.contains(nest, other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jumps_find_what_steps_do() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut nesting = Nesting::default();
        for count in 1..200u32 {
            nesting.add(NestId(random.u32(count.saturating_sub(4)..count)));
        }
        let outwards =
            |nest| std::iter::successors(Some(nest), |&it| (it != NestId::OUTSIDE).then(|| nesting.parent(it)));
        for _ in 0..2000 {
            let [one, other] = [(); 2].map(|()| NestId(random.u32(..200)));
            let common = outwards(one).find(|&nest| outwards(other).any(|it| it == nest));
            assert_eq!(Some(nesting.common(one, other)), common);
            assert_eq!(nesting.contains(one, other), common == Some(one));
        }
    }
}
