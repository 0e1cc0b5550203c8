//! The string attributes whose values LLVM reads.

use super::of_function::OfFunction;
use super::owner::{Owner, OwnerKind};
use crate::llvm::literals::vector_variant;
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::releases::OLDEST;
use crate::llvm::tables::restrictions::{self, Restriction};
use crate::llvm::tables::string_attributes::{EXCLUSIVE_STATES, TextValue, text_value};
use crate::rules::wording::counted;

const DENORMALS: &[&str] = &["", "ieee", "preserve-sign", "positive-zero", "dynamic"];

pub fn is_read(key: &str) -> bool {
    key.starts_with("aarch64_") || text_value(key).is_some()
}

/// Completes a sentence about a string attribute of a function or a call.
pub fn problem(owner: Owner<'_>, set: OfFunction<'_>, key: &str, value: &str) -> Option<String> {
    let checker = owner.checker;
    if let Some(wanted) = wanted_of_function(owner, key, value).or_else(|| wanted(checker, key, value)) {
        return Some(format!("takes {wanted}"));
    }
    match (key, owner.kind) {
        ("sign-return-address-key", _) if checker.enforces(restrictions::LONE_SIGNING_KEYS) => {
            let is_alone = set.text("sign-return-address").is_none() && !set.has_unknown_group();
            is_alone.then(|| "needs `\"sign-return-address\"` beside it".to_owned())
        }
        ("aarch64_zt0_undef", OwnerKind::Function(_)) if checker.enforces(restrictions::UNDEFINED_ZT0) => {
            Some("is only for calls".to_owned())
        }
        _ if key.starts_with("aarch64_") => {
            rival(checker, set, key).map(|rival| format!("cannot stand beside `\"{rival}\"`"))
        }
        _ => None,
    }
}

/// Of two states that exclude each other, the earlier in the table is blamed.
fn rival(checker: Checker<'_>, set: OfFunction<'_>, key: &str) -> Option<&'static str> {
    let known = |states: &'static [(&str, u8)]| states.iter().filter(move |(_, since)| holds(checker, *since));
    let later = EXCLUSIVE_STATES.iter().flat_map(|states| known(states).skip_while(|(own, _)| *own != key).skip(1));
    later.map(|(other, _)| *other).find(|other| set.text(other).is_some())
}

fn holds(checker: Checker<'_>, since: u8) -> bool {
    since == OLDEST || checker.enforces(Restriction(since))
}

/// What a string attribute takes, if that is not what it has.
pub fn wanted(checker: Checker<'_>, key: &str, value: &str) -> Option<String> {
    let (demand, since) = text_value(key)?;
    let mut parts = value.split(',');
    let wanted = match demand {
        TextValue::Boolean if !matches!(value, "true" | "false" | "") => r#"one of `"true"`, `"false"`"#.to_owned(),
        TextValue::OneOf(words) if !words.contains(&value) => one_of(words),
        TextValue::Unsigned if unsigned(value).is_none() => "an unsigned integer".into(),
        TextValue::Name if value.is_empty() => "a name".into(),
        TextValue::Denormals if !value.splitn(2, ',').all(|mode| DENORMALS.contains(&mode)) => {
            format!("one or two of {}", DENORMALS[1..].join(", "))
        }
        TextValue::Features if !value.is_empty() && !parts.all(|it| it.starts_with(['+', '-'])) => {
            "features that each start with `+` or `-`".into()
        }
        _ => return None,
    };
    holds(checker, since).then_some(wanted)
}

/// The same for those that describe the function's parameters.
fn wanted_of_function(owner: Owner<'_>, key: &str, value: &str) -> Option<String> {
    let (demand, since) = text_value(key)?;
    let wanted = match demand {
        TextValue::Variants => match vector_variant::parameter_count(value) {
            Some(count) if count == owner.fixed => return None,
            Some(count) => format!("a name for {}, but this one is for {count}", counted(owner.fixed, "parameter")),
            None => "a mangled name such as `_ZGVnN2v_scalar(vector)`".into(),
        },
        TextValue::Format => {
            let parts: Vec<&str> = value.split(',').collect();
            let last = owner.fixed + usize::from(owner.is_variadic());
            // LLVM 23 takes 0 for a `va_list`.
            let first = usize::from(owner.checker.is_for_referee());
            match parts[..] {
                [_, _, position, _, _, ..] if unsigned(position).is_some_and(|it| (first..=last).contains(&it)) => {
                    return None;
                }
                [_, _, _, _, _, ..] => format!("the position of an argument, from 1 to {last}, as its third part"),
                _ => "at least five parts, with commas between them".into(),
            }
        }
        _ => return None,
    };
    holds(owner.checker, since).then_some(wanted)
}

/// The values that a string attribute may have, for a message.
pub fn one_of(words: &[&str]) -> String {
    let quoted: Vec<_> = words.iter().filter(|word| !word.is_empty()).map(|word| format!("`\"{word}\"`")).collect();
    format!("one of {}", quoted.join(", "))
}

fn unsigned(text: &str) -> Option<usize> {
    text.parse::<u32>().ok().filter(|_| !text.starts_with('+')).map(|number| number as usize)
}
