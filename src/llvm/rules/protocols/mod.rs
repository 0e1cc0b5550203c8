//! Calls that belong together: one intrinsic hands out a token or a place, and others must take it up in order.
//!
//! The rules here run after a call's signature has been found right.

pub mod convergence;
mod coroutines;
pub mod frames;
mod preallocated;
mod relocations;
mod statepoints;
mod tokens;

use tokens::step;

use super::body::Site;
use super::verdict::Checked;
use crate::llvm::tables::protocols::Step;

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
