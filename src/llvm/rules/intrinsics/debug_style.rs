//! A module describes its variables by debug records or by calls of `@llvm.dbg.*`, never by both.

use crate::ir::{Code, Diagnostic, Key, Module};
use crate::llvm::model::{Fact, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::syntax::names::reserved;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let is_debug = |key: &Key| {
        reserved(&key.name)
            .and_then(|name| name.strip_prefix("llvm.dbg."))
            .is_some_and(|it| matches!(it, "declare" | "value" | "assign"))
    };
    let records = Fact::DebugRecords.key();
    if module.lookup(&records).is_none() || !checker.source.unit.needs.iter().any(is_debug) {
        return;
    }
    let mut callees = checker.tables.instructions().filter_map(|it| Some(&it.call()?.callee));
    let Some(callee) = callees.find(|it| matches!(&it.value, Value::Global(key) if is_debug(key))) else {
        return;
    };

    let message = "this module has debug records such as `#dbg_value`, so it cannot call debug intrinsics too";
    checker.note(Diagnostic::new(Code::InvalidIntrinsic, callee.span, message).once_for(records));
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn debug_records_exclude_debug_intrinsics() {
        check(
            "
            define void @f() {
                #dbg_value(i8 0, !{}, !{}, !{})
              ret void
            }
            define void @g() {
              call void @llvm.dbg.value(metadata i8 0, metadata !{}, metadata !{})
              ;         ^^^^^^^^^^^^^^^ error: invalid-intrinsic has debug records
              ret void
            }",
        );
    }
}
