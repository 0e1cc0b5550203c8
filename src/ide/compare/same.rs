//! Whether two whole prints differ in nothing but their numbers and comments.

use rustc_hash::FxHashMap;

use crate::ir::{Listed, Space, Spelt};

/// What may have new numbers, besides values and blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Renumbered {
    Nothing,
    /// Metadata nodes and attribute groups.
    Annotations,
    /// Globals without a name too.
    All,
}

impl Renumbered {
    pub fn includes(self, space: Space) -> bool {
        self == Renumbered::All || self == Renumbered::Annotations && space != Space::Global
    }
}

pub fn are_same(before: &[Listed<'_>], after: &[Listed<'_>], renumbered: Renumbered) -> bool {
    let mut forward = FxHashMap::default();
    let mut backward = FxHashMap::default();
    let mut correspond = |old, new| match (old, new) {
        (Spelt::Word(_), _) | (_, Spelt::Word(_)) => old == new,
        (Spelt::Slot { space, .. }, _) if !renumbered.includes(space) => old.in_any_print() == new.in_any_print(),
        _ => *forward.entry(old).or_insert(new) == new && *backward.entry(new).or_insert(old) == old,
    };
    before.len() == after.len()
        && before.iter().zip(after).all(|(old, new)| {
            old.words().eq(new.words())
                && old.names.iter().zip(&new.names).all(|(old, new)| correspond(old.name, new.name))
        })
}
