//! A global's address, and a constant expression, has one pointer type and no other.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Instruction, Operand, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::respell::{Fit, Respelling, wanted_type};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::typing::own_type;

/// What a constant stands in.
#[derive(Clone, Copy)]
pub enum Holder<'a> {
    Instruction(&'a Instruction),
    /// An array, a struct or a vector, whose type says what that of each element is.
    Aggregate,
    /// A global, a clause or metadata, which takes any type.
    Other,
}

pub fn check(checker: Checker<'_>, operand: &Operand, holder: Holder<'_>) -> Checked {
    let Checker { source, types, .. } = checker;
    if !types.writes_pointees() || matches!(operand.value, Value::Local(_)) {
        return Ok(());
    }
    let Some(own) = own_type(source, types, operand).filter(|own| !types.same(own, &operand.ty)) else { return Ok(()) };
    let instruction = if let Holder::Instruction(instruction) = holder { Some(instruction) } else { None };
    let wanted = wanted_type(checker, instruction, operand);
    let name = match &operand.value {
        Value::Expression(_) => "this expression".to_owned(),
        _ => format!("`{}`", source.excerpt(operand.span)),
    };
    let message = format!("{name} has type `{own}`, but is used as `{wanted}`");
    let mut error = Diagnostic::new(Code::TypeMismatch, operand.span, message);
    if !operand.ty_span.is_empty() {
        error = error.related(operand.ty_span, format!("`{wanted}` is written here"));
    }
    if let Value::Global(key) = &operand.value {
        error = error.related_symbol((**key).clone(), "defined here");
        if types.pointee(&own).is_some_and(|held| held.is_known() && types.same(held, &wanted)) {
            error = error.label("a global's name is its address; `load` its value");
        }
    }
    let respelling = match holder {
        Holder::Instruction(instruction) => Respelling::new(checker, instruction, operand, &own),
        Holder::Aggregate => Respelling::of_value(checker, operand, &own, &wanted, None),
        Holder::Other => Respelling::of_value(checker, operand, &own, &wanted, Some(Fit::Allowed)),
    };
    Err(error.fixed_by(move |source, _| respelling.offers(source).ranked()).into())
}
