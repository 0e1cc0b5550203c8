//! An attribute that names what its pointer points to must name the pointee.

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Argument, Global, PlacedAttribute, Slot, Type};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;

/// LLVM does not compare the type of `sret`.
const NAMING_THE_POINTEE: [&str; 5] = ["byval", "byref", "inalloca", "preallocated", "elementtype"];

pub fn check_function(checker: Checker<'_>, function: &Global) -> Checked {
    // LLVM replaces the attributes of an intrinsic with its own.
    if reserved(&function.name).is_some() {
        return Ok(());
    }
    check(checker, &function.attributes, |index| function.parameters.get(index).map(|it| &it.ty))
}

pub fn check_call(Site { checker, instruction, .. }: Site<'_>) -> Checked {
    let Some(call) = instruction.call().filter(|_| checker.types.compares_pointees()) else { return Ok(()) };
    check(checker, &call.attributes, |index| instruction.arguments().get(index).map(|it| &it.ty))
}

fn check<'t>(
    checker: Checker<'t>,
    attributes: &[PlacedAttribute],
    type_at: impl Fn(usize) -> Option<&'t Type>,
) -> Checked {
    let types = checker.types;
    for placed in attributes {
        let (Slot::Parameter(index), Some(name)) = (placed.slot, placed.attribute.keyword()) else { continue };
        let Some(ty) = type_at(index as usize) else { continue };
        let Some(pointee) = types.pointee(ty) else { continue };
        if name == "swifterror" {
            let message = "`swifterror` describes a pointer to a pointer";
            demand!(types.is_pointer(pointee), InvalidAttribute, placed.span, "{message}, not `{ty}`");
        }
        if let [Argument::Type(named)] = placed.attribute.arguments()
            && NAMING_THE_POINTEE.contains(&name)
            && !types.same(named, pointee)
        {
            let message = format!("`{name}` names `{named}`, but its pointer points to `{pointee}`");
            let rewrite = Rewrite::replacing(placed.span, format!("{name}({pointee})"));
            let error = Diagnostic::new(Code::InvalidAttribute, placed.span, message);
            return Err(error.with_fix(Fix::new(format!("Change type to `{pointee}`"), rewrite)).into());
        }
    }
    Ok(())
}
