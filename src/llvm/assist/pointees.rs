//! What the editor offers and shows in a module of typed pointers.

use super::statement::Statement;
use super::tokens::{first_type, spell};
use crate::ir::assist::{Class, Prompt, Want, Word};
use crate::ir::{Context, DefId, Key, Site, Source};
use crate::llvm::model::{Tables, Types, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::ResultTypes;

/// Offers a typed pointer wherever `ptr` is offered: to what the instruction has named, or else to bytes.
pub fn respell(source: Source<'_>, statement: &Statement<'_>, prompt: &mut Prompt) {
    if !Types::of(source).writes_pointees() {
        return;
    }
    let named = match (statement.opcode(), statement.operation()) {
        (Some(Opcode::Load | Opcode::Store | Opcode::GetElementPtr), [_, operands @ ..]) => first_type(operands),
        _ => None,
    };
    let pointer = named.map_or("i8".to_owned(), |(ty, _)| spell(ty)) + "*";
    for want in &mut prompt.wants {
        let Want::Words(words) = want else { continue };
        words.iter_mut().filter(|word| word.text == "ptr").for_each(|word| *word = Word::plain(&pointer, Class::Type));
    }
}

/// The type of a global's name, which is not the one that its definition shows.
pub fn address_type(source: Source<'_>, key: &Key) -> Option<String> {
    let types = Types::of(source);
    let global = types.global(key).filter(|global| types.writes_pointees() && global.ty.is_known())?;
    Some(types.pointer_to(&global.ty, global.address_space).to_string())
}

/// The type of a pointer whose instruction does not write it.
pub fn unwritten_type(cx: Context<'_>, def: DefId) -> Option<String> {
    let Site::Inst(inst) = cx.body[def].site else { return None };
    let view = Tables::instruction(cx, inst)?.view();
    let is_unwritten = matches!(view, View::Alloca { .. } | View::ElementPointer { .. } | View::ExtractValue { .. });
    let ty = ResultTypes::of(&cx).get(def);
    (is_unwritten && Types::of(cx.source).pointee(ty).is_some() && ty.is_known()).then(|| ty.to_string())
}
