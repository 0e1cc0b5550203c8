//! A variable's slot, or another address, where the value that it holds is needed: a `load` is missing.
//!
//! It is asked only about an instruction that has an error, and names the cause better.

use crate::ir::{Code, Diagnostic, Fix, Key, Source};
use crate::llvm::edit::{Mismatch, is_variable, suits};
use crate::llvm::model::{Call, Operand, Type, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::habits;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::{callee_signature, casts, own_type, slots};

struct Unloaded<'a> {
    operand: &'a Operand,
    held: Type,
    wanted: Type,
}

/// One error for all such operands of an instruction.
pub fn error(site: Site<'_>) -> Option<Diagnostic> {
    let source = site.checker.source;
    let candidates = match site.instruction.view() {
        View::Switch(switch) => std::slice::from_ref(switch.condition),
        _ => &site.instruction.operands[..],
    };
    let all: Vec<Unloaded<'_>> =
        candidates.iter().enumerate().filter_map(|(index, it)| find(site, it, index)).collect();
    let Unloaded { operand, held, wanted } = all.first()?;
    let name = source.excerpt(operand.span);
    let what = match operand.value {
        Value::Local(_) if is_variable(source, operand) => "the slot",
        _ => "the address",
    };
    let message = format!("`{name}` is {what} that holds the `{held}`, and not the value itself");
    let mut error = Diagnostic::new(Code::TypeMismatch, operand.span, message);
    let may_move = matches!(site.instruction.opcode, Opcode::Add | Opcode::Sub) && !is_variable(source, operand);
    let or_move = if may_move { ", or move the pointer with `getelementptr`" } else { "" };
    error = error.label(format!("`{wanted}` is needed here: `load` it first{or_move}"));
    error = match &operand.value {
        Value::Local(at) => error.related(site.body.cx.body[site.body.cx.def_of(*at)?].span, "defined here"),
        Value::Global(key) => error.related_symbol(Key::clone(key), "defined here"),
        _ => error,
    };
    error = all[1..].iter().take(3).fold(error, |error, other| error.related(other.operand.span, "so is this"));
    let mismatches: Vec<Mismatch> =
        all.iter().map(|it| Mismatch::new(source, site.checker.types, it.operand, &it.wanted)).collect();
    Some(error.fixed_by(move |source, _| fixes(source, &mismatches)))
}

/// Each also loads the other operands, or the error would only move to the next.
fn fixes(source: Source<'_>, mismatches: &[Mismatch]) -> Vec<Fix> {
    let mut fixes = mismatches[0].offers(source).ranked();
    for other in mismatches[1..].iter().filter_map(|it| it.offers(source).ranked().into_iter().next()) {
        fixes.iter_mut().for_each(|fix| fix.rewrite.merge(other.rewrite.clone()));
    }
    fixes
}

fn find<'a>(site: Site<'a>, operand: &'a Operand, index: usize) -> Option<Unloaded<'a>> {
    let source = site.checker.source;
    let types = site.checker.types;
    let held = slots::held_at(source, types, operand)?;
    let is_number = |ty: &Type| types.bits(ty).is_some();
    let wanted = if types.is_pointer(&operand.ty) {
        Some(held.clone()).filter(|held| is_number(held) && needs_number(site, operand, held))?
    } else {
        let is_converted = is_number(&held) && is_number(&operand.ty) && is_variable(source, operand);
        let is_held = types.same(&held, &operand.ty) || is_converted;
        Some(operand.ty.clone()).filter(|_| is_held && !needs_address(site, operand, index))?
    };
    Some(Unloaded { operand, held, wanted })
}

/// Whether the pointer is right where it stands, so that only the type before it is wrong.
fn needs_address(site: Site<'_>, operand: &Operand, index: usize) -> bool {
    let types = site.checker.types;
    let is_pointer = |ty: &Type| matches!(types.resolve(ty), Type::Pointer(..));
    match site.instruction.view() {
        _ if site.instruction.addressed().is_some_and(|it| std::ptr::eq(it.pointer, operand)) => true,
        View::Store { pointer, .. } => {
            let is_swapped = own_type(site.checker.source, types, pointer).is_some_and(|own| !types.is_pointer(&own));
            is_swapped || slots::held_at(site.checker.source, types, pointer).is_some_and(|held| is_pointer(&held))
        }
        View::Return { .. } => site.body.header.and_then(|it| it.signature()).is_some_and(|it| is_pointer(&it.result)),
        View::Cast { .. } => site.instruction.opcode == Opcode::PtrToInt,
        View::Call { call, ty, .. } => {
            let signature = types.function(&ty.ty).or(callee_signature(types, site.instruction));
            signature.and_then(|it| it.parameters.get(index)).map_or(scans(call), is_pointer)
        }
        _ => false,
    }
}

/// Whether it is a call of `scanf` or its kin.
pub fn scans(call: &Call) -> bool {
    matches!(&call.callee.value, Value::Global(key) if key.name.text().is_some_and(habits::scans))
}

/// Whether an operand that is written as a pointer stands where only a number such as the `held` one can.
fn needs_number(site: Site<'_>, operand: &Operand, held: &Type) -> bool {
    let source = site.checker.source;
    let types = site.checker.types;
    let opcode = site.instruction.opcode;
    let is_float = types.is_float(types.scalar(held));
    let is_it = |other: &Operand| std::ptr::eq(other, operand);
    let is_number = |other: &Operand| suits(source, types, other, held) && !suits(source, types, other, &operand.ty);
    match site.instruction.view() {
        // Pointers to bytes are added as strings, or to move along one.
        View::Binary { .. } if *held == Type::Integer(8) => {
            is_variable(source, operand) && !opcode.is_float_arithmetic()
        }
        View::Binary { .. } => is_float == opcode.is_float_arithmetic(),
        View::Unary { .. } => opcode == Opcode::FNeg && is_float,
        View::Compare { .. } if opcode == Opcode::FCmp => is_float,
        View::Compare { left, right } => {
            // A zero may be meant for `null`, but a variable's address is never that.
            let may_be_null = right.value.integer() == Some(0)
                && ["eq", "ne"].iter().any(|it| site.instruction.word(it).is_some())
                && !is_variable(source, operand);
            !is_float && !may_be_null && (is_number(left) || is_number(right))
        }
        View::Cast { to, .. } => {
            let is_valid = |from| casts::is_valid(types, opcode, from, &to.ty);
            // A `bitcast` or an `inttoptr` is more often the wrong cast for the pointer itself.
            !matches!(opcode, Opcode::BitCast | Opcode::IntToPtr) && !is_valid(&operand.ty) && is_valid(held)
        }
        View::Branch { condition, .. } | View::Select { condition, .. } => is_it(condition) && *held == Type::BOOL,
        View::Switch(_) => !is_float,
        View::ElementPointer { base, .. } => !is_it(base) && !is_float,
        View::Alloca { .. } => !is_float,
        View::Return { .. } => {
            site.body.header.and_then(|it| it.signature()).is_some_and(|it| types.same(&it.result, held))
        }
        _ => false,
    }
}
