//! The attributes of parameters, arguments and results.

use super::owner::{Owner, OwnerKind};
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Attribute, PlacedAttribute, Slot, Type, Types, Value, find_attribute};
use crate::llvm::rules::body::{Body, Origin};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::attributes::{AttributeInfo, ON_ONE_PARAMETER, Subject, excluded_on_value};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;

pub fn check(owner: Owner<'_>) -> Checked {
    for together in owner.attributes.chunk_by(|one, next| one.slot == next.slot) {
        let (ty, index) = match together[0].slot {
            Slot::Function => continue,
            Slot::Result => (owner.result, None),
            Slot::Parameter(index) => (owner.parameter(index as usize).unwrap_or(&Type::Unknown), Some(index as usize)),
        };
        for placed in together {
            let Attribute::Keyword(info, arguments) = &placed.attribute else { continue };
            let problem = type_problem(owner.checker, info, arguments, ty)
                .or_else(|| rival(info, together))
                .or_else(|| parameter_problem(owner, placed, info.name, index?, ty));
            if let Some(problem) = problem {
                let error = Diagnostic::new(Code::InvalidAttribute, placed.span, format!("`{}` {problem}", info.name));
                return Err(owner.checker.removable(error));
            }
        }
    }
    Ok(())
}

fn type_problem(checker: Checker<'_>, info: &AttributeInfo, arguments: &[Argument], ty: &Type) -> Option<String> {
    let types = checker.types;
    let (suits, wanted) = match info.subject() {
        Subject::Any => return None,
        Subject::Value => (*ty != Type::Void, "a value"),
        Subject::Integer => (types.is_integer(ty) || matches!(ty, Type::Byte(_)), "an integer"),
        Subject::Pointer => (types.is_pointer(ty), "a pointer"),
        Subject::Integers => (types.is_integer(types.scalar(ty)), "integers"),
        Subject::Pointers => (types.is_pointer(types.scalar(ty)), "pointers"),
        Subject::Floats => {
            (!matches!(types.scalar(ty), Type::Void | Type::Integer(_) | Type::Pointer(..)), "floating-point values")
        }
    };
    if !suits {
        return Some(format!("describes {wanted}, not `{ty}`"));
    }
    match (arguments.first()?, info.name) {
        (Argument::Type(stated), "range") => {
            (!types.same(stated, types.scalar(ty))).then(|| format!("is of `{stated}`, but the value is `{ty}`"))
        }
        (Argument::Type(pointee), "byval" | "byref" | "inalloca" | "preallocated") => {
            if !types.is_sized(pointee) {
                return Some(format!("needs a type with a size, which `{pointee}` lacks"));
            }
            (least_bytes(types, pointee) >= 1 << 32 && checker.enforces(restrictions::HUGE_COPIES))
                .then(|| "cannot pass 4 GiB or more".to_owned())
        }
        _ => None,
    }
}

/// Whether a value may be a slot that is marked with `word`, by its `alloca` or as a parameter.
fn may_be_slot(body: &Body<'_>, origin: Origin<'_>, word: &str) -> bool {
    match origin {
        Origin::Result(site) if site.instruction.opcode == Opcode::Alloca => site.instruction.word(word).is_some(),
        Origin::Parameter(index) if word == "swifterror" => {
            body.header.is_none_or(|it| find_attribute(&it.attributes, Slot::Parameter(index), word).is_some())
        }
        _ => true,
    }
}

/// A lower bound on the size of arrays of numbers.
fn least_bytes(types: &Types<'_>, ty: &Type) -> u64 {
    match ty {
        Type::Array(array) => array.0.saturating_mul(least_bytes(types, &array.1)),
        _ => types.bits(ty).unwrap_or(0) / 8,
    }
}

fn rival(info: &AttributeInfo, together: &[PlacedAttribute]) -> Option<String> {
    let is_there = |name: &&&str| together.iter().any(|other| other.attribute.keyword() == Some(name));
    excluded_on_value(info.name).iter().find(is_there).map(|other| format!("cannot stand beside `{other}`"))
}

fn parameter_problem(
    owner: Owner<'_>,
    placed: &PlacedAttribute,
    name: &str,
    index: usize,
    ty: &Type,
) -> Option<String> {
    let types = owner.checker.types;
    if !ON_ONE_PARAMETER.contains(&name) && !matches!(name, "inalloca" | "immarg" | "elementtype") {
        return None;
    }
    let mut earlier = owner.attributes.iter().take_while(|other| other.slot != placed.slot);
    if ON_ONE_PARAMETER.contains(&name) && earlier.any(|other| other.attribute.keyword() == Some(name)) {
        return Some("can be on only one parameter".to_owned());
    }
    let (is_intrinsic, is_assembly) = match owner.kind {
        OwnerKind::Call(_, call) => match &call.callee.value {
            Value::Global(key) => (reserved(&key.name).is_some(), false),
            other => (false, matches!(other, Value::InlineAsm(_))),
        },
        OwnerKind::Function(_) => (false, false),
    };
    let problem = match (name, owner.kind) {
        ("immarg", _) if !is_intrinsic => "is only for intrinsics",
        ("elementtype", _) if !is_intrinsic && !is_assembly => "is only for calls of intrinsics and inline assembly",
        ("sret", _) if is_intrinsic => return None,
        ("sret", _) if index >= owner.fixed => "cannot be on a variable argument",
        ("sret", _) if index > 1 => "must be on the first or second parameter",
        ("sret", OwnerKind::Function(_)) if !types.same(owner.result, &Type::Void) => {
            "takes the place of the result, so the function must return `void`"
        }
        ("returned", _) if !types.alike(ty, owner.result) && types.length(ty).is_none() && *ty != Type::X86Amx => {
            return Some(format!("is on `{ty}`, but the result is `{}`", owner.result));
        }
        ("inalloca", _) if owner.parameter(index + 1).is_some() && index + 1 != owner.fixed => {
            "must be on the last parameter"
        }
        ("inalloca" | "swifterror", OwnerKind::Call(site, _)) => {
            let origin = site.body.origin(&site.instruction.arguments()[index]);
            return (!may_be_slot(site.body, origin, name))
                .then(|| format!("needs a value that is defined as `{name}` too"));
        }
        _ => return None,
    };
    Some(problem.to_owned())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn attributes_suit_their_value_and_each_other() {
        check(
            "
            declare void @a(i32 nonnull)
            ;                   ^^^^^^^ error: invalid-attribute describes a pointer, not `i32`
            declare noundef void @b()
            ;       ^^^^^^^ error: invalid-attribute
            declare void @c(i8 zeroext signext)
            ;                          ^^^^^^^ error: invalid-attribute beside `zeroext`
            declare i8 @d(ptr sret(i8))
            ;                 ^^^^^^^^ error: invalid-attribute must return `void`
            declare void @e(ptr nest, ptr nest)
            ;                             ^^^^ error: invalid-attribute only one
            declare ptr @f(<2 x ptr> align 4, ptr returned, ptr byval(i8) readonly)
            define void @g(ptr %p) {
              call void %p(double signext 1.0)
              ;                   ^^^^^^^ error: invalid-attribute an integer
              ret void
            }",
        );
    }
}
