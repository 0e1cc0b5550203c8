//! Writes LLVM IR: what fixes and refactorings have in common.
//!
//! Nothing here decides that something is wrong. New text is spelt as its neighbours are.

mod conversions;
pub mod declare;
pub mod preds_comments;
mod prologue;
mod speller;

pub use conversions::{change_type, conversions, mender};
pub use prologue::is_prologue_call;
pub use speller::Speller;
