//! Types that can be built, but not used everywhere: `x86_amx`, target types and scalable structs.

use crate::llvm::literals::triple::Triple;
use crate::llvm::model::{Contents, Instruction, Operand, Type, View, Written};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;
use crate::llvm::tables::target_types::Abilities;

/// That of each thread's stack on AMDGPU.
const PRIVATE_ADDRESS_SPACE: u32 = 5;

pub fn is_for_intrinsics(checker: Checker<'_>, ty: &Type) -> bool {
    matches!(checker.types.resolve(ty), Type::Metadata | Type::X86Amx) || is_like_token(checker, ty)
}

pub fn is_like_token(checker: Checker<'_>, ty: &Type) -> bool {
    match checker.types.resolve(ty) {
        target @ Type::Target(_) => !can(checker, target, Abilities::FLOW),
        other => *other == Type::Token,
    }
}

/// Whether all the target types within a type allow something.
pub fn can(checker: Checker<'_>, ty: &Type, ability: Abilities) -> bool {
    allow(checker, checker.types.contents(ty).targets, ability)
}

/// The table is that of one release, so for the others it tells only of the types that none of them knows.
fn allow(checker: Checker<'_>, all: Abilities, ability: Abilities) -> bool {
    all.include(ability) || (all.include(Abilities::KNOWN) && !checker.is_for_referee())
}

/// Whether the target types and the scalable parts of a type leave it a size.
pub fn has_layout(checker: Checker<'_>, ty: &Type) -> bool {
    let Contents { has_mixed_struct, targets, .. } = checker.types.contents(ty);
    !has_mixed_struct && allow(checker, targets, Abilities::SIZE)
}

pub fn may_be_global(checker: Checker<'_>, ty: &Type) -> bool {
    let is_judged = matches!(ty, Type::Target(_)) || checker.enforces(restrictions::NESTED_TARGET_TYPES);
    can(checker, ty, Abilities::GLOBAL) || !is_judged
}

/// Whether `nofpclass` and the fast-math flags can describe a type.
pub fn holds_floats(checker: Checker<'_>, ty: &Type) -> bool {
    let types = checker.types;
    match types.resolve(ty) {
        Type::Struct(structure) => structure.fields.first().is_some_and(|first| {
            types.is_float(types.scalar(first)) && structure.fields.iter().all(|field| types.same(field, first))
        }),
        other => {
            // An array that is hidden behind a second name is not followed.
            let element = types.scalar(other.innermost());
            types.is_float(element) || matches!(element, Type::Array(_))
        }
    }
}

/// A constant `getelementptr` needs an offset that is known before the program runs.
pub fn check_expression(checker: Checker<'_>, expression: &Instruction) -> Checked {
    if let View::ElementPointer { ty: Written { ty, span }, .. } = expression.view() {
        let is_fixed = !checker.types.is_scalable(ty) || !checker.enforces(restrictions::SCALABLE_CONSTANT_OFFSETS);
        demand!(is_fixed, InvalidType, *span, "a constant cannot index `{ty}`, whose size is not fixed");
    }
    Ok(())
}

pub fn check_zero(checker: Checker<'_>, operand: &Operand) -> Checked {
    if let ty @ Type::Target(target) = checker.types.resolve(&operand.ty) {
        let is_image = target.name == "spirv.Image" && checker.enforces(restrictions::ZERO_IMAGES);
        let has_zero = can(checker, ty, Abilities::ZERO) && !is_image;
        demand!(has_zero, InvalidType, operand.span, "`{}` has no zero value", operand.ty);
    }
    Ok(())
}

pub fn check_instruction(Site { checker, instruction, .. }: Site<'_>) -> Checked {
    let (ty, span) = match instruction.view() {
        View::Alloca { ty, .. } | View::Load { ty, .. } | View::ElementPointer { ty, .. } => (&ty.ty, ty.span),
        View::Store { value, .. } => (&value.ty, value.ty_span),
        _ => return Ok(()),
    };
    let types = checker.types;
    let opcode = instruction.opcode;
    let is_usable = has_layout(checker, ty) && (opcode != Opcode::Alloca || *types.resolve(ty) != Type::X86Amx);
    demand!(is_usable, InvalidType, span, "`{ty}` has no layout in memory that `{}` could use", opcode.name());
    if let View::Alloca { space, .. } = instruction.view() {
        demand!(can(checker, ty, Abilities::LOCAL), InvalidType, span, "`{ty}` cannot lie on the stack");
        let is_amdgpu = checker.types.triple().is_some_and(Triple::is_amdgpu);
        let is_private = types.address_space(space).is_none_or(|space| space == PRIVATE_ADDRESS_SPACE);
        demand!(
            !is_amdgpu || is_private || !checker.enforces(restrictions::PRIVATE_STACKS),
            InvalidOperand,
            instruction.opcode_span,
            "on AMDGPU, an `alloca` must be in `addrspace({PRIVATE_ADDRESS_SPACE})`"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn some_types_have_no_place_in_memory() {
        check(
            r#"
            %pair = type { i8, i8 }
            define void @f(ptr addrspace("Q") %p) {
              ;                          ^^^ error: invalid-type no address space
              %a = alloca <2 x %pair>
              ;           ^^^^^^^^^^^ error: invalid-type a vector holds
              %b = alloca target("mine")
              ;           ^^^^^^^^^^^^^^ error: invalid-type no layout
              %c = alloca { i8, <vscale x 1 x i8> }
              ;           ^^^^^^^^^^^^^^^^^^^^^^^^^ error: invalid-type no layout
              %d = alloca { <vscale x 1 x i8>, <vscale x 1 x i8> }
              %e = alloca target("spirv.Event")
              ret void
            }"#,
        );
    }
}
