//! Finds which value or block of one print is which of another.
//!
//! A name of its own settles that. For the numbered ones, lines are aligned, and each pair of lines votes for what the
//! two define and for the operands that stand in the same place. That is done twice, so that the second alignment
//! can tell alike lines apart by their operands.

use rustc_hash::FxHashMap;

use super::election::{Extent, Sides};
use super::side::Side;
use crate::ir::{Listed, Occasion, Spelt, listed_blocks};

/// The least number that these lines are written to define. A change among them leaves all lower ones as they are.
pub fn first_number(lines: &[Listed<'_>]) -> u32 {
    let of_line = |line: &Listed<'_>| {
        let first = line.names.first().filter(|it| it.purpose == Occasion::Definition && !it.span.is_empty())?;
        line.as_written(first).number()
    };
    lines.iter().filter_map(of_line).min().unwrap_or(u32::MAX)
}

pub struct Pairing<'a> {
    /// For a name before, the name after.
    pub names: FxHashMap<Spelt<'a>, Spelt<'a>>,
    /// For each line before, the line that it has become.
    pub lines: Vec<Option<usize>>,
}

impl<'a> Pairing<'a> {
    pub fn of(before: &[Listed<'a>], after: &[Listed<'a>], extent: Extent) -> Pairing<'a> {
        let sides = Sides { before: Side::new(before), after: Side::new(after), extent };
        let settled = sides.settled();
        let first = sides.elect(&sides.align(&settled), &settled, &settled);
        let aligned = sides.align(&first);
        let partners = sides.elect(&aligned, &first, &settled);
        let paired = partners.of.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?)));
        Pairing {
            names: paired.map(|(old, new)| (sides.before.names[old], sides.after.names[new])).collect(),
            lines: sides.lines(&aligned, &partners),
        }
    }

    /// For prints whose order of blocks says nothing. It puts those of `before` in the order of `after`.
    pub fn in_any_order(before: &mut Vec<Listed<'a>>, after: &[Listed<'a>], extent: Extent) -> Pairing<'a> {
        let pairing = Pairing::of(before, after, extent);
        let start = before.iter().position(Listed::is_label).unwrap_or(0);
        let mut ranked = Vec::new();
        let mut end = start;
        let mut rank = 0;
        for block in listed_blocks(before) {
            rank = pairing.lines[end].unwrap_or(rank);
            ranked.push((rank, block));
            end += block.len();
        }
        if ranked.is_sorted_by_key(|(rank, _)| *rank) {
            return pairing;
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        let sorted: Vec<Listed<'a>> = ranked.into_iter().flat_map(|(_, block)| block).cloned().collect();
        before.splice(start..end, sorted);
        Pairing::of(before, after, extent)
    }

    /// Takes those blocks out of `before` that pass a test, which sees the lines of each and their partners.
    pub fn drop_blocks(
        &mut self,
        before: &mut Vec<Listed<'a>>,
        test: impl Fn(&[Listed<'a>], &[Option<usize>]) -> bool,
    ) {
        let mut is_dropped = vec![false; before.len()];
        let mut start = before.iter().position(Listed::is_label).unwrap_or(0);
        for block in listed_blocks(before) {
            let lines = start..start + block.len();
            is_dropped[lines.clone()].fill(test(block, &self.lines[lines]));
            start += block.len();
        }
        let paired = (0..before.len()).filter(|&at| is_dropped[at] && self.lines[at].is_some());
        for name in paired.flat_map(|at| before[at].definitions()) {
            self.names.remove(&name);
        }
        let lines = std::mem::take(before).into_iter().zip(std::mem::take(&mut self.lines));
        (*before, self.lines) = lines.zip(is_dropped).filter(|(_, is_dropped)| !is_dropped).map(|it| it.0).unzip();
    }
}
