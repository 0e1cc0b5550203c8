//! Arithmetic, comparisons and `select`, and the flags that need floating-point values.

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Instruction, Operand, Type};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::layout;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::{Opcode, is_fast_math};
use crate::llvm::typing::{call_signature, result_type};

pub fn check_pair(checker: Checker<'_>, instruction: &Instruction, left: &Operand, right: &Operand) -> Checked {
    checker.expect(right, &left.ty, "the second operand", Some(left.ty_span))?;
    check_kind(checker, instruction, left)
}

pub fn check_kind(checker: Checker<'_>, instruction: &Instruction, first: &Operand) -> Checked {
    let opcode = instruction.opcode;
    let scalar = checker.types.scalar(&first.ty);
    let (is_right, kinds) = match opcode {
        Opcode::ICmp => (checker.types.is_integer(scalar) || checker.types.is_pointer(scalar), "integers or pointers"),
        _ if opcode == Opcode::FCmp || opcode.is_float_arithmetic() => {
            (checker.types.is_float(scalar), "floating-point values")
        }
        _ => (checker.types.is_integer(scalar), "integers"),
    };
    if is_right {
        return Ok(());
    }
    let error = Diagnostic::new(
        Code::TypeMismatch,
        first.ty_span,
        format!("`{}` works on {kinds}, not on `{}`", opcode.name(), first.ty),
    );
    Err(match counterpart(opcode, scalar).filter(|_| instruction.words.is_empty()) {
        Some(other) => {
            let rewrite = Rewrite::replacing(instruction.opcode_span, other.name());
            error.with_fix(Fix::new(format!("Replace with `{}`", other.name()), rewrite))
        }
        None if checker.types.is_pointer(scalar) => error.label("`getelementptr` adds an offset to a pointer"),
        None => error,
    }
    .into())
}

pub fn check_fast_math(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    let may_lack_floats = matches!(instruction.opcode, Opcode::Phi | Opcode::Select | Opcode::Call);
    let Some(flag) = instruction.words.iter().find(|word| may_lack_floats && is_fast_math(word.text)) else {
        return Ok(());
    };
    let result = match result_type(checker.types, instruction) {
        Some(result) => result,
        None => call_signature(checker.types, instruction).result.clone(),
    };
    let is_float = layout::holds_floats(checker, &result);
    demand!(is_float, InvalidOperand, flag.span, "`{}` needs a floating-point result, not `{result}`", flag.text);
    Ok(())
}

pub fn check_select(checker: Checker<'_>, condition: &Operand, one: &Operand, other: &Operand) -> Checked {
    checker.expect(other, &one.ty, "the second choice", Some(one.ty_span))?;
    checker.kind(one, one.ty != Type::Token, "`select` chooses between ordinary values")?;
    let lanes = checker
        .types
        .length(&condition.ty)
        .and_then(|own| checker.types.length(&one.ty).or(checker.types.is_unknown(&one.ty).then_some(own)));
    checker.expect(condition, &Type::BOOL.repeated(lanes), "the condition", None)
}

/// The opcode that does the same on values of type `scalar`.
fn counterpart(opcode: Opcode, scalar: &Type) -> Option<Opcode> {
    use Opcode::*;
    let pairs = [(Add, FAdd), (Sub, FSub), (Mul, FMul), (SDiv, FDiv), (UDiv, FDiv), (SRem, FRem), (URem, FRem)];
    pairs.into_iter().find_map(|(integer, float)| match scalar {
        Type::Float(_) => (opcode == integer).then_some(float),
        Type::Integer(_) => (opcode == float).then_some(integer),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn operands_suit_their_opcode() {
        check(
            "
            define void @f(double %d, ptr %p, i8 %c) {
              %a = add double %d, %d
              ;        ^^^^^^ error: type-mismatch works on integers
              %b = icmp eq ptr %p, null
              %e = select i8 %c, ptr %p, ptr %p
              ;           ^^^^^ error: type-mismatch
              %g = select fast i1 %b, ptr %p, ptr %p
              ;           ^^^^ error: invalid-operand
              ret void
            }",
        );
    }
}
