//! A call's arguments against its own function type.

use super::callee::{self, parameter_count, takes};
use crate::ir::Code;
use crate::llvm::model::{Instruction, Type, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::intrinsics;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::releases::LABEL_PARAMETERS;

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    let View::Call { call, ty: written, arguments, .. } = instruction.view() else { return Ok(()) };
    if let Some(wrong) = arguments.iter().find(|argument| !checker.types.is_first_class(&argument.ty)) {
        return fail(Code::InvalidType, wrong.ty_span, format!("an argument cannot be `{}`", wrong.ty));
    }
    let stated = checker.types.function(&written.ty);
    // Those that a written type covers are reported there.
    let mut uncovered = arguments.iter().skip(stated.map_or(0, |signature| signature.parameters.len()));
    if let Some(label) = uncovered.find(|argument| argument.ty == Type::Label)
        && let Some(error) = checker.unreadable(LABEL_PARAMETERS, label.ty_span)
    {
        return Err(error.into());
    }
    match stated {
        Some(signature) => {
            demand!(
                takes(signature, arguments.len()),
                InvalidCall,
                call.arguments_span,
                "`{signature}` takes {}, but this call passes {}",
                parameter_count(signature),
                arguments.len()
            );
            for (argument, parameter) in arguments.iter().zip(&signature.parameters) {
                checker.expect(argument, parameter, "this argument", Some(written.span))?;
            }
        }
        None => {
            demand!(
                !matches!(checker.types.resolve(&written.ty), Type::Label | Type::Metadata),
                InvalidType,
                written.span,
                "a call cannot return `{}`",
                written.ty
            );
        }
    }
    let verdict = callee::check(checker, instruction);
    if verdict.is_err() && intrinsics::is_misdeclared(checker, instruction) { Ok(()) } else { verdict }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn a_written_type_binds_and_a_callees_only_warns() {
        check(
            "
            declare i32 @g(i32)
            declare void @unprototyped(...)
            define void @f() {
              %a = call i32 (i32) @g(i64 1)
              ;                      ^^^^^ error: type-mismatch
              %b = call i32 @g(i64 1)
              ;                ^^^^^ warning: call-signature
              %c = call i32 @g()
              ;               ^^ warning: call-signature takes 1 argument
              call void (i32, ...) @unprototyped(i32 1)
              ret void
            }",
        );
    }

    #[test]
    fn a_variadic_call_gets_its_type() {
        let before = "declare i32 @printf(ptr, ...)\ndefine void @f() {\n  %n = call i32 @printf(ptr null, i32 1)\n  ret void\n}";
        check_fix("Change type", before, &before.replace("call i32", "call i32 (ptr, ...)"));
    }
}
