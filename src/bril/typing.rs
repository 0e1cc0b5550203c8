//! The type of each variable of a function, and the type that each place calls for.

use std::any::Any;

use super::listing::{Listing, PLACEHOLDER};
use super::ops::{Op, Takes};
use super::types::{Signature, Type};
use crate::flow::Id;
use crate::ir::{
    Body, DefId, EntryId, Function, Imports, InstId, NameId, Naming, Role, Semantics, Sort, Typing, UseId,
};

pub struct Types {
    defs: Vec<Option<Type>>,
    /// Unknown for a variable whose definitions disagree, so that its uses add no more errors.
    variables: Vec<Option<Type>>,
    expected: Vec<Option<Type>>,
    placeholders: Vec<bool>,
}

impl Types {
    pub fn new(body: &Body, listing: &Listing, imports: &Imports) -> Types {
        let defs: Vec<Option<Type>> =
            listing.declared.iter().map(|written| written.and_then(|it| it.meaning)).collect();
        let mut variables = vec![None; body.names.len()];
        let mut narrowest: Vec<Option<Type>> = vec![None; body.names.len()];
        let mut disputed = Vec::new();
        for (def, declared) in body.defs.iter().zip(&defs) {
            let (Naming::Written(name), Some(declared)) = (def.naming, *declared) else { continue };
            variables[name.index()].get_or_insert(declared);
            let so_far = narrowest[name.index()].get_or_insert(declared);
            if so_far.agrees_with(declared) {
                *so_far = so_far.narrowed_by(declared);
            } else {
                disputed.push(name);
            }
        }
        disputed.into_iter().for_each(|name| variables[name.index()] = None);

        let placeholders = body.entries.iter().map(|entry| entry.value.is_none()).collect();
        let mut types = Types { defs, variables, expected: vec![None; body.uses.len()], placeholders };
        for inst in body.inst_ids().iter() {
            for (position, argument) in arguments(body, inst).enumerate() {
                types.expected[argument.index()] = types.called_for(body, listing, imports, inst, position);
            }
        }
        types
    }

    pub fn of(function: &Function) -> &Types {
        (&*function.typing as &dyn Any).downcast_ref().expect("a Bril function has Bril's types")
    }

    pub fn declared(&self, def: DefId) -> Option<Type> {
        self.defs[def.index()]
    }

    pub fn variable(&self, name: NameId) -> Option<Type> {
        self.variables[name.index()]
    }

    pub fn expected(&self, at: UseId) -> Option<Type> {
        self.expected[at.index()]
    }

    fn called_for(&self, body: &Body, listing: &Listing, imports: &Imports, inst: InstId, at: usize) -> Option<Type> {
        let operation = &listing[inst];
        match operation.op? {
            Op::Id | Op::Phi => self.declared(body[inst].def?),
            Op::Set => self.variable(operation.shadow?),
            Op::Store if at == 1 => self.variable(body[arguments(body, inst).next()?].name)?.pointee(),
            Op::Ret => listing.result?.meaning,
            Op::Call => Some(imports.get::<Signature>(&operation.callee.as_ref()?.0)?.parameters.get(at)?.1),
            op => match op.info().takes {
                Takes::Exactly(types) => types.get(at).copied(),
                Takes::Several => None,
            },
        }
    }
}

/// The variables that an instruction reads, in order.
pub fn arguments(body: &Body, inst: InstId) -> impl Iterator<Item = UseId> {
    body[inst].uses.iter().filter(|&id| matches!(body[id].role, Role::Operand | Role::Incoming(_)))
}

impl Typing for Types {
    fn semantics(&self) -> Semantics {
        Semantics::Sequential
    }

    fn has_value(&self, _: DefId) -> bool {
        true
    }

    fn type_of(&self, def: DefId) -> Option<String> {
        self.declared(def).map(|it| it.to_string())
    }

    fn expected_by(&self, at: UseId) -> Option<String> {
        self.expected(at).map(|it| it.to_string())
    }

    fn same_type(&self, one: DefId, other: DefId) -> bool {
        agree(self.declared(one), self.declared(other))
    }

    fn fits(&self, def: DefId, at: UseId) -> bool {
        agree(self.declared(def), self.expected(at))
    }

    fn sort(&self, def: DefId) -> Sort {
        match self.declared(def) {
            Some(Type::BOOL) => Sort::Truth,
            Some(ty) if ty.pointers > 0 => Sort::Address,
            _ => Sort::Other,
        }
    }

    fn is_placeholder(&self, entry: EntryId) -> bool {
        self.placeholders[entry.index()]
    }

    /// An operand is always a variable.
    fn zero(&self, _: DefId) -> Option<String> {
        None
    }

    fn placeholder(&self) -> &'static str {
        PLACEHOLDER
    }
}

fn agree(one: Option<Type>, other: Option<Type>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one.agrees_with(other))
}
