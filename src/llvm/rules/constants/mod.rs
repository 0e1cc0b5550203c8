//! Whether a constant can have the type that is written before it.

mod literals;

use literals::{check_escapes, check_float, check_width, unsuited};

use super::checker::Checker;
use super::instructions;
use super::pointees::{self, constants::Holder};
use super::verdict::{Checked, fail};
use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::edit::change_type;
use crate::llvm::model::{AddressSpace, Aggregate, GlobalKind, Instruction, Length, Metadata, Operand, Type, Value};
use crate::llvm::tables::releases::OPAQUE_VALUES;
use crate::llvm::typing::{own_type, result_type};
use crate::rules::wording::counted;

pub fn check(checker: Checker<'_>, operand: &Operand) -> Checked {
    check_in(checker, operand, Holder::Other)
}

fn check_in(checker: Checker<'_>, operand: &Operand, holder: Holder<'_>) -> Checked {
    if let Value::Expression(expression) = &operand.value {
        check_instruction(checker, expression)?;
    }
    pointees::constants::check(checker, operand, holder)?;
    let ty = checker.types.resolve(&operand.ty);
    match (&operand.value, ty) {
        (Value::Local(_) | Value::Unknown, _) => Ok(()),
        (Value::Metadata(metadata), _) => check_metadata(checker, metadata),
        (Value::Expression(expression), _) => result_type(checker.types, expression)
            .map_or(Ok(()), |actual| has_type(checker, operand, &actual, "this expression")),
        (Value::Aggregate(kind, elements), _) => aggregate(checker, operand, ty, *kind, elements),
        (Value::InlineAsm(_), _) => fail(Code::InvalidOperand, operand.span, "inline assembly can only be called"),
        (_, Type::Unknown) => Ok(()),
        (Value::Integer(_) | Value::WideInteger(_), Type::Integer(bits) | Type::Byte(bits)) => {
            check_width(checker, operand, *bits);
            Ok(())
        }
        (Value::Float(literal), Type::Float(format)) => check_float(checker, operand, literal, *format),
        (Value::Null, Type::Pointer(..)) | (Value::None, Type::Token) | (Value::Bool(_), Type::Integer(1)) => Ok(()),
        (Value::Undef | Value::Poison | Value::Zero, Type::Named(_)) if !checker.types.is_first_class(ty) => {
            let error = checker.unreadable(OPAQUE_VALUES, operand.span);
            error.map_or(Ok(()), |error| Err(error.into()))
        }
        (Value::Undef | Value::Poison | Value::Zero, _) => {
            let has_values = checker.types.is_first_class(ty) && !matches!(ty, Type::Label | Type::Metadata);
            demand!(has_values, InvalidType, operand.whole_span(), "`{}` has no constants", operand.ty);
            Ok(())
        }
        // Nothing else in a call depends on the type of an argument.
        (Value::Global(key), _) if matches!(holder, Holder::Instruction(it) if it.call().is_some()) => {
            address(checker, operand, key).map_err(|error| {
                let own = own_type(checker.source, checker.types, operand)
                    .filter(|own| own.is_known() && !operand.ty_span.is_empty());
                own.into_iter().fold(*error, |error, own| error.with_fix(change_type(operand.ty_span, &own))).into()
            })
        }
        (Value::Global(key) | Value::NoCfi(key), _) => address(checker, operand, key),
        (Value::DsoLocalEquivalent(key), _) => {
            let is_function = checker
                .types
                .global(key)
                .is_none_or(|it| matches!(checker.types.resolve(&it.ty), Type::Function(_) | Type::Unknown));
            demand!(is_function, InvalidOperand, operand.span, "`{key}` is not a function");
            address(checker, operand, key)
        }
        (Value::BlockAddress(block), _) => address(checker, operand, &block.0),
        (Value::Bytes(bytes), _) => string(checker, operand, ty, bytes),
        (Value::Splat(element), Type::Vector(vector)) => {
            checker.expect(element, &vector.element, "the element of this splat", Some(operand.ty_span))?;
            check(checker, element)
        }
        (Value::PtrAuth(parts), _) => pointer_authentication(checker, operand, parts),
        (_, _) => Err(unsuited(operand, ty, &checker.source.excerpt(operand.span)).into()),
    }
}

