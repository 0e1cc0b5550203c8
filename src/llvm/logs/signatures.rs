//! What functions take and calls pass, so that a call can be held against a callee of another dump.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::ir::{CallSide, Signature, Unit};
use crate::llvm::model::{Global, Instruction, Tables, Type, Value};
use crate::llvm::syntax::names;

pub fn signatures(unit: &Unit) -> Vec<Signature> {
    let tables = Tables::of(unit);
    let calls = tables.instructions().filter_map(of_call);
    tables.globals.iter().filter_map(of_function).chain(calls).collect()
}

fn of_function(global: &Global) -> Option<Signature> {
    let Type::Function(ty) = &global.ty.ty else { return None };
    // The calls of an intrinsic have rules of their own.
    if ty.variadic || names::reserved(&global.name).is_some() {
        return None;
    }
    let is_private = global.words.iter().any(|word| matches!(word.text, "internal" | "private"));
    Some(Signature {
        name: global.name_span,
        types: hashed(ty.parameters.iter())?,
        side: CallSide::Callee { is_private },
    })
}

fn of_call(instruction: &Instruction) -> Option<Signature> {
    let call = instruction.call().filter(|call| matches!(call.callee.value, Value::Global(_)))?;
    let types = hashed(instruction.arguments().iter().map(|argument| &argument.ty))?;
    Some(Signature { name: call.callee.span, types, side: CallSide::Caller { arguments: call.arguments_span } })
}

fn hashed<'a>(types: impl Iterator<Item = &'a Type>) -> Option<u64> {
    let mut hasher = FxHasher::default();
    for ty in types {
        if *ty == Type::Unknown {
            return None;
        }
        ty.hash(&mut hasher);
    }
    Some(hasher.finish())
}
