//! Puts what [`crate::lit`] reads in a test together with the document's chunks and names.
//!
//! A test's lines are comments to the dialect. Nothing here reads them.

mod follow;
mod slips;
#[cfg(test)]
mod tests;

pub use follow::{follow_local, follow_symbol};
pub use slips::ignored_lines;
