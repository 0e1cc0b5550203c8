//! The dominator tree, by the Semi-NCA algorithm of Georgiadis.

use super::{BlockId, Cfg, Groups, Id};

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Dominators {
    places: Vec<Place>,
    /// The reachable blocks, each after its dominators.
    preorder: Vec<BlockId>,
}

/// A block's place in the tree. It dominates the blocks of `preorder[first..first + size]`.
#[derive(Clone, Copy, Debug)]
struct Place {
    parent: BlockId,
    /// A dominator, picked so that a climb by jumps and parents takes logarithmic time (Myers, 1983).
    jump: BlockId,
    depth: u32,
    first: u32,
    size: u32,
}

impl Dominators {
    pub fn new(cfg: &Cfg) -> Dominators {
        let unreached = Place { parent: BlockId::ENTRY, jump: BlockId::ENTRY, depth: 0, first: UNREACHED, size: 0 };
        let mut places = vec![unreached; cfg.block_count()];
        let search = DepthFirst::new(cfg);
        let parents = immediate_dominators(cfg, &search);

        let mut sizes = vec![1; parents.len()];
        for vertex in (1..parents.len()).rev() {
            sizes[parents[vertex] as usize] += sizes[vertex];
        }
        let mut preorder = vec![BlockId::ENTRY; parents.len()];
        let mut next_child = vec![0; parents.len()];
        for (vertex, &block) in search.blocks.iter().enumerate() {
            let parent = parents[vertex] as usize;
            let first = next_child[parent];
            next_child[parent] += sizes[vertex];
            next_child[vertex] = first + 1;
            let parent = search.blocks[parent];
            let size = sizes[vertex];
            let jump = jump_below(&places, parent);
            let depth = places[parent.index()].depth + u32::from(vertex > 0);
            places[block.index()] = Place { parent, jump, depth, first, size };
            preorder[first as usize] = block;
        }
        Dominators { places, preorder }
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.places[block.index()].first != UNREACHED
    }

    /// Whether every path from the entry to `block` passes `dominator`. A block dominates itself;
    /// an unreachable block neither dominates nor is dominated.
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        let above = self.places[dominator.index()];
        self.places[block.index()].first.wrapping_sub(above.first) < above.size
    }

    pub fn immediate(&self, block: BlockId) -> Option<BlockId> {
        (block != BlockId::ENTRY && self.is_reachable(block)).then(|| self.places[block.index()].parent)
    }

    /// `block` and then its dominators, up to the entry.
    pub fn chain(&self, block: BlockId) -> impl Iterator<Item = BlockId> + '_ {
        std::iter::successors(Some(block), |&below| self.immediate(below))
    }

    /// The nearest block that dominates both.
    pub fn common(&self, one: BlockId, other: BlockId) -> Option<BlockId> {
        let climb = |below: &BlockId| {
            let Place { parent, jump, .. } = self.places[below.index()];
            Some(if self.dominates(jump, other) { parent } else { jump })
        };
        let start = Some(one).filter(|_| self.is_reachable(one) && self.is_reachable(other));
        std::iter::successors(start, climb).find(|&above| self.dominates(above, other))
    }

    /// The reachable blocks, each after its dominators.
    pub fn preorder(&self) -> &[BlockId] {
        &self.preorder
    }

    /// A reachable block's position in [`Dominators::preorder`].
    pub fn rank(&self, block: BlockId) -> u32 {
        self.places[block.index()].first
    }

    /// The ranks of the blocks that a reachable block dominates.
    pub fn ranks_below(&self, block: BlockId) -> std::ops::Range<u32> {
        let place = self.places[block.index()];
        place.first..place.first + place.size
    }

    /// The nearest block that dominates all of `blocks` that are reachable.
    pub fn common_to_all(&self, blocks: impl Iterator<Item = BlockId> + Clone) -> Option<BlockId> {
        let reachable = blocks.filter(|&block| self.is_reachable(block));
        let rank = |block: &BlockId| self.rank(*block);
        self.common(reachable.clone().min_by_key(rank)?, reachable.max_by_key(rank)?)
    }

    /// The blocks that each block immediately dominates.
    pub fn children(&self) -> Groups<BlockId, BlockId> {
        let pairs = self.preorder.iter().filter_map(|&block| Some((self.immediate(block)?, block)));
        Groups::new(self.places.len(), pairs)
    }
}

/// The jump of a child of `parent`: over the two jumps above it if those are equally long.
fn jump_below(places: &[Place], parent: BlockId) -> BlockId {
    let near = places[parent.index()];
    let middle = places[near.jump.index()];
    let is_even = near.depth - middle.depth == middle.depth - places[middle.jump.index()].depth;
    if is_even { middle.jump } else { parent }
}

