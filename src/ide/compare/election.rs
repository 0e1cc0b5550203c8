//! Gives each name of one print at most one partner in the other.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::alignment::{Likeness, Pair, align};
use super::same::Renumbered;
use super::side::Side;
use super::votes::{Votes, operands, vote};
use crate::ir::{Listed, Spelt};

/// How much of their function the two prints show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole(Renumbered),
    /// Some blocks. The numbers below `fixed_below` have kept their meaning.
    Blocks {
        fixed_below: u32,
    },
    /// The same, but the first is pieced together from several prints, and may have several names for one value.
    Pieced {
        fixed_below: u32,
    },
}

pub struct Sides<'l, 'a> {
    pub before: Side<'l, 'a>,
    pub after: Side<'l, 'a>,
    pub extent: Extent,
}

#[derive(Clone)]
pub struct Partners {
    /// For each name before.
    pub of: Vec<Option<usize>>,
    /// Each name after that has a partner, with the print of that partner if other prints may have one for it too.
    claims: FxHashSet<(usize, Option<u32>)>,
    is_claimed: Vec<bool>,
    /// For each side, the names that no vote may pair.
    is_closed: [Vec<bool>; 2],
}

impl Sides<'_, '_> {
    /// The names that are paired by their spelling.
    pub fn settled(&self) -> Partners {
        let Sides { before, after, extent } = self;
        let is_fixed = |side: &Side<'_, '_>, name: usize, spelt: Spelt<'_>| match (spelt, *extent) {
            (Spelt::Word(_), _) => side.definitions[name].is_none(),
            (Spelt::Slot { space, .. }, Extent::Whole(renumbered)) => !renumbered.includes(space),
            (Spelt::Slot { space, .. }, _) => !Renumbered::Annotations.includes(space),
            (Spelt::Number { .. }, Extent::Whole(_)) => side.definitions[name].is_none(),
            (Spelt::Number { number, .. }, Extent::Blocks { fixed_below } | Extent::Pieced { fixed_below }) => {
                number < fixed_below
            }
        };
        let mut partners = Partners {
            of: vec![None; before.names.len()],
            claims: FxHashSet::default(),
            is_claimed: vec![false; after.names.len()],
            is_closed: [
                vec![false; before.names.len()],
                after.names.iter().enumerate().map(|(name, &spelt)| is_fixed(after, name, spelt)).collect(),
            ],
        };
        let by_spelling = self.after_by_spelling();
        for (line, named) in before.lines.iter().zip(&before.named) {
            for (occurrence, &old) in line.names.iter().zip(named) {
                let spelt = line.as_written(occurrence);
                partners.is_closed[0][old] |= is_fixed(before, old, spelt);
                if let Some(&new) = by_spelling.get(&spelt)
                    && (partners.is_closed[0][old] || matches!(spelt, Spelt::Word(_)))
                {
                    self.claim(&mut partners, (old, new));
                }
            }
        }
        partners
    }

    fn after_by_spelling(&self) -> FxHashMap<Spelt<'_>, usize> {
        self.after.names.iter().enumerate().map(|(name, spelt)| (spelt.in_any_print(), name)).collect()
    }

    /// Pairs two names, unless one has a partner already.
    fn claim(&self, partners: &mut Partners, (old, new): Pair) -> bool {
        let shared_with = match self.before.names[old] {
            Spelt::Slot { print, .. } => Some(print),
            Spelt::Number { print, .. } if matches!(self.extent, Extent::Pieced { .. }) => {
                self.before.definitions[old].is_none().then_some(print)
            }
            _ => None,
        };
        let is_free = partners.of[old].is_none() && !partners.claims.contains(&(new, shared_with));
        if is_free {
            partners.claims.insert((new, shared_with));
            partners.of[old] = Some(new);
            partners.is_claimed[new] = true;
        }
        is_free
    }

    pub fn align(&self, partners: &Partners) -> Vec<(Pair, Likeness)> {
        let before = self.before.expressions(|name| partners.of[name]);
        let after = self.after.expressions(|name| partners.is_claimed[name].then_some(name));
        align([self.before.lines, self.after.lines], [before, after])
    }

    /// Adds to `settled` the names that the lines vote for. `earlier` tells whose operands agree.
    pub fn elect(&self, aligned: &[(Pair, Likeness)], earlier: &Partners, settled: &Partners) -> Partners {
        let mut votes = Votes::default();
        for &(lines, likeness) in aligned {
            vote([&self.before, &self.after], lines, likeness, &earlier.of, &mut votes);
        }
        let mut ranked: Vec<(Pair, u32)> = votes.into_iter().collect();
        let is_spelt_alike =
            |(old, new): Pair| self.before.names[old].in_any_print() == self.after.names[new].in_any_print();
        ranked.sort_unstable_by_key(|&(names, weight)| (Reverse(weight), !is_spelt_alike(names), names));

        let mut partners = settled.clone();
        let (alike, unlike): (Vec<Pair>, Vec<Pair>) =
            ranked.into_iter().map(|it| it.0).partition(|&it| self.are_alike(it));
        let mut news = Vec::new();
        for names in alike {
            let is_paired = self.pair(&mut partners, names);
            if is_paired {
                news.push(names);
            }
        }
        // The operands of what has moved have moved with it.
        while let Some((old, new)) = news.pop() {
            let lines = self.before.definitions[old].zip(self.after.definitions[new]);
            for (names, _) in lines.map(|lines| operands([&self.before, &self.after], lines)).unwrap_or_default() {
                if !self.are_alike(names) {
                    continue;
                }
                let is_paired = self.pair(&mut partners, names);
                if is_paired {
                    news.push(names);
                }
            }
        }
        // One instruction has taken the place of another.
        for names in unlike {
            if self.share_block(names, &partners) {
                self.pair(&mut partners, names);
            }
        }
        // Of a name from out of sight, nothing but its number is left to go by.
        let by_spelling = self.after_by_spelling();
        for (old, spelt) in self.before.names.iter().enumerate().filter(|(_, spelt)| !spelt.is_slot()) {
            if let Some(&new) = by_spelling.get(&spelt.in_any_print())
                && self.before.definitions[old].or(self.after.definitions[new]).is_none()
            {
                self.pair(&mut partners, (old, new));
            }
        }
        partners
    }

    fn pair(&self, partners: &mut Partners, (old, new): Pair) -> bool {
        let is_word = |side: &Side<'_, '_>, name: usize| matches!(side.names[name], Spelt::Word(_));
        // Where blocks come into sight and go out of it, another name means another block.
        let may_be_renamed = |line: &Listed<'_>| !line.is_label() || matches!(self.extent, Extent::Whole(_));
        let are_defined = self.before.definition(old).and(self.after.definition(new)).is_some_and(may_be_renamed);
        let is_open = !partners.is_closed[0][old] && !partners.is_closed[1][new];
        let has_word = is_word(&self.before, old) || is_word(&self.after, new);
        if !is_open || (has_word && !are_defined) {
            return false;
        }
        self.claim(partners, (old, new))
    }

    /// Whether two names are defined by the same kind of line, as far as that is in sight.
    fn are_alike(&self, (old, new): Pair) -> bool {
        self.before.definition(old).zip(self.after.definition(new)).is_none_or(|(old, new)| old.opcode == new.opcode)
    }

    fn share_block(&self, (old, new): Pair, partners: &Partners) -> bool {
        let block = |side: &Side<'_, '_>, name: usize| {
            let line = side.definitions[name].filter(|&line| !side.lines[line].is_label())?;
            Some(side.result(side.labels[line]?))
        };
        let blocks = block(&self.before, old).zip(block(&self.after, new));
        blocks.is_some_and(|(old, new)| old.and_then(|old| partners.of[old]) == new || old.is_none() || new.is_none())
    }

    /// A line that defines a name goes with that name, and any other as it is aligned.
    pub fn lines(&self, aligned: &[(Pair, Likeness)], partners: &Partners) -> Vec<Option<usize>> {
        let Sides { before, after, .. } = self;
        let by_name = |old: usize| {
            let name = before.result(old).filter(|&name| before.definitions[name] == Some(old))?;
            after.definitions[partners.of[name]?].filter(|&new| after.result(new).is_some())
        };
        let mut lines: Vec<Option<usize>> = (0..before.lines.len()).map(by_name).collect();
        let mut is_taken = vec![false; after.lines.len()];
        lines.iter().flatten().for_each(|&new| is_taken[new] = true);
        let entries =
            [before, after].map(|side| side.lines.iter().position(|line| line.is_label() && line.text.is_empty()));
        for (old, new) in entries[0].zip(entries[1]).into_iter().chain(aligned.iter().map(|it| it.0)) {
            if lines[old].is_none() && !is_taken[new] && before.result(old).and(after.result(new)).is_none() {
                lines[old] = Some(new);
                is_taken[new] = true;
            }
        }
        lines
    }
}
