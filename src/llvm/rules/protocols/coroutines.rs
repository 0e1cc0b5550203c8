//! Once a coroutine has been split, its `@llvm.coro.id` names the table of its parts.
//!
//! What else the `coro` intrinsics demand of each other is checked only by the passes that lower them.

use super::tokens::may_keep_address;
use crate::llvm::model::Value;
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;

pub fn check_id(site: Site<'_>) -> Checked {
    let [_, _, _, parts] = site.instruction.arguments() else { return Ok(()) };
    let is_table = match &parts.uncast().value {
        Value::Global(key) => site.checker.types.global(key).is_none_or(|global| global.is_table),
        Value::Local(_) => site.body.origin(parts).result().is_some_and(|maker| may_keep_address(maker.instruction)),
        other => matches!(other, Value::Null | Value::Zero | Value::Expression(_) | Value::Unknown),
    };
    demand!(
        is_table || site.body.origin(parts).is_unknown(),
        InvalidIntrinsic,
        parts.span,
        "this must be `null`, or a `constant` array or struct of functions that the linker cannot replace"
    );
    Ok(())
}
