//! Where an attribute may stand, on which types, and beside which others.
//!
//! `spelling` has the rules of LLVM's parser, which hold wherever an attribute is written. The rest
//! hold only for what a function or a call uses, so a group is judged at its `#N`.

mod function;
mod spelling;
mod value;

pub use function::OfFunction;
pub use spelling::check_spelling;

use super::{Checked, Site, Verifier, reserved};
use crate::llvm::model::{Call, Global, PlacedAttribute, Slot, Type};

/// What a function and a call have in common.
#[derive(Clone, Copy)]
struct Owner<'a> {
    verifier: Verifier<'a>,
    attributes: &'a [PlacedAttribute],
    kind: OwnerKind<'a>,
    result: &'a Type,
    /// The number of parameters, without a call's variable arguments.
    fixed: usize,
}

#[derive(Clone, Copy)]
enum OwnerKind<'a> {
    Function(&'a Global),
    Call(Site<'a>, &'a Call),
}

impl<'a> Owner<'a> {
    fn parameter(self, index: usize) -> Option<&'a Type> {
        match self.kind {
            OwnerKind::Function(function) => function.parameters.get(index).map(|it| &it.ty),
            OwnerKind::Call(site, _) => site.instruction.arguments().get(index).map(|it| &it.ty),
        }
    }

    fn check(self) -> Checked {
        value::check(self)?;
        function::check(self)
    }
}

pub fn check_global(verifier: Verifier<'_>, global: &Global) -> Checked {
    let attributes = &global.attributes[..];
    attributes.iter().try_for_each(|placed| check_spelling(verifier, placed, false))?;
    // LLVM replaces the attributes of an intrinsic with its own.
    let Some(signature) = global.signature().filter(|_| reserved(&global.name).is_none()) else { return Ok(()) };
    let (result, fixed) = (&signature.result, signature.parameters.len());
    Owner { verifier, attributes, kind: OwnerKind::Function(global), result, fixed }.check()
}

/// A call that `is_exempt` is held only to the parser's rules, as one is that LLVM replaces as it reads it.
pub fn check_call(site: Site<'_>, call: &Call, is_exempt: bool) -> Checked {
    let (verifier, attributes) = (site.verifier, &call.attributes[..]);
    attributes.iter().try_for_each(|placed| check_spelling(verifier, placed, false))?;
    let Some((result, fixed)) = site.result_and_fixed_count().filter(|_| !is_exempt && !attributes.is_empty()) else {
        return Ok(());
    };
    Owner { verifier, attributes, kind: OwnerKind::Call(site, call), result, fixed }.check()
}

pub fn find<'a>(attributes: &'a [PlacedAttribute], slot: Slot, name: &str) -> Option<&'a PlacedAttribute> {
    attributes.iter().find(|placed| placed.slot == slot && placed.attribute.keyword() == Some(name))
}
