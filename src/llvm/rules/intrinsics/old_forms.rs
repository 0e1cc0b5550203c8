//! What the instructions and calls that take the place of a retired intrinsic demand of its arguments.

use super::immediates::may_be_literal;
use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::literals::float::Format;
use crate::llvm::model::{Operand, Type, Types, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::retired::{self, Forwarded};

/// An argument of the wrong type, and the end of a sentence that says why.
type Misfit<'a> = (&'a Operand, String);

pub fn check(site: Site<'_>, key: &Key, name: &str) -> Checked {
    if !retired::includes(name) {
        return Ok(());
    }
    let types = site.checker.types;
    let arguments = site.instruction.arguments();
    let forwarded = retired::forwarded(name);
    let misfit = forwarded
        .and_then(|forwarded| unforwardable(types, arguments, forwarded))
        .or_else(|| retired::masked_operation(name).and_then(|_| wrong_mask(site)))
        .or_else(|| wrong_scalar(types, name, arguments));
    if let Some((argument, demand)) = misfit {
        let message = format!("`{key}` takes {demand} here, not `{}`", argument.ty);
        return Err(Diagnostic::new(Code::InvalidIntrinsic, argument.ty_span, message).once_for(key.clone()).into());
    }
    if let Some(argument) = forwarded.and_then(|it| arguments.get(it.immediate?)) {
        let is_literal = may_be_literal(site, argument);
        demand!(is_literal, InvalidIntrinsic, argument.span, "this argument of `{key}` must be a literal");
    }
    Ok(())
}

fn unforwardable<'a>(types: &Types<'_>, arguments: &'a [Operand], forwarded: Forwarded) -> Option<Misfit<'a>> {
    let Forwarded { vectors: true, immediate } = forwarded else { return None };
    if let Some(odd) = arguments.iter().find(|it| !fills_register(types, &it.ty)) {
        return Some((odd, "a vector that fills one of x86's registers".to_owned()));
    }
    unlike(types, arguments.get(immediate?)?, 32)
}

/// A mask comes last, with a bit for each lane. Up to four lanes take the low bits of any, and a constant may vanish.
fn wrong_mask(site: Site<'_>) -> Option<Misfit<'_>> {
    let types = site.checker.types;
    let arguments = site.instruction.arguments();
    let mask = arguments.last().filter(|it| matches!((&it.ty, &it.value), (Type::Integer(_), Value::Local(_))))?;
    let (result, _) = site.result_and_fixed_count().filter(|(result, _)| !types.is_unknown(result))?;
    let lanes = types.length(result).or_else(|| arguments.iter().find_map(|it| types.length(&it.ty)))?.count;
    unlike(types, mask, lanes).filter(|_| lanes > 4)
}

fn wrong_scalar<'a>(types: &Types<'_>, name: &str, arguments: &'a [Operand]) -> Option<Misfit<'a>> {
    let is_among = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    match arguments {
        [_, left, right, _] if is_among(&["llvm.x86.addcarry", "llvm.x86.subborrow"]) => {
            let bits = name.rsplit_once(".u")?.1.parse().ok().filter(|bits| matches!(bits, 32 | 64))?;
            unlike(types, left, bits).or_else(|| unlike(types, right, bits))
        }
        // These become an `atomicrmw`.
        [_, value, ..] if is_among(&["llvm.amdgcn.atomic."]) => {
            let is_odd = types.bits(&value.ty).is_some_and(|bits| bits < 8 || !bits.is_power_of_two());
            is_odd.then(|| (value, "a number of bytes that is a power of two".to_owned()))
        }
        _ => None,
    }
}

fn unlike<'a>(types: &Types<'_>, argument: &'a Operand, bits: u32) -> Option<Misfit<'a>> {
    (!types.same(&argument.ty, &Type::Integer(bits))).then(|| (argument, format!("`i{bits}`")))
}

/// Anything but a vector passes, and so does a mask.
fn fills_register(types: &Types<'_>, ty: &Type) -> bool {
    match types.scalar(ty) {
        _ if types.length(ty).is_none() => true,
        Type::Unknown | Type::Integer(1) => true,
        Type::Integer(8 | 16 | 32 | 64) | Type::Float(Format::Half | Format::Float | Format::Double) => {
            matches!(types.bits(ty), Some(128 | 256 | 512))
        }
        _ => false,
    }
}
