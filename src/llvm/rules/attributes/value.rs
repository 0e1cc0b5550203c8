//! The attributes of parameters, arguments and results.

use rustc_hash::FxHashSet;

use super::of_function::OfFunction;
use super::owner::{Owner, OwnerKind};
use super::strings;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Attribute, PlacedAttribute, Slot, Type, Types, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::layout;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::attributes::{AttributeInfo, ON_ONE_PARAMETER, Subject, excluded_on_value};
use crate::llvm::tables::protocols::Step;
use crate::llvm::tables::restrictions;
use crate::llvm::tables::string_attributes::{TextValue, text_value};
use crate::llvm::tables::target_types::Abilities;

/// Adds an error for each parameter or result that has a wrong attribute.
pub fn check(owner: Owner<'_>, errors: &mut Vec<Diagnostic>) {
    let mut taken = FxHashSet::default();
    for together in owner.attributes.chunk_by(|one, next| one.slot == next.slot) {
        let slot = together[0].slot;
        let ty = match slot {
            Slot::Function => continue,
            Slot::Result => owner.result,
            Slot::Parameter(index) => owner.parameter(index as usize).unwrap_or(&Type::Unknown),
        };
        let problem = |placed: &PlacedAttribute| match &placed.attribute {
            Attribute::Keyword(info, arguments) => type_problem(owner.checker, info, arguments, ty)
                .or_else(|| rival(info, together))
                .or_else(|| parameter_problem(owner, info.name, slot.parameter()?, ty, &taken))
                .map(|problem| format!("`{}` {problem}", info.name)),
            Attribute::Text(pair) if matches!(text_value(&pair.0), Some((TextValue::Boolean, _))) => {
                strings::wanted(owner.checker, &pair.0, &pair.1).map(|it| format!("`\"{}\"` takes {it}", pair.0))
            }
            _ => None,
        };
        if let Some((span, message)) = together.iter().find_map(|placed| Some((placed.span, problem(placed)?))) {
            errors.push(*owner.checker.removable(Diagnostic::new(Code::InvalidAttribute, span, message)));
        }
        let names = together.iter().filter_map(|placed| placed.attribute.keyword());
        taken.extend(names.filter(|name| ON_ONE_PARAMETER.contains(name)));
    }
    errors.extend(check_writable(owner).err().map(|error| *error));
}

fn check_writable(owner: Owner<'_>) -> Checked {
    let Some(placed) = owner.attributes.iter().find(|it| it.attribute.keyword() == Some("writable")) else {
        return Ok(());
    };
    let memory = OfFunction::new(owner.checker, owner.attributes).memory();
    let Some((_, limit)) = memory.filter(|(memory, _)| !memory.writes_arguments) else { return Ok(()) };
    let message = "`writable` needs a function that may write to the memory of its arguments";
    let error = Diagnostic::new(Code::InvalidAttribute, placed.span, message).related(limit, "this denies it");
    Err(owner.checker.removable(error))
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
        Subject::Floats => (layout::holds_floats(checker, ty), "floating-point values"),
    };
    if !suits {
        return Some(format!("describes {wanted}, not `{ty}`"));
    }
    match (arguments.first()?, info.name) {
        (Argument::Type(stated), "range") => {
            (!types.same(stated, types.scalar(ty))).then(|| format!("is of `{stated}`, but the value is `{ty}`"))
        }
        (Argument::Type(pointee), "byval" | "byref" | "inalloca" | "preallocated") => {
            if !types.is_sized(pointee) || !layout::has_layout(checker, pointee) {
                return Some(format!("needs a type with a size, which `{pointee}` lacks"));
            } else if info.name == "byval" && !layout::can(checker, pointee, Abilities::LOCAL) {
                return Some(format!("makes a copy on the stack, where `{pointee}` cannot lie"));
            }
            (types.contents(pointee).least_bytes >= 1 << 32 && checker.enforces(restrictions::HUGE_COPIES))
                .then(|| "cannot pass 4 GiB or more".to_owned())
        }
        _ => None,
    }
}

fn rival(info: &AttributeInfo, together: &[PlacedAttribute]) -> Option<String> {
    let mut names = together.iter().map(|other| other.attribute.name());
    let is_there = |name: &&&str| together.iter().any(|other| other.attribute.keyword() == Some(name));
    let rival = match info.name {
        "immarg" => names.find(|name| !matches!(*name, "immarg" | "range")),
        name => excluded_on_value(name).iter().find(is_there).copied(),
    };
    rival.map(|other| format!("cannot stand beside `{other}`"))
}

/// `taken` has what earlier parameters have, of that which only one may.
fn parameter_problem(owner: Owner<'_>, name: &str, index: usize, ty: &Type, taken: &FxHashSet<&str>) -> Option<String> {
    let types = owner.checker.types;
    let is_fixed = index < owner.fixed;
    let problem = match (name, owner.kind) {
        _ if taken.contains(name) && (is_fixed || matches!(name, "nest" | "returned")) => {
            "can be on only one parameter"
        }
        ("immarg", _) if is_fixed && !owner.is_intrinsic() => "is only for intrinsics",
        ("elementtype", OwnerKind::Call(_, call))
            if !is_fixed || owner.is_intrinsic() || matches!(call.callee.value, Value::InlineAsm(_)) =>
        {
            return None;
        }
        ("elementtype", _) => "is only for calls of intrinsics and inline assembly",
        // The function that a statepoint calls may take it.
        ("sret", OwnerKind::Call(site, _)) if site.intrinsic().and_then(Step::of) == Some(Step::Statepoint) => {
            return None;
        }
        ("sret", _) if !is_fixed => "cannot be on a variable argument",
        ("sret", _) if index > 1 => "must be on the first or second parameter",
        ("sret", OwnerKind::Function(_)) if !types.same(owner.result, &Type::Void) => {
            "takes the place of the result, so the function must return `void`"
        }
        ("returned", _) if !has_same_bits(types, ty, owner.result) => {
            return Some(format!("is on `{ty}`, but the result is `{}`", owner.result));
        }
        ("inalloca", _) if owner.parameter(index + 1).is_some() && index + 1 != owner.fixed => {
            "must be on the last parameter"
        }
        _ => return None,
    };
    Some(problem.to_owned())
}

/// Whether two types are the same, or vectors of one size.
fn has_same_bits(types: &Types<'_>, one: &Type, other: &Type) -> bool {
    let scales = |ty: &Type| match types.resolve(ty) {
        Type::X86Amx | Type::X86Mmx => Some(false),
        _ => types.length(ty).map(|length| length.scalable),
    };
    types.alike(one, other)
        || (scales(one).is_some() && scales(one) == scales(other) && types.bits(one) == types.bits(other))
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
