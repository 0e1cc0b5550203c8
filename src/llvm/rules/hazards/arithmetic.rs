//! `division-by-zero`, `shift-too-far` and `lane-out-of-range`: a literal for which an operation has no result.

use super::scene::Scene;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Operand, Type, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode::*;
use crate::rules::wording::counted;

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    let check = match site.instruction.opcode {
        UDiv | SDiv | URem | SRem => check_division,
        Shl | LShr | AShr => check_shift,
        ExtractElement | InsertElement => check_lane,
        _ => return,
    };
    if let Some(warning) = check(site) {
        scene.warn(site, warning);
    }
}

fn check_division(site: Site<'_>) -> Option<Diagnostic> {
    let View::Binary { right, .. } = site.instruction.view() else { return None };
    let bits = width(site, right)?;
    let zero = lanes(right).iter().find(|lane| lane.value.unsigned(bits) == Some(0))?;
    let message = "this divides by zero, which crashes on most processors and is undefined on all";
    Some(Diagnostic::new(Code::DivisionByZero, zero.span, message))
}

fn check_shift(site: Site<'_>) -> Option<Diagnostic> {
    let View::Binary { right, .. } = site.instruction.view() else { return None };
    let bits = width(site, right)?;
    let is_too_far = |lane: &Operand| lane.value.unsigned(bits).is_some_and(|amount| amount >= bits.into());
    if !lanes(right).iter().all(is_too_far) || is_only_an_option(site) {
        return None;
    }
    let most = bits - 1;
    let message = format!("`i{bits}` can be shifted by at most {most}, so this gives `poison`, and not 0");
    Some(Diagnostic::new(Code::ShiftTooFar, right.span, message))
}

fn check_lane(site: Site<'_>) -> Option<Diagnostic> {
    let (View::ExtractElement { vector, index } | View::InsertElement { vector, index, .. }) = site.instruction.view()
    else {
        return None;
    };
    let length = site.checker.types.length(&vector.ty).filter(|it| !it.scalable)?.count;
    let lane = index.value.unsigned(width(site, index)?)?;
    if lane < length.into() || is_only_an_option(site) {
        return None;
    }
    let lanes = counted(length as usize, "lane");
    let message = format!("`{}` has {lanes}, counted from 0, so this gives `poison`", vector.ty);
    Some(Diagnostic::new(Code::LaneOutOfRange, index.span, message))
}

/// `poison` does no harm in the arm of a `select` that is not taken.
fn is_only_an_option(site: Site<'_>) -> bool {
    site.users().next().is_some() && site.users().all(|(_, user)| user.instruction.opcode == Select)
}

fn width(site: Site<'_>, operand: &Operand) -> Option<u32> {
    if let Type::Integer(bits) = site.checker.types.scalar(&operand.ty) { Some(*bits) } else { None }
}

fn lanes(operand: &Operand) -> &[Operand] {
    match operand.value {
        Value::Aggregate(..) | Value::Splat(_) if !operand.parts().is_empty() => operand.parts(),
        _ => std::slice::from_ref(operand),
    }
}
