//! What the calls of a function, and the functions that share its frame, need to know of it.

use super::{Attribute, Global, Slot};
use crate::ir::{Key, Name, Space, Summary};
use crate::llvm::tables::attributes::READ_BY_OTHERS;

/// The attributes of a function that count for more than its own header.
#[derive(Debug, PartialEq, Eq)]
pub struct DeclaredAttributes(Box<[(Slot, Attribute)]>);

impl DeclaredAttributes {
    pub fn of(global: &Global) -> DeclaredAttributes {
        let mut kept = Vec::new();
        for together in global.attributes.chunk_by(|one, next| one.slot == next.slot) {
            let is_immediate = together.iter().any(|placed| placed.attribute.keyword() == Some("immarg"));
            let counts = |attribute: &Attribute| match attribute {
                Attribute::Group(_) => true,
                other => READ_BY_OTHERS.contains(&other.name()) || (is_immediate && other.keyword() == Some("range")),
            };
            kept.extend(together.iter().filter(|it| counts(&it.attribute)).map(|it| (it.slot, it.attribute.clone())));
        }
        DeclaredAttributes(kept.into())
    }

    pub fn of_function(&self) -> impl Iterator<Item = &Attribute> + Clone {
        self.0.iter().filter(|(slot, _)| *slot == Slot::Function).map(|(_, attribute)| attribute)
    }

    /// In the order of the parameters.
    pub fn of_parameters(&self) -> impl Iterator<Item = (usize, &Attribute)> + Clone {
        self.0.iter().filter_map(|(slot, attribute)| Some((slot.parameter()?, attribute)))
    }

    pub fn groups(&self) -> impl Iterator<Item = Key> {
        self.of_function().filter_map(Attribute::group)
    }
}

/// How many slots a function passes to `@llvm.localescape`. It is a fact apart from the function's summary, which
/// must stay the same while its body is edited.
#[derive(Debug, PartialEq, Eq)]
pub struct Escaped(pub usize);

impl Escaped {
    pub fn key(function: &Name) -> Key {
        Key::new(Space::Fact, format!("slots of {function}").as_str())
    }
}

impl Summary for Escaped {}
