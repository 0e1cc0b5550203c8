//! What dialect-neutral code may ask about a function's types.

use std::any::Any;

use super::{DefId, EntryId, UseId};

/// Where the dialects' idea of SSA differs, as far as the shared rules need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Semantics {
    /// A phi has an entry for each edge, and the phis of a block stand at its top and run together.
    Strict,
    /// A phi has an entry for each predecessor and runs where it stands. Names may be assigned again.
    Sequential,
}

/// What a type is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Truth,
    Address,
    Other,
}

/// The types of one function's values. A type that is unknown fits everything.
pub trait Typing: Any + Send + Sync {
    fn semantics(&self) -> Semantics {
        Semantics::Strict
    }

    /// False for the result of a call that turns out to return nothing.
    fn has_value(&self, def: DefId) -> bool;

    /// A definition's type as it would be written.
    fn type_of(&self, def: DefId) -> Option<String>;

    /// The type that the place of a use calls for.
    fn expected_by(&self, at: UseId) -> Option<String>;

    fn same_type(&self, one: DefId, other: DefId) -> bool;

    /// Whether `def` has the type that the place of a use calls for.
    fn fits(&self, def: DefId, at: UseId) -> bool;

    fn sort(&self, def: DefId) -> Sort;

    /// Whether a phi may merge values of this definition's type.
    fn can_merge(&self, _def: DefId) -> bool {
        true
    }

    /// Whether two entries of a phi, both constants, provably hold different values.
    fn constants_differ(&self, _one: EntryId, _other: EntryId) -> bool {
        false
    }

    /// Whether an entry holds a constant that stands for no value, such as `poison`.
    fn is_placeholder(&self, entry: EntryId) -> bool;

    /// The zero of a definition's type, if it can be written as an operand.
    fn zero(&self, like: DefId) -> Option<String>;

    /// The operand that stands for no value.
    fn placeholder(&self) -> &'static str;
}
