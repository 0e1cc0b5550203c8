//! `@llvm.call.preallocated.setup` makes room for the `preallocated` arguments of one call.

use super::tokens::{Maker, maker, number, refuses_any_token, step};
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Call, Operand, Value};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::protocols::Step;
use crate::rules::wording::counted;
use crate::text::Span;

pub fn check_setup(setup: Site<'_>) -> Checked {
    if let [count] = setup.instruction.arguments() {
        demand!(!count.is_variable(), InvalidIntrinsic, count.span, "the number of arguments must be a literal");
    }
    let name = setup.name();
    let mut first_call: Option<Span> = None;
    for (span, user) in setup.users().filter(|&(_, user)| !matches!(step(user), Some(Step::Argument | Step::Teardown)))
    {
        let bundles = user.instruction.call().into_iter().flat_map(|call| &call.bundles);
        let mut own = bundles.filter(|bundle| bundle.tag == "preallocated");
        let is_bundled = own.next().is_some_and(|bundle| bundle.span.contains(span));
        // A second bundle is an error of its own.
        if refuses_any_token(user, span) || own.next().is_some() {
            continue;
        }
        demand!(is_bundled, InvalidCall, span, "`{name}` can only be passed on in a `\"preallocated\"` bundle");
        if let Some(first) = first_call {
            let error = Diagnostic::new(Code::InvalidCall, span, format!("`{name}` makes room for only one call"));
            return Err(error.related(first, "this one has it").into());
        }
        first_call = Some(span);
    }
    Ok(())
}

/// Of `@llvm.call.preallocated.arg` and `teardown`.
pub fn check_token(site: Site<'_>) -> Checked {
    let [token, rest @ ..] = site.instruction.arguments() else { return Ok(()) };
    let (Some(count), [index]) = (count_of_setup(site, token)?, rest) else { return Ok(()) };
    demand!(!index.is_variable(), InvalidIntrinsic, index.span, "this index must be a literal");
    if let Some((stated, position)) = number(count).zip(number(index)).filter(|(count, it)| !(0..*count).contains(it)) {
        let room = counted(stated.max(0) as usize, "argument");
        let message = format!("there is room for {room}, counted from 0, so there is no argument {position}");
        return Err(Diagnostic::new(Code::InvalidIntrinsic, index.span, message)
            .related(count.span, "as set here")
            .into());
    }
    Ok(())
}

pub fn check_call(site: Site<'_>, call: &Call) -> Checked {
    let Some(attributes) = OfCall::new(site).filter(|_| site.instruction.opcode != Opcode::CallBr) else {
        return Ok(());
    };
    let marked = attributes.arguments_with("preallocated");
    let forwards = site.instruction.word("musttail");
    let Some(bundle) = call.bundle("preallocated") else {
        let fixed = site.result_and_fixed_count().map_or(0, |(_, fixed)| fixed);
        let Some(&index) = marked.first().filter(|&&index| index < fixed && forwards.is_none()) else { return Ok(()) };
        let span = site.instruction.arguments()[index].whole_span();
        return fail(
            Code::InvalidCall,
            span,
            "a `preallocated` argument needs a `\"preallocated\"` bundle, or `musttail`",
        );
    };
    let [token] = &bundle.operands[..] else { return Ok(()) };
    let count = count_of_setup(site, token)?;
    if attributes.is_callee_unknown() {
        return Ok(());
    }
    demand!(!marked.is_empty(), InvalidCall, bundle.span, "this call has no `preallocated` argument for this bundle");
    let is_needed = forwards.is_none();
    demand!(is_needed, InvalidCall, bundle.span, "a `musttail` call passes on its caller's room, and takes no bundle");
    if let Some(count) = count
        && let Some(stated) = number(count).filter(|&stated| usize::try_from(stated) != Ok(marked.len()))
    {
        let passed = counted(marked.len(), "`preallocated` argument");
        let message = format!("this call has {passed}, but its setup makes room for {stated}");
        return Err(Diagnostic::new(Code::InvalidCall, token.span, message).related(count.span, "as set here").into());
    }
    Ok(())
}

/// The argument of the setup that a token comes from.
fn count_of_setup<'a>(user: Site<'a>, token: &Operand) -> Checked<Option<&'a Operand>> {
    match maker(user, token, &[Step::Setup]) {
        Maker::Right(setup) => {
            Ok(setup.instruction.arguments().first().filter(|it| !matches!(it.value, Value::Unknown)))
        }
        Maker::Unknown => Ok(None),
        Maker::Wrong => {
            fail(Code::InvalidCall, token.span, "this must be the token of `@llvm.call.preallocated.setup`")
        }
    }
}
