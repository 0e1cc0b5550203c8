//! Reads the attributes of a call together with those of the function that it names.

use super::of_function::{OfFunction, declared_by, has_own_attributes};
use crate::llvm::model::{Attribute, Call, GlobalKind, GlobalSummary, Type, Value, of_parameter};
use crate::llvm::rules::body::Site;

use crate::llvm::typing::call_signature;

#[derive(Clone, Copy)]
pub struct OfCall<'a> {
    site: Site<'a>,
    call: &'a Call,
    callee: Callee<'a>,
}

#[derive(Clone, Copy)]
enum Callee<'a> {
    Function(&'a GlobalSummary),
    /// Also an alias, or inline assembly.
    Indirect,
    Unknown,
}

impl<'a> OfCall<'a> {
    pub fn new(site: Site<'a>) -> Option<OfCall<'a>> {
        let call = site.instruction.call()?;
        let callee = match &call.callee.value {
            Value::Global(key) => match site.checker.types.global(key) {
                Some(function) if function.kind == GlobalKind::Function => Callee::Function(function),
                Some(_) => Callee::Indirect,
                None => Callee::Unknown,
            },
            Value::Expression(_) | Value::Unknown => Callee::Unknown,
            _ => Callee::Indirect,
        };
        Some(OfCall { site, call, callee })
    }

    pub fn is_callee_unknown(self) -> bool {
        matches!(self.callee, Callee::Unknown) && !self.has_own_attributes()
    }

    /// LLVM gives an intrinsic that it knows its own attributes, whatever is declared.
    fn has_own_attributes(self) -> bool {
        self.site.intrinsic().is_some_and(has_own_attributes)
    }

    /// The function that the call names, if the call has its type and its declaration counts.
    pub fn direct_callee(self) -> Option<&'a GlobalSummary> {
        let Callee::Function(function) = self.callee else { return None };
        let types = self.site.checker.types;
        let has_type = || types.same(&function.ty, &Type::Function(call_signature(types, self.site.instruction)));
        (!self.has_own_attributes() && has_type()).then_some(function)
    }

    /// Whether the call or its callee has an attribute. This and the next two give `None` if that cannot be told.
    pub fn has(self, name: &str) -> Option<bool> {
        match (self.has_written(name), self.callee_has(name)) {
            (Some(true), _) | (_, Some(true)) => Some(true),
            (written, declared) => written.and(declared),
        }
    }

    pub fn has_written(self, name: &str) -> Option<bool> {
        is_among(name, OfFunction::new(self.site.checker, &self.call.attributes).all().map(|(_, it)| it))
    }

    pub fn callee_has(self, name: &str) -> Option<bool> {
        match self.callee {
            _ if self.has_own_attributes() => None,
            Callee::Function(function) => is_among(name, declared_by(self.site.checker, function)),
            Callee::Indirect => Some(false),
            Callee::Unknown => None,
        }
    }

    /// The attributes of the callee's parameters. They count only if the call has its type.
    pub fn declared(self, name: &'a str) -> impl Iterator<Item = (usize, &'a Attribute)> {
        let named = move |it: &'a GlobalSummary| {
            it.attributes.of_parameters().filter(move |(_, it)| it.keyword() == Some(name))
        };
        let is_marked = matches!(self.callee, Callee::Function(function) if named(function).next().is_some());
        is_marked.then(|| self.direct_callee()).flatten().into_iter().flat_map(named)
    }

    /// Whether one argument may have an attribute, here or in the callee.
    pub fn argument_may_have(self, index: usize, name: &str) -> bool {
        let is_it = |attribute: &Attribute| attribute.keyword() == Some(name);
        of_parameter(&self.call.attributes, index).iter().any(|placed| is_it(&placed.attribute))
            || match self.callee {
                Callee::Function(it) => it.attributes.of_parameters().any(|(own, it)| own == index && is_it(it)),
                other => matches!(other, Callee::Unknown),
            }
    }

    /// The positions of the arguments that have an attribute, here or in the callee, in order.
    pub fn arguments_with(self, name: &'a str) -> Vec<usize> {
        let written = self.call.attributes.iter().filter(|placed| placed.attribute.keyword() == Some(name));
        let mut positions: Vec<usize> = written.filter_map(|placed| placed.slot.parameter()).collect();
        positions.extend(self.declared(name).map(|(index, _)| index));
        positions.retain(|&index| index < self.site.instruction.arguments().len());
        positions.sort_unstable();
        positions.dedup();
        positions
    }
}

fn is_among<'a>(name: &str, attributes: impl Iterator<Item = &'a Attribute>) -> Option<bool> {
    let mut found = Some(false);
    for attribute in attributes {
        match attribute {
            Attribute::Keyword(info, _) if info.name == name => return Some(true),
            Attribute::Group(_) => found = None,
            _ => {}
        }
    }
    found
}
