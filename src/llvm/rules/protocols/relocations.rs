//! `gc.result` and `gc.relocate` read what a statepoint leaves: its callee's result, and the pointers that moved.

use super::statepoints::wrapped_type;
use super::tokens::{Maker, maker, number, step};
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Operand, Type, Value, Written};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::protocols::{MANAGED_ADDRESS_SPACE, MANAGING_COLLECTORS, Step};
use crate::llvm::tables::restrictions;
use crate::rules::wording::counted;

pub fn check_result(site: Site<'_>) -> Checked {
    let ([token], Some(result)) = (site.instruction.arguments(), result_of(site)) else { return Ok(()) };
    let Some(statepoint) = statepoint_of(site, token)? else { return Ok(()) };
    let types = site.checker.types;
    if let Some((wrapped, origin)) = wrapped_type(statepoint)
        && let Some(wrapped) = types.function(wrapped)
        && !types.same(&wrapped.result, &result.ty)
    {
        let message = format!("the statepoint's callee returns `{}`, not `{}`", wrapped.result, result.ty);
        let error = Diagnostic::new(Code::InvalidIntrinsic, result.span, message);
        return Err(error.related(origin, "its type is here").into());
    }
    Ok(())
}

pub fn check_relocation(site: Site<'_>) -> Checked {
    let ([token, base, derived], Some(result)) = (site.instruction.arguments(), result_of(site)) else { return Ok(()) };
    let types = site.checker.types;
    let is_pointer = types.is_pointer(types.scalar(&result.ty));
    demand!(is_pointer, InvalidIntrinsic, result.span, "`gc.relocate` gives pointers, not `{}`", result.ty);
    let statepoint = match site.body.origin(token).result() {
        Some(pad) if pad.instruction.opcode == Opcode::LandingPad => statepoint_before(pad, token)?,
        _ => statepoint_of(site, token)?,
    };
    let Some(statepoint) = statepoint else { return Ok(()) };
    if site.checker.enforces(restrictions::RELOCATED_BASES) {
        live_pointer(statepoint, base)?;
    }
    let Some(moved) = live_pointer(statepoint, derived)? else { return Ok(()) };
    let space = |ty: &Type| match types.scalar(ty) {
        Type::Pointer(space, _) => types.address_space(*space),
        _ => None,
    };
    let is_alike = space(&moved.ty).zip(space(&result.ty)).is_none_or(|(before, after)| {
        before == after && types.length(&moved.ty).is_some() == types.length(&result.ty).is_some()
    });
    if !is_alike {
        let message = format!("`gc.relocate` cannot turn `{}` into `{}`", moved.ty, result.ty);
        let error = Diagnostic::new(Code::InvalidIntrinsic, result.span, message);
        return Err(error.related(moved.whole_span(), "this is what it relocates").into());
    }
    Ok(())
}

fn result_of(site: Site<'_>) -> Option<Written> {
    Some(Written { ty: site.result_and_fixed_count()?.0.clone(), span: site.instruction.ty.as_ref()?.span })
}

/// `None` if it is unknown, or has been optimised away.
fn statepoint_of<'a>(user: Site<'a>, token: &Operand) -> Checked<Option<Site<'a>>> {
    match maker(user, token, &[Step::Statepoint]) {
        Maker::Right(statepoint) => Ok(Some(statepoint)),
        Maker::Wrong if !matches!(token.value, Value::Undef | Value::Poison) => {
            fail(Code::InvalidIntrinsic, token.span, "this must be the token of a statepoint")
        }
        Maker::Wrong | Maker::Unknown => Ok(None),
    }
}

/// Where a statepoint unwinds, the landing pad stands for it.
fn statepoint_before<'a>(pad: Site<'a>, token: &Operand) -> Checked<Option<Site<'a>>> {
    let cx = pad.body.cx;
    let sources = cx.cfg.predecessors(cx.body[pad.id].block);
    let is_shared = sources.first() != sources.last();
    let name = pad.name();
    demand!(
        !is_shared,
        InvalidIntrinsic,
        token.span,
        "several blocks unwind to `{name}`, so it is no one statepoint's"
    );
    let invoke = sources.first().and_then(|&source| pad.body.site(cx.body.terminator(source)?));
    let Some(invoke) = invoke.filter(|it| it.instruction.opcode == Opcode::Invoke) else { return Ok(None) };
    let is_statepoint = step(invoke) == Some(Step::Statepoint);
    demand!(is_statepoint || invoke.calls_unknown(), InvalidIntrinsic, token.span, "no statepoint unwinds to `{name}`");
    Ok(is_statepoint.then_some(invoke))
}

/// The operand of a statepoint that an index chooses.
fn live_pointer<'a>(statepoint: Site<'a>, index: &Operand) -> Checked<Option<&'a Operand>> {
    let checker = statepoint.checker;
    let Some(position) = number(index).map(|it| it as u32 as usize) else { return Ok(None) };
    let bundle = statepoint.instruction.call().and_then(|call| call.bundle("gc-live"));
    let live = bundle.map_or(statepoint.instruction.arguments(), |bundle| &bundle.operands);
    let (span, message) = match (live.get(position), bundle) {
        (None, None) => return Ok(None),
        (None, Some(bundle)) => {
            let count = counted(live.len(), "value");
            (bundle.span, format!("the statepoint keeps {count} live, counted from 0, so there is no {position}"))
        }
        (Some(it), _) if !checker.types.is_pointer(checker.types.scalar(&it.ty)) => {
            (it.whole_span(), format!("only a pointer can be relocated, but this index chooses `{}`", it.ty))
        }
        (Some(it), _) if let Some(collector) = unmanaged_by(statepoint, &it.ty) => {
            let managed = format!("`addrspace({MANAGED_ADDRESS_SPACE})`");
            (
                it.whole_span(),
                format!("`\"{collector}\"` moves only pointers in {managed}, but this chooses `{}`", it.ty),
            )
        }
        (pointer, _) => return Ok(pointer),
    };
    Err(Diagnostic::new(Code::InvalidIntrinsic, index.span, message).related(span, "in this statepoint").into())
}

/// The function's collector, if it is known not to manage such a pointer.
fn unmanaged_by<'a>(site: Site<'a>, ty: &Type) -> Option<&'a str> {
    let types = site.checker.types;
    let collector = site.body.header?.clause("gc")?.text.as_deref()?;
    let Type::Pointer(space, _) = types.scalar(ty) else { return None };
    let is_foreign = MANAGING_COLLECTORS.contains(&collector) && types.address_space(*space)? != MANAGED_ADDRESS_SPACE;
    (is_foreign && site.checker.enforces(restrictions::MANAGED_POINTERS)).then_some(collector)
}
