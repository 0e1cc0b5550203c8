//! Sums a change up.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::Serialize;

use super::alignment::Pair;
use crate::ir::{LineKind, Listed};

/// What came, went and changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Phis included.
    pub instructions: Flow,
    pub blocks: Flow,
    pub phis: Flow,
    /// Debug records.
    pub records: Flow,
    /// Functions that came or went, or whose header or attributes changed.
    pub functions: Flow,
    /// Lines outside functions: globals, declarations, types, attribute groups and metadata.
    pub others: Flow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Flow {
    pub added: usize,
    pub removed: usize,
    pub changed: usize,
    /// To another place, and otherwise the same.
    pub moved: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Kept,
    Added,
    Removed,
    Changed,
    Moved,
}

impl Tally {
    /// `partners` are the lines that those of `before` have become, and `kept` those that are the same in their place.
    pub(super) fn new(
        before: &[Listed<'_>],
        after: &[Listed<'_>],
        respelt: &[Vec<u8>],
        partners: &[Option<usize>],
        kept: &[Pair],
    ) -> Tally {
        let mut old_fates = vec![Fate::Removed; before.len()];
        let mut new_fates = vec![Fate::Added; after.len()];
        let mut successors = vec![None; before.len()];
        for &(old, new) in kept {
            old_fates[old] = Fate::Kept;
            new_fates[new] = Fate::Kept;
            successors[old] = Some(new);
        }
        for (old, new) in partners.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?))) {
            if old_fates[old] == Fate::Removed
                && new_fates[new] == Fate::Added
                && before[old].opcode == after[new].opcode
            {
                new_fates[new] = if respelt[old] == after[new].code() { Fate::Moved } else { Fate::Changed };
                old_fates[old] = Fate::Kept;
                successors[old] = Some(new);
            }
        }
        // What has several lines counts once: an instruction with its first line, and a header with its last.
        let mut has_changed = vec![false; after.len()];
        for (old, owner) in owners(before).into_iter().enumerate().filter(|&(old, _)| old_fates[old] != Fate::Kept) {
            if owner != old
                && let Some(new) = successors[owner]
            {
                has_changed[new] = true;
            }
        }
        for (new, owner) in owners(after).into_iter().enumerate() {
            has_changed[owner] |= owner != new && !matches!(new_fates[new], Fate::Kept | Fate::Moved);
        }
        for (fate, _) in new_fates.iter_mut().zip(has_changed).filter(|(fate, has)| *has && **fate != Fate::Added) {
            *fate = Fate::Changed;
        }

        let mut tally = Tally::default();
        for (lines, fates) in [(before, old_fates), (after, new_fates)] {
            let is_function = lines.iter().any(|line| line.kind == LineKind::Header);
            for (at, _) in owners(lines).into_iter().enumerate().filter(|(at, owner)| at == owner) {
                tally.count(lines[at].kind, fates[at], is_function);
            }
        }
        tally
    }

    fn count(&mut self, kind: LineKind, fate: Fate, is_function: bool) {
        match kind {
            LineKind::Header => self.functions.count(fate),
            LineKind::Label | LineKind::BorderLabel => self.blocks.count(fate),
            LineKind::Phi => {
                self.phis.count(fate);
                self.instructions.count(fate);
            }
            LineKind::Instruction => self.instructions.count(fate),
            LineKind::Annotation => self.records.count(fate),
            LineKind::Other if !is_function => self.others.count(fate),
            LineKind::Other | LineKind::Continuation => {}
        }
    }
}

/// For each line, the one with which it counts.
fn owners(lines: &[Listed<'_>]) -> Vec<usize> {
    let header = lines.iter().rposition(|line| line.kind == LineKind::Header).unwrap_or(0);
    let mut above = 0;
    let owner = |(at, line): (usize, &Listed<'_>)| match line.kind {
        LineKind::Header => header,
        LineKind::Continuation => above,
        _ => {
            above = at;
            at
        }
    };
    lines.iter().enumerate().map(owner).collect()
}

impl Flow {
    fn count(&mut self, fate: Fate) {
        match fate {
            Fate::Kept => {}
            Fate::Added => self.added += 1,
            Fate::Removed => self.removed += 1,
            Fate::Changed => self.changed += 1,
            Fate::Moved => self.moved += 1,
        }
    }

    /// `+2 -5 ~1 instructions (3 moved)`
    fn describe(self, noun: &str) -> Option<String> {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let signed = [('+', self.added), ('-', self.removed), ('~', self.changed)];
        let counts: String =
            signed.iter().filter(|it| it.1 > 0).map(|(sign, count)| format!("{sign}{count} ")).collect();
        let all = self.added + self.removed + self.changed;
        match (all, self.moved) {
            (0, 0) => None,
            (0, moved) => Some(format!("{moved} {noun}{} moved", plural(moved))),
            (_, 0) => Some(format!("{counts}{noun}{}", plural(all))),
            (_, moved) => Some(format!("{counts}{noun}{} ({moved} moved)", plural(all))),
        }
    }
}

impl Add for Flow {
    type Output = Flow;

    fn add(self, other: Flow) -> Flow {
        Flow {
            added: self.added + other.added,
            removed: self.removed + other.removed,
            changed: self.changed + other.changed,
            moved: self.moved + other.moved,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), |all, one| Tally {
            instructions: all.instructions + one.instructions,
            blocks: all.blocks + one.blocks,
            phis: all.phis + one.phis,
            records: all.records + one.records,
            functions: all.functions + one.functions,
            others: all.others + one.others,
        })
    }
}

/// Nothing, if nothing is counted.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.instructions.describe("instruction"),
            self.blocks.describe("block"),
            Flow { changed: 0, moved: 0, ..self.phis }.describe("phi"),
            self.records.describe("debug record"),
            Flow { changed: 0, ..self.functions }.describe("function"),
            Flow { changed: self.functions.changed, ..Flow::default() }.describe("header"),
            self.others.describe("top-level line"),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
