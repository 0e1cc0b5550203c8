//! Works out the value of a constant expression on literals.

use crate::llvm::literals::float::{self, Fit, Format};
use crate::llvm::literals::integer::signed;
use crate::llvm::model::{Instruction, Operand, Type, Value, View};
use crate::llvm::tables::opcodes::{self, Opcode};

#[derive(Clone, Copy)]
enum Known<'a> {
    /// Without a sign, and with its width.
    Integer(u128, u32),
    Float(f64, Format),
    /// A constant that can only be passed on as it is written.
    Other(&'a Operand),
}

/// The literal that an expression equals. `None` if that rests on an address, or the result is poison.
pub fn folded(text: &[u8], operand: &Operand) -> Option<Vec<u8>> {
    Some(match evaluate(operand) {
        Known::Integer(value, 1) => (value == 1).to_string().into(),
        Known::Integer(value, bits) => signed(value, bits).to_string().into(),
        Known::Float(value, format) => spell_float(value, format).into(),
        Known::Other(other) if other.span == operand.span => return None,
        Known::Other(other) => other.span.of(text).to_vec(),
    })
}

fn spell_float(value: f64, format: Format) -> String {
    let decimal = format!("{value:?}");
    let is_plain = value.is_finite() && !decimal.contains('e') && float::judge(&decimal, format) == Fit::Exact;
    if is_plain { decimal } else { format!("0x{:016X}", value.to_bits()) }
}

fn evaluate(operand: &Operand) -> Known<'_> {
    let known = match (&operand.value, &operand.ty) {
        (Value::Expression(expression), ty) => apply(expression, ty),
        (Value::Float(literal), ty) => {
            float::bits_of(literal, Format::Double).and_then(|bits| real(f64::from_bits(bits as u64), ty))
        }
        (value, ty) => value.integer().and_then(|value| integer(value as u128, ty)),
    };
    known.unwrap_or(Known::Other(operand))
}

fn apply<'a>(expression: &'a Instruction, ty: &Type) -> Option<Known<'a>> {
    let opcode = expression.opcode;
    match expression.view() {
        View::Cast { from, .. } => cast(opcode, evaluate(from), ty),
        View::Unary { operand } if let Known::Float(value, _) = evaluate(operand) => real(-value, ty),
        View::Binary { left, right } => match (evaluate(left), evaluate(right)) {
            (Known::Integer(left, bits), Known::Integer(right, _)) => {
                integer(on_integers(opcode, left, right, bits)?, ty)
            }
            (Known::Float(left, _), Known::Float(right, _)) => real(on_floats(opcode, left, right)?, ty),
            (other, Known::Integer(right, bits)) => by_identity(opcode, other, right, bits),
            _ => None,
        },
        View::Compare { left, right } => {
            let predicate = expression.words.last()?.text;
            integer(compare(predicate, evaluate(left), evaluate(right))?.into(), ty)
        }
        View::Select { condition, then, otherwise } if let Known::Integer(holds, _) = evaluate(condition) => {
            Some(evaluate(if holds == 0 { otherwise } else { then }))
        }
        View::ExtractValue { aggregate, indices } => {
            let part = |whole: &'a Operand, index: u64| match &whole.value {
                Value::Aggregate(_, parts) => parts.get(index as usize),
                _ => None,
            };
            indices.iter().try_fold(aggregate, |whole, index| part(whole, index.value)).map(evaluate)
        }
        _ => None,
    }
}

fn cast<'a>(opcode: Opcode, from: Known<'_>, to: &Type) -> Option<Known<'a>> {
    let convert =
        |value: i128| real(if *to == Type::Float(Format::Float) { value as f32 as f64 } else { value as f64 }, to);
    match (opcode, from) {
        (Opcode::ZExt | Opcode::Trunc, Known::Integer(value, _)) => integer(value, to),
        (Opcode::SExt, Known::Integer(value, bits)) => integer(signed(value, bits) as u128, to),
        (Opcode::UiToFp, Known::Integer(value, _)) => convert(value.try_into().ok()?),
        (Opcode::SiToFp, Known::Integer(value, bits)) => convert(signed(value, bits)),
        (Opcode::FpExt | Opcode::FpTrunc, Known::Float(value, _)) => real(value, to),
        (Opcode::FpToSi | Opcode::FpToUi, Known::Float(value, _)) if value.is_finite() => {
            integer(value as i128 as u128, to)
        }
        _ => None,
    }
}

fn on_integers(opcode: Opcode, left: u128, right: u128, bits: u32) -> Option<u128> {
    let shift = u32::try_from(right).ok().filter(|&shift| shift < bits);
    Some(match opcode {
        Opcode::Add => left.wrapping_add(right),
        Opcode::Sub => left.wrapping_sub(right),
        Opcode::Mul => left.wrapping_mul(right),
        Opcode::UDiv => left.checked_div(right)?,
        Opcode::URem => left.checked_rem(right)?,
        Opcode::SDiv => signed(left, bits).checked_div(signed(right, bits))? as u128,
        Opcode::SRem => signed(left, bits).checked_rem(signed(right, bits))? as u128,
        Opcode::Shl => left << shift?,
        Opcode::LShr => left >> shift?,
        Opcode::AShr => (signed(left, bits) >> shift?) as u128,
        Opcode::And => left & right,
        Opcode::Or => left | right,
        Opcode::Xor => left ^ right,
        _ => return None,
    })
}

/// Where the right operand settles the result, whatever the left one is.
fn by_identity(opcode: Opcode, left: Known<'_>, right: u128, bits: u32) -> Option<Known<'_>> {
    match (opcode, signed(right, bits)) {
        (Opcode::Mul | Opcode::And, 0) | (Opcode::Or, -1) => Some(Known::Integer(right, bits)),
        (Opcode::URem | Opcode::SRem, 1) => Some(Known::Integer(0, bits)),
        (Opcode::Mul | Opcode::UDiv | Opcode::SDiv, 1) | (Opcode::And, -1) => Some(left),
        (Opcode::Or | Opcode::Shl | Opcode::LShr | Opcode::AShr, 0) => Some(left),
        _ => None,
    }
}

fn on_floats(opcode: Opcode, left: f64, right: f64) -> Option<f64> {
    Some(match opcode {
        Opcode::FAdd => left + right,
        Opcode::FSub => left - right,
        Opcode::FMul => left * right,
        Opcode::FDiv => left / right,
        Opcode::FRem => left % right,
        _ => return None,
    })
}

/// For integers, the first letter of a predicate tells the sign.
fn compare(predicate: &str, left: Known<'_>, right: Known<'_>) -> Option<bool> {
    let order = match (left, right) {
        (Known::Integer(left, bits), Known::Integer(right, _)) if predicate.starts_with('s') => {
            signed(left, bits).cmp(&signed(right, bits))
        }
        (Known::Integer(left, _), Known::Integer(right, _)) => left.cmp(&right),
        (Known::Float(left, _), Known::Float(right, _)) => left.partial_cmp(&right)?,
        _ => return None,
    };
    opcodes::satisfies(predicate, order)
}

fn integer<'a>(value: u128, ty: &Type) -> Option<Known<'a>> {
    let Type::Integer(bits @ 1..=128) = *ty else { return None };
    Some(Known::Integer(value & (u128::MAX >> (128 - bits)), bits))
}

fn real<'a>(value: f64, ty: &Type) -> Option<Known<'a>> {
    match ty {
        Type::Float(Format::Double) => Some(Known::Float(value, Format::Double)),
        Type::Float(Format::Float) => Some(Known::Float((value as f32).into(), Format::Float)),
        _ => None,
    }
}
