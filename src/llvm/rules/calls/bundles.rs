//! What the operand bundles that LLVM knows must hold.

use crate::llvm::model::{Bundle, Call, Operand, Type, Value};
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;

#[rustfmt::skip]
const SINGLE_BUNDLES: &[&str] = &[
    "deopt", "funclet", "gc-transition", "gc-live", "cfguardtarget", "ptrauth", "kcfi", "preallocated",
    "clang.arc.attachedcall", "convergencectrl",
];

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    call.bundles.iter().enumerate().try_for_each(|(index, bundle)| {
        let tag = bundle.tag.as_str();
        if matches!(tag, "ptrauth" | "kcfi") && !site.checker.enforces(restrictions::AUTHENTICATION_BUNDLES) {
            return Ok(());
        }
        let is_repeated = SINGLE_BUNDLES.contains(&tag) && call.bundles[..index].iter().any(|it| it.tag == tag);
        demand!(!is_repeated, InvalidCall, bundle.span, "a call can have only one `\"{tag}\"` bundle");
        check_bundle(site, call, bundle)
    })
}

fn check_bundle(site: Site<'_>, call: &Call, bundle: &Bundle) -> Checked {
    let types = site.checker.types;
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
