//! What the calls of a function, and the functions that share its frame, need to know of it.

use super::{Attribute, Global, Slot};
use crate::ir::{Key, Name, Space, Summary};
use crate::llvm::tables::attributes::READ_BY_OTHERS;

/// The attributes of a function that count for more than its own header.
#[derive(Debug, PartialEq, Eq)]
pub struct DeclaredAttributes(Box<[(Slot, Attribute)]>);

impl DeclaredAttributes {
    pub fn of(global: &Global) -> DeclaredAttributes {
        let counts = |slot, attribute: &Attribute| match attribute {
            Attribute::Group(_) => true,
            Attribute::Keyword(info, _) if info.name == "range" => {
                super::find_attribute(&global.attributes, slot, "immarg").is_some()
            }
            _ => READ_BY_OTHERS.contains(&attribute.name()),
        };
        let kept = global.attributes.iter().filter(|placed| counts(placed.slot, &placed.attribute));
        DeclaredAttributes(kept.map(|placed| (placed.slot, placed.attribute.clone())).collect())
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
