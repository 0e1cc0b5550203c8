//! Types that can be built, but not used everywhere: `x86_amx`, target types and scalable structs.

use super::{Checked, Report, Site, Verifier};
use crate::ir::{Code, Diagnostic, unquoted};
use crate::llvm::model::{Instruction, Operand, StructType, Tables, TargetType, Type, Value, Written};
use crate::llvm::syntax::{self, Node, SyntaxKind};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::NAMED_ADDRESS_SPACES;
use crate::tree::Kind;

/// The families of target types that LLVM knows how to store.
const STORED_FAMILIES: &[&str] = &["spirv.", "dx.", "aarch64.svcount", "riscv.", "amdgcn.", "llvm.test."];

pub fn check_definitions(verifier: Verifier<'_>, report: &mut Report<'_>) {
    let tables = Tables::of(verifier.source.unit);
    for definition in &tables.types {
        let ty = Type::Named(definition.key.clone());
        let fields = verifier.types.structure(&ty).map_or(&[][..], |structure| &structure.fields);
        if let Some(flaw) = fields.iter().chain([verifier.types.resolve(&ty)]).find_map(|it| flaw(verifier, it)) {
            report.add(Err(Diagnostic::new(Code::InvalidType, definition.name_span, flaw).into()));
        }
    }
    if tables.dated.iter().any(|dated| dated.feature == NAMED_ADDRESS_SPACES) {
        report.add(check_address_spaces(verifier));
    }
}

/// Named address spaces are rare, so the tables do not keep them, and the chunk is parsed again.
fn check_address_spaces(verifier: Verifier<'_>) -> Checked {
    let tree = syntax::parse(verifier.source.text).tree;
    let tokens: Vec<_> = Node::root(&tree).leaves().filter(|token| !token.kind.is_trivia()).collect();
    for [keyword, _, name] in tokens.array_windows() {
        if keyword.text == "addrspace" && name.kind == SyntaxKind::String {
            let text = unquoted(name.text);
            let layout = verifier.types.layout();
            let is_known = matches!(text, "P" | "A" | "G")
                || layout.map_or(verifier.source.options.fragment, |it| it.named_address_space(text).is_some());
            demand!(is_known, InvalidType, name.span, "the data layout has no address space of this name");
        }
    }
    Ok(())
}

pub fn check_written(verifier: Verifier<'_>, written: &Written) -> Checked {
    flaw(verifier, &written.ty)
        .map_or(Ok(()), |flaw| Err(Diagnostic::new(Code::InvalidType, written.span, flaw).into()))
}

/// What is wrong within a type, not counting the definitions of the names in it.
fn flaw(verifier: Verifier<'_>, ty: &Type) -> Option<String> {
    match ty {
        Type::Vector(vector) => {
            let element = &vector.element;
            let is_element = match verifier.types.resolve(element) {
                Type::Target(target) => target.name == "llvm.test.vectorelement",
                Type::Named(_) | Type::Struct(_) | Type::Array(_) | Type::Vector(..) => false,
                _ => true,
            };
            (!is_element).then(|| format!("a vector holds integers, floats or pointers, not `{element}`"))
        }
        Type::Array(array) => flaw(verifier, &array.1),
        Type::Struct(structure) => structure.fields.iter().find_map(|field| flaw(verifier, field)),
        Type::Function(function) => {
            function.parameters.iter().chain([&function.result]).find_map(|part| flaw(verifier, part))
        }
        Type::Target(target) if verifier.enforces(20) => {
            let (types, numbers) = match target.name.as_str() {
                "aarch64.svcount" => (0, 0),
                "riscv.vector.tuple" => (1, 1),
                "amdgcn.named.barrier" => (0, 1),
                _ => return None,
            };
            ((target.types.len(), target.numbers.len()) != (types, numbers)).then(|| {
                format!(
                    "`{}` takes {} and {}",
                    target.name,
                    super::counted(types, "type"),
                    super::counted(numbers, "number")
                )
            })
        }
        _ => None,
    }
}

fn is_stored(target: &TargetType) -> bool {
    STORED_FAMILIES.iter().any(|family| target.name.starts_with(family))
}

/// Looks into the fields of one named struct, but not into the names within that.
pub fn may_be_global(verifier: Verifier<'_>, ty: &Type) -> bool {
    fn is_storable(ty: &Type) -> bool {
        match ty {
            Type::Target(target) => is_stored(target) && target.name != "aarch64.svcount",
            Type::Array(array) => is_storable(&array.1),
            Type::Struct(structure) => structure.fields.iter().all(is_storable),
            _ => true,
        }
    }
    verifier.types.structure(ty).map_or_else(|| is_storable(ty), |it| it.fields.iter().all(is_storable))
}

/// A constant `getelementptr` needs an offset that is known before the program runs.
pub fn check_expression(verifier: Verifier<'_>, expression: &Instruction) -> Checked {
    if let (Opcode::GetElementPtr, Some(Written { ty, span })) = (expression.opcode, &expression.ty) {
        let is_fixed = !verifier.types.is_scalable(ty) || !verifier.enforces(22);
        demand!(is_fixed, InvalidType, *span, "a constant cannot index `{ty}`, whose size is not fixed");
    }
    Ok(())
}

pub fn check_zero(verifier: Verifier<'_>, operand: &Operand) -> Checked {
    if let (Value::Zero, Type::Target(target)) = (&operand.value, &operand.ty) {
        let has_zero = is_stored(target) && (target.name != "spirv.Image" || !verifier.enforces(18));
        demand!(has_zero, InvalidType, operand.span, "`{}` has no zero value", operand.ty);
    }
    Ok(())
}

pub fn check_instruction(Site { verifier, instruction, .. }: Site<'_>) -> Checked {
    instruction.ty.iter().try_for_each(|written| check_written(verifier, written))?;
    let (ty, span) = match (instruction.opcode, &instruction.ty, instruction.operands.first()) {
        (Opcode::Alloca | Opcode::Load | Opcode::GetElementPtr, Some(written), _) => (&written.ty, written.span),
        (Opcode::Store, _, Some(value)) => (&value.ty, value.ty_span),
        _ => return Ok(()),
    };
    let (types, opcode) = (verifier.types, instruction.opcode);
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
