//! A `switch` tests an integer against constants of its type, each of which stands once.

use rustc_hash::FxHashMap;

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Case, Operand, Switch, Type};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::rules::symbols::with_lines;

pub fn check(checker: Checker<'_>, switch: Switch<'_>) -> Checked {
    let condition = switch.condition;
    checker.kind(
        condition,
        checker.types.is_integer(&condition.ty) || matches!(condition.ty, Type::Byte(_)),
        "`switch` tests an integer",
    )?;
    checker.expect_label(switch.default)?;
    let mut seen: FxHashMap<u128, &Operand> = FxHashMap::default();
    for Case { value, target } in switch.cases() {
        checker.expect(value, &condition.ty, "each case", Some(condition.ty_span))?;
        checker.expect_label(target)?;
        if value.is_variable() {
            return fail(Code::InvalidOperand, value.span, "a case must be a constant integer");
        }
        let Type::Integer(bits) = *checker.types.resolve(&value.ty) else { continue };
        let Some(number) = value.value.unsigned(bits) else { continue };
        let first = *seen.entry(number).or_insert(value);
        if !std::ptr::eq(first, value) {
            checker.note(duplicate_case(checker, first, value, target));
        }
    }
    Ok(())
}

fn duplicate_case(checker: Checker<'_>, first: &Operand, value: &Operand, target: &Operand) -> Diagnostic {
    let message = format!("this `switch` already has a case for {}", checker.source.excerpt(value.span));
    let case = with_lines(checker.source.text, value.whole_span().cover(target.span));
    Diagnostic::new(Code::DuplicateCase, value.whole_span(), message)
        .related(first.whole_span(), "the first is here")
        .with_fix(Fix::new("Remove the repeated case", Rewrite::replacing(case, "")))
}

#[cfg(test)]
mod tests {
    use crate::fixture::check_fix;

    #[test]
    fn a_repeated_case_is_removed() {
        check_fix(
            "Remove the repeated case",
            "define void @f(i8 %n) {\n  switch i8 %n, label %a [\n    i8 255, label %a\n    i8 -1, label %a\n  ]\na:\n  ret void\n}",
            "define void @f(i8 %n) {\n  switch i8 %n, label %a [\n    i8 255, label %a\n  ]\na:\n  ret void\n}",
        );
    }
}
