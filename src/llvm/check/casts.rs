//! Which cast leads from one type to another.

use super::{Checked, Checker};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Instruction, Length, Operand, Type, Types, Value, Written};
use crate::llvm::tables::opcodes::Opcode::{self, *};

impl Checker<'_> {
    pub(super) fn cast(&self, instruction: &Instruction, from: &Operand, to: &Written) -> Checked {
        let (opcode, types) = (instruction.opcode, self.types);
        if is_valid(types, opcode, &from.ty, &to.ty) {
            return self.address_width(opcode, from, to);
        }
        let message = format!("`{}` cannot turn `{}` into `{}`", opcode.name(), from.ty, to.ty);
        let mut error = Diagnostic::new(Code::InvalidCast, instruction.opcode_span, message).label(
            if types.same(&from.ty, &to.ty) { "the types are the same, so no cast is needed" } else { purpose(opcode) },
        );
        if instruction.words.is_empty() && matches!(from.value, Value::Local(_)) {
            let replace = |other: Opcode| {
                Fix::new(
                    format!("Change the cast to `{}`", other.name()),
                    Rewrite::replacing(instruction.opcode_span, other.name()),
                )
            };
            let fixes: Vec<Fix> = between(types, &from.ty, &to.ty).into_iter().map(replace).collect();
            error = error.fixed_by(move |_, _| fixes.clone());
        }
        Err(error.into())
    }

    fn address_width(&self, opcode: Opcode, from: &Operand, to: &Written) -> Checked {
        let (PtrToAddr, Type::Pointer(space, _), Type::Integer(bits)) =
            (opcode, self.types.scalar(&from.ty), self.types.scalar(&to.ty))
        else {
            return Ok(());
        };
        let width = self
            .types
            .address_space(*space)
            .map(|space| self.types.layout().map_or(64, |layout| layout.index_bits(space)));
        demand!(
            width.is_none_or(|width| width == *bits),
            InvalidCast,
            to.span,
            "`ptrtoaddr` gives an address, which here has {} bits",
            width.unwrap_or_default()
        );
        Ok(())
    }
}

pub fn is_valid(types: &Types<'_>, opcode: Opcode, from: &Type, to: &Type) -> bool {
    let (source, target) = (types.scalar(from), types.scalar(to));
    let (lengths, widths) = ([from, to].map(|ty| types.length(ty)), [source, target].map(|ty| types.bits(ty)));
    let same_space = || types.same(source, target);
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
    if casts.is_empty() && types.bits(from).is_some() && is_valid(types, BitCast, from, to) {
        casts.push(BitCast);
    }
    casts
}

fn purpose(opcode: Opcode) -> &'static str {
    match opcode {
        Trunc => "makes an integer narrower",
        ZExt | SExt => "makes an integer wider",
        FpTrunc => "makes a floating-point value narrower",
        FpExt => "makes a floating-point value wider",
        FpToUi | FpToSi => "turns a floating-point value into an integer",
        UiToFp | SiToFp => "turns an integer into a floating-point value",
        PtrToInt | PtrToAddr => "turns a pointer into an integer",
        IntToPtr => "turns an integer into a pointer",
        AddrSpaceCast => "moves a pointer to another address space",
        _ => "keeps the size, takes no struct or array, and keeps a pointer a pointer in its address space",
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn casts_go_in_their_direction() {
        check(
            "
            define void @f(i32 %n, ptr %p, <2 x i16> %v) {
              %a = zext i32 %n to i32
              ;    ^^^^ error: invalid-cast
              %b = bitcast ptr %p to i64
              ;    ^^^^^^^ error: invalid-cast
              %c = sext <2 x i16> %v to <4 x i32>
              ;    ^^^^ error: invalid-cast
              %d = bitcast <2 x i16> %v to float
              %e = bitcast ptr %p to <1 x ptr>
              ret void
            }",
        );
    }

    #[test]
    fn the_right_cast_is_offered() {
        check_fix(
            "Change the cast",
            "define i64 @f(ptr %p) {\n  %n = bitcast ptr %p to i64\n  ret i64 %n\n}",
            "define i64 @f(ptr %p) {\n  %n = ptrtoint ptr %p to i64\n  ret i64 %n\n}",
        );
    }
}
