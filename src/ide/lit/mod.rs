//! The FileCheck lines of lit tests: those that check nothing, and the names in them.
//!
//! They are comments to the dialect, so they are read here, from the text. Only the head of a
//! document decides whether it is a test, so that a large module pays nothing for this.

mod ignored;
mod lines;
mod rename;
mod runs;
#[cfg(test)]
mod tests;
mod variables;

pub(super) use ignored::ignored_lines;
pub use rename::{follow_local, follow_symbol};
pub use variables::{definitions, references};