/// An instruction or a constant expression, and then the constants in it.
pub fn check_instruction(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    instructions::check(checker, instruction)?;
    let is_called_asm = |operand: &&Operand| operand.ty_span.is_empty() && matches!(operand.value, Value::InlineAsm(_));
    let mut operands = instruction.all_operands().filter(|it| !is_called_asm(it));
    operands.try_for_each(|operand| check_in(checker, operand, Holder::Instruction(instruction)))?;
    pointees::addresses::check(checker, instruction)?;
    instruction.attachments.iter().try_for_each(|attachment| check_metadata(checker, &attachment.node.metadata))
}

pub fn check_metadata(checker: Checker<'_>, metadata: &Metadata) -> Checked {
    match metadata {
        Metadata::Tuple(parts) => parts.iter().try_for_each(|part| check_metadata(checker, &part.metadata)),
        other => other.operands().iter().try_for_each(|operand| check(checker, operand)),
    }
}

/// Fails unless `actual`, the type that a constant has by itself, is the one that is written.
fn has_type(checker: Checker<'_>, operand: &Operand, actual: &Type, what: &str) -> Checked {
    if checker.types.same(&operand.ty, actual) {
        return Ok(());
    }
    let wanted =
        if let Type::Pointer(space, None) = operand.ty { checker.types.pointer(space) } else { operand.ty.clone() };
    let error = Diagnostic::new(
        Code::TypeMismatch,
        operand.span,
        format!("{what} has type `{actual}`, but is used as `{wanted}`"),
    );
    if operand.ty_span.is_empty() {
        return Err(error.into());
    }
    let error = error.related(operand.ty_span, format!("`{wanted}` is written here"));
    // Within a function, other operands and the result depend on a type too.
    let is_in_body =
        checker.source.context_at(operand.span.start).is_some_and(|cx| cx.body.inside.contains(operand.span));
    Err(if is_in_body { error } else { error.with_fix(change_type(operand.ty_span, actual)) }.into())
}

fn address(checker: Checker<'_>, operand: &Operand, key: &Key) -> Checked {
    let global = checker.types.global(key);
    let actual = checker.types.pointer(global.map_or(AddressSpace::Unknown, |global| global.address_space));
    if checker.types.same(&operand.ty, &actual) {
        return Ok(());
    }
    has_type(checker, operand, &actual, &format!("`{key}`")).map_err(|error| {
        let error = error.related_symbol(key.clone(), "defined here");
        let wants_content =
            global.is_some_and(|it| it.kind == GlobalKind::Variable && checker.types.same(&it.ty, &operand.ty));
        if wants_content { error.label("a global's name is its address; `load` its value") } else { error }.into()
    })
}

fn string(checker: Checker<'_>, operand: &Operand, ty: &Type, bytes: &[u8]) -> Checked {
    // An editor shows a byte that is not UTF-8 as U+FFFD, so the file's own length is unknown.
    let is_lossy = memchr::memmem::find(operand.span.of(checker.source.text), "\u{FFFD}".as_bytes()).is_some();
    let length = match ty {
        Type::Array(array) if is_lossy => array.0,
        _ => bytes.len() as u64,
    };
    sequence_type(checker, operand, ty, Type::array(length, Type::Integer(8)), "bytes")?;
    check_escapes(checker, operand, length);
    Ok(())
}

/// Compares the type of a string, an array or a vector, whose length is the usual slip.
fn sequence_type(checker: Checker<'_>, operand: &Operand, written: &Type, actual: Type, unit: &str) -> Checked {
    match (written, &actual) {
        (Type::Array(stated), Type::Array(real)) if stated.0 != real.0 && checker.types.same(&stated.1, &real.1) => {
            let message = format!("this has {} {unit}, but its type says {}", real.0, stated.0);
            let error = Diagnostic::new(Code::TypeMismatch, operand.span, message)
                .related(operand.ty_span, "the type is written here");
            Err(error.with_fix(change_type(operand.ty_span, &Type::array(real.0, stated.1.clone()))).into())
        }
        _ => has_type(checker, operand, &actual, "this constant"),
    }
}

