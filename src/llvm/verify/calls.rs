//! What any call may pass, return and carry in its operand bundles.

use super::{Checked, Origin, Site, assembly, attributes, functions, intrinsics, reserved, tail_calls};
use crate::llvm::model::{Bundle, Call, Operand, Type, Value};
use crate::llvm::tables::opcodes::Opcode;

#[rustfmt::skip]
const UNCALLABLE: &[&str] = &[
    "amdgpu_cs", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_es", "amdgpu_gs", "amdgpu_hs", "amdgpu_kernel",
    "amdgpu_ls", "amdgpu_ps", "amdgpu_vs", "spir_kernel",
];
#[rustfmt::skip]
const SINGLE_BUNDLES: &[&str] = &[
    "deopt", "funclet", "gc-transition", "gc-live", "cfguardtarget", "ptrauth", "kcfi", "preallocated",
    "clang.arc.attachedcall", "convergencectrl",
];
/// A vector is aligned to its size, and no alignment is larger than this.
const MOST_BITS: u64 = 8 << 32;

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    let intrinsic = match &call.callee.value {
        Value::Global(key) => reserved(&key.name).map(|name| (key, name)),
        _ => None,
    };
    // LLVM's verifier gives a `callbr` none of the checks that other calls share.
    let is_branch = site.instruction.opcode == Opcode::CallBr;
    let is_exempt = is_branch || intrinsic.is_some_and(|(_, name)| intrinsics::may_be_rewritten(site, name));
    attributes::check_call(site, call, is_exempt)?;
    match (&call.callee.value, intrinsic) {
        (_, Some((key, name))) => intrinsics::check_call(site, call, key, name)?,
        (Value::InlineAsm(code), _) => assembly::check(site, call, code)?,
        _ => check_ordinary(site, call)?,
    }
    if is_branch {
        return Ok(());
    }
    if let Some(convention) = call.convention {
        demand!(
            !UNCALLABLE.contains(&convention.name) || !site.verifier.enforces(21),
            InvalidCall,
            convention.span,
            "a `{}` function is an entry point, not a callee",
            convention.name
        );
    }
    tail_calls::check(site, call, intrinsic.is_some())?;
    call.bundles.iter().enumerate().try_for_each(|(index, bundle)| {
        let tag = bundle.tag.as_str();
        if matches!(tag, "ptrauth" | "kcfi") && !site.verifier.enforces(16) {
            return Ok(());
        }
        let is_repeated = SINGLE_BUNDLES.contains(&tag) && call.bundles[..index].iter().any(|it| it.tag == tag);
        demand!(!is_repeated, InvalidCall, bundle.span, "a call can have only one `\"{tag}\"` bundle");
        check_bundle(site, call, bundle)
    })
}

fn check_ordinary(site: Site<'_>, call: &Call) -> Checked {
    let Site { verifier, instruction, .. } = site;
    let is_plain = instruction.opcode != Opcode::CallBr || matches!(call.callee.value, Value::Unknown);
    demand!(is_plain, InvalidCall, call.callee.span, "`callbr` calls inline assembly");
    let (Some(written), Some((result, fixed))) = (&instruction.ty, site.result_and_fixed_count()) else {
        return Ok(());
    };
    let arguments = instruction.arguments().iter().take(fixed).map(|argument| (&argument.ty, argument.ty_span));
    for (ty, span) in arguments.chain([(result, written.span)]) {
        // An argument of `x86_amx` is refused only where the callee is declared.
        let is_special = functions::is_for_intrinsics(verifier, ty) && (*ty != Type::X86Amx || span == written.span);
        demand!(!is_special, InvalidType, span, "only an intrinsic can take or return `{ty}`");
        let is_huge = matches!(ty, Type::Vector(..)) && verifier.types.bits(ty).is_some_and(|bits| bits > MOST_BITS);
        demand!(!is_huge || !verifier.enforces(15), InvalidType, span, "`{ty}` is too large to be passed");
    }
    Ok(())
}

fn check_bundle(site: Site<'_>, call: &Call, bundle: &Bundle) -> Checked {
    let types = site.verifier.types;
    let is_key = |it: &Operand| types.same(&it.ty, &Type::Integer(32)) && !matches!(it.value, Value::Local(_));
    let (is_right, wanted) = match (bundle.tag.as_str(), &bundle.operands[..]) {
        ("funclet", operands) => {
            let is_pad = |token| match site.body.origin(token) {
                Origin::Result(pad) => matches!(pad.instruction.opcode, Opcode::CatchPad | Opcode::CleanupPad),
                other => matches!(other, Origin::Unknown),
            };
            (matches!(operands, [token] if is_pad(token)), "the token of a `catchpad` or a `cleanuppad`")
        }
        ("cfguardtarget" | "preallocated" | "convergencectrl", operands) => (operands.len() == 1, "one operand"),
        ("kcfi", operands) => (matches!(operands, [hash] if is_key(hash)), "one `i32` constant"),
        ("ptrauth", operands) => {
            let is_direct = matches!(&call.callee.value, Value::Global(key)
                if types.global(key).is_some_and(|it| types.function(&it.ty).is_some() && it.target.is_none()));
            demand!(!is_direct, InvalidCall, bundle.span, "a direct call has no pointer to authenticate");
            let is_right = matches!(operands, [key, more] if is_key(key) && types.same(&more.ty, &Type::Integer(64)));
            (is_right, "an `i32` constant and an `i64`")
        }
        ("clang.arc.attachedcall", operands) => (operands.len() == 1, "one function"),
        _ => return Ok(()),
    };
    demand!(is_right, InvalidCall, bundle.span, "a `\"{}\"` bundle holds {wanted}", bundle.tag);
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
