//! What a global variable may hold, and the shape of those that LLVM itself reads.

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Aggregate, Global, Operand, Type, Value, Word};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::layout;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::keywords::{CONSTRUCTOR_LISTS, USED_LISTS};
use crate::llvm::tables::restrictions;

pub fn check(checker: Checker<'_>, global: &Global, linkage: Word) -> Checked {
    let types = checker.types;
    let written = &global.ty.ty;
    let span = global.ty.span;
    let ty = types.resolve(written);
    let is_storable = !matches!(ty, Type::Function(_) | Type::Label | Type::Metadata | Type::Token | Type::X86Amx);
    demand!(
        is_storable && layout::may_be_global(checker, ty),
        InvalidType,
        span,
        "a global variable cannot hold `{written}`"
    );
    let is_fixed =
        !types.is_scalable(ty) || (types.length(ty).is_none() && !checker.enforces(restrictions::SCALABLE_GLOBALS));
    demand!(is_fixed, InvalidType, span, "a global variable needs a fixed size, which `{written}` lacks");
    let is_array = matches!(ty, Type::Array(_) | Type::Unknown);
    demand!(is_array || linkage.text != "appending", InvalidGlobal, linkage.span, "only an array can be `appending`");
    let Some(value) = &global.value else { return Ok(()) };

    // A constant of an opaque type is already an error.
    let is_sized =
        types.is_sized(ty) || !types.is_first_class(ty) || !checker.enforces(restrictions::UNSIZED_DEFINITIONS);
    demand!(is_sized, InvalidType, span, "`{written}` has no size, so this global can only be `external`");
    layout::check_zero(checker, value)?;
    if linkage.text == "common" {
        demand!(may_be_zero(&value.value), InvalidGlobal, value.span, "a `common` global must start as zero");
        if let Some(constant) = global.word("constant") {
            let error = Diagnostic::new(Code::InvalidGlobal, constant.span, "a `common` global cannot be `constant`");
            return Err(error
                .with_fix(Fix::new("Replace with `global`", Rewrite::replacing(constant.span, "global")))
                .into());
        }
    }
    match reserved(&global.name) {
        Some(name) if USED_LISTS.contains(&name) || CONSTRUCTOR_LISTS.contains(&name) => {
            demand!(linkage.text == "appending", InvalidGlobal, linkage.span, "`@{name}` must be `appending`");
            let Type::Array(array) = ty else { return Ok(()) };
            if USED_LISTS.contains(&name) {
                return check_used(checker, name, value, &array.1);
            }
            let is_entry = types.structure(&array.1).is_some_and(|entry| match &entry.fields[..] {
                [priority, function, data] => {
                    types.same(priority, &Type::Integer(32)) && types.is_pointer(function) && types.is_pointer(data)
                }
                _ => false,
            });
            let is_entry = is_entry || types.is_unknown(&array.1);
            demand!(is_entry, InvalidGlobal, span, "`@{name}` is an array of `{{ i32, ptr, ptr }}`");
            Ok(())
        }
        _ => Ok(()),
    }
}

fn may_be_zero(value: &Value) -> bool {
    match value {
        // A wider literal may wrap round to zero.
        Value::Integer(number) => number % 256 == 0,
        Value::Float(literal) => literal.parse::<f64>().is_ok_and(|it| it.to_bits() == 0) || literal.contains('x'),
        Value::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
        Value::Aggregate(_, parts) => parts.iter().all(|part| may_be_zero(&part.value)),
        Value::Bool(true) | Value::Undef | Value::Poison | Value::Global(_) => false,
        _ => true,
    }
}

fn check_used(checker: Checker<'_>, name: &str, list: &Operand, element: &Type) -> Checked {
    demand!(checker.types.is_pointer(element), InvalidGlobal, list.ty_span, "`@{name}` is an array of pointers");
    let members: &[Operand] = match &list.value {
        Value::Aggregate(Aggregate::Array, members) => members,
        Value::Zero | Value::Undef | Value::Poison => &[],
        _ => return Ok(()),
    };
    demand!(!members.is_empty(), InvalidGlobal, list.span, "`@{name}` must list at least one global");
    for member in members {
        let is_named = match &member.value {
            Value::Global(key) => key.name.text().is_some(),
            other => !matches!(other, Value::Null | Value::Zero | Value::Undef | Value::Poison),
        };
        demand!(is_named, InvalidGlobal, member.span, "each member of `@{name}` is a global with a name");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn llvms_own_lists_have_a_shape() {
        check(
            "
            @llvm.used = appending global [1 x ptr] [ptr null]
            ;                                            ^^^^ error: invalid-global
            @llvm.global_ctors = appending global [0 x { i32, ptr }] []
            ;                                     ^^^^^^^^^^^^^^^^^^ error: invalid-global
            @p = global ptr @llvm.trap
            ;               ^^^^^^^^^^ error: invalid-intrinsic no address",
        );
    }
}
