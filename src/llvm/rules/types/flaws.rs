//! What is wrong within a type, and shows only once the names in it are known.

use super::places;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Place, Type, Value, Written};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::syntax::{self, Node, SyntaxKind, names};
use crate::llvm::tables::releases::NAMED_ADDRESS_SPACES;
use crate::llvm::tables::{restrictions, target_types};
use crate::rules::wording::counted;
use crate::tree::Kind;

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

/// The first release whose data layout can name an address space.
const NAMING_LAYOUTS: u8 = 22;

/// Named address spaces are rare, so the tables do not keep them, and the chunk is parsed again.
fn check_address_spaces(checker: Checker<'_>) -> Checked {
    let tree = syntax::parse(checker.source.text).tree;
    let tokens: Vec<_> = Node::root(&tree).leaves().filter(|token| !token.kind.is_trivia()).collect();
    for [keyword, _, name] in tokens.array_windows() {
        if keyword.text == "addrspace" && name.kind == SyntaxKind::String {
            let bytes = names::string(name.span.of(checker.source.text));
            let text = &*String::from_utf8_lossy(&bytes);
            let layout = checker.types.layout();
            // Where a layout may give names, the space that has none is found under the empty one.
            let is_nameless = text.is_empty() && checker.source.options.release.is_none_or(|it| it >= NAMING_LAYOUTS);
            let is_known = is_nameless
                || matches!(text, "P" | "A" | "G")
                || layout.map_or(checker.source.options.fragment, |it| it.named_address_space(text).is_some());
            demand!(is_known, InvalidType, name.span, "the data layout has no address space of this name");
        }
    }
    Ok(())
}

pub fn check_written(checker: Checker<'_>, written: &Written) -> Checked {
    flaw(checker, &written.ty).map_or(Ok(()), |flaw| Err(Diagnostic::new(Code::InvalidType, written.span, flaw).into()))
}

/// The type of a local value is judged where that is defined.
pub fn check_instruction(Site { checker, instruction, .. }: Site<'_>) -> Checked {
    instruction.ty.iter().try_for_each(|written| check_written(checker, written))?;
    let constants = instruction.all_operands().filter(|operand| !matches!(operand.value, Value::Local(_)));
    let attributes = instruction.call().into_iter().flat_map(|call| &call.attributes);
    let stated = attributes.filter_map(|placed| match placed.attribute.arguments() {
        [Argument::Type(ty)] => Some((ty, placed.span)),
        _ => None,
    });
    let mut types = constants.map(|operand| (&operand.ty, operand.ty_span)).chain(stated);
    types.try_for_each(|(ty, span)| flaw(checker, ty).map_or(Ok(()), |flaw| fail(Code::InvalidType, span, flaw)))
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
        Type::Target(target) if let Some(flaw) = target.types.iter().find_map(|part| flaw(checker, part)) => Some(flaw),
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
