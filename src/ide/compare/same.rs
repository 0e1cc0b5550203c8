//! Whether two whole prints differ in nothing but their numbers and comments.

use rustc_hash::FxHashMap;

use crate::ir::{Listed, Spelt};

/// With `slots_are_fixed`, each metadata node and attribute group must have kept its number.
pub fn are_same(before: &[Listed<'_>], after: &[Listed<'_>], slots_are_fixed: bool) -> bool {
    let mut forward = FxHashMap::default();
    let mut backward = FxHashMap::default();
    let mut correspond = |old, new| match (old, new) {
        (Spelt::Word(_), _) | (_, Spelt::Word(_)) => old == new,
        (Spelt::Slot { .. }, _) if slots_are_fixed => old.in_any_print() == new.in_any_print(),
        _ => *forward.entry(old).or_insert(new) == new && *backward.entry(new).or_insert(old) == old,
    };
    before.len() == after.len()
        && before.iter().zip(after).all(|(old, new)| {
            old.words().eq(new.words())
                && old.names.iter().zip(&new.names).all(|(old, new)| correspond(old.name, new.name))
        })
}
