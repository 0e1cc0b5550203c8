//! Where an attribute may stand, on which types, and beside which others.
//!
//! `spelling` has the rules of LLVM's parser, which hold wherever an attribute is written. The rest
//! hold only for what a function or a call uses, so a group is judged at its `#N`.

mod function;
mod owner;
mod spelling;
mod value;

pub use function::OfFunction;
use owner::{Owner, OwnerKind};
use spelling::check_spelling;

use super::body::Site;
use super::checker::Checker;
use super::verdict::Checked;
use crate::llvm::model::{Call, Global};
use crate::llvm::syntax::names::reserved;

pub fn check_groups(checker: Checker<'_>) {
    for placed in checker.tables.groups.iter().flat_map(|group| &group.attributes) {
        checker.report(check_spelling(checker, placed, true));
    }
}

pub fn check_global(checker: Checker<'_>, global: &Global) -> Checked {
    let attributes = &global.attributes[..];
    attributes.iter().try_for_each(|placed| check_spelling(checker, placed, false))?;
    // LLVM replaces the attributes of an intrinsic with its own.
    let Some(signature) = global.signature().filter(|_| reserved(&global.name).is_none()) else { return Ok(()) };
    let result = &signature.result;
    let fixed = signature.parameters.len();
    check_owner(Owner { checker, attributes, kind: OwnerKind::Function(global), result, fixed })
}

/// A call that `is_exempt` is held only to the parser's rules, as one is that LLVM replaces as it reads it.
pub fn check_call(site: Site<'_>, call: &Call, is_exempt: bool) -> Checked {
    let checker = site.checker;
    let attributes = &call.attributes[..];
    attributes.iter().try_for_each(|placed| check_spelling(checker, placed, false))?;
    let Some((result, fixed)) = site.result_and_fixed_count().filter(|_| !is_exempt && !attributes.is_empty()) else {
        return Ok(());
    };
    check_owner(Owner { checker, attributes, kind: OwnerKind::Call(site, call), result, fixed })
}

fn check_owner(owner: Owner<'_>) -> Checked {
    value::check(owner)?;
    function::check(owner)
}
