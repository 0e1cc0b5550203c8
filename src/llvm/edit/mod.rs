//! Writes LLVM IR: what fixes and refactorings have in common.
//!
//! Nothing here decides that something is wrong. New text is spelt as its neighbours are.

mod address;
mod conversions;
pub mod declare;
mod expressions;
mod folding;
pub mod globals;
mod mismatch;
mod places;
pub mod preds_comments;
mod prologue;
mod speller;
mod targets;

pub use address::Address;
pub use conversions::Conversion;
pub use expressions::without_expression;
pub use mismatch::{Mismatch, Offers, add_element_type, change_type, mender, repeated, suits};
pub use places::{inst_at, is_variable};
pub use prologue::is_prologue_call;
pub use speller::Speller;
