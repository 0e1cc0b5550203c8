//! A call of an intrinsic, as the rules for single ones see it.

use std::ops::RangeInclusive;

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::edit::add_element_type;
use crate::llvm::model::{Call, Operand, PlacedAttribute, Slot, Type, Types, find_attribute};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions::Restriction;
use crate::text::Span;

/// A call whose types have been found to suit its intrinsic.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub site: Site<'a>,
    pub call: &'a Call,
    /// The one that judges it.
    pub release: u8,
    /// The present name, without `llvm.` and the type suffixes.
    pub name: &'static str,
    /// It has an older name or signature.
    pub is_old: bool,
    pub arguments: &'a [Operand],
    pub result: &'a Type,
}

impl<'a> Use<'a> {
    pub fn types(self) -> &'a Types<'a> {
        self.site.checker.types
    }

    pub fn enforces(self, restriction: Restriction) -> bool {
        Restriction(self.release) >= restriction
    }

    pub fn attribute(self, position: usize, name: &str) -> Option<&'a PlacedAttribute> {
        find_attribute(&self.call.attributes, Slot::Parameter(position as u32), name)
    }

    /// `None` for anything but a pointer or a vector of them.
    pub fn address_space(self, ty: &Type) -> Option<u32> {
        let Type::Pointer(space, _) = self.types().scalar(ty) else { return None };
        self.types().address_space(*space)
    }

    pub fn demand_element_type(self, position: usize) -> Checked {
        let Some(argument) = self.arguments.get(position) else { return Ok(()) };
        if self.attribute(position, "elementtype").is_some() {
            return Ok(());
        }
        let message = "this argument needs `elementtype(...)` after its type";
        let fixes = Vec::from_iter(add_element_type(argument));
        let error = Diagnostic::new(Code::InvalidIntrinsic, argument.whole_span(), message);
        Err(error.fixed_by(move |_, _| fixes.clone()).into())
    }
}

/// The error for an argument without an attribute, with the fix of adding it.
pub fn lacking(argument: &Operand, attribute: &str, message: impl Into<String>) -> Box<Diagnostic> {
    let rewrite = Rewrite::replacing(Span::at(argument.ty_span.end), format!(" {attribute}"));
    let error = Diagnostic::new(Code::InvalidIntrinsic, argument.whole_span(), message);
    error.with_fix(Fix::new(format!("Add `{attribute}`"), rewrite)).into()
}

pub fn literal(operand: &Operand) -> Option<u128> {
    let Type::Integer(bits) = operand.ty else { return None };
    operand.value.unsigned(bits)
}

pub fn signed_literal(operand: &Operand) -> Option<i128> {
    let Type::Integer(bits @ 1..=128) = operand.ty else { return None };
    operand.signed(bits)
}

pub fn within(operand: &Operand, range: RangeInclusive<u128>) -> Checked {
    let fits = literal(operand).is_none_or(|value| range.contains(&value));
    demand!(fits, InvalidIntrinsic, operand.span, "this must be from {} to {}", range.start(), range.end());
    Ok(())
}
