//! The fix for a value whose uses all agree with each other, and not with its definition.

use crate::flow::Id;
use crate::ir::{Context, DefId, Fix, Rewrite, Site};
use crate::llvm::edit::{change_type, is_variable};
use crate::llvm::model::{Operand, Tables, Type, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::typing::{ResultTypes, casts};

/// Its place among the fixes of the use.
#[derive(Clone, Copy)]
pub enum Rank {
    First,
    /// Before the mere casts.
    Middle,
    Last,
}

/// Gives a definition the type `wanted`, if that can change without changing its operands.
pub fn redefine(checker: Checker<'_>, cx: Context<'_>, def: DefId, wanted: &Type) -> Option<(Rank, Fix)> {
    let types = checker.types;
    let title = format!("Change type of `{}` to `{wanted}`", cx.show(def));
    let retype = |rank, span, ty: &Type| ty.is_known().then(|| (rank, Fix { title, ..change_type(span, ty) }));
    let instruction = match cx.body[def].site {
        // Callers depend on a parameter's type.
        Site::Parameter => {
            return retype(Rank::Last, checker.tables.header_of(cx.index)?.parameters.get(def.index())?.span, wanted);
        }
        Site::Inst(inst) => Tables::instruction(cx, inst)?,
        Site::Block(_) => return None,
    };
    let is_other_pointee = types.alike(ResultTypes::of(&cx).get(def), wanted);
    match instruction.view() {
        View::Load { ty, pointer } if types.points_to(&pointer.ty, wanted) => retype(Rank::Middle, ty.span, wanted),
        View::Cast { from, to } if is_other_pointee && casts::is_valid(types, instruction.opcode, &from.ty, wanted) => {
            retype(Rank::Middle, to.span, wanted)
        }
        // Anything may be handled as bytes, and an array or a struct by its first part.
        View::Alloca { ty, .. } if is_other_pointee && (types.bits(&ty.ty).is_some() || types.is_pointer(&ty.ty)) => {
            let held = types.pointee(wanted).filter(|it| **it != Type::Integer(8) && types.is_sized(it))?;
            // Nothing stores a pointer there, so there is none to load.
            retype(if types.is_pointer(&ty.ty) { Rank::First } else { Rank::Middle }, ty.span, held)
        }
        View::ElementPointer { ty, base, indices: [index] } if is_other_pointee => {
            step_inside(checker, &ty.ty, base, index, types.pointee(wanted)?)
        }
        _ => None,
    }
}

/// A lone index steps over whole objects, where the author may have meant it to pick a part of one.
fn step_inside(
    checker: Checker<'_>,
    whole: &Type,
    base: &Operand,
    index: &Operand,
    wanted: &Type,
) -> Option<(Rank, Fix)> {
    let types = checker.types;
    let (rank, part) = match types.resolve(whole) {
        Type::Array(array) => (if is_variable(checker.source, base) { Rank::First } else { Rank::Middle }, &array.1),
        other if index.ty == Type::Integer(32) => (Rank::First, types.part(other, index.value.unsigned(32)? as u64)?),
        _ => return None,
    };
    let mut rewrite = Rewrite::default();
    rewrite.insert(index.whole_span().start, "i32 0, ");
    let title = format!("Change type by a first index of 0, so that the next picks a part of `{whole}`");
    types.same(part, wanted).then(|| (rank, Fix::new(title, rewrite)))
}
