//! The instructions that can take no other value for that of a deleted one, and so go with it.

use crate::ir::{Context, DefId, InstId, InstKind, Role};
use crate::llvm::model::{Instruction, Slot, Tables, Type, View, find_attribute};
use crate::llvm::refactor::reduce::records::{Form, Record};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::ResultTypes;

/// How the names of the intrinsics begin that demand the result of a certain instruction.
const DEMANDING: &[&str] = &["llvm.lifetime.", "llvm.gcroot", "llvm.stackprotector", "llvm.callbr.landingpad"];

pub fn dependants(cx: Context<'_>, inst: InstId) -> Vec<InstId> {
    let mut found = relocations(cx, inst);
    let Some(def) = cx.body[inst].def else { return found };
    let is_unique = is_unique(cx, def);
    for at in cx.uses_of(def).iter().map(|&id| cx.body[id]) {
        let user = Tables::instruction(cx, at.inst);
        if at.role == Role::Described {
            found.extend(Some(at.inst).filter(|&it| Record::of(cx, it).is_some_and(|it| it.form == Form::Declare)));
        } else if is_unique || user.is_some_and(is_demanding) {
            found.push(at.inst);
        } else if user.is_some_and(|it| matches!(it.view(), View::Cast { .. })) {
            // With typed pointers, they take a slot by way of a cast.
            found.extend(users(cx, at.inst).filter(|&it| Tables::instruction(cx, it).is_some_and(is_demanding)));
        }
    }
    found
}

/// Whether an instruction only says something about another.
pub fn is_companion(cx: Context<'_>, inst: InstId) -> bool {
    let name = Tables::instruction(cx, inst).and_then(Instruction::intrinsic);
    Record::of(cx, inst).is_some() || name.is_some_and(|name| name.starts_with("llvm.lifetime."))
}

/// Whether a value is a slot that may only be loaded, stored and passed on as such.
pub fn is_swift_error(cx: Context<'_>, def: DefId) -> bool {
    match cx.inst_of(def) {
        Some(inst) => Tables::instruction(cx, inst).is_some_and(|it| it.word("swifterror").is_some()),
        None => (Tables::of(cx.source.unit).header_of(cx.index))
            .is_some_and(|it| find_attribute(&it.attributes, Slot::Parameter(def.0), "swifterror").is_some()),
    }
}

/// Whether no constant may stand for a value. The tokens of a coroutine may be `none`.
fn is_unique(cx: Context<'_>, def: DefId) -> bool {
    let maker = cx.inst_of(def).and_then(|inst| Tables::instruction(cx, inst)?.intrinsic());
    match ResultTypes::of(&cx).get(def) {
        Type::Token => !maker.is_some_and(|name| name.starts_with("llvm.coro.")),
        Type::X86Amx => true,
        _ => is_swift_error(cx, def),
    }
}

fn is_demanding(user: &Instruction) -> bool {
    user.intrinsic().is_some_and(|name| DEMANDING.iter().any(|start| name.starts_with(start)))
}

/// Where an `invoke` of a statepoint unwinds to, calls find its values by the token of the landing pad.
pub fn relocations(cx: Context<'_>, inst: InstId) -> Vec<InstId> {
    let is_invoke = Tables::instruction(cx, inst).is_some_and(|it| it.opcode == Opcode::Invoke);
    let Some(&unwind) = cx.cfg.successors(cx.body[inst].block).get(1).filter(|_| is_invoke) else { return Vec::new() };
    let pad = cx.body[unwind].insts.iter().find(|&it| cx.body[it].kind == InstKind::Pad).filter(|&pad| {
        let view = Tables::instruction(cx, pad).map(Instruction::view);
        matches!(view, Some(View::LandingPad { ty, .. }) if ty.ty == Type::Token)
    });
    pad.into_iter().flat_map(|pad| users(cx, pad)).collect()
}

fn users(cx: Context<'_>, inst: InstId) -> impl Iterator<Item = InstId> + '_ {
    let uses = cx.body[inst].def.map_or(&[][..], |def| cx.function.uses_of(def));
    uses.iter().map(move |&id| cx.body[id].inst)
}
