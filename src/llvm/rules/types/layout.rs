//! Types that can be built, but not used everywhere: `x86_amx`, target types and scalable structs.

use super::places;
use crate::ir::{Code, Diagnostic, unquoted};
use crate::llvm::model::{Instruction, Operand, Place, StructType, TargetType, Type, Value, View, Written};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::{self, Node, SyntaxKind};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::NAMED_ADDRESS_SPACES;
use crate::llvm::tables::restrictions;
use crate::rules::wording::counted;
use crate::tree::Kind;

/// The families of target types that LLVM knows how to store.
const STORED_FAMILIES: &[&str] = &["spirv.", "dx.", "aarch64.svcount", "riscv.", "amdgcn.", "llvm.test."];

pub fn check_definitions(checker: Checker<'_>) {
    let tables = checker.tables;
    for definition in &tables.types {
        let ty = Type::Named(definition.key.clone());
        let fields = checker.types.structure(&ty).map_or(&[][..], |structure| &structure.fields);
        if let Some(flaw) = fields.iter().chain([checker.types.resolve(&ty)]).find_map(|it| flaw(checker, it)) {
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
            let text = unquoted(name.text);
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
        Type::Array(array) => flaw(checker, &array.1),
        Type::Struct(structure) => structure.fields.iter().find_map(|field| flaw(checker, field)),
        Type::Function(function) => {
            function.parameters.iter().chain([&function.result]).find_map(|part| flaw(checker, part))
        }
        Type::Target(target) if checker.enforces(restrictions::TARGET_TYPE_PARAMETERS) => {
            let (types, numbers) = match target.name.as_str() {
                "aarch64.svcount" => (0, 0),
                "riscv.vector.tuple" => (1, 1),
                "amdgcn.named.barrier" => (0, 1),
                _ => return None,
            };
            ((target.types.len(), target.numbers.len()) != (types, numbers)).then(|| {
                format!("`{}` takes {} and {}", target.name, counted(types, "type"), counted(numbers, "number"))
            })
        }
        _ => None,
    }
}

pub fn is_for_intrinsics(checker: Checker<'_>, ty: &Type) -> bool {
    matches!(checker.types.resolve(ty), Type::Token | Type::Metadata | Type::X86Amx)
}

pub fn is_stored(target: &TargetType) -> bool {
    STORED_FAMILIES.iter().any(|family| target.name.starts_with(family))
}

/// Looks into the fields of one named struct, but not into the names within that.
pub fn may_be_global(checker: Checker<'_>, ty: &Type) -> bool {
    fn is_storable(ty: &Type) -> bool {
        match ty {
            Type::Target(target) => is_stored(target) && target.name != "aarch64.svcount",
            Type::Array(array) => is_storable(&array.1),
            Type::Struct(structure) => structure.fields.iter().all(is_storable),
            _ => true,
        }
    }
    checker.types.structure(ty).map_or_else(|| is_storable(ty), |it| it.fields.iter().all(is_storable))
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
    if let (Value::Zero, Type::Target(target)) = (&operand.value, &operand.ty) {
        let has_zero =
            is_stored(target) && (target.name != "spirv.Image" || !checker.enforces(restrictions::ZERO_IMAGES));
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
    let is_usable = match types.resolve(ty) {
        Type::X86Amx => opcode != Opcode::Alloca,
        Type::Target(target) => is_stored(target),
        // Only a struct of one scalable type has a size.
        Type::Named(_) | Type::Struct(_) if types.is_scalable(ty) => {
            let is_uniform = |it: &StructType| it.fields.iter().all(|field| types.same(field, &it.fields[0]));
            types.structure(ty).is_none_or(is_uniform)
        }
        _ => true,
    };
    demand!(is_usable, InvalidType, span, "`{ty}` has no layout in memory that `{}` could use", opcode.name());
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
