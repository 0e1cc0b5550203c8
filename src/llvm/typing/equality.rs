//! Whether two constants differ. LLVM compares them after folding, so doubt means that they do not.

use crate::ir::Key;
use crate::llvm::literals::float::bits_of;
use crate::llvm::model::{Type, Types, Value};

/// A constant as far as it can be compared.
#[derive(PartialEq, Eq)]
enum Folded<'v> {
    Undef,
    Poison,
    Bits(u128),
    Global(&'v Key),
}

pub fn provably_differ(types: &Types<'_>, ty: &Type, one: &Value, other: &Value) -> bool {
    let ty = types.resolve(ty);
    match (one, other) {
        (Value::Bytes(one), Value::Bytes(other)) => one != other,
        (Value::Aggregate(_, parts), other) | (other, Value::Aggregate(_, parts)) => {
            parts.iter().enumerate().any(|(index, part)| {
                let counterpart = match other {
                    Value::Aggregate(_, others) => others.get(index).map(|it| &it.value),
                    Value::Splat(element) => Some(&element.value),
                    Value::Zero | Value::Undef | Value::Poison => Some(other),
                    _ => None,
                };
                // A mix of `undef` and `poison` elements folds to one of them.
                let is_blank = |value: &Value| matches!(value, Value::Undef | Value::Poison);
                counterpart.is_some_and(|it| {
                    !(is_blank(it) && is_blank(&part.value)) && provably_differ(types, &part.ty, &part.value, it)
                })
            })
        }
        (Value::Splat(element), other) | (other, Value::Splat(element)) => {
            let counterpart = if let Value::Splat(other) = other { &other.value } else { other };
            provably_differ(types, &element.ty, &element.value, counterpart)
        }
        _ => fold(ty, one).zip(fold(ty, other)).is_some_and(|(one, other)| one != other),
    }
}

fn fold<'v>(ty: &Type, value: &'v Value) -> Option<Folded<'v>> {
    Some(match (value, ty) {
        (Value::Undef, _) => Folded::Undef,
        (Value::Poison, _) => Folded::Poison,
        (Value::Zero | Value::Null, _) => Folded::Bits(0),
        (Value::Global(key), _) => Folded::Global(key),
        (Value::Float(literal), Type::Float(format)) => Folded::Bits(bits_of(literal, *format)?),
        (_, Type::Integer(bits)) => Folded::Bits(value.unsigned(*bits)?),
        _ => return None,
    })
}
