//! The type that an operand has by itself, whatever is written before it.

use super::function::ResultTypes;
use super::results::{element_pointer, result_type};
use crate::ir::Source;
use crate::llvm::model::{Instruction, Operand, Type, Types, Value, View};

/// `None` for a literal, which takes the type that is written, and where it cannot be told.
pub fn own_type(source: Source<'_>, types: &Types<'_>, operand: &Operand) -> Option<Type> {
    match &operand.value {
        Value::Local(at) => {
            let cx = source.context_at(operand.span.start)?;
            Some(ResultTypes::of(cx.function).get(cx.def_of(*at)?).clone())
        }
        Value::Global(key) | Value::NoCfi(key) | Value::DsoLocalEquivalent(key) => {
            types.global(key).map(|global| types.pointer_to(&global.ty, global.address_space))
        }
        Value::BlockAddress(block) => {
            types.global(&block.0).map(|function| types.pointer_to(&Type::Integer(8), function.address_space))
        }
        Value::Expression(expression) => result_type(types, expression),
        _ => None,
    }
}

/// What an instruction would give if it agreed with the typed pointer that it reads, indexes or calls.
pub fn intended_result(source: Source<'_>, types: &Types<'_>, instruction: &Instruction) -> Option<Type> {
    let callee = instruction.call().map(|call| &call.callee);
    let pointer = callee.or(instruction.addressed().map(|access| access.pointer))?;
    let own = own_type(source, types, pointer).unwrap_or_else(|| pointer.ty.clone());
    result_through(types, instruction, types.pointee(&own)?)
}

/// What an instruction would give if it read, indexed or called a `pointee`.
pub fn result_through(types: &Types<'_>, instruction: &Instruction, pointee: &Type) -> Option<Type> {
    match instruction.view() {
        View::Load { .. } | View::AtomicUpdate { .. } => Some(pointee.clone()),
        View::ElementPointer { base, indices, .. } => element_pointer(types, pointee, base, indices),
        View::Call { .. } => types.function(pointee).map(|signature| signature.result.clone()),
        _ => None,
    }
    .filter(Type::is_known)
}
