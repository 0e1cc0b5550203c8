//! `@llvm.experimental.gc.statepoint` wraps a call, whose arguments stand among its own.

use super::tokens::{number, refuses_any_token, step};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Argument, Call, FunctionType, Operand, Slot, Type, find_attribute};
use crate::llvm::rules::attributes::OfFunction;
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::protocols::Step;
use crate::rules::wording::counted;
use crate::text::Span;

/// Those of the callee, and of the first argument for it.
const CALLEE_POSITION: u32 = 2;
const WRAPPED_POSITION: u32 = 5;

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    let [_, patch_bytes, _, count, flags, rest @ ..] = site.instruction.arguments() else { return Ok(()) };
    if let Some((memory, span)) = OfFunction::new(site.checker, &call.attributes).memory() {
        let is_open = memory.writes && memory.reaches_further;
        demand!(is_open, InvalidIntrinsic, span, "a collector may write any memory at a statepoint, which this denies");
    }
    let is_size = number(patch_bytes).is_none_or(|bytes| bytes >= 0);
    demand!(is_size, InvalidIntrinsic, patch_bytes.span, "the number of bytes to patch cannot be negative");
    let is_known = number(flags).is_none_or(|flags| (0..4).contains(&flags));
    demand!(is_known, InvalidIntrinsic, flags.span, "the flags of a statepoint are 0 to 3");
    if let Some((ty, span)) = wrapped_type(site) {
        let types = site.checker.types;
        let is_function = types.function(ty).is_some() || types.is_unknown(ty);
        demand!(is_function, InvalidIntrinsic, span, "this must be the type of the function to call, not `{ty}`");
        if let Some(wrapped) = types.function(ty) {
            check_count(site, wrapped, span, count, rest)?;
            check_arguments(site, call, wrapped, span, rest)?;
        }
    }
    check_uses(site)
}

/// The type that a statepoint states for its callee: with `elementtype`, or before that as a pointee.
pub fn wrapped_type(statepoint: Site<'_>) -> Option<(&Type, Span)> {
    let attributes = &statepoint.instruction.call()?.attributes;
    let callee = statepoint.instruction.arguments().get(CALLEE_POSITION as usize)?;
    match (find_attribute(attributes, Slot::Parameter(CALLEE_POSITION), "elementtype"), &callee.ty) {
        (Some(placed), _) if let [Argument::Type(ty)] = placed.attribute.arguments() => Some((ty, placed.span)),
        (None, Type::Pointer(_, Some(pointee))) => Some((pointee, callee.ty_span)),
        _ => None,
    }
}

fn check_count(site: Site<'_>, wrapped: &FunctionType, origin: Span, count: &Operand, rest: &[Operand]) -> Checked {
    let Some(stated) = number(count) else { return Ok(()) };
    let fixed = wrapped.parameters.len();
    let Some(stated) = usize::try_from(stated).ok().filter(|&it| it == fixed || (wrapped.variadic && it > fixed))
    else {
        let least = if wrapped.variadic { "at least " } else { "" };
        let message = format!("`{wrapped}` takes {least}{}, but this counts {stated}", counted(fixed, "argument"));
        let error = Diagnostic::new(Code::InvalidIntrinsic, count.span, message).related(origin, "its type is here");
        let fix = Fix::new(format!("Replace with `{fixed}`"), Rewrite::replacing(count.span, fixed.to_string()));
        return Err(if rest.len() == fixed + 2 { error.with_fix(fix) } else { error }.into());
    };
    let ending = rest.get(stated..).unwrap_or_default();
    for (operand, bundle) in ending.iter().zip(["gc-transition", "deopt"]) {
        demand!(
            number(operand) == Some(0) && site.checker.types.is_integer(&operand.ty),
            InvalidIntrinsic,
            operand.span,
            "this must be 0: what it used to count now goes in a `\"{bundle}\"` bundle"
        );
    }
    let span = ending.get(2).map_or(count.span, Operand::whole_span);
    demand!(
        ending.len() == 2,
        InvalidIntrinsic,
        span,
        "after its flags, this statepoint takes {} and two zeros, but has {} there",
        counted(stated, "argument"),
        counted(rest.len(), "operand")
    );
    Ok(())
}

fn check_arguments(site: Site<'_>, call: &Call, wrapped: &FunctionType, origin: Span, rest: &[Operand]) -> Checked {
    let checker = site.checker;
    for (argument, parameter) in rest.iter().zip(&wrapped.parameters) {
        checker.expect(argument, parameter, "this argument", Some(origin))?;
    }
    if wrapped.variadic {
        let is_void = checker.types.same(&wrapped.result, &Type::Void);
        demand!(is_void, InvalidIntrinsic, origin, "a statepoint can call a variadic function only if it is `void`");
        let fixed = WRAPPED_POSITION..WRAPPED_POSITION + wrapped.parameters.len() as u32;
        let is_fixed = |slot| matches!(slot, Slot::Parameter(index) if fixed.contains(&index));
        if let Some(placed) =
            call.attributes.iter().find(|it| is_fixed(it.slot) && it.attribute.keyword() == Some("sret"))
        {
            let message = "a statepoint cannot pass `sret` to a variadic function";
            return Err(checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message)));
        }
    }
    Ok(())
}

fn check_uses(statepoint: Site<'_>) -> Checked {
    for (span, user) in statepoint.users() {
        let is_projection = matches!(step(user), Some(Step::Result | Step::Relocate));
        demand!(
            is_projection || refuses_any_token(user, span),
            InvalidIntrinsic,
            span,
            "`{}` is the token of a statepoint, which only `gc.result` and `gc.relocate` can take",
            statepoint.name()
        );
    }
    Ok(())
}
