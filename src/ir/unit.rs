//! One lowered chunk: what it defines, what it refers to, and its function bodies.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Body, Diagnostic, Key, Name, References};
use crate::text::Span;

#[derive(Default)]
pub struct Unit {
    /// In the order of the text.
    pub symbols: Vec<Symbol>,
    /// Every use of a module-level name, in the order of the text.
    pub references: References,
    pub label_references: Vec<LabelReference>,
    /// The symbols whose summaries this chunk's types and checks read.
    pub needs: Vec<Key>,
    /// Usually none or one, but nothing makes a function start on a line of its own.
    pub bodies: Vec<Arc<Body>>,
    /// What is wrong with the chunk whatever the rest of the module holds.
    pub diagnostics: Vec<Diagnostic>,
    /// The comments that hold `phiscope:`. The database finds them, for every dialect.
    pub directives: Vec<Span>,
    /// The dialect's own tables.
    pub details: Option<Box<dyn Any + Send + Sync>>,
}

impl Unit {
    pub fn details<T: Any>(&self) -> Option<&T> {
        self.details.as_ref()?.downcast_ref()
    }
}

/// The definition of a module-level name.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub key: Key,
    pub kind: SymbolKind,
    pub name_span: Span,
    /// The whole item.
    pub span: Span,
    /// `None` where the item could not be parsed, or other chunks need to know nothing about it.
    pub summary: Option<Arc<dyn Summary>>,
}

impl Symbol {
    /// Whether the two differ only in where they stand.
    pub fn is_like(&self, other: &Symbol) -> bool {
        self.key == other.key && self.kind == other.kind && self.summary == other.summary
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Function,
    Declaration,
    Variable,
    Constant,
    Alias,
    Type,
    Metadata,
    Attributes,
    Comdat,
    Fact,
}

/// A use of a function's label from anywhere in the module, as in `blockaddress(@f, %label)`.
#[derive(Clone, Debug)]
pub struct LabelReference {
    pub function: Name,
    pub label: Name,
    pub span: Span,
}

/// What other chunks may know about a symbol, such as a function's signature.
///
/// It holds no span, so it stays equal while text moves, and nothing that reads it runs again.
pub trait Summary: Any + Debug + Send + Sync + DynEq {
    /// Adds the symbols without which this summary cannot be understood, apart from types.
    fn needs(&self, _keys: &mut Vec<Key>) {}

    /// Whether it only says that its symbol exists, as `external` and `opaque` do.
    fn is_announcement(&self) -> bool {
        false
    }

    /// What holds of a module that states a fact again. `None` if that is simply the `later` statement.
    fn followed_by(&self, _later: &dyn Summary) -> Option<Arc<dyn Summary>> {
        None
    }
}

pub trait DynEq {
    fn dyn_eq(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Eq> DynEq for T {
    fn dyn_eq(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl dyn Summary {
    pub fn get<T: Summary>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

impl PartialEq for dyn Summary {
    fn eq(&self, other: &dyn Summary) -> bool {
        self.dyn_eq(other)
    }
}

impl Eq for dyn Summary {}
