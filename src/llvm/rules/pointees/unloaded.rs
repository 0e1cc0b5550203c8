//! A typed pointer to a number, written with its own type where the number is needed: a `load` is missing.

use crate::ir::{Code, Diagnostic};
use crate::llvm::edit::{mender, suits};
use crate::llvm::model::{Instruction, Operand, Type, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::{casts, own_type};

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    let Some((operand, number)) = find(checker, instruction) else { return Ok(()) };
    let name = checker.source.excerpt(operand.span);
    let message = format!("`{name}` points to `{number}`, but `{}` needs the value itself", instruction.opcode.name());
    let mend = mender(checker.source, checker.types, operand, number);
    let mut error = Diagnostic::new(Code::TypeMismatch, operand.whole_span(), message);
    if matches!(instruction.opcode, Opcode::Add | Opcode::Sub) {
        error = error.label("`load` the value, or move the pointer with `getelementptr`");
    }
    Err(error.fixed_by(move |source, _| mend(source)).into())
}

/// The operand, and what it points to.
pub fn find<'a>(checker: Checker<'a>, instruction: &'a Instruction) -> Option<(&'a Operand, &'a Type)> {
    let Checker { source, types, .. } = checker;
    let operand = instruction.base().filter(|_| types.writes_pointees())?;
    let is_number = |ty: &&Type| types.bits(ty).is_some() && types.is_pointer(&operand.ty);
    let number = types.pointee(&operand.ty).filter(is_number)?;
    let opcode = instruction.opcode;
    let is_float = types.is_float(types.scalar(number));
    let needs_number = match instruction.view() {
        View::Binary { .. } => is_float == opcode.is_float_arithmetic(),
        View::Unary { .. } => opcode == Opcode::FNeg && is_float,
        View::Compare { .. } if opcode == Opcode::FCmp => is_float,
        View::Compare { right, .. } => {
            // A zero may be meant for `null`.
            let is_zero =
                right.value.integer() == Some(0) && ["eq", "ne"].iter().any(|it| instruction.word(it).is_some());
            !is_float && !is_zero && suits(source, types, right, number) && !suits(source, types, right, &operand.ty)
        }
        View::Cast { to, .. } => {
            let is_valid = |from| casts::is_valid(types, opcode, from, &to.ty);
            // A `bitcast` or an `inttoptr` is more often the wrong cast for the pointer itself.
            !matches!(opcode, Opcode::BitCast | Opcode::IntToPtr) && !is_valid(&operand.ty) && is_valid(number)
        }
        _ => false,
    };
    let is_pointer = || own_type(source, types, operand).is_some_and(|own| own == operand.ty);
    (needs_number && is_pointer()).then_some((operand, number))
}
