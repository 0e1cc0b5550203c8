//! The arguments that select the code to generate, and so must be literals.

use std::ops::Range;

use super::call::{Use, literal};
use super::signature::Form;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Operand, Type, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;

/// `name` is the callee's, as it is written.
pub fn check(it: Use<'_>, name: &str, form: Form) -> Checked {
    for (position, argument) in it.arguments.iter().enumerate() {
        let Some(parameter) = form.parameter(position) else { continue };
        let Some(immediate) = &parameter.immediate else {
            // An old form's attributes may not outlive its upgrade.
            if let Some(mark) = it.attribute(position, "immarg").filter(|_| !it.is_old) {
                let message = format!("this parameter of `@{name}` is no `immarg`");
                return Err(it.site.checker.removable(Diagnostic::new(Code::InvalidIntrinsic, mark.span, message)));
            }
            continue;
        };
        let is_literal = may_be_literal(it.site, argument);
        demand!(is_literal, InvalidIntrinsic, argument.span, "this argument of `@{name}` must be a literal");
        let range = stated_range(it, position).or(immediate.range.clone());
        if let Some(range) = range.filter(|_| it.enforces(restrictions::IMMEDIATE_RANGES)) {
            let is_within = may_be_within(argument, &range);
            let most = range.end.wrapping_sub(1);
            demand!(is_within, InvalidIntrinsic, argument.span, "this must be from {} to {most}", range.start);
        }
    }
    Ok(())
}

/// An expression may fold to a number, unless it is an address.
pub fn may_be_literal(site: Site<'_>, argument: &Operand) -> bool {
    let types = site.checker.types;
    match &argument.value {
        Value::Unknown => true,
        _ if !types.is_integer(&argument.ty) && !types.is_float(&argument.ty) => false,
        Value::Local(_) | Value::Undef | Value::Poison => false,
        Value::Expression(expression) if expression.opcode == Opcode::PtrToInt => {
            !expression.base().is_some_and(|base| matches!(base.value, Value::Global(_)))
        }
        _ => true,
    }
}

/// The call's own `range` takes the place of the intrinsic's.
fn stated_range(it: Use<'_>, position: usize) -> Option<Range<i128>> {
    match it.attribute(position, "range")?.attribute.arguments() {
        [_, Argument::Number(Some(start)), Argument::Number(Some(end))] => Some(*start..*end),
        _ => None,
    }
}

/// A range wraps round at the width of its type.
fn may_be_within(argument: &Operand, range: &Range<i128>) -> bool {
    let (&Type::Integer(bits @ 1..=128), Some(value)) = (&argument.ty, literal(argument)) else { return true };
    let offset = |number: u128| number.wrapping_sub(range.start as u128) & (u128::MAX >> (128 - bits));
    let size = offset(range.end as u128);
    size == 0 || offset(value) < size
}
