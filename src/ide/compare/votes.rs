//! What two aligned lines say of their names.

use rustc_hash::FxHashMap;

use super::alignment::{Likeness, Pair};
use super::side::Side;
use crate::ir::{LineKind, Occasion, Space, Spelt};

/// Two lines stand in the same place. It counts twice if their operands agree.
const PLACE: u32 = 2;
/// Two names are the same operand of two lines. That outweighs a place, which is open to doubt among alike lines.
const USE: u32 = 3;
const HINT: u32 = 1;
/// Two parameters have the same position, in lists of the same length.
const CERTAIN: u32 = 1 << 24;

/// How much speaks for each pair of names.
pub type Votes = FxHashMap<Pair, u32>;

/// `earlier` has the partners of the last election, which tell whose operands agree.
pub fn vote(
    [before, after]: [&Side<'_, '_>; 2],
    (old, new): Pair,
    likeness: Likeness,
    earlier: &[Option<usize>],
    votes: &mut Votes,
) {
    let mut add = |names: Pair, weight: u32| {
        let sum = votes.entry(names).or_default();
        *sum = sum.saturating_add(weight);
    };
    let is_close = likeness != Likeness::Opcode;
    let operands = operands([before, after], (old, new));
    for &((old_name, new_name), purpose) in &operands {
        let is_in_phi = before.lines[old].kind == LineKind::Phi;
        let shapes = before.definition(old_name).zip(after.definition(new_name)).map(|it| (it.0.shape, it.1.shape));
        let is_plain = is_close && shapes.is_none_or(|(old, new)| old == new);
        add((old_name, new_name), if is_plain && (!is_in_phi || purpose == Occasion::Target) { USE } else { HINT });
    }

    let defined = |side: &Side<'_, '_>, line| side.names_in(line, |_, purpose| purpose == Occasion::Definition);
    let old_names = defined(before, old);
    let new_names = defined(after, new);
    let values = || operands.iter().filter(|((name, _), _)| !before.names[*name].is_slot());
    let do_agree = values().next().is_some() && values().all(|((old, new), _)| earlier[*old] == Some(*new));
    let weight = match before.lines[old].kind {
        LineKind::Header if old_names.len() == new_names.len() => CERTAIN,
        _ if !is_close => HINT + u32::from(do_agree) * PLACE,
        _ if likeness == Likeness::Expression && values().next().is_some() => 2 * PLACE,
        _ => PLACE + u32::from(do_agree) * PLACE,
    };
    old_names.iter().zip(&new_names).for_each(|(old, new)| add((old.0, new.0), weight));

    let labels = before.labels[old].zip(after.labels[new]);
    if let Some((old_label, new_label)) = labels
        && let Some(blocks) = before.result(old_label).zip(after.result(new_label))
    {
        let are_first = old == old_label + 1 && new == new_label + 1;
        let are_last = before.ends_block(old) && after.ends_block(new);
        if are_first || are_last {
            add(blocks, if likeness == Likeness::Expression { PLACE } else { HINT });
        }
    }
}

/// The operands that stand in the same place in two lines.
pub fn operands([before, after]: [&Side<'_, '_>; 2], (old, new): Pair) -> Vec<(Pair, Occasion)> {
    let mut pairs = Vec::new();
    for space in [None, Some(Space::Metadata), Some(Space::Attributes), Some(Space::Global)] {
        let wanted = |name: Spelt<'_>, purpose| purpose != Occasion::Definition && name.space() == space;
        let old = before.names_in(old, wanted);
        let new = after.names_in(new, wanted);
        if old.len() == new.len() {
            let places = old.into_iter().zip(new).filter(|(old, new)| old.1 == new.1);
            pairs.extend(places.map(|(old, new)| ((old.0, new.0), old.1)));
        }
    }
    pairs
}
