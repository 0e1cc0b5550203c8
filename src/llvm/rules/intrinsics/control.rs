//! The few intrinsics that `invoke` or `callbr` may call.

use crate::ir::Code;
use crate::llvm::model::{Call, View};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions::{BRANCHING_INTRINSICS, Restriction, THROWING_WASM};

#[rustfmt::skip]
const UNWINDING: &[&str] = &[
    "coro.await.suspend.bool", "coro.await.suspend.handle", "coro.await.suspend.void", "coro.destroy", "coro.resume",
    "donothing", "experimental.gc.statepoint", "experimental.patchpoint", "experimental.patchpoint.i64",
    "experimental.patchpoint.void", "seh.scope.begin", "seh.scope.end", "seh.try.begin", "seh.try.end", "wasm.rethrow",
];

/// `name` lacks its `llvm.`.
pub fn check(site: Site<'_>, call: &Call, name: &str, release: u8) -> Checked {
    let span = site.instruction.opcode_span;
    match site.instruction.opcode {
        Opcode::Invoke => {
            let throws = name == "wasm.throw" && Restriction(release) >= THROWING_WASM;
            demand!(
                throws || UNWINDING.contains(&name),
                InvalidIntrinsic,
                span,
                "`@llvm.{name}` never unwinds: use `call`"
            );
            Ok(())
        }
        Opcode::CallBr => {
            let branches = name == "amdgcn.kill" && Restriction(release) >= BRANCHING_INTRINSICS;
            demand!(branches, InvalidIntrinsic, span, "`@llvm.{name}` never branches: use `call`");
            check_kill(site, call)
        }
        _ => Ok(()),
    }
}

fn check_kill(site: Site<'_>, call: &Call) -> Checked {
    let View::Call { targets: [_, indirect @ ..], .. } = site.instruction.view() else { return Ok(()) };
    if let Some(bundle) = call.bundles.first() {
        return fail(Code::InvalidIntrinsic, bundle.span, "a `callbr` of an intrinsic takes no bundle");
    }
    let span = call.callee.span;
    demand!(indirect.len() == 1, InvalidIntrinsic, span, "`@llvm.amdgcn.kill` has exactly one indirect destination");
    for target in indirect {
        let first = site.body.block_of(target).and_then(|block| site.body.first_in(block));
        demand!(
            first.is_none_or(is_dead_end),
            InvalidIntrinsic,
            target.span,
            "this block must start with `unreachable`"
        );
    }
    Ok(())
}

/// `unreachable`, or the intrinsic that stands for it until the lanes have come together again.
pub fn is_dead_end(site: Site<'_>) -> bool {
    site.instruction.opcode == Opcode::Unreachable || site.intrinsic() == Some("llvm.amdgcn.unreachable")
}
