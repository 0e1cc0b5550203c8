//! The loops of a sketch, and which of them a dump shows. Its banner does not say, where headers have no names.

use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::flow::{BlockId, Cfg, Dominators, Id, Loops};
use crate::ide::compare::first_number;
use crate::ir::{Listed, Occasion, Spelt};

/// A block is counted among so many of the loops around it.
const DEEPEST: usize = 32;
/// A loop is sought among so many on either side of where it is expected.
const REACH: usize = 16;
/// No pass is taken to make a loop so many times smaller.
const MOST_SHRINKAGE: usize = 16;

pub type Block<'a> = Vec<Listed<'a>>;

/// Blocks are known by their positions in the sketch.
#[derive(Default)]
pub struct KnownLoops {
    /// In the order of the whole dump.
    pub loops: Vec<Loop>,
    by_header: FxHashMap<usize, usize>,
    /// The one that was printed last.
    pub last: Option<usize>,
}

#[derive(Default)]
pub struct Loop {
    /// The header comes first.
    pub body: Vec<usize>,
    /// The blocks that lead into it or follow it.
    pub border: Vec<usize>,
    pub was_printed: bool,
    around: Option<usize>,
    /// The last number that the whole dump defines above its header.
    position: u32,
}

impl KnownLoops {
    pub fn of<'a>(blocks: &[Block<'a>], by_label: &FxHashMap<Spelt<'a>, usize>) -> KnownLoops {
        let mut known = KnownLoops::default();
        if blocks.is_empty() {
            return known;
        }
        let cfg = graph(blocks, by_label);
        let dominators = Dominators::new(&cfg);
        let nest = Loops::new(&cfg, &dominators);
        let headers = || cfg.blocks().filter(|&block| nest.is_header(block));
        known.by_header = headers().map(BlockId::index).zip(0..).collect();

        let mut position = 0;
        for block in cfg.blocks() {
            if nest.is_header(block) {
                let around = nest.around(block).map(|outer| known.by_header[&outer.index()]);
                known.loops.push(Loop { around, position, ..Loop::default() });
            }
            let numbers = blocks[block.index()].iter().flat_map(Listed::definitions).filter_map(Spelt::number);
            position = numbers.last().unwrap_or(position);
        }
        for &block in dominators.preorder() {
            for header in successors(nest.header_of(block), |&header| nest.around(header)).take(DEEPEST) {
                known.loops[known.by_header[&header.index()]].body.push(block.index());
            }
        }
        for (one, header) in known.loops.iter_mut().zip(headers()) {
            let body: FxHashSet<usize> = one.body.iter().copied().collect();
            let exits = one.body.iter().flat_map(|&block| cfg.successors(BlockId::new(block)));
            let next_to_it = cfg.predecessors(header).iter().chain(exits).map(|block| block.index());
            one.border = next_to_it.filter(|block| !body.contains(block)).collect();
        }
        known
    }

    /// Those around a loop, the innermost first.
    pub fn around(&self, inner: usize) -> Vec<usize> {
        successors(self.loops[inner].around, |&outer| self.loops[outer].around).take(DEEPEST).collect()
    }

    /// The loop that is most like a printed body, and how much: 0 for not at all, and 2 for the same.
    /// `named` is the block whose name the printed header has.
    pub fn likest(&self, blocks: &[Block<'_>], body: &[&[Listed<'_>]], named: Option<usize>) -> Option<(usize, f32)> {
        let position = body.iter().map(|block| first_number(block)).min()?;
        let expected = self.loops.partition_point(|known| known.position < position);
        let near = |center: usize| center.saturating_sub(REACH)..self.loops.len().min(center + REACH);
        let mut candidates: Vec<usize> = self.last.into_iter().chain([expected]).flat_map(near).collect();
        candidates.extend(self.last.and_then(|last| self.loops[last].around));
        candidates.extend(named.and_then(|block| self.by_header.get(&block)));
        candidates.sort_by_key(|at| (at.abs_diff(expected), *at));
        candidates.dedup();

        let printed = Traits::of(body.iter().copied());
        let likeness = |at: usize| {
            let own = self.loops[at].body.iter().map(|&block| &blocks[block][..]).filter(|block| !block.is_empty());
            let most = MOST_SHRINKAGE * printed.size;
            if own.clone().take(most).map(<[_]>::len).sum::<usize>() > most {
                return 0.0;
            }
            let own = Traits::of(own);
            // Passes finish one loop before they go on to the next.
            let goes_on = Some(at) == self.last && !own.names.is_disjoint(&printed.names);
            own.likeness(&printed) * if self.loops[at].was_printed && !goes_on { 0.5 } else { 1.0 }
        };
        candidates
            .into_iter()
            .map(|at| (at, likeness(at)))
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
    }
}

/// What tells the body of one loop from that of another.
#[derive(Default)]
struct Traits<'a> {
    header: Option<&'a [u8]>,
    /// Those that it defines, as they are written.
    names: FxHashSet<&'a [u8]>,
    /// How many lines have each shape.
    shapes: FxHashMap<u64, usize>,
    size: usize,
}

impl<'a> Traits<'a> {
    fn of<'l>(body: impl Iterator<Item = &'l [Listed<'a>]>) -> Traits<'a>
    where
        'a: 'l,
    {
        let mut traits = Traits::default();
        for block in body {
            traits.header.get_or_insert(block[0].code());
            for line in block {
                traits.names.extend(line.written_definitions());
                *traits.shapes.entry(line.shape).or_default() += 1;
            }
            traits.size += block.len();
        }
        traits
    }

    fn likeness(&self, other: &Traits<'_>) -> f32 {
        let share = |shared: usize, sum: usize| shared as f32 / (sum - shared).max(1) as f32;
        let in_both = |(shape, count): (&u64, &usize)| other.shapes.get(shape).map_or(0, |other| *other.min(count));
        let lines = share(self.shapes.iter().map(in_both).sum(), self.size + other.size);
        let names = self.names.iter().filter(|name| other.names.contains(*name)).count();
        let names = share(names, self.names.len() + other.names.len());
        lines + (names + f32::from(self.header == other.header)) / 2.0
    }
}

fn graph<'a>(blocks: &[Block<'a>], by_label: &FxHashMap<Spelt<'a>, usize>) -> Cfg {
    let mut edges = Vec::new();
    for (from, block) in blocks.iter().enumerate() {
        let targets = block.iter().flat_map(|line| &line.names).filter(|it| it.purpose == Occasion::Target);
        edges.extend(targets.filter_map(|it| Some((BlockId::new(from), BlockId::new(*by_label.get(&it.name)?)))));
    }
    Cfg::new(blocks.len(), &edges)
}