fn aggregate(checker: Checker<'_>, operand: &Operand, ty: &Type, kind: Aggregate, elements: &[Operand]) -> Checked {
    let origin = Some(operand.ty_span);
    match (kind, ty) {
        (_, Type::Unknown) => {}
        (Aggregate::Array, Type::Array(array)) => {
            elements.iter().try_for_each(|element| checker.expect(element, &array.1, "each element", origin))?;
            sequence_type(checker, operand, ty, Type::array(elements.len() as u64, array.1.clone()), "elements")?;
        }
        (Aggregate::Vector, Type::Vector(vector)) => {
            let wanted = &vector.element;
            elements.iter().try_for_each(|element| checker.expect(element, wanted, "each element", origin))?;
            let length = Length { count: elements.len() as u32, scalable: false };
            has_type(checker, operand, &wanted.clone().repeated(Some(length)), "this constant")?;
        }
        (Aggregate::Struct | Aggregate::PackedStruct, _) if let Some(structure) = checker.types.structure(ty) => {
            let stated = structure.fields.len();
            let real = elements.len();
            demand!(
                stated == real,
                TypeMismatch,
                operand.span,
                "this has {}, but `{ty}` has {stated}",
                counted(real, "field")
            );
            demand!(
                structure.packed == (kind == Aggregate::PackedStruct),
                TypeMismatch,
                operand.span,
                "a constant of `{ty}` is written in `{}`",
                if structure.packed { "<{ }>" } else { "{ }" }
            );
            elements
                .iter()
                .zip(&structure.fields)
                .try_for_each(|(element, field)| checker.expect(element, field, "this field", origin))?;
        }
        // An opaque struct has no fields.
        (Aggregate::Struct, Type::Named(_)) if elements.is_empty() => {}
        _ => return Err(unsuited(operand, ty, &checker.source.excerpt(operand.span)).into()),
    }
    elements.iter().try_for_each(|element| check_in(checker, element, Holder::Aggregate))
}

/// `ptrauth (ptr, i32 key, i64 discriminator, ptr address, ptr deactivation)`
fn pointer_authentication(checker: Checker<'_>, operand: &Operand, parts: &[Operand]) -> Checked {
    demand!(
        (2..=5).contains(&parts.len()),
        InvalidOperand,
        operand.span,
        "`ptrauth` takes a pointer, a key and up to three more operands"
    );
    let pointer = Type::Pointer(AddressSpace::Unknown, None);
    for (part, wanted) in parts.iter().zip([&pointer, &Type::Integer(32), &Type::Integer(64), &pointer, &pointer]) {
        checker.expect(part, wanted, "this operand of `ptrauth`", None)?;
        let is_literal = !part.is_variable() || *wanted == pointer;
        demand!(is_literal, InvalidOperand, part.span, "this must be a plain integer");
        check(checker, part)?;
    }
    if let [_, _, _, _, symbol] = parts {
        let is_symbol = match &symbol.value {
            Value::Expression(expression) => {
                !expression.is_other_address() || expression.base().is_some_and(|it| it.value.integer() == Some(0))
            }
            other => matches!(other, Value::Global(_) | Value::Null | Value::Zero | Value::Unknown),
        };
        demand!(is_symbol, InvalidOperand, symbol.span, "the deactivation symbol must be a global or `null`");
    }
    has_type(checker, operand, &parts[0].ty, "this constant")
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn literals_suit_their_type() {
        check(
            "
            @a = global double 1
            ;                  ^ error: type-mismatch
            @b = global { i8, i8 } { i8 1 }
            ;                      ^^^^^^^^ error: type-mismatch has 1 field
            @c = global [2 x i8] [i8 1, i16 2]
            ;                           ^^^^^ error: type-mismatch
            @d = global i32 @a
            ;               ^^ error: type-mismatch
            @e = global i8 300
            ;              ^^^ warning: literal-too-wide reads it as 44
            @f = global [2 x i8] [i8 255, i8 -128]",
        );
    }

    #[test]
    fn a_strings_length_is_corrected() {
        check_fix("Change type", r#"@s = constant [3 x i8] c"é\0A\00""#, r#"@s = constant [4 x i8] c"é\0A\00""#);
    }

    #[test]
    fn a_string_with_a_lost_byte_has_no_known_length() {
        check("@s = constant [4 x i8] c\"caf\u{FFFD}\"");
    }
}
