//! `%a = type ...` that is no struct only gives another name, and LLVM takes that for fewer types than it seems.

use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::llvm::model::{Type, TypeSummary, Types};
use crate::llvm::rules::checker::Checker;

pub fn check(checker: Checker<'_>) {
    let Checker { source, types, tables, .. } = checker;
    for definition in &tables.types {
        let key = &*definition.key;
        let Some(TypeSummary::Alias(ty)) = types.definition(key) else { continue };
        let mut pointees = Vec::new();
        ty.named_pointees(&mut pointees);
        if pointees.contains(key) {
            let message = format!("`{key}` points to itself, which only a struct can do");
            checker.note(Diagnostic::new(Code::InvalidType, definition.name_span, message));
        }
    }
    if !source.unit.needs.iter().any(|key| key.space == Space::Type && renamed_struct(types, key).is_some()) {
        return;
    }
    for reference in source.unit.references.in_space(Space::Type).filter(|it| !it.doubtful) {
        let key = &reference.key;
        let Some(original) = renamed_struct(types, key) else { continue };
        let message = format!("a struct has only one name, so LLVM does not take `{key}` for `{original}`");
        let rewrite = Rewrite::replacing(reference.span, original.to_string());
        let error = Diagnostic::new(Code::InvalidType, reference.span, message)
            .related_symbol(key.clone(), "this defines nothing")
            .with_fix(Fix::new(format!("Replace with `{original}`"), rewrite));
        checker.note(error.once_for(key.clone()));
    }
}

fn renamed_struct<'a>(types: &Types<'a>, key: &Key) -> Option<&'a Key> {
    let TypeSummary::Alias(Type::Named(original)) = types.definition(key)? else { return None };
    matches!(types.definition(original)?, TypeSummary::Struct(_) | TypeSummary::Opaque).then_some(original)
}
