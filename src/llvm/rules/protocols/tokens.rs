//! Which step of a protocol a call is, and where the token that it takes comes from.

use crate::llvm::model::{Instruction, Operand, View};
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::protocols::Step;
use crate::text::Span;

pub fn step(site: Site<'_>) -> Option<Step> {
    Step::of(site.intrinsic()?)
}

/// Where a token comes from, as against where it should.
#[derive(Clone, Copy)]
pub enum Maker<'a> {
    Right(Site<'a>),
    Wrong,
    Unknown,
}

pub fn maker<'a>(user: Site<'a>, token: &Operand, wanted: &[Step]) -> Maker<'a> {
    match user.body.origin(token) {
        Origin::Result(site) if step(site).is_some_and(|step| wanted.contains(&step)) => Maker::Right(site),
        // What is called may be misspelt, which is an error of its own.
        Origin::Result(site) if site.calls_unknown() && step(site).is_none() => Maker::Unknown,
        Origin::Unknown => Maker::Unknown,
        _ => Maker::Wrong,
    }
}

/// A phi, a `select` or an ordinary function that is given a token is an error of its own.
pub fn refuses_any_token(user: Site<'_>, span: Span) -> bool {
    let is_argument = user.instruction.call().is_some_and(|call| call.arguments_span.contains(span));
    matches!(user.instruction.opcode, Opcode::Phi | Opcode::Select) || (is_argument && user.intrinsic().is_none())
}

/// The value of an `i32` literal.
pub fn number(operand: &Operand) -> Option<i32> {
    operand.value.integer().map(|value| value as i32)
}

/// Whether its result may be an address that it was given.
pub fn may_keep_address(instruction: &Instruction) -> bool {
    matches!(instruction.view(), View::Cast { .. } | View::ElementPointer { .. } | View::Call { .. })
}