/// A depth-first spanning tree. Its *vertices* are the reachable blocks, numbered as they are met.
struct DepthFirst {
    blocks: Vec<BlockId>,
    parents: Vec<u32>,
    vertex_of: Vec<u32>,
}

impl DepthFirst {
    fn new(cfg: &Cfg) -> DepthFirst {
        let count = cfg.block_count();
        let mut search = DepthFirst {
            blocks: Vec::with_capacity(count),
            parents: Vec::with_capacity(count),
            vertex_of: vec![UNREACHED; count],
        };
        let mut pending: Vec<(BlockId, u32)> = cfg.blocks().take(1).map(|entry| (entry, 0)).collect();
        while let Some((block, parent)) = pending.pop() {
            if search.vertex_of[block.index()] == UNREACHED {
                let vertex = search.blocks.len() as u32;
                search.vertex_of[block.index()] = vertex;
                search.blocks.push(block);
                search.parents.push(parent);
                pending.extend(cfg.successors(block).iter().rev().map(|&next| (next, vertex)));
            }
        }
        search
    }
}

/// Each vertex's immediate dominator, as a vertex.
fn immediate_dominators(cfg: &Cfg, search: &DepthFirst) -> Vec<u32> {
    let count = search.blocks.len();
    let mut semi: Vec<u32> = (0..count as u32).collect();
    // A forest of the vertices done so far, and the least semidominator on the way up to `ancestors`.
    let mut ancestors = search.parents.clone();
    let mut least = semi.clone();
    let mut path = Vec::new();
    for vertex in (1..count).rev() {
        for predecessor in cfg.predecessors(search.blocks[vertex]) {
            let from = search.vertex_of[predecessor.index()];
            if from == UNREACHED {
                continue;
            }
            let mut top = from as usize;
            while ancestors[top] as usize > vertex {
                path.push(top);
                top = ancestors[top] as usize;
            }
            while let Some(below) = path.pop() {
                least[below] = least[below].min(least[top]);
                ancestors[below] = ancestors[top];
                top = below;
            }
            semi[vertex] = semi[vertex].min(least[from as usize]);
        }
        least[vertex] = semi[vertex];
    }

    let mut dominators = search.parents.clone();
    for vertex in 1..count {
        while dominators[vertex] > semi[vertex] {
            dominators[vertex] = dominators[dominators[vertex] as usize];
        }
    }
    dominators
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The definition itself: `block` is reachable, but not once `dominator` is taken away.
    fn naively_dominates(cfg: &Cfg, dominator: BlockId, block: BlockId) -> bool {
        let reachable = cfg.path(BlockId::ENTRY, block, |_, _| true).is_some();
        reachable && (dominator == block || cfg.path(BlockId::ENTRY, block, |from, _| from != dominator).is_none())
    }

    #[test]
    fn agrees_with_the_definition_on_random_graphs() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1500 {
            let cfg = Cfg::random(&mut random);
            let dominators = Dominators::new(&cfg);
            for block in cfg.blocks() {
                for above in cfg.blocks() {
                    let expected = naively_dominates(&cfg, above, block);
                    assert_eq!(dominators.dominates(above, block), expected, "{above:?} {block:?} {cfg:?}");
                    let in_chain = dominators.chain(block).any(|step| step == above);
                    assert_eq!(in_chain && dominators.is_reachable(block), expected);
                }
            }
        }
    }

    #[test]
    fn a_very_deep_graph_needs_no_stack() {
        let edges: Vec<_> = (0..200_000).flat_map(|block| [(block, block + 1), (block + 1, 1)]).collect();
        let dominators = Dominators::new(&Cfg::of(200_001, &edges));
        assert_eq!(dominators.immediate(BlockId(200_000)), Some(BlockId(199_999)));
    }

    #[test]
    fn jumps_find_the_dominator_that_a_plain_climb_does() {
        let mut random = fastrand::Rng::with_seed(5);
        // A deep tree, and a last block that nothing reaches.
        let edges: Vec<_> = (1..200).map(|block: u32| (random.u32(block.saturating_sub(3)..block), block)).collect();
        let cfg = Cfg::of(201, &edges);
        let dominators = Dominators::new(&cfg);
        for (one, other) in cfg.blocks().flat_map(|one| cfg.blocks().map(move |other| (one, other))) {
            let climbed = dominators.chain(one).find(|&above| dominators.dominates(above, other));
            assert_eq!(dominators.common(one, other), climbed);
        }
    }
}
