//! Which types can be built, where they may be used, and whether each use of a value has its type.

pub mod flaws;
pub mod layout;
pub mod order;
pub mod places;
pub mod recursion;
mod redefine;
pub mod respell;
mod slotless;
pub mod synonyms;
pub mod unloaded;
pub mod uses;
