//! What an instruction computes, in terms that serve every dialect. Only the choice of a value asks.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Context, DefId, InstId};
use crate::flow::Id;
use crate::text::Span;

#[derive(Debug, Default)]
pub struct Operation {
    pub purpose: Purpose,
    /// Equal for instructions that differ only in their operands.
    pub kind: u64,
    /// Equal for those that differ only in their local operands.
    pub shape: u64,
    /// Without labels.
    pub arguments: Vec<Argument>,
}

/// Each says what its arguments are, where their order matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Purpose {
    Equal,
    Unequal,
    /// Any other comparison.
    Order,
    /// The first argument, moved by the others: a sum, a difference or an address.
    Step,
    /// The first argument, perhaps in another type.
    Copy,
    /// A condition, and the values for true and false.
    Select,
    /// A value for each entry.
    Phi,
    /// An address.
    Load,
    /// An address, and a value.
    Store,
    /// The callee, and its arguments.
    Call,
    /// A condition. The first target is taken if it is true.
    Branch,
    /// A value, and a case for each target but the first.
    Switch,
    Return,
    /// A variable of the source program, and its value from here on.
    Describe,
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub term: Term,
    /// Where its type is written. Empty if nowhere.
    pub ty: Span,
}

/// A value. Within one function, equal terms of one type are one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Term {
    Local(DefId),
    /// An integer, or the zero or the one of any type, such as `null` and `true`.
    Number(i64),
    /// Any other constant, at the first place where the function has it.
    Written(Span),
    /// A word for no value, such as `poison`.
    Placeholder(&'static str),
    Unknown,
}

impl Term {
    pub fn local(self) -> Option<DefId> {
        if let Term::Local(def) = self { Some(def) } else { None }
    }
}

impl Operation {
    /// `kind` is whatever tells it from other instructions with the same arguments.
    pub fn new(purpose: Purpose, kind: impl Hash, arguments: Vec<Argument>) -> Operation {
        Operation { purpose, kind: FxBuildHasher.hash_one(kind), shape: 0, arguments }
    }

    pub fn term(&self, position: usize) -> Term {
        self.arguments.get(position).map_or(Term::Unknown, |argument| argument.term)
    }

    pub fn is_comparison(&self) -> bool {
        matches!(self.purpose, Purpose::Equal | Purpose::Unequal | Purpose::Order)
    }
}

impl<'a> Context<'a> {
    /// The first call reads the whole function.
    pub fn operation(self, inst: InstId) -> &'a Operation {
        &self.function.on_demand().operations.get_or_init(|| operations(self))[inst.index()]
    }

    /// The operation whose result a term is.
    pub fn operation_of(self, term: Term) -> Option<&'a Operation> {
        Some(self.operation(self.inst_of(term.local()?)?))
    }
}

fn operations(cx: Context<'_>) -> Vec<Operation> {
    let mut first_places: FxHashMap<&[u8], Span> = FxHashMap::default();
    let read = |inst: InstId| {
        let mut operation = cx.source.dialect.operation(cx, inst).unwrap_or_default();
        operation.shape = operation.kind;
        for argument in &mut operation.arguments {
            if let Term::Written(span) = &mut argument.term {
                *span = *first_places.entry(span.of(cx.source.text)).or_insert(*span);
            }
            let constant = argument.term.local().is_none().then_some(argument.term);
            operation.shape = FxBuildHasher.hash_one((operation.shape, constant));
        }
        operation
    };
    cx.body.inst_ids().iter().map(read).collect()
}
