//! The instructions that older releases take for fewer types than newer ones.

use super::{attributes, callbr};
use crate::llvm::model::{Access, Call, Instruction, Type, Types, View};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::{Opcode, is_fast_math};
use crate::llvm::tables::relaxations::*;
use crate::llvm::tables::restrictions;
use crate::llvm::typing::call_signature;
use crate::text::Span;

pub fn check(site: Site<'_>) -> Checked {
    let Site { checker, instruction, .. } = site;
    if let Some(flag) = instruction.words.iter().find(|word| is_fast_math(word.text)) {
        checker.needs(checker.types.structure(site.result_type()).is_some(), FLOAT_STRUCTS, flag.span)?;
    }
    match instruction.view() {
        View::Phi { ty, values } => checker.needs(values.is_empty(), EMPTY_PHIS, ty.span),
        View::Alloca { ty, .. } => check_stored(checker, &ty.ty, ty.span),
        View::Call { call, .. } => check_call(site, call),
        _ => instruction.access().map_or(Ok(()), |access| check_access(checker, instruction, access)),
    }
}

fn check_access(checker: Checker<'_>, instruction: &Instruction, Access { ty, ty_span, .. }: Access<'_>) -> Checked {
    let resolved = checker.types.resolve(ty);
    let is_vector = matches!(resolved, Type::Vector(_));
    if instruction.opcode == Opcode::AtomicRmw {
        checker.needs(matches!(resolved, Type::Pointer(..)), POINTER_EXCHANGES, ty_span)?;
        checker.needs(is_vector, VECTOR_UPDATES, ty_span)?;
    }
    checker.needs(is_vector && instruction.word("atomic").is_some(), ATOMIC_VECTORS, ty_span)?;
    check_stored(checker, ty, ty_span)
}

pub(super) fn check_stored(checker: Checker<'_>, ty: &Type, span: Span) -> Checked {
    let types = checker.types;
    if let Type::Target(target) = types.resolve(ty)
        && let Some((_, feature)) = STORED_TARGET_TYPES.iter().find(|(family, _)| target.name.starts_with(family))
    {
        return checker.needs(true, *feature, span);
    }
    checker.needs(types.structure(ty).is_some() && types.is_scalable(ty), STORED_SCALABLE_STRUCTS, span)
}

fn check_call(site: Site<'_>, call: &Call) -> Checked {
    let Site { checker, instruction, .. } = site;
    for operand in call.bundles.iter().flat_map(|bundle| &bundle.operands) {
        checker.needs(operand.ty == Type::Metadata, BUNDLED_METADATA, operand.whole_span())?;
    }
    callbr::check(site, call)?;
    let (Some(written), Some((result, fixed))) = (&instruction.ty, site.result_and_fixed_count()) else {
        return Ok(());
    };
    if site.intrinsic().is_some() || instruction.opcode == Opcode::CallBr {
        return Ok(());
    }
    let arguments = instruction.arguments().iter().take(fixed).map(|argument| (&argument.ty, argument.ty_span));
    for (ty, span) in arguments.chain([(result, written.span)]) {
        let is_large = is_aligned_beyond(checker.types, ty) && checker.enforces(restrictions::HUGE_ARGUMENTS);
        checker.needs(is_large, LARGE_ALIGNMENTS, span)?;
    }
    attributes::check(checker, &call.attributes, &call_signature(checker.types, instruction))
}

/// A vector is aligned to its size, and what holds it as it is.
fn is_aligned_beyond(types: &Types<'_>, ty: &Type) -> bool {
    match ty {
        Type::Array(array) => is_aligned_beyond(types, &array.1),
        Type::Struct(structure) => !structure.packed && structure.fields.iter().any(|it| is_aligned_beyond(types, it)),
        Type::Vector(_) => types.bits(ty).is_some_and(|bits| bits > 8 * LARGEST_OLD_ALIGNMENT),
        _ => false,
    }
}
