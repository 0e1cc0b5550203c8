//! What single intrinsics demand of their arguments, beyond what a signature can say.

use super::call::{Use, lacking, literal, signed_literal, within};
use super::immediates::may_be_literal;
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::literals::data_layout::DataLayout;
use crate::llvm::model::{Argument, Metadata, Operand, Type, Value};
use crate::llvm::rules::types::layout::has_layout;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;
use crate::rules::near_names::nearest;
use crate::text::Span;

const ROUNDINGS: &[&str] =
    &["round.dynamic", "round.tonearest", "round.downward", "round.upward", "round.towardzero", "round.tonearestaway"];
const EXCEPTIONS: &[&str] = &["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"];
const PREDICATES: &[&str] =
    &["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];

pub fn check(it: Use<'_>) -> Checked {
    let types = it.types();
    let name = it.name;
    let span = it.call.callee.span;
    match (name, it.arguments) {
        ("bswap", [value]) => {
            let is_even = types.bits(types.scalar(&value.ty)).is_none_or(|bits| bits % 16 == 0);
            demand!(is_even, InvalidIntrinsic, value.ty_span, "`@llvm.bswap` needs an even number of bytes");
        }
        ("scmp" | "ucmp", _) => {
            let is_wide = *types.scalar(it.result) != Type::BOOL;
            demand!(is_wide, InvalidIntrinsic, span, "the result needs two bits to hold -1, 0 and 1");
        }
        ("prefetch", [_, access, locality, cache]) => {
            within(access, 0..=1)?;
            within(locality, 0..=3)?;
            if it.enforces(restrictions::CACHE_KINDS) {
                within(cache, 0..=1)?;
            }
        }
        ("is.fpclass" | "vp.is.fpclass", [_, classes, ..]) if it.enforces(restrictions::FLOAT_CLASSES) => {
            within(classes, 0..=0x3FF)?;
        }
        ("experimental.get.vector.length", [_, factor, _]) => within(factor, 1..=i32::MAX as u128)?,
        ("invariant.start", [size, _]) => {
            let is_size = signed_literal(size).is_none_or(|size| size >= -1);
            demand!(is_size, InvalidIntrinsic, size.span, "a size is not negative, except for -1 where it varies");
        }
        ("fptrunc.round", [_, mode]) => one_of(mode, &ROUNDINGS[1..])?,
        ("vp.icmp", [_, _, predicate, ..]) => one_of(predicate, Opcode::ICmp.predicates())?,
        ("vp.fcmp", [_, _, predicate, ..]) => one_of(predicate, PREDICATES)?,
        ("reloc.none", [symbol]) => {
            let is_string = metadata(symbol).is_none_or(|it| matches!(it, Metadata::String(_)));
            demand!(is_string, InvalidIntrinsic, symbol.span, "this must be the symbol's name, as in `!\"name\"`");
        }
        ("experimental.memset.pattern", [_, pattern, ..]) => {
            let is_sized = types.is_sized(&pattern.ty) && has_layout(it.site.checker, &pattern.ty);
            demand!(is_sized, InvalidIntrinsic, pattern.ty_span, "a pattern needs a size");
        }
        ("masked.load", [_, alignment, _, _]) | ("masked.store", [_, _, alignment, _]) => {
            power_of_two(it, alignment, false)?;
        }
        ("masked.gather", [_, alignment, _, _]) | ("masked.scatter", [_, _, alignment, _]) => {
            power_of_two(it, alignment, true)?;
        }
        ("ptrmask", [pointer, mask]) if it.enforces(restrictions::POINTER_MASKS) => check_mask(it, pointer, mask)?,
        ("thread.pointer", _) if it.enforces(restrictions::LAYOUT_OF_RESULTS) => {
            let Some(wanted) = from_layout(it, |layout| layout.globals_address_space) else { return Ok(()) };
            let suits = it.address_space(it.result).is_none_or(|space| space == wanted);
            demand!(suits, InvalidIntrinsic, span, "the result must be in the address space of globals, {wanted}");
        }
        ("get.dynamic.area.offset", _) if it.enforces(restrictions::LAYOUT_OF_RESULTS) => {
            let bits = from_layout(it, |layout| layout.pointer_bits(layout.alloca_address_space));
            let suits = bits.is_none_or(|bits| types.same(it.result, &Type::Integer(bits)));
            demand!(
                suits,
                InvalidIntrinsic,
                span,
                "the result must be an integer as wide as the address of an `alloca`"
            );
        }
        (_, [value, _, scale]) if name.ends_with(".fix") || name.ends_with(".fix.sat") => {
            let bits = types.bits(types.scalar(&value.ty)).map_or(u128::MAX, u128::from);
            within(scale, 0..=bits.saturating_sub(name.starts_with('s').into()))?;
        }
        (_, [.., size]) if name.ends_with(".element.unordered.atomic") => check_elements(it, size)?,
        (_, [.., before, last]) if name.starts_with("experimental.constrained.") => {
            one_of(last, EXCEPTIONS)?;
            one_of(before, if name.contains(".fcmp") { PREDICATES } else { ROUNDINGS })?;
        }
        _ => {}
    }
    Ok(())
}

/// `None` for a fragment, whose layout may be stated elsewhere.
fn from_layout(it: Use<'_>, ask: impl Fn(&DataLayout) -> u32) -> Option<u32> {
    match it.types().layout() {
        Some(layout) => Some(ask(layout)),
        None => (!it.site.checker.is_fragment()).then(|| ask(&DataLayout::default())),
    }
}

fn check_mask(it: Use<'_>, pointer: &Operand, mask: &Operand) -> Checked {
    let types = it.types();
    let is_pointer = types.is_pointer(types.scalar(&pointer.ty));
    demand!(is_pointer, InvalidIntrinsic, pointer.ty_span, "`@llvm.ptrmask` takes a pointer, or a vector of pointers");
    let bits = it.address_space(&pointer.ty).and_then(|space| from_layout(it, |layout| layout.index_bits(space)));
    let Some(wanted) = bits.map(|bits| Type::Integer(bits).repeated(types.length(&pointer.ty))) else { return Ok(()) };
    let suits = types.same(&mask.ty, &wanted);
    demand!(suits, InvalidIntrinsic, mask.ty_span, "by the data layout, the mask of `{}` is `{wanted}`", pointer.ty);
    Ok(())
}

/// Each element is accessed atomically, so each pointer must be aligned to one.
fn check_elements(it: Use<'_>, size: &Operand) -> Checked {
    power_of_two(it, size, false)?;
    let Some(size) = literal(size) else { return Ok(()) };
    let pointers = it.arguments.iter().enumerate().filter(|(_, argument)| it.address_space(&argument.ty).is_some());
    for (position, pointer) in pointers {
        let wanted = format!("align {size}");
        let message = format!("this needs at least `{wanted}`, the size of an element");
        let Some(placed) = it.attribute(position, "align") else { return Err(lacking(pointer, &wanted, message)) };
        if matches!(placed.attribute.arguments(), [Argument::Number(Some(bytes))] if bytes.unsigned_abs() < size) {
            return Err(replaceable(placed.span, message, Some(wanted)));
        }
    }
    Ok(())
}

fn power_of_two(it: Use<'_>, operand: &Operand, may_be_zero: bool) -> Checked {
    let is_right = literal(operand)
        .map_or(may_be_literal(it.site, operand), |value| value.is_power_of_two() || (may_be_zero && value == 0));
    demand!(is_right, InvalidIntrinsic, operand.span, "this must be a literal power of two");
    Ok(())
}

/// `None` for any other value, and for metadata that is broken.
pub fn metadata(operand: &Operand) -> Option<&Metadata> {
    let Value::Metadata(metadata) = &operand.value else { return None };
    Some(&**metadata).filter(|it| !matches!(it, Metadata::Unknown))
}

fn one_of(operand: &Operand, words: &[&str]) -> Checked {
    let written = match metadata(operand) {
        None => return Ok(()),
        Some(Metadata::String(text)) => str::from_utf8(text).unwrap_or_default(),
        Some(_) => "",
    };
    if words.contains(&written) {
        return Ok(());
    }
    let meant = nearest(written, words.iter().copied());
    let message = format!("this must be a string with one of {}", words.join(", "));
    Err(replaceable(operand.span, message, meant.map(|word| format!("!\"{word}\""))))
}

fn replaceable(span: Span, message: String, replacement: Option<String>) -> Box<Diagnostic> {
    let fix = replacement.map(|text| Fix::new(format!("Replace with `{text}`"), Rewrite::replacing(span, text)));
    Box::new(fix.into_iter().fold(Diagnostic::new(Code::InvalidIntrinsic, span, message), Diagnostic::with_fix))
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn literals_and_types_are_in_range() {
        check(
            r#"
            define void @f(ptr %p, <4 x i8> %v) {
              %a = call i8 @llvm.bswap.i8(i8 1)
              ;                           ^^ error: invalid-intrinsic even number
              call void @llvm.prefetch.p0(ptr %p, i32 0, i32 4, i32 1)
              ;                                              ^ error: invalid-intrinsic from 0 to 3
              %b = call <2 x i8> @llvm.vector.extract(<4 x i8> %v, i64 1)
              ;                                                        ^ error: invalid-intrinsic multiple of 2
              %c = call half @llvm.fptrunc.round(float 1.0, metadata !"up")
              ;                                                      ^^^^^ error: invalid-intrinsic round.upward
              %d = call <4 x i8> @llvm.matrix.transpose(<4 x i8> %v, i32 2, i32 2)
              ret void
            }"#,
        );
    }
}
