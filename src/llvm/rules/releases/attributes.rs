//! The attributes on which older releases are stricter than newer ones.

use crate::llvm::model::{Argument, Attribute, FunctionType, PlacedAttribute, Slot, find_attribute};
use crate::llvm::rules::attributes::{OfFunction, one_of};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::relaxations::*;
use crate::llvm::tables::restrictions;

/// Those of a function or a call of this signature.
pub fn check(checker: Checker<'_>, attributes: &[PlacedAttribute], signature: &FunctionType) -> Checked {
    for placed in attributes {
        match (placed.slot, placed.attribute.keyword(), placed.attribute.arguments()) {
            (Slot::Result, Some("alignstack"), _) => checker.needs(true, ALIGNED_RESULTS, placed.span)?,
            (slot, Some("nofpclass"), _) => {
                let ty = match slot {
                    Slot::Parameter(index) => signature.parameters.get(index as usize),
                    Slot::Result | Slot::Function => Some(&signature.result),
                };
                let is_struct = ty.is_some_and(|ty| checker.types.structure(ty).is_some());
                checker.needs(is_struct, FLOAT_STRUCTS, placed.span)?;
            }
            (slot, Some("align"), [Argument::Number(Some(bytes))]) if *bytes > LARGEST_OLD_ALIGNMENT.into() => {
                let is_copied = find_attribute(attributes, slot, "byval").is_some();
                let is_limited = is_copied && checker.enforces(restrictions::HUGE_ARGUMENTS);
                checker.needs(is_limited, LARGE_ALIGNMENTS, placed.span)?;
            }
            _ => {}
        }
    }
    let set = OfFunction::new(checker, attributes);
    for (placed, attribute) in set.all() {
        if let Some(message) = rival_claim(checker, set, attribute).or_else(|| wrong_text(checker, set, attribute)) {
            return Err(set.blame(placed, message).into());
        }
    }
    Ok(())
}

fn rival_claim(checker: Checker<'_>, set: OfFunction<'_>, attribute: &Attribute) -> Option<String> {
    let release = checker.chosen_among(SEPARATE_MEMORY_CLAIMS)?;
    let name = attribute.keyword()?;
    let (rival, _) = RIVAL_MEMORY_CLAIMS.iter().find(|(rival, it)| *it == name && set.find(rival).is_some())?;
    Some(format!("in LLVM {release}, `{name}` cannot stand beside `{rival}`"))
}

fn wrong_text(checker: Checker<'_>, set: OfFunction<'_>, attribute: &Attribute) -> Option<String> {
    let Attribute::Text(pair) = attribute else { return None };
    let (key, value) = &**pair;
    let release = checker.source.options.release?;
    let (_, words, _) = OLD_TEXT_VALUES.iter().find(|(name, _, releases)| name == key && releases.include(release))?;
    let is_overridden = set.text(key).is_some_and(|(_, last)| last != value);
    if is_overridden || words.contains(&value.as_str()) {
        return None;
    }
    Some(format!("in LLVM {release}, `\"{key}\"` takes {}", one_of(words)))
}
