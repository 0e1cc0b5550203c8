//! What a function's header demands.

use super::conventions;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::Global;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::layout;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;

pub fn check_header(checker: Checker<'_>, function: &Global) -> Checked {
    let (Some(signature), name) = (function.signature(), &function.name) else { return Ok(()) };
    let is_intrinsic = reserved(name).is_some();
    let is_right = !is_intrinsic || function.is_declaration();
    demand!(is_right, InvalidIntrinsic, function.name_span, "`@llvm.` names an intrinsic, which has no body");
    let parameters = function.parameters.iter().map(|parameter| (&parameter.ty, parameter.span));
    for (ty, span) in parameters.chain([(&signature.result, function.ty.span)]) {
        let is_right = is_intrinsic || !layout::is_for_intrinsics(checker, ty);
        demand!(is_right, InvalidType, span, "only an intrinsic can take or return `{ty}`");
    }
    if let Some(clause) = function.clause("personality").filter(|_| function.is_declaration()) {
        let message = "a function without a body has no personality";
        return Err(checker.removable(Diagnostic::new(Code::ExceptionHandling, clause.span, message)));
    }
    conventions::check(checker, function, signature)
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
