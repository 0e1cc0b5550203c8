//! The SSA rules that dialects share. A file for each holds its check, its fixes and its tests.
//!
//! One mistake gives one error: a rule is silent about whatever an open block, a doubtful name or
//! another rule's error explains. Checking a valid function takes a few passes over its tables.
//! Fixes are worked out on demand, and each looks only so far around its error that thousands of
//! errors in one function still take linear time.

mod back_edge;
pub mod code_after_terminator;
pub mod dead_code;
pub mod duplicate_definition;
pub mod edit;
pub mod entry_has_predecessor;
mod missing_terminator;
pub mod near_names;
mod numbering;
mod pad_not_at_top;
mod phi;
pub mod ranking;
pub mod scope;
pub mod symbols;
mod undefined;
pub mod undefined_label;
pub mod undefined_value;
pub mod unreachable_block;
pub mod use_not_dominated;
pub mod wording;

pub use phi::{entries as phi_entries, not_at_top as phi_not_at_top};

use crate::ir::{Context, Damage, Diagnostic};

/// A fix that mends a whole family of errors is offered with this many of them. Offering it with
/// each of thousands would make a report quadratic.
pub const MOST_REPEATS: usize = 16;

/// Checks a function against every rule of strict SSA.
pub fn check_function(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    if cx.body.damage == Damage::Frame || cx.body.blocks.is_empty() {
        return;
    }
    numbering::check(cx, found);
    duplicate_definition::check(cx, found);
    undefined_value::check(cx, found);
    undefined_label::check(cx, found);
    missing_terminator::check(cx, found);
    code_after_terminator::check(cx, found);
    entry_has_predecessor::check(cx, found);
    unreachable_block::check(cx, found);
    phi_not_at_top::check(cx, found);
    pad_not_at_top::check(cx, found);
    phi_entries::check(cx, found);
    use_not_dominated::check(cx, found);
}
