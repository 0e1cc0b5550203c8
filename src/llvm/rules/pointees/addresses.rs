//! What is loaded, stored or indexed is what the address points to.

use crate::ir::{Code, Diagnostic};
use crate::llvm::edit::Address;
use crate::llvm::model::{Access, Instruction};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    let Checker { source, types, .. } = checker;
    if !types.compares_pointees() {
        return Ok(());
    }
    let Some(Access { pointer, ty, ty_span }) = instruction.addressed() else { return Ok(()) };
    let Some(pointee) = types.pointee(&pointer.ty).filter(|pointee| !types.same(pointee, ty)) else { return Ok(()) };
    let verb = match instruction.opcode {
        Opcode::Load => "loads",
        Opcode::Store => "stores",
        Opcode::GetElementPtr => "indexes",
        _ => "updates",
    };
    let message = format!("`{}` points to `{pointee}`, but this {verb} `{ty}`", source.excerpt(pointer.span));
    let address = Address::new(source, types, instruction);
    let error = Diagnostic::new(Code::TypeMismatch, pointer.whole_span(), message)
        .related(ty_span, format!("`{ty}` is written here"))
        .fixed_by(move |source, _| address.iter().flat_map(|it| it.offers(source).ranked()).collect());
    Err(error.into())
}
