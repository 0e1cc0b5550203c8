//! Whether a constant can have the type that is written before it.

use super::mismatch::change_type;
use super::results::result_type;
use super::{Checked, Checker, fail, releases};
use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Severity};
use crate::llvm::float::{self, Fit, Format};
use crate::llvm::model::{AddressSpace, Aggregate, GlobalKind, Length, Metadata, Operand, Type, Value};
use crate::llvm::tables::releases::{FLOAT_SPELLINGS, OPAQUE_VALUES};

impl Checker<'_> {
    pub(super) fn operand(&mut self, operand: &Operand) -> Checked {
        let ty = self.types.resolve(&operand.ty);
        match (&operand.value, ty) {
            (Value::Local(_) | Value::Unknown, _) => Ok(()),
            (Value::Metadata(metadata), _) => self.metadata(metadata),
            (Value::Expression(expression), _) => {
                self.instruction(expression)?;
                result_type(self.types, expression)
                    .map_or(Ok(()), |actual| self.has_type(operand, &actual, "this expression"))
            }
            (Value::Aggregate(kind, elements), _) => self.aggregate(operand, ty, *kind, elements),
            (Value::InlineAsm(_), _) => fail(Code::InvalidOperand, operand.span, "inline assembly can only be called"),
            (_, Type::Unknown) => Ok(()),
            (Value::Integer(_) | Value::WideInteger(_), Type::Integer(bits) | Type::Byte(bits)) => {
                self.width(operand, *bits);
                Ok(())
            }
            (Value::Float(literal), Type::Float(format)) => self.float(operand, literal, *format),
            (Value::Null, Type::Pointer(..)) | (Value::None, Type::Token) | (Value::Bool(_), Type::Integer(1)) => {
                Ok(())
            }
            (Value::Undef | Value::Poison | Value::Zero, Type::Named(_)) if !self.types.is_first_class(ty) => {
                let error = releases::unreadable(self.source, OPAQUE_VALUES, operand.span);
                error.map_or(Ok(()), |error| Err(error.into()))
            }
            (Value::Undef | Value::Poison | Value::Zero, _) => {
                let has_values = self.types.is_first_class(ty) && !matches!(ty, Type::Label | Type::Metadata);
                demand!(has_values, InvalidType, operand.whole_span(), "`{}` has no constants", operand.ty);
                Ok(())
            }
            (Value::Global(key) | Value::NoCfi(key), _) => self.address(operand, key),
            (Value::DsoLocalEquivalent(key), _) => {
                let is_function = self
                    .types
                    .global(key)
                    .is_none_or(|it| matches!(self.types.resolve(&it.ty), Type::Function(_) | Type::Unknown));
                demand!(is_function, InvalidOperand, operand.span, "`{key}` is not a function");
                self.address(operand, key)
            }
            (Value::BlockAddress(address), _) => self.address(operand, &address.0),
            (Value::Bytes(bytes), _) => self.string(operand, ty, bytes),
            (Value::Splat(element), Type::Vector(vector)) => {
                self.expect(element, &vector.element, "the element of this splat", Some(operand.ty_span))?;
                self.operand(element)
            }
            (Value::PtrAuth(parts), _) => self.pointer_authentication(operand, parts),
            (_, _) => Err(unsuited(operand, ty, &self.source.excerpt(operand.span)).into()),
        }
    }

    pub(super) fn metadata(&mut self, metadata: &Metadata) -> Checked {
        match metadata {
            Metadata::Value(operand) => self.operand(operand),
            Metadata::Arguments(operands) => operands.iter().try_for_each(|operand| self.operand(operand)),
            Metadata::Tuple(parts) => parts.iter().try_for_each(|part| self.metadata(&part.metadata)),
            _ => Ok(()),
        }
    }

    /// Fails unless `actual`, the type that a constant has by itself, is the one that is written.
    fn has_type(&self, operand: &Operand, actual: &Type, what: &str) -> Checked {
        if self.types.same(&operand.ty, actual) {
            return Ok(());
        }
        let wanted =
            if let Type::Pointer(space, None) = operand.ty { self.types.pointer(space) } else { operand.ty.clone() };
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
        Err(if self.function.is_none() { error.with_fix(change_type(operand.ty_span, actual)) } else { error }.into())
    }

    fn address(&self, operand: &Operand, key: &Key) -> Checked {
        let global = self.types.global(key);
        let actual = self.types.pointer(global.map_or(AddressSpace::Unknown, |global| global.address_space));
        if self.types.same(&operand.ty, &actual) {
            return Ok(());
        }
        self.has_type(operand, &actual, &format!("`{key}`")).map_err(|error| {
            let error = error.related_symbol(key.clone(), "defined here");
            let wants_content =
                global.is_some_and(|it| it.kind == GlobalKind::Variable && self.types.same(&it.ty, &operand.ty));
            if wants_content { error.label("a global's name is its address; `load` its value") } else { error }.into()
        })
    }

    fn width(&mut self, operand: &Operand, bits: u32) {
        let Some(value) = operand.value.integer().filter(|_| bits < 127) else { return };
        if value >= 1 << bits || value < -(1 << (bits - 1)) {
            let kept = value << (128 - bits) >> (128 - bits);
            let message = format!("{value} does not fit in `{}`, so LLVM reads it as {kept}", operand.ty);
            self.found.push(Diagnostic::new(Code::LiteralTooWide, operand.span, message));
        }
    }

    fn float(&mut self, operand: &Operand, literal: &str, format: Format) -> Checked {
        let respell = |error: Diagnostic| match float::exact_spelling(literal, format) {
            Some(exact) => {
                error.with_fix(Fix::new(format!("Replace with `{exact}`"), Rewrite::replacing(operand.span, exact)))
            }
            None => error,
        };
        let ty = format.keyword();
        match float::judge(literal, format) {
            Fit::Exact => Ok(()),
            Fit::Invalid => {
                fail(Code::TypeMismatch, operand.span, format!("`{literal}` is not a value of type `{ty}`"))
            }
            Fit::NewSyntax => {
                let error = releases::unreadable(self.source, FLOAT_SPELLINGS, operand.span);
                error.map_or(Ok(()), |error| Err(respell(error).into()))
            }
            Fit::Inexact => {
                let message = format!("`{ty}` cannot hold {literal} exactly, and only LLVM 23 and later round it");
                let warning = respell(Diagnostic::new(Code::InexactFloat, operand.span, message));
                match self.source.options.release {
                    Some(..23) => return Err(warning.severity(Severity::Error).into()),
                    None if releases::producer(self.source).is_none_or(|release| release < 23) => {
                        self.found.push(warning)
                    }
                    _ => {}
                }
                Ok(())
            }
        }
    }

    fn string(&self, operand: &Operand, ty: &Type, bytes: &[u8]) -> Checked {
        // An editor shows a byte that is not UTF-8 as U+FFFD, so the file's own length is unknown.
        let is_lossy = memchr::memmem::find(operand.span.of(self.source.text), "\u{FFFD}".as_bytes()).is_some();
        let length = if let (true, Type::Array(array)) = (is_lossy, ty) { array.0 } else { bytes.len() as u64 };
        self.sequence_type(operand, ty, Type::array(length, Type::Integer(8)), "bytes")
    }

    /// Compares the type of a string, an array or a vector, whose length is the usual slip.
    fn sequence_type(&self, operand: &Operand, written: &Type, actual: Type, unit: &str) -> Checked {
        match (written, &actual) {
            (Type::Array(stated), Type::Array(real)) if stated.0 != real.0 && self.types.same(&stated.1, &real.1) => {
                let message = format!("this has {} {unit}, but its type says {}", real.0, stated.0);
                let error = Diagnostic::new(Code::TypeMismatch, operand.span, message)
                    .related(operand.ty_span, "the type is written here");
                Err(error.with_fix(change_type(operand.ty_span, &Type::array(real.0, stated.1.clone()))).into())
            }
            _ => self.has_type(operand, &actual, "this constant"),
        }
    }

    fn aggregate(&mut self, operand: &Operand, ty: &Type, kind: Aggregate, elements: &[Operand]) -> Checked {
        let origin = Some(operand.ty_span);
        match (kind, ty) {
            (_, Type::Unknown) => {}
            (Aggregate::Array, Type::Array(array)) => {
                elements.iter().try_for_each(|element| self.expect(element, &array.1, "each element", origin))?;
                self.sequence_type(operand, ty, Type::array(elements.len() as u64, array.1.clone()), "elements")?;
            }
            (Aggregate::Vector, Type::Vector(vector)) => {
                let wanted = &vector.element;
                elements.iter().try_for_each(|element| self.expect(element, wanted, "each element", origin))?;
                let length = Length { count: elements.len() as u32, scalable: false };
                self.has_type(operand, &wanted.clone().repeated(Some(length)), "this constant")?;
            }
            (Aggregate::Struct | Aggregate::PackedStruct, _) if let Some(structure) = self.types.structure(ty) => {
                let (stated, real) = (structure.fields.len(), elements.len());
                demand!(stated == real, TypeMismatch, operand.span, "this has {real} fields, but `{ty}` has {stated}");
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
                    .try_for_each(|(element, field)| self.expect(element, field, "this field", origin))?;
            }
            // An opaque struct has no fields.
            (Aggregate::Struct, Type::Named(_)) if elements.is_empty() => {}
            _ => return Err(unsuited(operand, ty, &self.source.excerpt(operand.span)).into()),
        }
        elements.iter().try_for_each(|element| self.operand(element))
    }

    /// `ptrauth (ptr, i32 key, i64 discriminator, ptr address, ptr deactivation)`
    fn pointer_authentication(&mut self, operand: &Operand, parts: &[Operand]) -> Checked {
        demand!(
            (2..=5).contains(&parts.len()),
            InvalidOperand,
            operand.span,
            "`ptrauth` takes a pointer, a key and up to three more operands"
        );
        let pointer = Type::Pointer(AddressSpace::Unknown, None);
        for (part, wanted) in parts.iter().zip([&pointer, &Type::Integer(32), &Type::Integer(64), &pointer, &pointer]) {
            self.expect(part, wanted, "this operand of `ptrauth`", None)?;
            let is_literal = part.value.integer().is_some() || *wanted == pointer;
            demand!(is_literal, InvalidOperand, part.span, "this must be a plain integer");
            self.operand(part)?;
        }
        self.has_type(operand, &parts[0].ty, "this constant")
    }
}

