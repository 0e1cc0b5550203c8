//! What a function's signature and calling convention demand.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Global, Slot, Type, find_attribute};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::layout;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::conventions::{NEVER_VARIADIC, RETURNING_NOTHING};

pub fn check_header(checker: Checker<'_>, function: &Global) -> Checked {
    let (Some(signature), name) = (function.signature(), &function.name) else { return Ok(()) };
    if reserved(name).is_some() {
        let span = function.name_span;
        demand!(function.is_declaration(), InvalidIntrinsic, span, "`@llvm.` names an intrinsic, which has no body");
        return Ok(());
    }
    let parameters = function.parameters.iter().map(|parameter| (&parameter.ty, parameter.span));
    for (ty, span) in parameters.chain([(&signature.result, function.ty.span)]) {
        demand!(
            !layout::is_for_intrinsics(checker, ty),
            InvalidType,
            span,
            "only an intrinsic can take or return `{ty}`"
        );
    }
    if let Some(clause) = function.clause("personality").filter(|_| function.is_declaration()) {
        let message = "a function without a body has no personality";
        return Err(checker.removable(Diagnostic::new(Code::ExceptionHandling, clause.span, message)));
    }

    let Some((convention, span)) = function.convention.map(|it| (it.name, it.span)) else { return Ok(()) };
    let returns_nothing = RETURNING_NOTHING.contains(&convention);
    let is_void = checker.types.same(&signature.result, &Type::Void);
    demand!(is_void || !returns_nothing, InvalidGlobal, span, "a function that is `{convention}` must return `void`");
    if signature.variadic && (returns_nothing || NEVER_VARIADIC.contains(&convention)) {
        let message = format!("a function with variable arguments cannot be `{convention}`");
        return Err(checker.removable(Diagnostic::new(Code::InvalidGlobal, span, message)));
    }
    if let ("x86_intrcc", Some(first)) = (convention, function.parameters.first()) {
        let is_by_value = find_attribute(&function.attributes, Slot::Parameter(0), "byval").is_some();
        demand!(is_by_value, InvalidAttribute, first.span, "an interrupt handler's first parameter must be `byval`");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_signature_suits_its_function() {
        check(
            "
            declare void @a(metadata)
            ;               ^^^^^^^^ error: invalid-type only an intrinsic
            declare void @llvm.mine(metadata)
            declare fastcc void @b(...)
            ;       ^^^^^^ error: invalid-global variable arguments
            declare spir_kernel i32 @c()
            ;       ^^^^^^^^^^^ error: invalid-global must return `void`
            define void @llvm.d() {
            ;           ^^^^^^^ error: invalid-intrinsic no body
              ret void
            }",
        );
    }
}
