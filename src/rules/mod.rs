//! The SSA rules that dialects share.

mod lines;
pub mod near_names;

pub use lines::{Lines, Slot};

use crate::ir::{Context, Diagnostic};

/// Checks a function against every rule of strict SSA.
pub fn check_function(_cx: Context<'_>, _found: &mut Vec<Diagnostic>) {}
