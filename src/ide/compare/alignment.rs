//! Pairs the lines of two prints by their order and by how alike they are.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use crate::ir::Listed;

/// The positions of two lines, the one before first.
pub type Pair = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// They compute the same.
    Expression,
    /// They differ only in names.
    Shape,
    Opcode,
}

/// `expressions` are those of [`super::side::Side::expressions`].
pub fn align(lines: [&[Listed<'_>]; 2], expressions: [Vec<u64>; 2]) -> Vec<(Pair, Likeness)> {
    let mut free = lines.map(|lines| vec![true; lines.len()]);
    let mut found = Vec::new();
    let mut take = |pairs: &[Pair], likeness: Likeness, free: &mut [Vec<bool>; 2]| {
        for &(old, new) in pairs {
            free[0][old] = false;
            free[1][new] = false;
            found.push(((old, new), likeness));
        }
    };

    let mut in_order = straightened(&common(&expressions[0], &expressions[1]), lines);
    let (same, alike): (Vec<Pair>, Vec<Pair>) =
        in_order.iter().partition(|(old, new)| expressions[0][*old] == expressions[1][*new]);
    take(&same, Likeness::Expression, &mut free);
    take(&alike, Likeness::Shape, &mut free);
    take(&moved(&expressions, &free), Likeness::Expression, &mut free);
    for likeness in [Likeness::Shape, Likeness::Opcode] {
        let key = |line: &Listed<'_>| if likeness == Likeness::Shape { line.shape } else { line.opcode };
        let mut more = Vec::new();
        for gap in gaps(&in_order, lines.map(<[_]>::len)) {
            let left = [0, 1].map(|side| gap[side].clone().filter(|&at| free[side][at]).collect::<Vec<_>>());
            let keys = [0, 1].map(|side| left[side].iter().map(|&at| key(&lines[side][at])).collect::<Vec<_>>());
            more.extend(common(&keys[0], &keys[1]).into_iter().map(|(old, new)| (left[0][old], left[1][new])));
        }
        take(&more, likeness, &mut free);
        in_order.extend(more);
        in_order.sort_unstable();
    }
    found
}

/// A line whose operand has changed may now be just like its neighbour, and be paired with that. So where a few pairs
/// step aside and back, and the lines have the same shapes without the detour, those are paired instead.
fn straightened(pairs: &[Pair], lines: [&[Listed<'_>]; 2]) -> Vec<Pair> {
    const LONGEST_DETOUR: usize = 8;
    let mut straight = Vec::with_capacity(pairs.len());
    let mut rest = pairs;
    while let Some((&(old, new), later)) = rest.split_first() {
        straight.push((old, new));
        rest = later;
        let is_in_step = |pair: &Pair| pair.0 - old == pair.1 - new;
        if let Some(back @ 1..) = later.iter().take(LONGEST_DETOUR).position(is_in_step) {
            let between = (old + 1..later[back].0).zip(new + 1..);
            if between.clone().all(|(old, new)| lines[0][old].shape == lines[1][new].shape) {
                straight.extend(between);
                rest = &later[back..];
            }
        }
    }
    straight
}

/// The free lines whose expression no other free line of their side has.
fn moved(expressions: &[Vec<u64>; 2], free: &[Vec<bool>; 2]) -> Vec<Pair> {
    let mut places: FxHashMap<u64, [Vec<usize>; 2]> = FxHashMap::default();
    for side in [0, 1] {
        for at in (0..free[side].len()).filter(|&at| free[side][at]) {
            places.entry(expressions[side][at]).or_default()[side].push(at);
        }
    }
    let unique = places.values().filter(|[old, new]| old.len() == 1 && new.len() == 1);
    let mut pairs: Vec<Pair> = unique.map(|[old, new]| (old[0], new[0])).collect();
    pairs.sort_unstable();
    pairs
}

/// A long common subsequence.
pub fn common<T: Hash + Eq + Ord>(before: &[T], after: &[T]) -> Vec<Pair> {
    if before.is_empty() || after.is_empty() {
        return Vec::new();
    }
    let mut pairs = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, before, after) {
        if let DiffOp::Equal { old_index, new_index, len } = operation {
            pairs.extend((old_index..old_index + len).zip(new_index..));
        }
    }
    pairs
}

/// What lies before each of these pairs, which are in order, and after the last.
pub fn gaps(pairs: &[Pair], lengths: [usize; 2]) -> impl Iterator<Item = [Range<usize>; 2]> {
    let starts = [(0, 0)].into_iter().chain(pairs.iter().map(|(old, new)| (old + 1, new + 1)));
    let ends = pairs.iter().copied().chain([(lengths[0], lengths[1])]);
    starts.zip(ends).map(|(start, end)| [start.0..end.0, start.1..end.1])
}
