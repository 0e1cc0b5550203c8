//! What any call may pass, return and carry in its operand bundles.

mod arguments;
mod assembly;
mod bundles;
pub mod callee;
mod marked_arguments;
mod tail_calls;

pub use arguments::check as check_arguments;

use super::body::Site;
use super::types::layout;
use super::verdict::Checked;
use super::{attributes, intrinsics};
use crate::llvm::model::{Type, Value};
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::conventions::UNCALLABLE;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::OPAQUE_VALUES;
use crate::llvm::tables::restrictions;

/// A vector is aligned to its size, and no alignment is larger than this.
const MOST_BYTES: u64 = 1 << 32;

pub fn check(site: Site<'_>) -> Checked {
    let Some(call) = site.instruction.call() else { return Ok(()) };
    let intrinsic = match &call.callee.value {
        Value::Global(key) => reserved(&key.name).map(|name| (key, name)),
        _ => None,
    };
    // LLVM's verifier gives a `callbr` none of the checks that other calls share.
    let is_branch = site.instruction.opcode == Opcode::CallBr;
    let may_be_rewritten = |(_, name)| !call.attributes.is_empty() && intrinsics::may_be_rewritten(site, name);
    let is_exempt = is_branch || intrinsic.is_some_and(may_be_rewritten);
    attributes::check_call(site, call, is_exempt)?;
    match (&call.callee.value, intrinsic) {
        (_, Some((key, name))) => intrinsics::check_call(site, call, key, name)?,
        (Value::InlineAsm(code), _) => assembly::check(site, call, code)?,
        (other, None) => {
            let is_plain = !is_branch || matches!(other, Value::Unknown);
            demand!(is_plain, InvalidCall, call.callee.span, "`callbr` calls inline assembly");
        }
    }
    if is_branch {
        return Ok(());
    } else if intrinsic.is_none() {
        check_ordinary(site)?;
    }
    marked_arguments::check(site, call)?;
    if let Some(convention) = call.convention {
        demand!(
            !UNCALLABLE.contains(&convention.name) || !site.checker.enforces(restrictions::ENTRY_POINT_CALLS),
            InvalidCall,
            convention.span,
            "a function that is `{}` is an entry point, not a callee",
            convention.name
        );
    }
    tail_calls::check(site, call)?;
    bundles::check(site, call)
}

fn check_ordinary(site: Site<'_>) -> Checked {
    let Site { checker, instruction, .. } = site;
    let (Some(written), Some((result, fixed))) = (&instruction.ty, site.result_and_fixed_count()) else {
        return Ok(());
    };
    if matches!(checker.types.resolve(result), Type::Named(_))
        && !checker.types.is_first_class(result)
        && let Some(error) = checker.unreadable(OPAQUE_VALUES, written.span)
    {
        return Err(error.into());
    }
    let arguments = instruction.arguments().iter().take(fixed).map(|argument| (&argument.ty, argument.ty_span));
    for (ty, span) in arguments.chain([(result, written.span)]) {
        // An argument of `x86_amx` is refused only where the callee is declared.
        let is_special = layout::is_for_intrinsics(checker, ty) && (*ty != Type::X86Amx || span == written.span);
        demand!(!is_special, InvalidType, span, "only an intrinsic can take or return `{ty}`");
        let is_huge = checker.types.contents(ty).largest_vector_bytes > MOST_BYTES;
        demand!(
            !is_huge || !checker.enforces(restrictions::HUGE_ARGUMENTS),
            InvalidType,
            span,
            "`{ty}` is too large to be passed"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn arguments_and_bundles_are_of_the_right_kind() {
        check(
            r#"
            define void @f(ptr %p) {
              call void %p(metadata !{})
              ;            ^^^^^^^^ error: invalid-type only an intrinsic
              call void %p() [ "deopt"(), "deopt"(i8 1) ]
              ;                           ^^^^^^^^^^^^^ error: invalid-call only one
              call void %p() [ "funclet"(token none) ]
              ;                ^^^^^^^^^^^^^^^^^^^^^ error: invalid-call `catchpad`
              call void %p() [ "ptrauth"(i32 0, i64 1), "mine"(), "mine"() ]
              ret void
            }"#,
        );
    }
}
