//! A `musttail` call reuses its caller's frame, so the two must be alike and nothing may follow it.

use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::llvm::model::{Call, Convention, Global, Operand, Slot, Value, View, find_attribute};
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::attributes::PASSING;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::call_signature;
use crate::text::Span;

pub fn check(site: Site<'_>, call: &Call, is_intrinsic: bool) -> Checked {
    let word = site.instruction.word("musttail");
    let is_variadic = site.body.header.and_then(Global::signature).map(|caller| caller.variadic);
    if let Some(span) = call.ellipsis {
        let may_forward = word.is_some() && is_variadic != Some(false);
        demand!(may_forward, InvalidCall, span, "only a `musttail` call in a variadic function can pass on `...`");
    }
    let (Some(word), Some(caller)) = (word, site.body.header) else { return Ok(()) };
    let forwards = call.ellipsis.is_some() || is_variadic != Some(true);
    demand!(forwards, InvalidCall, call.arguments_span, "in a variadic function, a `musttail` call must end in `...`");

    let difference = difference(site, call, caller, is_intrinsic);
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

fn difference(site: Site<'_>, call: &Call, caller: &Global, is_intrinsic: bool) -> Option<(&'static str, Span)> {
    let types = site.checker.types;
    let own = caller.signature()?;
    let callee = call_signature(types, site.instruction);
    let name = |convention: Option<Convention>| convention.map_or("ccc", |it| it.name);
    let conventions = [name(call.convention), name(caller.convention)];
    if matches!(call.callee.value, Value::InlineAsm(_)) {
        return Some(("call a function", call.callee.span));
    } else if !types.alike(&own.result, &callee.result) {
        return Some(("return the same type as its caller", caller.ty.span));
    } else if own.variadic != callee.variadic {
        return Some(("take variable arguments only if its caller does", caller.name_span));
    } else if conventions.contains(&"cc") {
        return None;
    } else if conventions[0] != conventions[1] {
        return Some((
            "have its caller's calling convention",
            caller.convention.map_or(caller.name_span, |it| it.span),
        ));
    } else if is_intrinsic || matches!(conventions[0], "tailcc" | "swifttailcc") {
        // With these conventions the callee clears its own arguments, whatever they are.
        return None;
    } else if own.parameters.len() != callee.parameters.len() {
        return Some(("have as many parameters as its caller", caller.name_span));
    }
    (0..).zip(caller.parameters.iter().zip(&callee.parameters)).find_map(|(index, (own, other))| {
        let has = |list, name| find_attribute(list, Slot::Parameter(index), name).is_some();
        let is_alike = PASSING.iter().all(|name| has(&caller.attributes, name) == has(&call.attributes, name));
        (!is_alike || !types.alike(&own.ty, other)).then_some(("pass each parameter as its caller got it", own.span))
    })
}

/// What follows the call, if that is not the `ret` of its result.
fn sequel(call: Site<'_>) -> Option<(&'static str, Span)> {
    let reads = |operand: &Operand, giver: Site<'_>| match call.body.origin(operand) {
        Origin::Result(site) => site.id == giver.id,
        other => matches!(other, Origin::Unknown) || matches!(operand.value, Value::Undef | Value::Poison),
    };
    let mut giver = call;
    let mut next = call.next()?;
    if next.instruction.opcode == Opcode::BitCast
        && matches!(next.instruction.view(), View::Cast { from, .. } if reads(from, call))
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
