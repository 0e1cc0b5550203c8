//! What Bril keeps about a function beside its neutral [`Body`](crate::ir::Body).

use std::ops::Index;

use super::ops::Op;
use super::syntax::Kind;
use super::types::Type;
use crate::flow::Id;
use crate::ir::{Context, DefId, InstId, Key, NameId, Unit};
use crate::text::Span;

/// The name that the older SSA form writes where a variable has no value.
pub const PLACEHOLDER: &str = "__undefined";

#[derive(Debug)]
pub struct Listing {
    pub name_span: Span,
    pub result: Option<Written>,
    /// One for each instruction of the body.
    pub operations: Vec<Operation>,
    /// One for each definition of the body.
    pub declared: Vec<Option<Written>>,
}

/// A type in the text.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    /// `None` if it is misspelt or incomplete.
    pub meaning: Option<Type>,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Operation {
    /// `None` if the opcode is missing or unknown.
    pub op: Option<Op>,
    pub opcode: Span,
    /// It was parsed, and has the operands that its opcode calls for.
    pub is_sound: bool,
    pub callee: Option<(Key, Span)>,
    pub literal: Option<(Kind, Span)>,
    /// The first operand of `set`. It is a mention, not a use.
    pub shadow: Option<NameId>,
}

impl Listing {
    pub fn of(cx: Context<'_>) -> &Listing {
        Listing::in_unit(cx.source.unit, cx.index)
    }

    pub fn in_unit(unit: &Unit, index: usize) -> &Listing {
        &unit.details::<Vec<Listing>>().expect("a Bril unit has its listings")[index]
    }

    pub fn declared(&self, def: DefId) -> Option<Written> {
        self.declared[def.index()]
    }

    pub fn has(&self, wanted: impl Fn(Op) -> bool) -> bool {
        self.operations.iter().filter_map(|operation| operation.op).any(wanted)
    }
}

impl Index<InstId> for Listing {
    type Output = Operation;

    fn index(&self, inst: InstId) -> &Operation {
        &self.operations[inst.index()]
    }
}
