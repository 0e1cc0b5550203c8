//! Bril's types, and the signatures of its functions.

use std::fmt;

use crate::ir::{Name, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Int,
    Bool,
    Float,
    Char,
    /// The dynamic type, which agrees with every other.
    Any,
}

impl Base {
    pub const ALL: [Base; 5] = [Base::Int, Base::Bool, Base::Float, Base::Char, Base::Any];

    pub fn name(self) -> &'static str {
        match self {
            Base::Int => "int",
            Base::Bool => "bool",
            Base::Float => "float",
            Base::Char => "char",
            Base::Any => "any",
        }
    }

    pub fn named(name: &str) -> Option<Base> {
        Base::ALL.into_iter().find(|base| base.name() == name)
    }

    /// The type that has this name here or in another language, in capitals or not.
    pub fn known_elsewhere_as(name: &str) -> Option<Base> {
        let name = name.to_ascii_lowercase();
        let stem = name.trim_end_matches("_t").trim_end_matches(|it: char| it.is_ascii_digit());
        let foreign = FOREIGN.iter().find(|(_, names)| names.contains(&name.as_str()) || names.contains(&stem));
        foreign.map(|(base, _)| *base).or_else(|| Base::named(stem))
    }
}

/// The names of other languages. A width after one is left out.
const FOREIGN: &[(Base, &[&str])] = &[
    (Base::Bool, &["boolean", "_bool", "i1", "bit", "logical"]),
    (
        Base::Int,
        &["integer", "i", "u", "uint", "long", "short", "byte", "unsigned", "isize", "usize", "size", "bigint"],
    ),
    (Base::Float, &["double", "f", "real", "number", "single", "decimal"]),
    (Base::Char, &["character", "rune", "wchar"]),
    (Base::Any, &["object", "dynamic", "dyn"]),
];

/// What other languages write for the result of a function that has none.
pub const NOTHING: &[&str] = &["void", "Void", "unit", "Unit", "None", "none", "nil", "null"];

/// A base type inside some number of `ptr<…>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    pub pointers: u16,
}

impl Type {
    pub const INT: Type = Type::plain(Base::Int);
    pub const BOOL: Type = Type::plain(Base::Bool);
    pub const FLOAT: Type = Type::plain(Base::Float);
    pub const CHAR: Type = Type::plain(Base::Char);
    pub const ANY: Type = Type::plain(Base::Any);
    /// Agrees with every pointer.
    pub const POINTER: Type = Type { base: Base::Any, pointers: 1 };

    const fn plain(base: Base) -> Type {
        Type { base, pointers: 0 }
    }

    pub fn pointee(self) -> Option<Type> {
        Some(Type { pointers: self.pointers.checked_sub(1)?, ..self })
    }

    pub fn agrees_with(self, other: Type) -> bool {
        let covers = |wide: Type, narrow: Type| wide.base == Base::Any && wide.pointers <= narrow.pointers;
        self == other || covers(self, other) || covers(other, self)
    }

    /// Of two types that agree, the one that says more.
    pub fn narrowed_by(self, other: Type) -> Type {
        if self.base == Base::Any && self.pointers <= other.pointers { other } else { self }
    }

    /// The literal for this type's zero. A pointer has none.
    pub fn zero(self) -> Option<&'static str> {
        (self.pointers == 0).then_some(match self.base {
            Base::Int | Base::Any => "0",
            Base::Bool => "false",
            Base::Float => "0.0",
            Base::Char => "'\\0'",
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pointers = usize::from(self.pointers);
        write!(f, "{}{}{}", "ptr<".repeat(pointers), self.base.name(), ">".repeat(pointers))
    }
}

/// What callers know of a function. A type that is misspelt counts as `any`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub parameters: Vec<(Name, Type)>,
    pub result: Option<Type>,
}

impl Summary for Signature {}
