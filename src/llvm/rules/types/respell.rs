//! The fixes for an operand whose written type is not the one that its value has.
//!
//! The written type may be the slip, or the value may lack a conversion. The instruction tells which is likelier.

use super::unloaded::scans;
use crate::ir::{Fix, Source};
use crate::llvm::edit::{Address, Mismatch, Offers, change_type, suits};
use crate::llvm::model::{Instruction, Operand, Tables, Type, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::typing::{call_signature, callee_signature, casts, own_type};

pub enum Respelling {
    Address(Box<Address>),
    Value { mismatch: Box<Mismatch>, retype: Option<(Fit, Fix)> },
}

/// How an instruction would take another type for an operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// It would be as sound, and its result the same.
    Allowed,
    /// The rest of it calls for just that type.
    Needed,
}

impl Respelling {
    /// `own` is the value's type.
    pub fn new(checker: Checker<'_>, holder: &Instruction, operand: &Operand, own: &Type) -> Respelling {
        let is_address = holder.addressed().is_some_and(|access| std::ptr::eq(access.pointer, operand));
        match Address::new(checker.source, checker.types, holder).filter(|_| is_address) {
            Some(address) => Respelling::Address(Box::new(address)),
            // Only a pointer will do there, so no conversion can help.
            None if is_address && checker.types.is_pointer(own) => {
                Respelling::of_value(checker, operand, own, own, None)
            }
            None => {
                let wanted = wanted_type(checker, Some(holder), operand);
                Respelling::of_value(checker, operand, own, &wanted, fit(checker, holder, operand, own))
            }
        }
    }

    pub fn of_value(
        checker: Checker<'_>,
        operand: &Operand,
        own: &Type,
        wanted: &Type,
        fit: Option<Fit>,
    ) -> Respelling {
        let fit = fit.filter(|_| !operand.ty_span.is_empty() && own.is_known());
        Respelling::Value {
            mismatch: Box::new(Mismatch::new(checker.source, checker.types, operand, wanted)),
            retype: fit.map(|fit| (fit, change_type(operand.ty_span, own))),
        }
    }

    pub fn offers(&self, source: Source<'_>) -> Offers {
        let (mismatch, retype) = match self {
            Respelling::Address(address) => return address.offers(source),
            Respelling::Value { mismatch, retype } => (mismatch, retype.clone()),
        };
        let mut offers = mismatch.offers(source);
        match retype {
            Some((Fit::Needed, fix)) => offers.likely.insert(0, fix),
            Some((Fit::Allowed, fix)) => offers.likely.push(fix),
            None => {}
        }
        offers
    }
}

/// The type that is written for an operand, or for a callee the one that its call implies.
pub fn wanted_type(checker: Checker<'_>, holder: Option<&Instruction>, operand: &Operand) -> Type {
    let types = checker.types;
    match (&operand.ty, holder.filter(|it| it.call().is_some_and(|call| std::ptr::eq(&call.callee, operand)))) {
        (Type::Pointer(space, _), Some(call)) if types.writes_pointees() => {
            types.pointer_to(&Type::Function(call_signature(types, call)), *space)
        }
        (Type::Pointer(space, _), Some(_)) => types.pointer(*space),
        (written, _) => written.clone(),
    }
}

fn fit(checker: Checker<'_>, holder: &Instruction, operand: &Operand, ty: &Type) -> Option<Fit> {
    let Checker { source, types, .. } = checker;
    let is_alike = std::mem::discriminant(types.resolve(ty)) == std::mem::discriminant(types.resolve(&operand.ty));
    let is_it = |other: &Operand| std::ptr::eq(other, operand);
    let needed = |wanted: &Type| types.same(wanted, ty).then_some(Fit::Needed);
    let is_allowed = match holder.view() {
        View::Store { value, pointer } if is_it(value) && types.compares_pointees() => {
            return needed(types.pointee(&pointer.ty).unwrap_or(ty));
        }
        View::Store { value, .. } => is_it(value),
        View::Compare { left, right } => {
            is_alike && types.length(ty).is_none() && [left, right].iter().all(|it| suits(source, types, it, ty))
        }
        View::ElementPointer { indices, .. } => indices.iter().any(is_it) && types.is_integer(ty),
        View::ExtractElement { index, .. } => is_it(index) && types.is_integer(ty),
        View::Alloca { .. } => types.is_integer(ty),
        View::Return { .. } => {
            let header = Tables::of(source.unit).header_of(source.context_at(operand.span.start)?.index)?;
            return needed(&header.signature()?.result);
        }
        View::Cast { to, .. } => casts::is_valid(types, holder.opcode, ty, &to.ty),
        View::Call { call, ty: written, arguments, .. } if let Some(index) = arguments.iter().position(is_it) => {
            let callee = own_type(source, types, &call.callee);
            let pointee = callee.as_ref().and_then(|callee| types.function(types.pointee(callee)?));
            match types.function(&written.ty).or(pointee).or(callee_signature(types, holder)) {
                Some(signature) if let Some(parameter) = signature.parameters.get(index) => return needed(parameter),
                Some(_) if scans(call) && types.is_pointer(ty) => return Some(Fit::Needed),
                Some(signature) => signature.variadic,
                None => true,
            }
        }
        _ => false,
    };
    is_allowed.then_some(Fit::Allowed)
}
