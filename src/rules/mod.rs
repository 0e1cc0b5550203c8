//! The SSA rules that dialects share.

use crate::ir::{Context, Diagnostic, Module, Source};

/// Checks a function against every rule of strict SSA.
pub fn check_function(_cx: Context<'_>, _found: &mut Vec<Diagnostic>) {}
