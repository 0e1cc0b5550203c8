//! The function or the call that attributes belong to.

use crate::llvm::model::{Call, Global, PlacedAttribute, Type};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;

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
    pub fn parameter(self, index: usize) -> Option<&'a Type> {
        match self.kind {
            OwnerKind::Function(function) => function.parameters.get(index).map(|it| &it.ty),
            OwnerKind::Call(site, _) => site.instruction.arguments().get(index).map(|it| &it.ty),
        }
    }
}
