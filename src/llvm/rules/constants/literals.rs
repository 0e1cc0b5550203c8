//! Whether a number, or another literal, is a value of its type.

use crate::ir::{Code, Diagnostic, Fix, Rewrite, Severity};
use crate::llvm::literals::escapes::Respelt;
use crate::llvm::literals::float::{self, Fit, Format};
use crate::llvm::literals::integer;
use crate::llvm::model::{Operand, Type, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::releases::FLOAT_SPELLINGS;

pub fn check_width(checker: Checker<'_>, operand: &Operand, bits: u32) {
    let Some(value) = operand.value.integer().filter(|_| bits < 127) else { return };
    if value >= 1 << bits || value < -(1 << (bits - 1)) {
        let kept = integer::signed(value as u128, bits);
        let message = format!("{value} does not fit in `{}`, so LLVM reads it as {kept}", operand.ty);
        checker.note(Diagnostic::new(Code::LiteralTooWide, operand.span, message));
    }
}

pub fn check_float(checker: Checker<'_>, operand: &Operand, literal: &str, format: Format) -> Checked {
    let respell = |error: Diagnostic| match float::exact_spelling(literal, format) {
        Some(exact) => {
            error.with_fix(Fix::new(format!("Replace with `{exact}`"), Rewrite::replacing(operand.span, exact)))
        }
        None => error,
    };
    let ty = format.keyword();
    match float::judge(literal, format) {
        Fit::Exact => Ok(()),
        Fit::Invalid => fail(Code::TypeMismatch, operand.span, format!("`{literal}` is not a value of type `{ty}`")),
        Fit::NewSyntax => {
            let error = checker.unreadable(FLOAT_SPELLINGS, operand.span);
            error.map_or(Ok(()), |error| Err(respell(error).into()))
        }
        Fit::Inexact => {
            let message = format!("`{ty}` cannot hold {literal} exactly, and only LLVM 23 and later round it");
            let warning = respell(Diagnostic::new(Code::InexactFloat, operand.span, message));
            match checker.source.options.release {
                Some(..23) => return Err(warning.severity(Severity::Error).into()),
                None if checker.producer().is_none_or(|release| release < 23) => checker.note(warning),
                _ => {}
            }
            Ok(())
        }
    }
}

/// `length` is that of the string's type, which agrees with how LLVM reads it.
pub fn check_escapes(checker: Checker<'_>, operand: &Operand, length: u64) {
    let written = operand.span.of(checker.source.text);
    let is_suspect =
        |at: usize| !matches!(written[at + 1..], [b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', ..]);
    if !memchr::memchr_iter(b'\\', written).any(is_suspect) {
        return;
    }
    let inside = str::from_utf8(written).ok().and_then(|text| text.strip_prefix("c\"")?.strip_suffix('"'));
    let Some(respelt) = inside.map(Respelt::new) else { return };
    let Some(escape) = &respelt.foreign else { return };
    let message = format!("LLVM has no escape `{escape}`, and reads it as a backslash and what follows");
    // The length stays, since the types in other places repeat it.
    let padding = "\\00".repeat(length.saturating_sub(respelt.length) as usize);
    let rewrite = Rewrite::replacing(operand.span, format!("c\"{}{padding}\"", respelt.text));
    let warning = Diagnostic::new(Code::ForeignEscape, operand.span, message);
    checker.note(warning.with_fix(Fix::new("Write the escapes in hex", rewrite)));
}

/// A literal of a kind that its type has none of. `ty` is that type, resolved.
pub fn unsuited(operand: &Operand, ty: &Type, literal: &str) -> Diagnostic {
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
    fn a_hex_integer_is_respelt() {
        check_fix("Replace with", "@m = global i32 0xFF", "@m = global i32 255");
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
