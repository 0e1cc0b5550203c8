//! Types that can be built, but not used everywhere: `x86_amx`, target types and scalable structs.

use super::places;
use crate::ir::{Code, Diagnostic};
use crate::llvm::literals::triple::Triple;
use crate::llvm::model::{Contents, Fact, Instruction, Operand, Place, Type, View, Written};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::{self, Node, SyntaxKind, names};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::NAMED_ADDRESS_SPACES;
use crate::llvm::tables::restrictions;
use crate::llvm::tables::target_types::{self, Abilities};
use crate::rules::wording::counted;
use crate::tree::Kind;

/// That of each thread's stack on AMDGPU.
const PRIVATE_ADDRESS_SPACE: u32 = 5;

pub fn check_definitions(checker: Checker<'_>) {
    let tables = checker.tables;
    for definition in &tables.types {
        let ty = Type::Named(definition.key.clone());
        let fields = checker.types.structure(&ty).map_or(&[][..], |structure| &structure.fields);
        let in_fields = fields.iter().find_map(|field| flaw_at(checker, Place::Field, field));
        if let Some(flaw) = in_fields.or_else(|| flaw(checker, checker.types.resolve(&ty))) {
            checker.report(Err(Diagnostic::new(Code::InvalidType, definition.name_span, flaw).into()));
        }
    }
    if tables.dated.iter().any(|dated| dated.feature == NAMED_ADDRESS_SPACES) {
        checker.report(check_address_spaces(checker));
    }
}

/// Named address spaces are rare, so the tables do not keep them, and the chunk is parsed again.
fn check_address_spaces(checker: Checker<'_>) -> Checked {
    let tree = syntax::parse(checker.source.text).tree;
    let tokens: Vec<_> = Node::root(&tree).leaves().filter(|token| !token.kind.is_trivia()).collect();
    for [keyword, _, name] in tokens.array_windows() {
        if keyword.text == "addrspace" && name.kind == SyntaxKind::String {
            let bytes = names::string(name.span.of(checker.source.text));
            let text = &*String::from_utf8_lossy(&bytes);
            let layout = checker.types.layout();
            let is_known = matches!(text, "P" | "A" | "G")
                || layout.map_or(checker.source.options.fragment, |it| it.named_address_space(text).is_some());
            demand!(is_known, InvalidType, name.span, "the data layout has no address space of this name");
        }
    }
    Ok(())
}

pub fn check_written(checker: Checker<'_>, written: &Written) -> Checked {
    flaw(checker, &written.ty).map_or(Ok(()), |flaw| Err(Diagnostic::new(Code::InvalidType, written.span, flaw).into()))
}

/// What is wrong within a type, not counting the definitions of the names in it.
fn flaw(checker: Checker<'_>, ty: &Type) -> Option<String> {
    match ty {
        Type::Vector(vector) => {
            let element = &vector.element;
            let is_element = match checker.types.resolve(element) {
                Type::Target(target) => target.name == "llvm.test.vectorelement",
                // What is still named is a struct.
                Type::Named(_) => false,
                other => Place::VectorElement.admits(other),
            };
            (!is_element).then(|| places::complaint(Place::VectorElement, element))
        }
        Type::Array(array) => flaw_at(checker, Place::ArrayElement, &array.1),
        Type::Struct(structure) => structure.fields.iter().find_map(|field| flaw_at(checker, Place::Field, field)),
        Type::Function(function) => {
            let mut parameters = function.parameters.iter();
            flaw_at(checker, Place::Result, &function.result).or_else(|| parameters.find_map(|it| flaw(checker, it)))
        }
        Type::Target(target) if checker.enforces(restrictions::TARGET_TYPE_PARAMETERS) => {
            let (types, numbers) = target_types::parameter_counts(&target.name)?;
            ((target.types.len(), target.numbers.len()) != (types, numbers)).then(|| {
                format!("`{}` takes {} and {}", target.name, counted(types, "type"), counted(numbers, "number"))
            })
        }
        _ => None,
    }
}

/// A name may stand for a type that could not be written in its place.
fn flaw_at(checker: Checker<'_>, place: Place, ty: &Type) -> Option<String> {
    let meant = checker.types.resolve(ty);
    if place.admits(meant) { flaw(checker, ty) } else { Some(places::complaint(place, meant)) }
}

pub fn is_for_intrinsics(checker: Checker<'_>, ty: &Type) -> bool {
    matches!(checker.types.resolve(ty), Type::Metadata | Type::X86Amx) || is_like_token(checker, ty)
}

pub fn is_like_token(checker: Checker<'_>, ty: &Type) -> bool {
    match checker.types.resolve(ty) {
        target @ Type::Target(_) => !can(checker, target, Abilities::FLOW),
        other => *other == Type::Token,
    }
}

/// Whether all the target types within a type allow something. The table is that of one release, so for the others
/// it tells only of the types that none of them knows.
pub fn can(checker: Checker<'_>, ty: &Type, ability: Abilities) -> bool {
    let all = checker.types.contents(ty).targets;
    all.include(ability) || (all.include(Abilities::KNOWN) && !checker.is_for_referee())
}

/// Whether the target types and the scalable parts of a type leave it a size.
pub fn has_layout(checker: Checker<'_>, ty: &Type) -> bool {
    let Contents { has_mixed_struct, targets, .. } = checker.types.contents(ty);
    !has_mixed_struct && (targets.include(Abilities::SIZE) || can(checker, ty, Abilities::SIZE))
}

pub fn may_be_global(checker: Checker<'_>, ty: &Type) -> bool {
    let is_judged = matches!(ty, Type::Target(_)) || checker.enforces(restrictions::NESTED_TARGET_TYPES);
    can(checker, ty, Abilities::GLOBAL) || !is_judged
}

/// Whether `nofpclass` and the fast-math flags can describe a type.
pub fn holds_floats(checker: Checker<'_>, ty: &Type) -> bool {
    let types = checker.types;
    let inner = match types.resolve(ty) {
        Type::Struct(structure) => {
            let fields = &structure.fields;
            fields.first().filter(|first| fields.iter().all(|field| types.same(field, first)))
        }
        other => Some(other.innermost()),
    };
    // What a name within an array stands for is not followed.
    inner.is_some_and(|inner| {
        types.is_float(types.scalar(inner))
            || (inner != ty && matches!(inner, Type::Named(_)) && types.structure(inner).is_none())
    })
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
    instruction.ty.iter().try_for_each(|written| check_written(checker, written))?;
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
        let is_amdgpu = checker.source.imports.get(&Fact::Triple.key()).is_some_and(Triple::is_amdgpu);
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