/// A literal of a kind that its type has none of. `ty` is that type, resolved.
fn unsuited(operand: &Operand, ty: &Type, literal: &str) -> Diagnostic {
    let message = format!("`{literal}` is not a value of type `{}`", operand.ty);
    let mut error = Diagnostic::new(Code::TypeMismatch, operand.span, message);
    if !operand.ty_span.is_empty() {
        error = error.related(operand.ty_span, format!("`{}` is written here", operand.ty));
    }
    let instead = match (&operand.value, ty) {
        (Value::Integer(0) | Value::Null | Value::Bool(false), _) => ty.zero().map(str::to_owned),
        (Value::Integer(value), Type::Float(Format::Float | Format::Double)) if value.unsigned_abs() <= 1 << 24 => {
            Some(format!("{value}.0"))
        }
        // To LLVM, `0xFF` is the bits of a `double`.
        (Value::Float(text), Type::Integer(_)) => {
            text.strip_prefix("0x").and_then(|hex| u64::from_str_radix(hex, 16).ok()).map(|it| it.to_string())
        }
        (Value::Bool(true), Type::Integer(_)) => Some("1".to_owned()),
        _ => None,
    };
    match instead {
        Some(new) => error.with_fix(Fix::new(format!("Replace with `{new}`"), Rewrite::replacing(operand.span, new))),
        None => error,
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix, check_with};
    use crate::ir::Options;

    #[test]
    fn literals_suit_their_type() {
        check(
            "
            @a = global double 1
            ;                  ^ error: type-mismatch
            @b = global { i8, i8 } { i8 1 }
            ;                      ^^^^^^^^ error: type-mismatch has 1 fields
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
    fn a_hex_integer_is_respelt() {
        check_fix("Replace with", "@m = global i32 0xFF", "@m = global i32 255");
    }

    #[test]
    fn a_strings_length_is_corrected() {
        check_fix("Change type", r#"@s = constant [3 x i8] c"é\0A\00""#, r#"@s = constant [4 x i8] c"é\0A\00""#);
    }

    #[test]
    fn a_string_with_a_lost_byte_has_no_known_length() {
        check("@s = constant [4 x i8] c\"caf\u{FFFD}\"");
    }

    #[test]
    fn an_inexact_decimal_depends_on_the_release() {
        check("@x = global float 0.1\n;                 ^^^ warning: inexact-float");
        check("@x = global float 0.1\n!llvm.ident = !{!0}\n!0 = !{!\"clang version 23.1.0\"}");
        let release = |release| Options { release: Some(release), ..Options::default() };
        check_with(release(22), "@x = global float 0.1\n;                 ^^^ error: inexact-float");
        check_with(release(23), "@x = global float 0.1");
    }
}
