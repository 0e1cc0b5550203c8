//! Spells a constant of another language as LLVM spells it, once its type is known.

use super::operands::{Operand, Value};
use super::reader::Reader;
use super::slip::{Mend, shown};
use super::words::Word;
use crate::llvm::literals::float::{self, Fit, Format};
use crate::llvm::model::Type;
use crate::llvm::syntax::SyntaxKind;
use crate::llvm::tables::habits;
use crate::text::Span;

impl Reader<'_> {
    pub fn suit(&mut self, operand: &Operand<'_>, ty: &Type) {
        let resolved = self.scope.types.resolve(ty);
        match (&operand.value, resolved) {
            (Value::Number(word), Type::Float(format)) => self.float(*word, *format),
            (Value::Number(word), Type::Integer(_)) => self.integer(*word),
            (Value::Number(word), _) if let ("0", Some(zero)) = (word.text, resolved.zero()) => {
                self.respell(word.span, format!("the zero of `{ty}` is written `{zero}`"), zero);
            }
            (Value::Constant(word), _) => self.constant(*word, resolved),
            (Value::Text(word), _) => self.string(*word, resolved, operand.written.as_ref()),
            (Value::Aggregate(open, parts), _) => self.aggregate(*open, parts, operand.span, resolved),
            (Value::Typed(_), _) => _ = self.load_if_slot(operand, ty),
            (Value::Number(_), _) => {}
        }
    }

    fn float(&mut self, word: Word<'_>, format: Format) {
        let plain = word.text.to_ascii_lowercase().replace('_', "");
        let (sign, size) = plain.strip_prefix('-').map_or(("", plain.trim_start_matches('+')), |size| ("-", size));
        let number = size.trim_end_matches(['f', 'l', 'd']);
        let (literal, message) = match size {
            "inf" | "infinity" => {
                (format!("{}inf", if sign.is_empty() { "+" } else { sign }), "infinity is written as its bits")
            }
            "nan" => ("+qnan".to_owned(), "a NaN is written as its bits"),
            _ if word.token() == Some(SyntaxKind::Float) || number.parse::<f64>().is_err() => return,
            _ => {
                let (digits, exponent) = number.split_at(number.find('e').unwrap_or(number.len()));
                let zero = if digits.starts_with('.') { "0" } else { "" };
                let point = if digits.contains('.') { "" } else { ".0" };
                let message = match point {
                    _ if number != size => "a number has no suffix: its type stands before it",
                    "" => "a floating-point number is written with plain digits, and one before its point",
                    _ => "a floating-point number needs its point",
                };
                (format!("{sign}{zero}{digits}{point}{exponent}"), message)
            }
        };
        let is_exact = float::judge(&literal, format) == Fit::Exact;
        if let Some(text) = if is_exact { Some(literal) } else { float::exact_spelling(&literal, format) } {
            self.respell(word.span, format!("{message}, so {} is `{text}`", shown(word.text)), &text);
        }
    }

    fn integer(&mut self, word: Word<'_>) {
        if let Some(value) = integer_value(word.text).filter(|_| word.token() != Some(SyntaxKind::Integer)) {
            let cause = match word.token() {
                Some(SyntaxKind::Float) if word.text.starts_with("0x") => {
                    "LLVM reads `0x` as the bits of a float, and an integer in decimal"
                }
                _ => "an integer is written in plain decimal digits",
            };
            let message = format!("{cause}, so {} is `{value}`", shown(word.text));
            self.respell(word.span, message, &value.to_string());
        }
    }

    fn constant(&mut self, word: Word<'_>, ty: &Type) {
        let text = match (habits::truth(word.text), ty) {
            _ if habits::nothing(word.text).is_some() => return self.nothing(word, ty),
            (Some(truth), Type::Integer(2..)) => u8::from(truth).to_string(),
            (Some(truth), Type::Float(_)) => format!("{}.0", u8::from(truth)),
            (Some(truth), _) => truth.to_string(),
            (None, _) if habits::NULL_POINTERS.contains(&word.text) => ty.zero().unwrap_or("null").to_owned(),
            (None, _) => return,
        };
        if text != word.text {
            self.respell(word.span, format!("LLVM writes {} as `{text}` for `{ty}`", shown(word.text)), &text);
        }
    }

    fn aggregate(&mut self, open: Word<'_>, parts: &[Operand<'_>], span: Span, ty: &Type) {
        let types = &self.scope.types;
        let (what, brackets) = match ty {
            Type::Array(_) => ("an array", ["[", "]"]),
            Type::Vector(_) => ("a vector", ["<", ">"]),
            _ if types.structure(ty).is_some() => ("a struct", ["{", "}"]),
            _ => ("", [open.text, ""]),
        };
        if open.text != brackets[0] {
            let written = brackets.join(" ");
            let mend = Mend::replace(open.span, brackets[0]).and(Span::new(span.end - 1, span.end), brackets[1]);
            self.slip(
                open.span,
                format!("{what} is written in `{written}`"),
                mend.titled(format!("Write `{written}`")),
            );
        }
        for (index, part) in (0..).zip(parts) {
            let wanted = match ty {
                Type::Array(array) => Some(&array.1),
                Type::Vector(vector) => Some(&vector.element),
                _ => types.part(ty, index),
            };
            self.settle_as(part, wanted.cloned());
        }
    }
}

/// `+5`, `10L`, `1_000`, `0b101`, `2.0`
fn integer_value(text: &str) -> Option<i128> {
    let plain = text.to_ascii_lowercase().replace('_', "");
    let size = plain.trim_start_matches(['+', '-']).trim_end_matches(['u', 'l']);
    let size = size.strip_suffix(".0").unwrap_or(size);
    let (radix, digits) = match size.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, size),
    };
    let value = i128::from(u64::from_str_radix(digits, radix).ok()?);
    Some(if plain.starts_with('-') { -value } else { value })
}
