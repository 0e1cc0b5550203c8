//! Calls that belong together: one intrinsic hands out a token or a place, and others must take it up in order.
//!
//! The rules here run after a call's signature has been found right.

pub mod convergence;
mod coroutines;
pub mod frames;
mod preallocated;
mod relocations;
mod statepoints;

use super::body::{Origin, Site};
use super::verdict::Checked;
use crate::llvm::model::{Operand, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::protocols::Step;
use crate::text::Span;

pub fn check(site: Site<'_>) -> Checked {
    let Some(call) = site.instruction.call() else { return Ok(()) };
    match step(site) {
        Some(Step::Statepoint) => statepoints::check(site, call)?,
        Some(Step::Result) => relocations::check_result(site)?,
        Some(Step::Relocate) => relocations::check_relocation(site)?,
        Some(Step::Setup) => preallocated::check_setup(site)?,
        Some(Step::Argument | Step::Teardown) => preallocated::check_token(site)?,
        Some(Step::CoroutineId) => coroutines::check_id(site)?,
        Some(Step::Recover) => frames::check_parent(site)?,
        _ => {}
    }
    preallocated::check_call(site, call)
}

fn step(site: Site<'_>) -> Option<Step> {
    Step::of(site.intrinsic()?)
}

/// Where a token comes from, as against where it should.
#[derive(Clone, Copy)]
enum Maker<'a> {
    Right(Site<'a>),
    Wrong,
    Unknown,
}

fn maker<'a>(user: Site<'a>, token: &Operand, wanted: &[Step]) -> Maker<'a> {
    match user.body.origin(token) {
        Origin::Result(site) if step(site).is_some_and(|step| wanted.contains(&step)) => Maker::Right(site),
        // What is called may be misspelt, which is an error of its own.
        Origin::Result(site) if site.calls_unknown() && step(site).is_none() => Maker::Unknown,
        Origin::Unknown => Maker::Unknown,
        _ => Maker::Wrong,
    }
}

/// A phi, a `select` or an ordinary function that is given a token is an error of its own.
fn refuses_any_token(user: Site<'_>, span: Span) -> bool {
    let is_argument = user.instruction.call().is_some_and(|call| call.arguments_span.contains(span));
    matches!(user.instruction.opcode, Opcode::Phi | Opcode::Select) || (is_argument && user.intrinsic().is_none())
}

/// The value of an `i32` literal.
fn number(operand: &Operand) -> Option<i32> {
    operand.value.integer().map(|value| value as i32)
}

fn is_undefined(operand: &Operand) -> bool {
    matches!(operand.value, Value::Undef | Value::Poison)
}
