//! What a global variable may hold, and the shape of those that LLVM itself reads.

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::literals::float;
use crate::llvm::model::{AddressSpace, Aggregate, Global, GlobalKind, Operand, Type, Value, Word};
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
    check_list(checker, global, linkage)?;
    let Some(value) = &global.value else { return Ok(()) };

    // `undef` and its kin of an opaque type are already errors.
    let is_reported = !types.is_first_class(ty) && !matches!(value.value, Value::Aggregate(..));
    let is_sized = types.is_sized(ty) || is_reported || !checker.enforces(restrictions::UNSIZED_DEFINITIONS);
    demand!(is_sized, InvalidType, span, "`{written}` has no size, so this global can only be `external`");
    if linkage.text == "common" {
        demand!(may_be_zero(checker, value), InvalidGlobal, value.span, "a `common` global must start as zero");
        if let Some(constant) = global.word("constant") {
            let error = Diagnostic::new(Code::InvalidGlobal, constant.span, "a `common` global cannot be `constant`");
            return Err(error
                .with_fix(Fix::new("Replace with `global`", Rewrite::replacing(constant.span, "global")))
                .into());
        }
    }
    Ok(())
}

fn may_be_zero(checker: Checker<'_>, operand: &Operand) -> bool {
    match (&operand.value, checker.types.resolve(&operand.ty)) {
        (Value::Float(literal), Type::Float(format)) => float::bits_of(literal, *format).is_none_or(|bits| bits == 0),
        (Value::Bytes(bytes), _) => bytes.iter().all(|&byte| byte == 0),
        // LLVM reads `[]` as `poison`.
        (Value::Aggregate(Aggregate::Array, parts), _) if parts.is_empty() => false,
        (Value::Aggregate(..) | Value::Splat(_), _) => operand.parts().iter().all(|part| may_be_zero(checker, part)),
        (value, Type::Integer(bits)) if let Some(number) = value.unsigned(*bits) => number == 0,
        _ => !operand.is_variable(),
    }
}

/// The variables that LLVM itself reads.
fn check_list(checker: Checker<'_>, global: &Global, linkage: Word) -> Checked {
    let types = checker.types;
    let is_list = |name: &&str| USED_LISTS.contains(name) || CONSTRUCTOR_LISTS.contains(name);
    let Some(name) = reserved(&global.name).filter(is_list) else { return Ok(()) };
    let is_appending = linkage.text == "appending" || global.value.is_none();
    demand!(is_appending, InvalidGlobal, linkage.span, "`@{name}` must be `appending`");
    let Type::Array(array) = types.resolve(&global.ty.ty) else { return Ok(()) };
    let span = global.ty.span;
    if USED_LISTS.contains(&name) {
        demand!(types.is_pointer(&array.1), InvalidGlobal, span, "`@{name}` is an array of pointers");
        return global.value.as_ref().map_or(Ok(()), |list| check_used(checker, name, list));
    }
    let routine = types.pointer(AddressSpace::Program);
    let is_entry = types.structure(&array.1).is_some_and(|entry| match &entry.fields[..] {
        [priority, function, data] => {
            types.same(priority, &Type::Integer(32)) && types.same(function, &routine) && types.is_pointer(data)
        }
        _ => false,
    });
    let is_entry = is_entry || types.is_unknown(&array.1);
    let entry = if types.writes_pointees() { "void ()*, i8*".to_owned() } else { format!("{routine}, ptr") };
    if is_entry {
        return Ok(());
    }
    let error = Diagnostic::new(Code::InvalidGlobal, span, format!("`@{name}` is an array of `{{ i32, {entry} }}`"));
    Err(Box::new(match with_third_field(checker, global) {
        Some(fix) => error.with_fix(fix),
        None => error,
    }))
}

/// Up to LLVM 8 a constructor's entry could do without the address of its data.
fn with_third_field(checker: Checker<'_>, global: &Global) -> Option<Fix> {
    let types = checker.types;
    let Type::Array(array) = types.resolve(&global.ty.ty) else { return None };
    let [priority, function] = &types.structure(&array.1)?.fields[..] else { return None };
    let data = types.pointer_to(&Type::Integer(8), AddressSpace::Number(0));
    let entry = Type::structure([priority.clone(), function.clone(), data.clone()]);
    let mut rewrite = Rewrite::replacing(global.ty.span, Type::array(array.0, entry.clone()).to_string());
    for element in global.value.iter().flat_map(Operand::parts) {
        rewrite.replace(element.ty_span, entry.to_string());
        if let Some(last) = element.parts().last() {
            rewrite.insert(last.span.end, format!(", {data} null"));
        }
    }
    let is_old = *priority == Type::Integer(32) && types.is_pointer(function);
    is_old.then(|| Fix::new("Add the third field, as `null`", rewrite))
}

fn check_used(checker: Checker<'_>, name: &str, list: &Operand) -> Checked {
    let members: &[Operand] = match &list.value {
        Value::Aggregate(Aggregate::Array, members) => members,
        Value::Zero | Value::Undef | Value::Poison => &[],
        _ => return Ok(()),
    };
    demand!(!members.is_empty(), InvalidGlobal, list.span, "`@{name}` must list at least one global");
    for member in members {
        let is_named = match &member.uncast().value {
            Value::Global(key) => {
                let is_resolved = checker.types.global(key).is_some_and(|it| it.kind == GlobalKind::IFunc);
                demand!(!is_resolved, InvalidGlobal, member.span, "`@{name}` cannot list an ifunc");
                key.name.text().is_some()
            }
            Value::Expression(expression) => !expression.is_other_address(),
            other => matches!(other, Value::Unknown),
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
