//! The pointees of an aliasee, of an ifunc's resolver and of the constructor lists.

use std::sync::Arc;

use super::attributes;
use crate::ir::{Code, Diagnostic, Fix};
use crate::llvm::edit::{change_type, mender};
use crate::llvm::model::{AddressSpace, FunctionType, Global, GlobalKind, Operand, Type};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::keywords::CONSTRUCTOR_LISTS;
use crate::llvm::typing::own_type;

pub fn check(checker: Checker<'_>) {
    if !checker.types.compares_pointees() {
        return;
    }
    for global in &checker.tables.globals {
        match (global.kind, &global.value) {
            (GlobalKind::Function, _) => checker.report(attributes::check_function(checker, global)),
            (GlobalKind::Variable, _) => checker.report(check_constructors(checker, global)),
            (_, Some(target)) => checker.report_within(target.span, check_target(checker, global, target)),
            (_, None) => {}
        }
    }
}

fn check_target(checker: Checker<'_>, global: &Global, target: &Operand) -> Checked {
    let Checker { source, types, .. } = checker;
    let stated = &global.ty.ty;
    let Some(own) = own_type(source, types, target) else { return Ok(()) };
    let (Type::Pointer(space, _), Some(pointee)) = (types.resolve(&own), types.pointee(&own)) else { return Ok(()) };
    let is_alias = global.kind == GlobalKind::Alias;
    let wanted = if is_alias { stated.clone() } else { procedure(types.pointer_to(stated, AddressSpace::Number(0))) };
    // A resolver that returns no pointer at all is wrong in every release.
    if types.same(pointee, &wanted)
        || types.function(pointee).is_some_and(|it| !is_alias && !types.is_pointer(&it.result))
    {
        return Ok(());
    }
    let message = if is_alias {
        format!("this points to `{pointee}`, but `@{}` is an alias of `{stated}`", global.name)
    } else {
        format!("the resolver of `@{}` must be `{wanted}`, but this is `{pointee}`", global.name)
    };
    let retype: Option<Fix> = is_alias.then(|| change_type(global.ty.span, pointee));
    let mend = mender(source, types, target, &types.pointer_to(&wanted, *space));
    let error = Diagnostic::new(Code::TypeMismatch, target.whole_span(), message)
        .related(global.ty.span, format!("`{stated}` is written here"))
        .fixed_by(move |source, _| retype.iter().cloned().chain(mend(source)).collect());
    Err(error.into())
}

fn check_constructors(checker: Checker<'_>, global: &Global) -> Checked {
    let types = checker.types;
    let Some(name) = reserved(&global.name).filter(|name| CONSTRUCTOR_LISTS.contains(name)) else { return Ok(()) };
    let Type::Array(array) = types.resolve(&global.ty.ty) else { return Ok(()) };
    let Some([_, function, data]) = types.structure(&array.1).map(|entry| &entry.fields[..]) else { return Ok(()) };
    let constructor = types.pointer_to(&procedure(Type::Void), AddressSpace::Program);
    // Fields that differ in more than their pointees are wrong in every release.
    let is_right = (types.same(function, &constructor) || !types.alike(function, &constructor))
        && types.points_to(data, &Type::Integer(8));
    demand!(is_right, InvalidGlobal, global.ty.span, "`@{name}` is an array of `{{ i32, {constructor}, i8* }}`");
    Ok(())
}

/// The type of a function without parameters.
fn procedure(result: Type) -> Type {
    Type::Function(Arc::new(FunctionType { result, parameters: Box::default(), variadic: false }))
}
