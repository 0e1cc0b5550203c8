//! What single intrinsics demand of the function around them, and of where their arguments come from.

use super::call::Use;
use crate::flow::BlockId;
use crate::ir::InstId;
use crate::llvm::model::{Global, GlobalKind, Operand, Type, Value, View};
use crate::llvm::rules::attributes::OfFunction;
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;

/// Casts may form a cycle in unreachable code, so only this many are followed.
const MOST_CASTS: usize = 32;

pub fn check(it: Use<'_>) -> Checked {
    let Use { site, call, name, arguments, .. } = it;
    let header = site.body.header;
    let span = call.callee.span;
    match (name, arguments) {
        ("va_start", _) if it.enforces(restrictions::VARIADIC_START) => {
            let is_variadic = header.and_then(Global::signature).is_none_or(|it| it.variadic);
            demand!(is_variadic, InvalidIntrinsic, span, "this function has no `...` for `@llvm.va_start` to read");
        }
        ("lifetime.start" | "lifetime.end", [slot]) => {
            let is_slot = is_result_of(site.body.origin(slot), Opcode::Alloca) || matches!(slot.value, Value::Poison);
            demand!(is_slot, InvalidIntrinsic, slot.span, "only the result of an `alloca` has a lifetime");
        }
        ("stackprotector", [_, slot]) => _ = demand_alloca(it, slot)?,
        ("gcroot", [slot, data]) => check_root(it, slot, data).and_then(|()| demand_collector(it))?,
        ("gcread" | "gcwrite", _) => demand_collector(it)?,
        ("experimental.gc.statepoint", _) => {
            demand_collector(it)?;
            if it.enforces(restrictions::ELEMENT_TYPES) {
                it.demand_element_type(2)?;
            }
        }
        ("call.preallocated.arg", _) => {
            let is_typed = OfFunction::new(site.checker, &call.attributes).may_have("preallocated");
            demand!(is_typed, InvalidIntrinsic, span, "this call needs the attribute `preallocated(...)`");
        }
        ("preserve.array.access.index" | "preserve.struct.access.index", _) => it.demand_element_type(0)?,
        ("threadlocal.address", [global]) if it.enforces(restrictions::THREAD_LOCAL_ADDRESSES) => {
            let is_thread_local = match &global.value {
                Value::Global(key) => it.types().global(key).is_none_or(|it| it.is_thread_local),
                other => may_fold_to_global(other),
            };
            demand!(is_thread_local, InvalidIntrinsic, global.span, "this must be a `thread_local` global");
        }
        ("init.trampoline", [_, function, _]) => {
            let is_function = uncast(site, function).is_none_or(|plain| match &plain.value {
                Value::Global(key) => it.types().global(key).is_none_or(|it| it.kind == GlobalKind::Function),
                Value::Local(_) => matches!(site.body.origin(plain), Origin::Unknown),
                other => matches!(other, Value::Unknown | Value::Expression(_)),
            });
            demand!(is_function, InvalidIntrinsic, function.span, "this must be a function, given by its name");
        }
        ("eh.exceptioncode" | "eh.exceptionpointer", [pad]) => {
            let is_pad = is_result_of(site.body.origin(pad), Opcode::CatchPad);
            demand!(is_pad, InvalidIntrinsic, pad.span, "this must be the token of a `catchpad`");
        }
        ("localescape", _) => check_escape(it)?,
        ("experimental.guard" | "experimental.deoptimize", _) => {
            let has_state = call.bundles.iter().any(|bundle| bundle.tag == "deopt");
            demand!(has_state, InvalidIntrinsic, span, "`@llvm.{name}` needs a `\"deopt\"` bundle");
            if name == "experimental.deoptimize" {
                check_return(it)?;
            }
        }
        ("experimental.patchpoint", _) if call.convention.is_some_and(|it| it.name == "anyregcc") => {
            let is_whole = !matches!(it.types().resolve(it.result), Type::Struct(_) | Type::Array(_) | Type::Named(_));
            let fits = is_whole || !it.enforces(restrictions::PATCHPOINT_RESULTS);
            demand!(
                fits,
                InvalidIntrinsic,
                span,
                "`anyregcc` returns in one register, which cannot hold `{}`",
                it.result
            );
        }
        ("callbr.landingpad", [value]) => check_landing(it, value)?,
        _ => {}
    }
    Ok(())
}

/// A constant cast that changes nothing, or an offset of zero, is the global itself.
fn may_fold_to_global(value: &Value) -> bool {
    match value {
        Value::Expression(expression) => match expression.view() {
            View::ElementPointer { indices, .. } => indices.iter().all(|it| it.value.integer().unwrap_or(0) == 0),
            _ => expression.opcode != Opcode::AddrSpaceCast,
        },
        other => matches!(other, Value::Unknown),
    }
}

fn is_result_of(origin: Origin<'_>, opcode: Opcode) -> bool {
    match origin {
        Origin::Unknown => true,
        Origin::Result(site) => site.instruction.opcode == opcode,
        Origin::Constant | Origin::Parameter(_) => false,
    }
}

/// A pointer without the instructions that leave its address as it is. `None` if that cannot be told.
fn uncast<'a>(site: Site<'a>, mut pointer: &'a Operand) -> Option<&'a Operand> {
    for _ in 0..MOST_CASTS {
        let Origin::Result(Site { instruction, .. }) = site.body.origin(pointer) else { return Some(pointer) };
        pointer = match instruction.view() {
            View::Cast { from, .. } if matches!(instruction.opcode, Opcode::BitCast | Opcode::AddrSpaceCast) => from,
            View::ElementPointer { base, indices, .. } if indices.iter().all(|it| it.value.integer() == Some(0)) => {
                base
            }
            // It may be marked as returning an argument.
            View::Call { arguments: [_, ..], .. } => return None,
            _ => return Some(pointer),
        };
    }
    None
}

