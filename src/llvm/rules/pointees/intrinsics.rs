//! An intrinsic that loads or stores through a typed pointer takes one to just that type.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{AddressSpace, Type, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::pointees::{OF_INTRINSICS, Pointee};

pub fn check(site: Site<'_>) -> Checked {
    let types = site.checker.types;
    let Some(call) = site.instruction.call().filter(|_| types.compares_pointees()) else { return Ok(()) };
    let Value::Global(key) = &call.callee.value else { return Ok(()) };
    let (Some(name), arguments @ [first, ..]) = (reserved(&key.name), site.instruction.arguments()) else {
        return Ok(());
    };
    let data = if *site.result_type() == Type::Void { &first.ty } else { site.result_type() };
    let is_called = |stem: &str| name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    for &(stem, position, pointee) in OF_INTRINSICS.iter().filter(|(stem, ..)| is_called(stem)) {
        let wanted = match pointee {
            Pointee::Data => data.clone(),
            Pointee::Element => types.scalar(data).clone(),
            Pointee::BytePointer => types.pointer_to(&Type::Integer(8), AddressSpace::Number(0)),
        };
        let Some(pointer) = arguments.get(position).filter(|it| !types.points_to(&it.ty, &wanted)) else { continue };
        let message = format!("`@{stem}` takes a pointer to `{wanted}` here, not `{}`", pointer.ty);
        let error = Diagnostic::new(Code::InvalidIntrinsic, pointer.whole_span(), message);
        return Err(error
            .related_symbol((**key).clone(), "the declaration must change too")
            .once_for((**key).clone())
            .into());
    }
    Ok(())
}
