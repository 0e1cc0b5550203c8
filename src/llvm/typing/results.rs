//! The type of one instruction's result, and of the function that a call calls.

use std::sync::Arc;

use crate::llvm::model::{FunctionType, GlobalKind, Instruction, Operand, Type, Types, Value, View};
use crate::llvm::tables::opcodes::Opcode;

/// `None` for an instruction that has no result, or whose result's type cannot be told.
pub fn result_type(types: &Types<'_>, instruction: &Instruction) -> Option<Type> {
    Some(match instruction.view() {
        View::Call { ty, .. } => match types.function(&ty.ty).map_or(&ty.ty, |signature| &signature.result) {
            // A name on a call that returns nothing is an error of its own.
            Type::Void if !matches!(ty.ty, Type::Named(_)) => return None,
            result => result.clone(),
        },
        View::Load { ty, .. }
        | View::Phi { ty, .. }
        | View::VaArg { ty }
        | View::LandingPad { ty, .. }
        | View::Cast { to: ty, .. } => ty.ty.clone(),
        // Arithmetic on a pointer is an error, and most likely meant for what it points to.
        View::Unary { operand: like } | View::Binary { left: like, .. }
            if instruction.opcode != Opcode::Freeze && matches!(types.scalar(&like.ty), Type::Pointer(..)) =>
        {
            return None;
        }
        View::Unary { operand: like }
        | View::Binary { left: like, .. }
        | View::Select { then: like, .. }
        | View::InsertElement { vector: like, .. }
        | View::InsertValue { aggregate: like, .. }
        | View::AtomicUpdate { value: like, .. } => like.ty.clone(),
        View::Compare { left, .. } if !types.is_unknown(&left.ty) => Type::BOOL.repeated(types.length(&left.ty)),
        View::CompareExchange { expected, .. } => Type::structure([expected.ty.clone(), Type::BOOL]),
        View::CatchSwitch { .. } | View::Funclet { .. } => Type::Token,
        View::Alloca { ty, space, .. } => types.pointer_to(&ty.ty, space),
        View::ElementPointer { ty, base, indices } => element_pointer(types, &ty.ty, base, indices)?,
        View::ExtractElement { vector, .. } if types.length(&vector.ty).is_some() => types.scalar(&vector.ty).clone(),
        View::Shuffle { first, mask, .. } => types.scalar(&first.ty).clone().repeated(Some(types.length(&mask.ty)?)),
        View::ExtractValue { aggregate, indices } => {
            indices.iter().try_fold(&aggregate.ty, |ty, index| types.part(ty, index.value))?.clone()
        }
        _ => return None,
    })
}

/// A vector of pointers, if the base or any index is a vector.
pub fn element_pointer(types: &Types<'_>, indexed: &Type, base: &Operand, indices: &[Operand]) -> Option<Type> {
    let Type::Pointer(space, _) = types.scalar(&base.ty) else { return None };
    let length = types.length(&base.ty).or_else(|| indices.iter().find_map(|index| types.length(&index.ty)));
    let is_known = indices.iter().all(|index| !types.is_unknown(&index.ty));
    let element = if types.writes_pointees() { element(types, indexed, indices) } else { None };
    is_known.then(|| types.pointer_to(element.unwrap_or(&Type::Unknown), *space).repeated(length))
}

/// The first index steps over whole objects, and each further one steps into the last.
pub(super) fn element<'t>(types: &Types<'t>, indexed: &'t Type, indices: &[Operand]) -> Option<&'t Type> {
    indices.iter().skip(1).try_fold(indexed, |ty, index| match types.resolve(ty) {
        Type::Array(array) => Some(&array.1),
        Type::Vector(vector) => Some(&vector.element),
        other => {
            let literal = match &index.value {
                Value::Aggregate(..) | Value::Splat(_) => &index.parts().first()?.value,
                other => other,
            };
            types.structure(other)?.fields.get(literal.unsigned(32)? as usize)
        }
    })
}

/// The function type of a call: the one that is written, or else what its arguments make of it.
pub fn call_signature(types: &Types<'_>, call: &Instruction) -> Arc<FunctionType> {
    let written = call.ty.as_ref().map_or(&Type::Unknown, |written| &written.ty);
    match types.resolve(written) {
        Type::Function(signature) => signature.clone(),
        _ => {
            let parameters = call.arguments().iter().map(|argument| argument.ty.clone()).collect();
            Arc::new(FunctionType { result: written.clone(), parameters, variadic: false })
        }
    }
}

/// The type of the function that a call names.
pub fn callee_signature<'a>(types: &Types<'a>, instruction: &Instruction) -> Option<&'a FunctionType> {
    let Value::Global(key) = &instruction.call()?.callee.value else { return None };
    types.function(&types.global(key).filter(|callee| callee.kind == GlobalKind::Function)?.ty)
}
