//! The type of a call, against the intrinsic's declaration or, without one, against its signature.

use super::reading::{Callee, Known, Reading};
use super::retype;
use super::signature::{Flaw, Part, differences};
use crate::ir::{Code, Diagnostic, Fix, Key, Source, Space};
use crate::llvm::edit::mender;
use crate::llvm::model::{Call, FunctionType, Operand, Type};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::typing::call_signature;
use crate::text::Span;

/// The error for an undeclared intrinsic that is called with the wrong type.
pub fn undeclared(site: Site<'_>, call: &Call, callee: Callee<'_>, known: Known, flaw: Flaw) -> Box<Diagnostic> {
    let (error, intended) = callee.blame(known, flaw, |part| place(site, call, part));
    let Some(intended) = intended else { return error.into() };
    let mend = call_mender(site, callee.ty, &intended);
    error.fixed_by(move |source, _| mend(source)).into()
}

/// Unlike another function, an intrinsic can be called only with the type of its declaration.
pub fn check_against(site: Site<'_>, call: &Call, key: &Key, declared: Callee<'_>, release: u8) -> Checked {
    let checker = site.checker;
    let types = checker.types;
    let called = call_signature(types, site.instruction);
    let Some(part) = differences(types, declared.ty, &called).next() else { return Ok(()) };
    let as_called = Callee { ty: &called, ..declared };
    let overload = match as_called.read(release) {
        Reading::Sound(known) => Some(known),
        _ => None,
    };
    // LLVM gives such a declaration a literal struct, which may be what the call has.
    if overload.is_some() && matches!(types.resolve(&declared.ty.result), Type::Named(_)) {
        return Ok(());
    }
    let is_named_so =
        |known| as_called.named_type(known).is_some_and(|it| differences(types, &it, &called).count() == 0);
    let is_declaration_wrong = overload.is_some_and(is_named_so);
    let own_name = overload.and_then(|known| as_called.full_name(known));

    let message = format!("`{key}` is declared as `{}`, but called as `{called}`", declared.ty);
    let error = Diagnostic::new(Code::InvalidIntrinsic, place(site, call, part), message)
        .related_symbol(key.clone(), "declared here")
        .once_for(Key::new(Space::Fact, format!("{key} {called}").as_str()));
    let mend = call_mender(site, &called, declared.ty);
    let span = call.callee.span;
    let key = key.clone();
    Err(Box::new(error.fixed_by(move |source, module| {
        let first = match &own_name {
            _ if is_declaration_wrong => retype::everywhere(source, module, &key, &called),
            Some(name) => retype::redirect(source, module, span, &key, name, &called),
            None => None,
        };
        first.into_iter().chain(mend(source)).collect()
    })))
}

/// Converts the argument, if only one is wrong, and else rewrites the call's types.
fn call_mender(
    site: Site<'_>,
    called: &FunctionType,
    wanted: &FunctionType,
) -> impl Fn(Source<'_>) -> Vec<Fix> + use<> {
    let types = site.checker.types;
    let instruction = site.instruction;
    let is_spelt_out = instruction.ty.as_ref().is_some_and(|written| types.function(&written.ty).is_some());
    let convert = match differences(types, called, wanted).collect::<Vec<_>>()[..] {
        [Part::Parameter(position)] if !is_spelt_out => {
            Some(mender(site.checker.source, types, &instruction.arguments()[position], &wanted.parameters[position]))
        }
        _ => None,
    };
    let rewritten = retype::call(site.checker.source, instruction, wanted);
    move |source| match &convert {
        Some(convert) => convert(source),
        None => Vec::from_iter(rewritten.clone()),
    }
}

fn place(site: Site<'_>, call: &Call, part: Part) -> Span {
    let written = site.instruction.ty.as_ref().map_or(call.callee.span, |written| written.span);
    match part {
        Part::Result => written,
        Part::Parameter(position) => site.instruction.arguments().get(position).map_or(written, Operand::whole_span),
        Part::Count => call.arguments_span,
    }
}
