//! What a calling convention demands of its function.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{AddressSpace, Convention, FunctionType, Global, Slot, Type, find_attribute};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::conventions::{NEVER_VARIADIC, RETURNING_NOTHING, STACKLESS};

pub fn check(checker: Checker<'_>, function: &Global, signature: &FunctionType) -> Checked {
    let Some(Convention { name, span }) = function.convention else { return Ok(()) };
    let returns_nothing = RETURNING_NOTHING.contains(&name);
    let is_void = checker.types.same(&signature.result, &Type::Void);
    demand!(is_void || !returns_nothing, InvalidGlobal, span, "a function that is `{name}` must return `void`");
    let is_entry_point = returns_nothing || STACKLESS.contains(&name);
    if signature.variadic && (is_entry_point || NEVER_VARIADIC.contains(&name)) {
        let message = format!("a function with variable arguments cannot be `{name}`");
        return Err(checker.removable(Diagnostic::new(Code::InvalidGlobal, span, message)));
    }
    let of_first = |attribute| find_attribute(&function.attributes, Slot::Parameter(0), attribute);
    match (name, function.parameters.first()) {
        ("x86_intrcc", Some(first)) => {
            let is_by_value = of_first("byval").is_some();
            demand!(
                is_by_value,
                InvalidAttribute,
                first.span,
                "an interrupt handler's first parameter must be `byval`"
            );
        }
        ("amdgpu_gfx_whole_wave", first) => {
            let is_mask = first.is_some_and(|first| checker.types.same(&first.ty, &Type::BOOL));
            let span = first.map_or(span, |first| first.span);
            demand!(is_mask, InvalidGlobal, span, "`{name}` needs an `i1` as first parameter, for the active lanes");
            if let Some(placed) = of_first("inreg") {
                let message = format!("with `{name}`, the first parameter cannot be `inreg`");
                return Err(checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message)));
            }
        }
        _ if is_entry_point => check_passing(checker, function, name)?,
        _ => {}
    }
    Ok(())
}

fn check_passing(checker: Checker<'_>, function: &Global, convention: &str) -> Checked {
    let types = checker.types;
    let is_stackless = STACKLESS.contains(&convention);
    let is_on_stack = |index: usize| match types.resolve(&function.parameters[index].ty) {
        Type::Pointer(space, _) => types.address_space(*space) == types.address_space(AddressSpace::Alloca),
        _ => false,
    };
    for placed in &function.attributes {
        let (Some(index), Some(name)) = (placed.slot.parameter(), placed.attribute.keyword()) else { continue };
        let limit = match name {
            "sret" => "",
            "byval" | "preallocated" | "inalloca" if is_stackless => "",
            "byref" if is_stackless && is_on_stack(index) && !checker.source.options.fragment => {
                " in the address space of the stack"
            }
            _ => continue,
        };
        let message = format!("a function that is `{convention}` cannot have a parameter with `{name}`{limit}");
        return Err(checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message)));
    }
    Ok(())
}
