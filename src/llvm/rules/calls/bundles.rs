//! What the operand bundles that LLVM knows must hold.

use crate::ir::unquoted;
use crate::llvm::model::{Bundle, Call, Operand, Type, Value};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::protocols::ATTACHED_CALLS;
use crate::llvm::tables::restrictions;

#[rustfmt::skip]
const SINGLE_BUNDLES: &[&str] = &[
    "deopt", "funclet", "gc-transition", "gc-live", "cfguardtarget", "ptrauth", "kcfi", "preallocated",
    "clang.arc.attachedcall", "convergencectrl",
];

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    call.bundles.iter().enumerate().try_for_each(|(index, bundle)| {
        let tag = bundle.tag.as_str();
        let is_unjudged = match tag {
            "ptrauth" => !site.checker.enforces(restrictions::AUTHENTICATION_BUNDLES),
            "kcfi" => !site.checker.enforces(restrictions::KCFI_BUNDLES),
            _ => false,
        };
        if is_unjudged {
            return Ok(());
        }
        let is_repeated = SINGLE_BUNDLES.contains(&tag) && call.bundles[..index].iter().any(|it| it.tag == tag);
        demand!(!is_repeated, InvalidCall, bundle.span, "a call can have only one `\"{tag}\"` bundle");
        check_bundle(site, bundle)
    })
}

fn check_bundle(site: Site<'_>, bundle: &Bundle) -> Checked {
    let types = site.checker.types;
    let is_key = |it: &Operand| types.same(&it.ty, &Type::Integer(32)) && !it.is_variable();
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
            let is_direct = site.intrinsic().is_some() || OfCall::new(site).and_then(OfCall::direct_callee).is_some();
            demand!(!is_direct, InvalidCall, bundle.span, "a direct call has no pointer to authenticate");
            let is_right = matches!(operands, [key, more] if is_key(key) && types.same(&more.ty, &Type::Integer(64)));
            (is_right, "an `i32` constant and an `i64`")
        }
        ("clang.arc.attachedcall", operands) => {
            check_attached_result(site, bundle)?;
            let is_right = matches!(operands, [function] if may_be_attached(site, function));
            (is_right, "one function, such as `@llvm.objc.retainAutoreleasedReturnValue`")
        }
        _ => return Ok(()),
    };
    demand!(is_right, InvalidCall, bundle.span, "a `\"{}\"` bundle holds {wanted}", bundle.tag);
    Ok(())
}

/// The attached function is given the call's result.
fn check_attached_result(site: Site<'_>, bundle: &Bundle) -> Checked {
    let (Some((result, _)), Some(call)) = (site.result_and_fixed_count(), OfCall::new(site)) else { return Ok(()) };
    let is_right =
        site.checker.types.is_pointer(result) || (*result == Type::Void && call.has("noreturn") != Some(false));
    demand!(
        is_right,
        InvalidCall,
        bundle.span,
        "a call with this bundle returns a pointer, or is `void` and `noreturn`"
    );
    Ok(())
}

fn may_be_attached(site: Site<'_>, function: &Operand) -> bool {
    let Value::Global(key) = &function.value else {
        return matches!(function.value, Value::Expression(_) | Value::Unknown);
    };
    let name = key.name.text().map_or("", unquoted);
    let stem = name.strip_prefix("llvm.objc.").or(name.strip_prefix("objc_"));
    stem.is_some_and(|stem| ATTACHED_CALLS.contains(&stem)) || site.checker.types.global(key).is_none()
}
