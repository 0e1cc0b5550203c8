//! What single intrinsics demand of the function around them, and of where their arguments come from.

use super::call::{Use, demand_element_type};
use crate::flow::BlockId;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Global, Operand, Value};
use crate::llvm::rules::attributes::OfFunction;
use crate::llvm::rules::body::Origin;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::{attributes, restrictions};

/// The families of which some members may unwind.
const INVOKABLE: &[&str] = &["donothing", "seh.", "coro.", "experimental.patchpoint", "experimental.gc.statepoint"];

pub fn check(it: Use<'_>) -> Checked {
    let Use { site, call, name, arguments, .. } = it;
    let checker = site.checker;
    let header = site.body.header;
    let span = call.callee.span;
    let is_called = site.instruction.opcode == Opcode::Call || INVOKABLE.iter().any(|family| name.starts_with(family));
    demand!(is_called, InvalidIntrinsic, site.instruction.opcode_span, "`@llvm.{name}` never unwinds: use `call`");
    match (name, arguments) {
        ("va_start", _) => {
            let is_variadic = header.and_then(Global::signature).is_none_or(|it| it.variadic)
                || !checker.enforces(restrictions::VARIADIC_START);
            demand!(is_variadic, InvalidIntrinsic, span, "this function has no `...` for `@llvm.va_start` to read");
        }
        ("lifetime.start" | "lifetime.end", [slot]) => {
            let is_slot = is_alloca(it, slot, false) || matches!(slot.value, Value::Poison);
            demand!(is_slot, InvalidIntrinsic, slot.span, "only the result of an `alloca` has a lifetime");
        }
        ("stackprotector", [_, slot]) | ("gcroot", [slot, _]) if !is_alloca(it, slot, true) => {
            return Err(
                Diagnostic::new(Code::InvalidIntrinsic, slot.span, "this must be the result of an `alloca`").into()
            );
        }
        ("gcroot" | "gcread" | "gcwrite" | "experimental.gc.statepoint", _) => {
            let has_collector = header.is_none_or(|it| it.clause("gc").is_some());
            demand!(has_collector, InvalidIntrinsic, span, "`@llvm.{name}` needs its function to name a `gc \"...\"`");
            if name == "experimental.gc.statepoint" {
                demand_element_type(site, call, 2)?;
            }
        }
        ("experimental.gc.relocate", [token, ..]) => {
            let is_tied = !matches!(token.value, Value::None);
            demand!(is_tied, InvalidIntrinsic, token.span, "this must be the token of a statepoint");
        }
        ("preserve.array.access.index" | "preserve.struct.access.index", _) => demand_element_type(site, call, 0)?,
        ("threadlocal.address", [global]) => {
            let is_thread_local = match &global.value {
                Value::Global(key) => checker.types.global(key).is_none_or(|it| it.is_thread_local),
                other => matches!(other, Value::Unknown),
            };
            let is_right = is_thread_local || !checker.enforces(restrictions::THREAD_LOCAL_ADDRESSES);
            demand!(is_right, InvalidIntrinsic, global.span, "this must be a `thread_local` global");
        }
        ("localescape", _) => {
            let is_first = site.body.cx.body[site.id].block == BlockId::ENTRY;
            demand!(is_first, InvalidIntrinsic, span, "`@llvm.localescape` belongs in the entry block");
        }
        ("call.preallocated.arg", _) => {
            let is_typed = OfFunction::new(checker, &call.attributes).may_have("preallocated");
            demand!(is_typed, InvalidIntrinsic, span, "this call needs the attribute `preallocated(...)`");
        }
        ("experimental.guard" | "experimental.deoptimize", _) => {
            let has_state = call.bundles.iter().any(|bundle| bundle.tag == "deopt");
            demand!(has_state, InvalidIntrinsic, span, "`@llvm.{name}` needs a `\"deopt\"` bundle");
            let returns = name.ends_with("guard") || site.next().is_none_or(|it| it.instruction.opcode == Opcode::Ret);
            demand!(returns, InvalidIntrinsic, span, "`@llvm.{name}` must be followed by `ret`");
        }
        ("assume", _) => {
            for bundle in &call.bundles {
                let tag = bundle.tag.as_str();
                let is_known = matches!(tag, "ignore" | "separate_storage") || attributes::lookup(tag).is_some();
                demand!(is_known, InvalidIntrinsic, bundle.span, "an assumption's tag is the name of an attribute");
            }
        }
        _ => {}
    }
    Ok(())
}

fn is_alloca(it: Use<'_>, operand: &Operand, may_be_cast: bool) -> bool {
    match it.site.body.origin(operand) {
        Origin::Unknown => true,
        Origin::Result(site) => match site.instruction.opcode {
            Opcode::BitCast | Opcode::AddrSpaceCast | Opcode::GetElementPtr | Opcode::Call => may_be_cast,
            opcode => opcode == Opcode::Alloca,
        },
        Origin::Constant | Origin::Parameter(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn some_intrinsics_need_the_right_surroundings() {
        check(
            "
            @g = global i8 0
            define void @f(ptr %p) {
              %slot = alloca ptr
              call void @llvm.lifetime.start.p0(ptr %slot)
              call void @llvm.lifetime.end.p0(ptr %p)
              ;                                   ^^ error: invalid-intrinsic `alloca`
              call void @llvm.va_start.p0(ptr %p)
              ;         ^^^^^^^^^^^^^^^^^ error: invalid-intrinsic no `...`
              call void @llvm.gcroot(ptr %slot, ptr null)
              ;         ^^^^^^^^^^^^ error: invalid-intrinsic `gc
              %a = call ptr @llvm.threadlocal.address.p0(ptr @g)
              ;                                              ^^ error: invalid-intrinsic thread_local
              ret void
            }",
        );
    }
}
