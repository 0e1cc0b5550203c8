//! One of the two prints, with its names counted and their definitions found.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use crate::ir::{LineKind, Listed, Occasion, Spelt};

/// Names and lines are known by their positions.
pub struct Side<'l, 'a> {
    pub lines: &'l [Listed<'a>],
    pub names: Vec<Spelt<'a>>,
    pub positions: FxHashMap<Spelt<'a>, usize>,
    /// For each line, its names.
    pub named: Vec<Vec<usize>>,
    /// For each name, the line that defines it.
    pub definitions: Vec<Option<usize>>,
    /// For each line, the label of its block.
    pub labels: Vec<Option<usize>>,
}

impl<'l, 'a> Side<'l, 'a> {
    pub fn new(lines: &'l [Listed<'a>]) -> Side<'l, 'a> {
        let mut side = Side {
            lines,
            names: Vec::new(),
            positions: FxHashMap::default(),
            named: Vec::with_capacity(lines.len()),
            definitions: Vec::new(),
            labels: Vec::with_capacity(lines.len()),
        };
        let mut label = None;
        for (at, line) in lines.iter().enumerate() {
            if line.is_label() {
                label = Some(at);
            }
            side.labels.push(label);
            let named = line.names.iter().map(|it| side.note(it.name, it.purpose, at)).collect();
            side.named.push(named);
        }
        side
    }

    fn note(&mut self, name: Spelt<'a>, purpose: Occasion, line: usize) -> usize {
        let position = *self.positions.entry(name).or_insert(self.names.len());
        if position == self.names.len() {
            self.names.push(name);
            self.definitions.push(None);
        }
        if purpose == Occasion::Definition {
            self.definitions[position].get_or_insert(line);
        }
        position
    }

    /// The names of a line that pass a test, each with its purpose.
    pub fn names_in(&self, line: usize, wanted: impl Fn(Spelt<'a>, Occasion) -> bool) -> Vec<(usize, Occasion)> {
        let all = self.named[line].iter().zip(&self.lines[line].names);
        all.filter(|(_, it)| wanted(it.name, it.purpose)).map(|(&name, it)| (name, it.purpose)).collect()
    }

    /// The label or the result that a line defines.
    pub fn result(&self, line: usize) -> Option<usize> {
        let first = self.lines[line].names.first().filter(|_| self.lines[line].kind != LineKind::Header)?;
        (first.purpose == Occasion::Definition).then(|| self.named[line][0])
    }

    pub fn definition(&self, name: usize) -> Option<&Listed<'a>> {
        self.definitions[name].map(|line| &self.lines[line])
    }

    pub fn ends_block(&self, line: usize) -> bool {
        self.lines.get(line + 1).is_none_or(|next| next.is_label() || next.kind == LineKind::Other)
    }

    /// For each line, a hash of all that it computes within its block. `identity` stands for each name that comes
    /// from outside, and is the same on both sides for two that are paired.
    pub fn expressions(&self, identity: impl Fn(usize) -> Option<usize>) -> Vec<u64> {
        let mut hashes: Vec<u64> = Vec::with_capacity(self.lines.len());
        for (at, line) in self.lines.iter().enumerate() {
            let mut hasher = FxHasher::default();
            line.shape.hash(&mut hasher);
            let has_operands = line.names.iter().any(|it| it.purpose != Occasion::Definition && !it.name.is_slot());
            for (&name, occurrence) in self.named[at].iter().zip(&line.names) {
                let above = self.definitions[name].filter(|&it| it < at && self.labels[it] == self.labels[at]);
                match (occurrence.name, above) {
                    (Spelt::Slot { .. }, _) if line.kind != LineKind::Annotation => {}
                    (Spelt::Word(_), _) => identity(name).hash(&mut hasher),
                    _ if occurrence.purpose == Occasion::Definition && has_operands => {}
                    (_, Some(above)) if self.lines[above].kind == LineKind::Instruction => {
                        hashes[above].hash(&mut hasher)
                    }
                    _ => identity(name).hash(&mut hasher),
                }
            }
            hashes.push(hasher.finish());
        }
        hashes
    }
}
