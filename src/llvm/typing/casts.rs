//! Which cast leads from one type to another.

use crate::llvm::model::{Length, Type, Types};
use crate::llvm::tables::opcodes::Opcode::{self, *};

pub fn is_valid(types: &Types<'_>, opcode: Opcode, from: &Type, to: &Type) -> bool {
    let source = types.scalar(from);
    let target = types.scalar(to);
    let lengths = [from, to].map(|ty| types.length(ty));
    let widths = [source, target].map(|ty| types.bits(ty));
    let same_space = || types.alike(source, target);
    match (opcode, source, target) {
        (_, Type::Unknown, _) | (_, _, Type::Unknown) | (BitCast, Type::Byte(_), _) | (BitCast, _, Type::Byte(_)) => {
            true
        }
        (BitCast, Type::Pointer(..), Type::Pointer(..)) => {
            let [from, to] = lengths.map(|length| length.unwrap_or(Length { count: 1, scalable: false }));
            from == to && same_space()
        }
        (BitCast, _, _) => {
            let is_plain = |ty: &Type| {
                !matches!(ty, Type::Pointer(..) | Type::Array(_) | Type::Struct(_) | Type::Named(_) | Type::Function(_))
            };
            let [from_scales, to_scales] = lengths.map(|length| length.is_some_and(|length| length.scalable));
            is_plain(source) && is_plain(target) && types.bits(from) == types.bits(to) && from_scales == to_scales
        }
        _ if lengths[0] != lengths[1] => false,
        (Trunc, Type::Integer(_), Type::Integer(_)) | (FpTrunc, Type::Float(_), Type::Float(_)) => {
            widths[0] > widths[1]
        }
        (ZExt | SExt, Type::Integer(_), Type::Integer(_)) | (FpExt, Type::Float(_), Type::Float(_)) => {
            widths[0] < widths[1]
        }
        (FpToUi | FpToSi, Type::Float(_), Type::Integer(_)) | (UiToFp | SiToFp, Type::Integer(_), Type::Float(_)) => {
            true
        }
        (PtrToInt | PtrToAddr, Type::Pointer(..), Type::Integer(_))
        | (IntToPtr, Type::Integer(_), Type::Pointer(..)) => true,
        (AddrSpaceCast, Type::Pointer(one, _), Type::Pointer(other, _)) => {
            !same_space() || [one, other].iter().any(|space| types.address_space(**space).is_none())
        }
        _ => false,
    }
}

/// The casts between two types, the likeliest first. Reading the bits anew is the last resort.
pub fn between(types: &Types<'_>, from: &Type, to: &Type) -> Vec<Opcode> {
    const SIGNED_FIRST: [Opcode; 12] =
        [Trunc, SExt, ZExt, FpTrunc, FpExt, SiToFp, UiToFp, FpToSi, FpToUi, PtrToInt, IntToPtr, AddrSpaceCast];
    if types.same(from, to) {
        return Vec::new();
    }
    let mut casts: Vec<Opcode> = SIGNED_FIRST.into_iter().filter(|&opcode| is_valid(types, opcode, from, to)).collect();
    if *types.scalar(from) == Type::BOOL {
        casts.reverse();
    }
    let has_bits = types.bits(from).is_some() || types.pointee(from).is_some();
    if casts.is_empty() && has_bits && is_valid(types, BitCast, from, to) {
        casts.push(BitCast);
    }
    casts
}
