//! A call of an intrinsic, as the rules for single ones see it.

use crate::llvm::model::{Call, Operand, Slot, Type, find_attribute};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions;

/// A call whose types have been found to suit its intrinsic.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub site: Site<'a>,
    pub call: &'a Call,
    /// Without `llvm.` and the type suffixes.
    pub name: &'static str,
    pub arguments: &'a [Operand],
    pub result: &'a Type,
}

pub fn demand_element_type(site: Site<'_>, call: &Call, index: u32) -> Checked {
    let Some(argument) = site.instruction.arguments().get(index as usize) else { return Ok(()) };
    let is_stated = find_attribute(&call.attributes, Slot::Parameter(index), "elementtype").is_some();
    let is_right = is_stated || !site.checker.enforces(restrictions::ELEMENT_TYPES);
    demand!(is_right, InvalidIntrinsic, argument.whole_span(), "this argument needs `elementtype(...)` after its type");
    Ok(())
}
