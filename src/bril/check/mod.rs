//! Bril's rules. Those that it shares with LLVM come from [`crate::rules`].
//!
//! An error is something that makes a program ill-formed, whatever its input. What may go wrong
//! only on some runs is a warning.

mod definedness;
mod dominance;
mod initialise;
mod not_speculating;
mod phi_order;
mod returns;
mod shadows;
mod speculation;
#[cfg(test)]
mod tests;
mod types;

use rustc_hash::FxHashSet;

use super::listing::Listing;
use super::ops::Op;
use crate::ir::{Context, Damage, Diagnostic, Severity};
use crate::rules;
use crate::text::Span;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    types::check(cx, found);
    if cx.body.damage == Damage::Frame {
        return;
    }
    returns::check(cx, found);
    not_speculating::check(cx, found);
    rules::duplicate_definition::check_labels(cx, found);
    rules::undefined_value::check(cx, found);
    rules::undefined_label::check(cx, found);
    rules::code_after_terminator::check(cx, found);
    rules::unreachable_block::check(cx, found);
    rules::phi_not_at_top::check(cx, found);
    // A guard divides a block, so that a phi's labels no longer name its predecessors.
    if !Listing::of(cx).has(|op| op == Op::Guard) {
        rules::phi_entries::check(cx, found);
    }

    let mut reads = Vec::new();
    definedness::check(cx, &mut reads);
    dominance::refine(cx, &mut reads);
    phi_order::check(cx, &mut reads);
    shadows::check(cx, &mut reads);
    // A read that is an error needs no warning as well.
    let errors: FxHashSet<Span> = reads.iter().filter(|it| it.severity == Severity::Error).map(|it| it.span).collect();
    found.extend(reads.into_iter().filter(|it| it.severity == Severity::Error || !errors.contains(&it.span)));
}
