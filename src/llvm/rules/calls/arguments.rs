//! A call's arguments against its own function type, and that against the callee's.

use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite};
use crate::llvm::edit::mender;
use crate::llvm::model::{Call, FunctionType, Instruction, Type, Value, View, Written};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::syntax::names::reserved;
use crate::llvm::typing::{call_signature, callee_signature};
use crate::rules::wording::counted;

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    let View::Call { call, ty: written, arguments, .. } = instruction.view() else { return Ok(()) };
    if let Some(wrong) = arguments.iter().find(|argument| !checker.types.is_first_class(&argument.ty)) {
        return fail(Code::InvalidType, wrong.ty_span, format!("an argument cannot be `{}`", wrong.ty));
    }
    match checker.types.function(&written.ty) {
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
                !matches!(written.ty, Type::Label | Type::Metadata),
                InvalidType,
                written.span,
                "a call cannot return `{}`",
                written.ty
            );
        }
    }
    if let Value::Global(key) = &call.callee.value
        && let Some(declared) = callee_signature(checker.types, instruction)
        && let Some(warning) = disagreement(checker, instruction, call, written, key, declared)
    {
        checker.note(warning);
    }
    Ok(())
}

/// LLVM accepts a call of any type, and leaves it undefined if the callee has another.
fn disagreement(
    checker: Checker<'_>,
    instruction: &Instruction,
    call: &Call,
    written: &Written,
    callee: &Key,
    declared: &FunctionType,
) -> Option<Diagnostic> {
    let types = checker.types;
    let arguments = instruction.arguments();
    let stated = checker.types.function(&written.ty);
    let result = stated.map_or(&written.ty, |stated| &stated.result);
    let mistyped =
        arguments.iter().zip(&declared.parameters).find(|(argument, parameter)| !types.same(&argument.ty, parameter));
    let (span, message) = if !types.same(result, &declared.result) {
        (written.span, format!("`{callee}` returns `{}`, but this call expects `{result}`", declared.result))
    } else if !takes(declared, arguments.len()) {
        (
            call.arguments_span,
            format!("`{callee}` takes {}, but this call passes {}", parameter_count(declared), arguments.len()),
        )
    } else if let Some((argument, parameter)) = mistyped {
        (argument.whole_span(), format!("`{callee}` takes `{parameter}` here, but this call passes `{}`", argument.ty))
    } else if declared.variadic
        && stated.is_none_or(|it| !it.variadic || it.parameters.len() != declared.parameters.len())
    {
        (written.span, format!("`{callee}` has variable arguments, so its call must spell out its type, `{declared}`"))
    } else {
        return None;
    };
    if is_excused(callee, declared, &call_signature(types, instruction)) || types.is_unknown(&written.ty) {
        return None;
    }
    let warning = Diagnostic::new(Code::CallSignature, span, message).related_symbol(callee.clone(), "declared here");
    Some(match mistyped {
        Some((argument, parameter)) if stated.is_none() && span == argument.whole_span() => {
            let mend = mender(types, argument, parameter);
            warning.fixed_by(move |source, _| mend(source))
        }
        None if declared.variadic && types.same(result, &declared.result) && span == written.span => warning
            .with_fix(Fix::new(format!("Change type to `{declared}`"), Rewrite::replacing(span, declared.to_string()))),
        _ => warning,
    })
}

/// Compilers call C functions without a prototype and Objective-C's dispatchers so on purpose.
/// Intrinsics have a stricter rule of their own.
fn is_excused(callee: &Key, declared: &FunctionType, called: &FunctionType) -> bool {
    let name = callee.name.text().unwrap_or_default().trim_start_matches('"');
    let lacks_prototype =
        (declared.variadic && declared.parameters.is_empty()) || (called.variadic && !declared.variadic);
    lacks_prototype || reserved(&callee.name).is_some() || name.starts_with("objc_msg")
}

fn takes(signature: &FunctionType, arguments: usize) -> bool {
    arguments == signature.parameters.len() || (signature.variadic && arguments > signature.parameters.len())
}

fn parameter_count(signature: &FunctionType) -> String {
    let least = if signature.variadic { "at least " } else { "" };
    format!("{least}{}", counted(signature.parameters.len(), "argument"))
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
