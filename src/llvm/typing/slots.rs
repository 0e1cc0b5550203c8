//! What a pointer is known to point to, even where its type does not say.

use super::function::ResultTypes;
use super::results::element;
use crate::ir::{Context, DefId, Source};
use crate::llvm::model::{GlobalKind, Instruction, Operand, Tables, Type, Types, Value, View};

/// So many uses of a pointer are asked what they read or write through it.
const MOST_ASKED: usize = 16;

/// The pointee in a value's type, or else what was allocated, indexed or accessed at it.
pub fn held_by(cx: Context<'_>, types: &Types<'_>, def: DefId) -> Option<Type> {
    let ty = ResultTypes::of(cx.function).get(def);
    let Type::Pointer(_, pointee) = types.resolve(ty) else { return None };
    let made = cx.inst_of(def).and_then(|inst| made_by(types, Tables::instruction(cx, inst)?));
    let accessed = || {
        cx.uses_of(def).iter().take(MOST_ASKED).find_map(|&at| {
            let access = Tables::instruction(cx, cx.body[at].inst)?.access()?;
            (access.pointer.span == cx.body[at].span).then_some(access.ty)
        })
    };
    pointee.as_deref().or(made).or_else(accessed).cloned()
}

/// The same for any operand that is a pointer, whatever type is written before it.
pub fn held_at(source: Source<'_>, types: &Types<'_>, pointer: &Operand) -> Option<Type> {
    let held = match &pointer.value {
        Value::Local(at) => {
            let cx = source.context_at(pointer.span.start)?;
            held_by(cx, types, cx.def_of(*at)?)
        }
        Value::Global(key) => types.global(key).filter(|it| it.kind == GlobalKind::Variable).map(|it| it.ty.clone()),
        Value::Expression(expression) => made_by(types, expression).cloned(),
        _ => None,
    };
    held.filter(|ty| ty.is_known() && !types.is_unknown(ty))
}

fn made_by<'t>(types: &Types<'t>, instruction: &'t Instruction) -> Option<&'t Type> {
    match instruction.view() {
        View::Alloca { ty, .. } => Some(&ty.ty),
        View::ElementPointer { ty, indices, .. } => element(types, &ty.ty, indices),
        _ => None,
    }
}
