//! The function or the call that attributes belong to.

use crate::llvm::model::{Call, Global, PlacedAttribute, Type};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::syntax::names::reserved;

/// What a function and a call have in common.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub checker: Checker<'a>,
    pub attributes: &'a [PlacedAttribute],
    pub kind: OwnerKind<'a>,
    pub result: &'a Type,
    /// The number of parameters, without a call's variable arguments.
    pub fixed: usize,
}

#[derive(Clone, Copy)]
pub enum OwnerKind<'a> {
    Function(&'a Global),
    Call(Site<'a>, &'a Call),
}

impl<'a> Owner<'a> {
    pub fn is_variadic(self) -> bool {
        let written = match self.kind {
            OwnerKind::Function(function) => Some(&function.ty),
            OwnerKind::Call(site, _) => site.instruction.ty.as_ref(),
        };
        written.and_then(|it| self.checker.types.function(&it.ty)).is_some_and(|signature| signature.variadic)
    }

    pub fn is_intrinsic(self) -> bool {
        match self.kind {
            OwnerKind::Function(function) => reserved(&function.name).is_some(),
            OwnerKind::Call(site, _) => site.intrinsic().is_some(),
        }
    }

    pub fn parameter(self, index: usize) -> Option<&'a Type> {
        match self.kind {
            OwnerKind::Function(function) => function.parameters.get(index).map(|it| &it.ty),
            OwnerKind::Call(site, _) => site.instruction.arguments().get(index).map(|it| &it.ty),
        }
    }
}
