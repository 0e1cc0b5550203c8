//! `@llvm.localrecover` finds a slot that another function has named with `@llvm.localescape`.

use super::tokens::{may_keep_address, number};
use crate::ir::{Code, Diagnostic, Key, Module};
use crate::llvm::model::{Escaped, GlobalKind, Instruction, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::protocols::Step;
use crate::rules::wording::counted;

pub fn check_parent(site: Site<'_>) -> Checked {
    let [parent, _, _] = site.instruction.arguments() else { return Ok(()) };
    let origin = site.body.origin(parent);
    let is_defined = match &parent.uncast().value {
        Value::Global(key) => {
            site.checker.types.global(key).is_none_or(|it| it.kind == GlobalKind::Function && !it.is_declaration)
        }
        Value::Local(_) => origin.is_unknown() || origin.result().is_some_and(|it| may_keep_address(it.instruction)),
        other => matches!(other, Value::Expression(_) | Value::Unknown),
    };
    demand!(is_defined, InvalidIntrinsic, parent.span, "this must be a function that is defined in this module");
    Ok(())
}

pub fn check_indexes(checker: Checker<'_>, module: &dyn Module) {
    if checker.source.unit.needs.iter().any(|key| reserved(&key.name).and_then(Step::of) == Some(Step::Recover)) {
        let calls = checker.tables.instructions().filter(|it| it.intrinsic().and_then(Step::of) == Some(Step::Recover));
        calls.for_each(|call| checker.report(check_index(module, call)));
    }
}

fn check_index(module: &dyn Module, call: &Instruction) -> Checked {
    let [parent, _, index] = call.arguments() else { return Ok(()) };
    let (Value::Global(key), Some(position)) = (&parent.uncast().value, number(index)) else { return Ok(()) };
    let is_whole = module.lookup(key).and_then(|it| module.labels_of(it)).is_some_and(|labels| labels.complete);
    let escaped = module.lookup(&Escaped::key(&key.name)).and_then(|it| it.get::<Escaped>());
    let count = escaped.map_or(0, |escaped| escaped.0);
    // LLVM adds one to the index, and so takes -1 for none.
    if !is_whole || position == -1 || (position as u32 as usize) < count {
        return Ok(());
    }
    let slots = counted(count, "slot");
    let message = format!("`{key}` passes {slots} to `@llvm.localescape`, counted from 0, so there is no {position}");
    let error = Diagnostic::new(Code::InvalidIntrinsic, index.span, message);
    Err(error.related_symbol(Key::clone(key), "defined here").into())
}
