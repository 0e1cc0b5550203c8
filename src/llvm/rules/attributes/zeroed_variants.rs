//! `"alloc-variant-zeroed"` names a function that allocates just as its owner does, and also clears the memory.

use super::of_function::OfFunction;
use crate::ir::{Code, Diagnostic, Key, Module, Space};
use crate::llvm::model::{Argument, Attribute, Global, GlobalKind, GlobalSummary, GroupSummary};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names;
use crate::llvm::tables::restrictions;

pub fn check(checker: Checker<'_>, module: &dyn Module, function: &Global) -> Checked {
    let own = OfFunction::new(checker, &function.attributes);
    let Some((placed, name)) = own.text("alloc-variant-zeroed") else { return Ok(()) };
    let key = Key::new(Space::Global, names::of_bytes(name.as_bytes()));
    let variant = module.lookup(&key).and_then(|it| it.get::<GlobalSummary>());
    let is_judged = function.kind == GlobalKind::Function && checker.enforces(restrictions::ZEROED_VARIANTS);
    let Some(variant) = variant.filter(|it| is_judged && it.kind == GlobalKind::Function) else { return Ok(()) };
    let Some(theirs) = attributes_of(module, variant) else { return Ok(()) };

    let family = own.text("alloc-family").map(|(_, family)| family);
    let kinds = theirs.iter().rfind(|it| it.keyword() == Some("allockind")).map(|it| it.arguments());
    let clears = matches!(kinds, Some([Argument::Word(kinds)]) if kinds.split(',').any(|kind| kind == "zeroed"));
    let problem = if family.is_some() && family != theirs.iter().rev().find_map(|it| it.text_of("alloc-family")) {
        "have the same `\"alloc-family\"`"
    } else if !clears {
        "have `zeroed` in its `allockind`"
    } else if !checker.types.same(&function.ty.ty, &variant.ty) {
        "have the same type"
    } else {
        return Ok(());
    };
    let message = format!("`{key}` is the zeroed variant of `@{}`, so it must {problem}", function.name);
    let error = Diagnostic::new(Code::InvalidAttribute, placed.span, message);
    Err(error.related_symbol(key, "declared here").into())
}

/// With those of its groups, if these are known.
fn attributes_of<'a>(module: &'a dyn Module, function: &'a GlobalSummary) -> Option<Vec<&'a Attribute>> {
    let mut attributes: Vec<&Attribute> = function.attributes.of_function().collect();
    for key in function.attributes.groups() {
        attributes.extend(&module.lookup(&key)?.get::<GroupSummary>()?.0);
    }
    Some(attributes)
}
