//! Where an attribute may stand, on which types, and beside which others.
//!
//! `spelling` has the rules of LLVM's parser, which hold wherever an attribute is written. The rest
//! hold only for what a function or a call uses, so a group is judged at its `#N`.

mod function;
mod of_call;
mod of_function;
mod owner;
mod spelling;
mod strings;
mod value;
pub mod zeroed_variants;

pub use of_call::OfCall;
pub use of_function::{OfFunction, declared_by, has_own_attributes};
use owner::{Owner, OwnerKind};
use spelling::check_spelling;
pub use strings::one_of;

use super::body::Site;
use super::checker::Checker;
use super::verdict::Checked;
use crate::ir::Diagnostic;
use crate::llvm::model::{Call, Global, PlacedAttribute};
use crate::llvm::syntax::names::reserved;

pub fn check_groups(checker: Checker<'_>) {
    for placed in checker.tables.groups.iter().flat_map(|group| &group.attributes) {
        checker.report(check_spelling(checker, placed, true));
    }
}

pub fn check_global(checker: Checker<'_>, global: &Global) {
    let attributes = &global.attributes[..];
    let mut errors = misspelt(checker, attributes);
    let is_replaced = reserved(&global.name).is_some_and(has_own_attributes);
    if let Some(signature) = global.signature().filter(|_| errors.is_empty() && !is_replaced) {
        let result = &signature.result;
        let fixed = signature.parameters.len();
        errors = check_owner(Owner { checker, attributes, kind: OwnerKind::Function(global), result, fixed });
    }
    errors.into_iter().for_each(|error| checker.note(error));
}

/// A call that `is_exempt` is held only to the parser's rules, as one is that LLVM replaces as it reads it.
///
/// Each wrong attribute is a mistake of its own, so this gives up at the first only after noting the others.
pub fn check_call(site: Site<'_>, call: &Call, is_exempt: bool) -> Checked {
    let checker = site.checker;
    let attributes = &call.attributes[..];
    let mut errors = misspelt(checker, attributes);
    let is_judged = errors.is_empty() && !is_exempt && !attributes.is_empty();
    if let Some((result, fixed)) = site.result_and_fixed_count().filter(|_| is_judged) {
        errors = check_owner(Owner { checker, attributes, kind: OwnerKind::Call(site, call), result, fixed });
    }
    let mut errors = errors.into_iter().map(Box::new);
    let first = errors.next();
    errors.for_each(|error| checker.report_within(site.span(), Err(error)));
    first.map_or(Ok(()), Err)
}

fn misspelt(checker: Checker<'_>, attributes: &[PlacedAttribute]) -> Vec<Diagnostic> {
    let by_slot = attributes.chunk_by(|one, next| one.slot == next.slot);
    let first_wrong = |together: &[_]| together.iter().find_map(|placed| check_spelling(checker, placed, false).err());
    by_slot.filter_map(first_wrong).map(|error| *error).collect()
}

fn check_owner(owner: Owner<'_>) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    value::check(owner, &mut errors);
    function::check(owner, &mut errors);
    errors
}
