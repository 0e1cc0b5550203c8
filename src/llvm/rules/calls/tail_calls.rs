//! A `musttail` call reuses its caller's frame, so the two must be alike and nothing may follow it.

use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::llvm::model::{Argument, Call, Global, Operand, PlacedAttribute, Types, Value, View, of_parameter};
use crate::llvm::rules::attributes::has_own_attributes;
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::attributes::{NEVER_CLEARED, PASSING};
use crate::llvm::tables::conventions::CLEARING;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;
use crate::llvm::typing::call_signature;
use crate::text::Span;

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    let word = site.instruction.word("musttail");
    let is_variadic = site.body.header.and_then(Global::signature).map(|caller| caller.variadic);
    if let Some(span) = call.ellipsis {
        let may_forward = word.is_some() && is_variadic != Some(false);
        demand!(may_forward, InvalidCall, span, "only a `musttail` call in a variadic function can pass on `...`");
    }
    let (Some(word), Some(caller)) = (word, site.body.header) else { return Ok(()) };
    let forwards = call.ellipsis.is_some() || is_variadic != Some(true);
    demand!(forwards, InvalidCall, call.arguments_span, "in a variadic function, a `musttail` call must end in `...`");

    let difference = difference(site, call, caller);
    difference.or_else(|| sequel(site)).map_or(Ok(()), |(problem, place)| {
        let error = Diagnostic::new(Code::InvalidCall, word.span, format!("a `musttail` call must {problem}"));
        let fix = Fix::new("Replace with `tail`, which is only a hint", Rewrite::replacing(word.span, "tail"));
        let mut error = error.related(place, "this is in its way");
        if difference.is_some() {
            // The slip may be in the header, and then every call differs from it.
            error = error.once_for(Key::new(Space::Global, caller.name.clone()));
        }
        Err(if call.ellipsis.is_none() { error.with_fix(fix) } else { error }.into())
    })
}

fn difference(site: Site<'_>, call: &Call, caller: &Global) -> Option<(&'static str, Span)> {
    let types = site.checker.types;
    let own = caller.signature()?;
    let callee = call_signature(types, site.instruction);
    let convention = call.convention.map_or("ccc", |it| it.name);
    if matches!(call.callee.value, Value::InlineAsm(_)) {
        return Some(("call a function", call.callee.span));
    } else if !types.alike(&own.result, &callee.result) {
        return Some(("return the same type as its caller", caller.ty.span));
    } else if own.variadic != callee.variadic {
        return Some(("take variable arguments only if its caller does", caller.name_span));
    } else if convention != caller.convention_name() {
        let span = caller.convention.map_or(caller.name_span, |it| it.span);
        return Some(("have its caller's calling convention", span));
    } else if CLEARING.contains(&convention) {
        return uncleared(call, caller, callee.parameters.len());
    }
    let is_intrinsic = site
        .intrinsic()
        .is_some_and(|name| has_own_attributes(name) || !site.checker.enforces(restrictions::UNKNOWN_TAIL_CALLEES));
    if !is_intrinsic && own.parameters.len() != callee.parameters.len() {
        return Some(("have as many parameters as its caller", caller.name_span));
    }
    caller.parameters.iter().enumerate().find_map(|(index, own)| {
        let has_type = is_intrinsic || types.alike(&own.ty, &callee.parameters[index]);
        let [got, passed] = [&caller.attributes, &call.attributes].map(|all| of_parameter(all, index));
        (!has_type || !is_passed_alike(types, got, passed))
            .then_some(("pass each parameter as its caller got it", own.span))
    })
}

/// What a callee that clears its own arguments could not clear.
fn uncleared(call: &Call, caller: &Global, fixed: usize) -> Option<(&'static str, Span)> {
    let passed = call.attributes.iter().filter(|it| it.slot.parameter().is_some_and(|index| index < fixed));
    let mut all = caller.attributes.iter().filter(|it| it.slot.parameter().is_some()).chain(passed);
    match all.find(|it| it.attribute.keyword().is_some_and(|name| NEVER_CLEARED.contains(&name))) {
        Some(placed) => Some((
            "do without `inalloca`, `inreg`, `swifterror`, `preallocated` and `byref` in this calling convention",
            placed.span,
        )),
        None => {
            caller.signature()?.variadic.then_some(("do without `...` in this calling convention", caller.name_span))
        }
    }
}

fn is_passed_alike(types: &Types<'_>, got: &[PlacedAttribute], passed: &[PlacedAttribute]) -> bool {
    let is_copy = got.iter().any(|it| matches!(it.attribute.keyword(), Some("byval" | "byref")));
    PASSING.iter().chain(is_copy.then_some(&"align")).all(|name| {
        let find = |all| <[PlacedAttribute]>::iter(all).rfind(|it| it.attribute.keyword() == Some(name));
        match [got, passed].map(|all| find(all).map(|it| it.attribute.arguments())) {
            [Some([Argument::Type(one)]), Some([Argument::Type(other)])] => types.same(one, other),
            [one, other] => one == other,
        }
    })
}

/// What follows the call, if that is not the `ret` of its result.
fn sequel(call: Site<'_>) -> Option<(&'static str, Span)> {
    let is_blank = |operand: &Operand| matches!(operand.value, Value::Undef | Value::Poison);
    let reads = |operand: &Operand, giver: Site<'_>| match call.body.origin(operand) {
        Origin::Result(site) => site.id == giver.id,
        other => matches!(other, Origin::Unknown) || is_blank(operand),
    };
    let mut giver = call;
    let mut next = call.next()?;
    if next.instruction.opcode == Opcode::BitCast
        && matches!(next.instruction.view(), View::Cast { from, .. } if reads(from, call) && !is_blank(from))
    {
        giver = next;
        next = next.next()?;
    }
    let returns = matches!(next.instruction.view(), View::Return { value } if value.is_none_or(|it| reads(it, giver)));
    (!returns).then(|| ("be followed at once by a `ret` of its result", next.span()))
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn caller_and_callee_are_alike() {
        check(
            "
            define i8 @a(i8 %n) {
              %r = musttail call i8 @a(i8 %n)
              ret i8 %r
            }
            define i8 @b(i8 %n) {
              %r = musttail call i8 @a(i8 %n)
              ;    ^^^^^^^^ error: invalid-call followed at once
              ret i8 %n
            }
            define i8 @c() {
              %r = musttail call i8 @a(i8 1)
              ;    ^^^^^^^^ error: invalid-call as many parameters
              ret i8 %r
            }
            define void @d(...) {
              musttail call void (...) @d()
              ;                          ^^ error: invalid-call must end in `...`
              ret void
            }",
        );
    }
}
