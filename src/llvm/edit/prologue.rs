//! The calls that belong in the entry block, and are to run once.

use crate::ir::{Context, InstId};
use crate::llvm::model::Tables;

/// How the names of those intrinsics begin, after `llvm.`.
const FAMILIES: [&str; 8] = [
    "amdgcn.init.exec",
    "amdgcn.init.whole.wave",
    "coro.begin",
    "coro.id",
    "experimental.convergence.entry",
    "gcroot",
    "localescape",
    "stackprotector",
];

pub fn is_prologue_call(cx: Context<'_>, inst: InstId) -> bool {
    let name = Tables::instruction(cx, inst).and_then(|it| it.intrinsic()?.strip_prefix("llvm."));
    name.is_some_and(|name| FAMILIES.iter().any(|family| name.starts_with(family)))
}
