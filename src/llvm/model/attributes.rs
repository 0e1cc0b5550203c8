//! Attributes as they are written.

use super::Type;
use crate::ir::{Key, Name, Space};
use crate::llvm::tables::attributes::AttributeInfo;
use crate::text::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attribute {
    Keyword(&'static AttributeInfo, Box<[Argument]>),
    /// `"key"` or `"key"="value"`
    Text(Box<(String, String)>),
    /// `#7`
    Group(u32),
}

/// What follows an attribute's keyword, without the punctuation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// `None` beyond 128 bits.
    Number(Option<i128>),
    Type(Type),
    /// A word, or the inside of a string.
    Word(Box<str>),
    /// The `argmem` of `argmem: read`.
    Location(Box<str>),
}

/// What an attribute describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Also a call as a whole, a global variable, or a group.
    Function,
    Result,
    Parameter(u32),
}

impl Slot {
    pub fn parameter(self) -> Option<usize> {
        match self {
            Slot::Parameter(index) => Some(index as usize),
            Slot::Function | Slot::Result => None,
        }
    }
}

#[derive(Debug)]
pub struct PlacedAttribute {
    pub slot: Slot,
    pub attribute: Attribute,
    pub span: Span,
}

impl Attribute {
    pub fn keyword(&self) -> Option<&'static str> {
        match self {
            Attribute::Keyword(info, _) => Some(info.name),
            Attribute::Text(_) | Attribute::Group(_) => None,
        }
    }

    /// Its keyword or its key. A group has neither.
    pub fn name(&self) -> &str {
        match self {
            Attribute::Keyword(info, _) => info.name,
            Attribute::Text(pair) => &pair.0,
            Attribute::Group(_) => "",
        }
    }

    /// Its value, if it is the string attribute with this key.
    pub fn text_of(&self, key: &str) -> Option<&str> {
        match self {
            Attribute::Text(pair) if pair.0 == key => Some(&pair.1),
            _ => None,
        }
    }

    pub fn group(&self) -> Option<Key> {
        let Attribute::Group(number) = self else { return None };
        Some(Key::new(Space::Attributes, Name::Number(*number)))
    }

    pub fn arguments(&self) -> &[Argument] {
        match self {
            Attribute::Keyword(_, arguments) => arguments,
            Attribute::Text(_) | Attribute::Group(_) => &[],
        }
    }
}

pub fn find_attribute<'a>(attributes: &'a [PlacedAttribute], slot: Slot, name: &str) -> Option<&'a PlacedAttribute> {
    attributes.iter().find(|placed| placed.slot == slot && placed.attribute.keyword() == Some(name))
}

/// Attributes are in the order of the text: the result's, each parameter's, and the function's.
pub fn of_parameter(all: &[PlacedAttribute], index: usize) -> &[PlacedAttribute] {
    let before =
        |end| all.partition_point(|it| it.slot == Slot::Result || it.slot.parameter().is_some_and(|own| own < end));
    &all[before(index)..before(index + 1)]
}
