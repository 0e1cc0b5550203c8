//! Warnings of what LLVM accepts, and what goes wrong when the program runs.
//!
//! A rule here speaks only of what holds whenever the instruction runs. It is silent about code that cannot run, and
//! once an address has passed through memory or a size is unknown. Every fix is a guess.

mod abi_mismatch;
mod alloca_in_loop;
mod arithmetic;
mod author;
mod dangling_slot;
mod formats;
mod initialise;
mod library;
mod memory;
mod out_of_bounds;
mod paths;
mod pointers;
mod resize;
mod scene;
mod touch;
mod uninitialised_load;
mod unterminated_string;

use scene::Scene;

use super::body::{Body, Site};
use super::checker::Checker;
use crate::ir::{Damage, Severity};
use crate::llvm::model::Sizes;

const FOR_FUNCTION: &[for<'a> fn(&'a Scene<'a>)] = &[alloca_in_loop::check, uninitialised_load::check];

const FOR_INSTRUCTION: &[for<'a> fn(&'a Scene<'a>, Site<'a>)] =
    &[memory::check, dangling_slot::check, abi_mismatch::check, library::check, arithmetic::check];

pub fn check(checker: Checker<'_>) {
    for body in checker.bodies().filter(is_sound) {
        let sizes = Sizes::new(checker.types);
        let Some(scene) = Scene::new(&body, &sizes) else { continue };
        FOR_FUNCTION.iter().for_each(|rule| rule(&scene));
        for site in body.sites() {
            FOR_INSTRUCTION.iter().for_each(|rule| rule(&scene, site));
        }
    }
}

/// What a function with an error would do is anyone's guess.
fn is_sound(body: &Body<'_>) -> bool {
    let span = body.cx.body.span;
    let mut of_lowering = body.checker.source.unit.diagnostics.iter();
    body.cx.body.damage == Damage::None
        && !body.checker.has_error_within(span)
        && !of_lowering.any(|it| it.severity == Severity::Error && span.contains(it.span))
}