/// Gives the `alloca`, if it is known.
fn demand_alloca<'a>(it: Use<'a>, slot: &'a Operand) -> Checked<Option<Site<'a>>> {
    let origin = uncast(it.site, slot).map_or(Origin::Unknown, |plain| it.site.body.origin(plain));
    demand!(
        is_result_of(origin, Opcode::Alloca),
        InvalidIntrinsic,
        slot.span,
        "this must be the result of an `alloca`"
    );
    Ok(origin.result())
}

fn demand_collector(it: Use<'_>) -> Checked {
    let has_collector = it.site.body.header.is_none_or(|header| header.clause("gc").is_some());
    let span = it.call.callee.span;
    demand!(has_collector, InvalidIntrinsic, span, "`@llvm.{}` needs its function to name a `gc \"...\"`", it.name);
    Ok(())
}

fn check_root<'a>(it: Use<'a>, slot: &'a Operand, data: &Operand) -> Checked {
    let alloca = demand_alloca(it, slot)?;
    demand!(!matches!(data.value, Value::Local(_)), InvalidIntrinsic, data.span, "a root's data must be a constant");
    if let Some(View::Alloca { ty, .. }) = alloca.map(|site| site.instruction.view()) {
        let is_described = it.types().is_pointer(&ty.ty) || !matches!(data.value, Value::Null | Value::Zero);
        demand!(is_described, InvalidIntrinsic, data.span, "`{}` is no pointer, so its root needs data", ty.ty);
    }
    Ok(())
}

fn check_escape(it: Use<'_>) -> Checked {
    let site = it.site;
    let span = it.call.callee.span;
    let is_in_entry = |site: Site<'_>| site.body.cx.body[site.id].block == BlockId::ENTRY;
    demand!(is_in_entry(site), InvalidIntrinsic, span, "`@llvm.localescape` belongs in the entry block");
    let mut earlier = (0..site.id.0).rev().filter_map(|id| site.body.site(InstId(id)));
    let is_first = !earlier.any(|other| other.intrinsic() == Some("llvm.localescape"));
    demand!(is_first, InvalidIntrinsic, span, "a function calls `@llvm.localescape` only once, with all its slots");
    for slot in it.arguments.iter().filter(|slot| !matches!(slot.value, Value::Null | Value::Zero)) {
        let Some(alloca) = demand_alloca(it, slot)? else { continue };
        let View::Alloca { count, .. } = alloca.instruction.view() else { continue };
        let is_fixed = !count.is_some_and(|count| matches!(count.value, Value::Local(_)));
        let is_static = is_fixed && alloca.instruction.word("inalloca").is_none();
        demand!(is_static, InvalidIntrinsic, slot.span, "only an `alloca` of a fixed size and place can escape");
    }
    Ok(())
}

/// The function returns what `@llvm.experimental.deoptimize` does, at once.
fn check_return(it: Use<'_>) -> Checked {
    let span = it.call.callee.span;
    let returned = it.site.body.header.and_then(Global::signature).map_or(&Type::Unknown, |it| &it.result);
    let agrees = it.types().same(returned, it.result);
    demand!(agrees, InvalidIntrinsic, span, "this call must return `{returned}`, as its function does");
    let Some(next) = it.site.next() else { return Ok(()) };
    let is_return = next.instruction.opcode == Opcode::Ret;
    demand!(is_return, InvalidIntrinsic, span, "`@llvm.{}` must be followed by `ret`", it.name);
    if let View::Return { value: Some(value) } = next.instruction.view() {
        let is_result = match it.site.body.origin(value) {
            Origin::Result(origin) => origin.id == it.site.id,
            other => matches!(other, Origin::Unknown),
        };
        demand!(is_result, InvalidIntrinsic, value.span, "this must be the result of the `@llvm.{}` above", it.name);
    }
    Ok(())
}

/// It opens a block that only an indirect edge of its `callbr` leads to.
fn check_landing(it: Use<'_>, value: &Operand) -> Checked {
    let site = it.site;
    let cx = site.body.cx;
    let span = it.call.callee.span;
    let origin = site.body.origin(value);
    demand!(
        is_result_of(origin, Opcode::CallBr),
        InvalidIntrinsic,
        value.span,
        "this must be the result of a `callbr`"
    );
    let Origin::Result(branch) = origin else { return Ok(()) };
    let View::Call { targets: [default, ..], .. } = branch.instruction.view() else { return Ok(()) };
    let block = cx.body[site.id].block;
    let default_edges = usize::from(site.body.block_of(default) == Some(block));
    let mut ways_in = cx.cfg.counted_predecessors(block);
    let is_target =
        ways_in.next().is_some_and(|(from, edges)| from == cx.body[branch.id].block && edges > default_edges);
    let is_landing = (is_target && ways_in.next().is_none()) || cx.is_in_doubt();
    demand!(is_landing, InvalidIntrinsic, span, "only an indirect edge of that `callbr` may lead to this block");
    let is_first = site.body.first_in(block).is_none_or(|first| first.id == site.id);
    demand!(is_first, InvalidIntrinsic, span, "`@llvm.callbr.landingpad` must be the first instruction of its block");
    Ok(())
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
