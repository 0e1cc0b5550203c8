//! A function as the log lets it be known: its last whole dump, with the loops that were printed since put in place.
//!
//! A loop pass may also change blocks that it does not print, so a sketch serves to show a change, and never to blame.

use rustc_hash::{FxHashMap, FxHashSet};

use super::known_loops::{Block, KnownLoops, Loop};
use crate::ide::compare::{Diff, Extent, Pairing, first_number};
use crate::ir::{LineKind, Listed, Spelt, listed_blocks};

/// If no whole dump tells which loops there are, one that is no more like any known one is new.
const LEAST_LIKENESS: f32 = 0.5;

pub struct Sketch<'a> {
    header: Vec<Listed<'a>>,
    /// Empty once a block is gone. A line that was printed since the whole dump has the names of that dump.
    blocks: Vec<Block<'a>>,
    footer: Vec<Listed<'a>>,
    by_label: FxHashMap<Spelt<'a>, usize>,
    known: KnownLoops,
}

pub struct Update {
    /// `None` for a loop that was not known.
    pub diff: Option<Diff>,
    /// It is the loop that was printed last.
    pub is_same_loop: bool,
}

/// Blocks by their labels.
type Homes<'a> = FxHashMap<Option<Spelt<'a>>, usize>;

impl<'a> Sketch<'a> {
    /// `whole` may be empty.
    pub fn new(whole: Vec<Listed<'a>>) -> Sketch<'a> {
        let blocks: Vec<Block<'a>> = listed_blocks(&whole).map(<[_]>::to_vec).collect();
        let of_kind = |kind| whole.iter().filter(|line| line.kind == kind).cloned().collect();
        let by_label = blocks.iter().enumerate().filter_map(|(at, block)| Some((label(block)?, at))).collect();
        let known = KnownLoops::of(&blocks, &by_label);
        Sketch { header: of_kind(LineKind::Header), footer: of_kind(LineKind::Other), blocks, by_label, known }
    }

    pub fn compare(self, whole: &[Listed<'a>]) -> Diff {
        let mut lines = [self.header, self.blocks.concat(), self.footer].concat();
        let pairing = Pairing::in_any_order(&mut lines, whole, Extent::Pieced { fixed_below: 0 });
        Diff::new(&lines, whole, &pairing)
    }

    /// Takes in the dump of a loop. `is_current` if no pass has changed anything since the whole dump.
    pub fn update(&mut self, lines: Vec<Listed<'a>>, is_current: bool) -> Update {
        let found = self.find(&lines);
        let is_same_loop = found.is_some() && found == self.known.last;
        let at = found.unwrap_or(self.known.loops.len());
        if found.is_none() {
            self.known.loops.push(Loop::default());
        }
        self.known.last = Some(at);

        let (mut before, homes) = self.lines_of(at, &lines);
        let extent = if is_current || is_same_loop {
            Extent::Blocks { fixed_below: first_number(&before).min(first_number(&lines)) }
        } else {
            let parameters = self.header.iter().flat_map(Listed::definitions).filter_map(Spelt::number);
            Extent::Pieced { fixed_below: parameters.count() as u32 }
        };
        let mut pairing = Pairing::in_any_order(&mut before, &lines, extent);
        pairing.drop_blocks(&mut before, |block, partners| is_out_of_sight(block, partners, &lines));
        let diff = found.map(|_| Diff::new(&before, &lines, &pairing));
        let places = self.vacate(&before, &homes, &pairing);
        self.put(at, with_old_names(lines, &before, &pairing), &places);
        Update { diff, is_same_loop }
    }

    /// The known loop of which these are the lines.
    fn find(&self, lines: &[Listed<'a>]) -> Option<usize> {
        let body: Vec<&[Listed<'a>]> = listed_blocks(lines).filter(|block| block[0].kind == LineKind::Label).collect();
        let named = label(body.first()?).and_then(|name| self.by_label.get(&name)).copied();
        let (at, likeness) = self.known.likest(&self.blocks, &body, named)?;
        (likeness > if self.header.is_empty() { LEAST_LIKENESS } else { 0.0 }).then_some(at)
    }

    /// The lines of a loop as they were, with any other block whose name it has now.
    fn lines_of(&self, at: usize, now: &[Listed<'a>]) -> (Vec<Listed<'a>>, Homes<'a>) {
        let Loop { body, border, .. } = &self.known.loops[at];
        let named = listed_blocks(now).filter_map(|block| self.by_label.get(&label(block)?));
        let (first, later) = border.split_at(border.len().min(1));
        let blocks = first.iter().chain(body).chain(later).chain(named);
        let body: FxHashSet<usize> = body.iter().copied().collect();
        let mut lines = Vec::new();
        let mut homes = Homes::default();
        for &block in blocks.filter(|&&block| !self.blocks[block].is_empty()) {
            let is_new = homes.insert(label(&self.blocks[block]), block).is_none();
            if is_new {
                let kind = if body.contains(&block) { LineKind::Label } else { LineKind::BorderLabel };
                lines.push(Listed { kind, ..self.blocks[block][0].clone() });
                lines.extend_from_slice(&self.blocks[block][1..]);
            }
        }
        (lines, homes)
    }

    /// Empties the blocks of these lines. Gives, for each printed label that has a partner, the place of that.
    fn vacate(&mut self, before: &[Listed<'a>], homes: &Homes<'a>, pairing: &Pairing<'a>) -> FxHashMap<usize, usize> {
        let mut places = FxHashMap::default();
        for (line, partner) in before.iter().zip(&pairing.lines).filter(|(line, _)| line.is_label()) {
            if let Some(&block) = homes.get(&line.definitions().next()) {
                self.blocks[block].clear();
                places.extend(partner.map(|partner| (partner, block)));
            }
        }
        places
    }

    fn put(&mut self, at: usize, lines: Vec<Listed<'a>>, places: &FxHashMap<usize, usize>) {
        let around = self.known.around(at);
        let mut body = Vec::new();
        let mut border = Vec::new();
        let mut start = lines.iter().position(Listed::is_label).unwrap_or(0);
        for lines in listed_blocks(&lines) {
            let block = places.get(&start).copied().unwrap_or(self.blocks.len());
            let is_in_body = lines[0].kind == LineKind::Label;
            if block == self.blocks.len() {
                self.blocks.push(Vec::new());
                let is_exit = !is_in_body && !body.is_empty();
                for &outer in &around {
                    let outer = &mut self.known.loops[outer];
                    (if is_exit { &mut outer.border } else { &mut outer.body }).push(block);
                }
            }
            self.blocks[block] = lines.to_vec();
            self.by_label.extend(label(lines).map(|name| (name, block)));
            (if is_in_body { &mut body } else { &mut border }).push(block);
            start += lines.len();
        }
        let printed = &mut self.known.loops[at];
        printed.body = body;
        printed.border = border;
        printed.was_printed = true;
    }
}

/// A block next to a loop is not gone when it is no longer printed. Mostly a new one has come between the two, and that
/// is not the old one without its instructions.
fn is_out_of_sight(block: &[Listed<'_>], partners: &[Option<usize>], after: &[Listed<'_>]) -> bool {
    let Some(partner) = partners[0].filter(|_| block[0].kind == LineKind::BorderLabel) else {
        return block[0].kind == LineKind::BorderLabel;
    };
    let instructions = || block.iter().zip(partners).filter(|(line, _)| line.kind == LineKind::Instruction);
    let stayed = instructions().filter(|(line, new)| new.is_some_and(|new| after[new].shape == line.shape)).count();
    let is_known_by_name = matches!(label(block), Some(Spelt::Word(_))) || after[partner].text.is_empty();
    !is_known_by_name && 2 * stayed <= instructions().count()
}

/// The numbered values that have a partner take its name, so that the blocks around them go on naming them.
fn with_old_names<'a>(mut lines: Vec<Listed<'a>>, before: &[Listed<'a>], pairing: &Pairing<'a>) -> Vec<Listed<'a>> {
    let numbered = pairing.names.iter().filter(|(old, new)| old.number().and(new.number()).is_some());
    let mut old_names: FxHashMap<Spelt<'a>, Spelt<'a>> = numbered.map(|(old, new)| (*new, *old)).collect();
    // Of several names for one value, that of its definition holds.
    let defined = before.iter().flat_map(Listed::definitions).filter(|old| old.number().is_some());
    old_names
        .extend(defined.filter_map(|old| Some((*pairing.names.get(&old).filter(|new| new.number().is_some())?, old))));
    for occurrence in lines.iter_mut().flat_map(|line| &mut line.names) {
        occurrence.name = old_names.get(&occurrence.name).copied().unwrap_or(occurrence.name);
    }
    // Only the whole dump tells the number of a label that is not written.
    let is_unwritten = |line: &Listed<'_>| line.is_label() && line.text.is_empty();
    if let Some((old, new)) =
        before.iter().find(|line| is_unwritten(line)).zip(lines.iter_mut().find(|line| is_unwritten(line)))
    {
        new.names.clone_from(&old.names);
    }
    lines
}

fn label<'a>(block: &[Listed<'a>]) -> Option<Spelt<'a>> {
    block.first()?.definitions().next()
}
