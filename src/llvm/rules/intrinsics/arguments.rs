//! What single intrinsics demand of their arguments, beyond what a signature can say.

use std::ops::RangeInclusive;

use super::call::Use;
use crate::llvm::model::{Metadata, Operand, Type, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;

const ROUNDINGS: &[&str] =
    &["round.dynamic", "round.tonearest", "round.downward", "round.upward", "round.towardzero", "round.tonearestaway"];
const EXCEPTIONS: &[&str] = &["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"];
const PREDICATES: &[&str] =
    &["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
#[rustfmt::skip]
const LANEWISE: &[&str] = &[
    "scmp", "ucmp", "lrint", "llrint", "lround", "llround", "vp.trunc", "vp.zext", "vp.sext", "vp.fptrunc", "vp.fpext",
    "vp.fptoui", "vp.fptosi", "vp.uitofp", "vp.sitofp", "vp.ptrtoint", "vp.inttoptr",
];

pub fn check(it: Use<'_>) -> Checked {
    let types = it.site.checker.types;
    let name = it.name;
    if let Some(first) = it.arguments.first().filter(|first| LANEWISE.contains(&name) && !types.is_unknown(&first.ty)) {
        let agrees = types.length(&first.ty) == types.length(it.result) || types.is_unknown(it.result);
        demand!(agrees, InvalidIntrinsic, first.ty_span, "this must have as many lanes as the result, `{}`", it.result);
    }
    match (name, it.arguments) {
        ("bswap", [value]) => {
            let is_even = types.bits(types.scalar(&value.ty)).is_none_or(|bits| bits % 16 == 0);
            demand!(is_even, InvalidIntrinsic, value.ty_span, "`@llvm.bswap` needs an even number of bytes");
        }
        ("scmp" | "ucmp", _) => {
            let is_wide = *types.scalar(it.result) != Type::BOOL;
            demand!(is_wide, InvalidIntrinsic, it.call.callee.span, "the result needs two bits to hold -1, 0 and 1");
        }
        ("prefetch", [_, access, locality, cache]) => {
            within(access, 0..=1)?;
            within(locality, 0..=3)?;
            within(cache, 0..=1)?;
        }
        ("is.fpclass" | "vp.is.fpclass", [_, classes, ..]) => within(classes, 0..=0x3FF)?,
        ("experimental.get.vector.length", [_, factor, _]) => within(factor, 1..=i32::MAX as u128)?,
        ("fptrunc.round", [_, mode]) => one_of(mode, &ROUNDINGS[1..])?,
        ("vp.icmp", [_, _, predicate, ..]) => one_of(predicate, Opcode::ICmp.predicates())?,
        ("vp.fcmp", [_, _, predicate, ..]) => one_of(predicate, PREDICATES)?,
        ("experimental.memset.pattern", [_, pattern, ..]) => {
            let is_sized = types.is_sized(&pattern.ty) && !matches!(pattern.ty, Type::Target(_));
            demand!(is_sized, InvalidIntrinsic, pattern.ty_span, "a pattern needs a size");
        }
        ("vector.extract", [whole, index]) => check_part(it, &whole.ty, it.result, index)?,
        ("vector.insert", [whole, part, index]) => check_part(it, &whole.ty, &part.ty, index)?,
        ("stepvector", _) => {
            let is_wide = matches!(types.scalar(it.result), Type::Integer(8..) | Type::Unknown);
            demand!(is_wide, InvalidIntrinsic, it.call.callee.span, "the steps are integers of at least 8 bits");
        }
        (_, [.., vector]) if name.starts_with("vector.reduce.") => {
            let element = types.scalar(&vector.ty);
            let is_float = name.starts_with("vector.reduce.f");
            let suits = if is_float { types.is_float(element) } else { types.is_integer(element) };
            demand!(suits, InvalidIntrinsic, vector.ty_span, "`@llvm.{name}` does not work on `{element}`");
        }
        (_, [value, _, scale]) if name.ends_with(".fix") || name.ends_with(".fix.sat") => {
            let bits = types.bits(types.scalar(&value.ty)).map_or(u128::MAX, u128::from);
            within(scale, 0..=bits - u128::from(name.starts_with('s')))?;
        }
        (_, [.., size]) if name.ends_with(".element.unordered.atomic") => power_of_two(size, false)?,
        (_, [.., before, last]) if name.starts_with("experimental.constrained.") => {
            one_of(last, EXCEPTIONS)?;
            one_of(before, if name.contains(".fcmp") { PREDICATES } else { ROUNDINGS })?;
        }
        _ if name.starts_with("matrix.") => check_matrix(it)?,
        _ => {}
    }
    Ok(())
}

/// The older forms that LLVM must understand in order to rewrite them.
pub fn check_old(site: Site<'_>, name: &str) -> Checked {
    let types = site.checker.types;
    match (name, site.instruction.arguments()) {
        ("llvm.masked.load" | "llvm.masked.gather", [_, alignment, mask, data])
        | ("llvm.masked.store" | "llvm.masked.scatter", [data, _, alignment, mask]) => {
            let wanted = Type::BOOL.repeated(types.length(&data.ty));
            let suits = types.same(&mask.ty, &wanted) || types.is_unknown(&data.ty);
            demand!(suits, InvalidIntrinsic, mask.ty_span, "the mask must be `{wanted}`");
            power_of_two(alignment, matches!(name, "llvm.masked.gather" | "llvm.masked.scatter"))
        }
        (_, [vector, _, offset]) if name.ends_with("splice") && site.checker.is_for_referee() => {
            // `vscale_range` may allow a scalable vector more.
            let lanes = types.length(&vector.ty).filter(|it| !it.scalable).map(|it| u128::from(it.count));
            let fits = lanes.zip(offset.value.integer()).is_none_or(|(lanes, it)| it.unsigned_abs() <= lanes);
            demand!(fits, InvalidIntrinsic, offset.span, "this offset lies outside `{}`", vector.ty);
            Ok(())
        }
        _ => Ok(()),
    }
}

fn literal(operand: &Operand) -> Option<u128> {
    let Type::Integer(bits) = operand.ty else { return None };
    operand.value.unsigned(bits)
}

fn within(operand: &Operand, range: RangeInclusive<u128>) -> Checked {
    let fits = literal(operand).is_none_or(|value| range.contains(&value));
    demand!(fits, InvalidIntrinsic, operand.span, "this must be from {} to {}", range.start(), range.end());
    Ok(())
}

fn power_of_two(operand: &Operand, may_be_zero: bool) -> Checked {
    let is_right = literal(operand).map_or(!matches!(operand.value, Value::Local(_)), |value| {
        value.is_power_of_two() || (may_be_zero && value == 0)
    });
    demand!(is_right, InvalidIntrinsic, operand.span, "this must be a literal power of two");
    Ok(())
}

fn one_of(operand: &Operand, words: &[&str]) -> Checked {
    let Value::Metadata(metadata) = &operand.value else { return Ok(()) };
    let is_known = match &**metadata {
        Metadata::String(text) => words.iter().any(|word| word.as_bytes() == &text[..]),
        other => matches!(other, Metadata::Unknown),
    };
    demand!(is_known, InvalidIntrinsic, operand.span, "this must be a string with one of {}", words.join(", "));
    Ok(())
}

/// A smaller vector at a position within a larger one.
fn check_part(it: Use<'_>, whole: &Type, part: &Type, index: &Operand) -> Checked {
    let types = it.site.checker.types;
    let is_alike = types.same(types.scalar(whole), types.scalar(part));
    demand!(is_alike, InvalidIntrinsic, it.call.callee.span, "`{part}` cannot be a part of `{whole}`");
    let (Some(all), Some(some), Some(start)) = (types.length(whole), types.length(part), literal(index)) else {
        return Ok(());
    };
    let lanes = u128::from(some.count);
    demand!(start % lanes == 0, InvalidIntrinsic, index.span, "this index must be a multiple of {lanes}");
    let fits = all.scalable != some.scalable || start + lanes <= all.count.into();
    demand!(fits, InvalidIntrinsic, index.span, "from this index, `{part}` runs past the end of `{whole}`");
    Ok(())
}

fn check_matrix(it: Use<'_>) -> Checked {
    let (matrix, rows, columns) = match (it.name, it.arguments) {
        ("matrix.multiply", [.., rows, _, columns]) => (it.result, rows, columns),
        ("matrix.column.major.store", [matrix, .., rows, columns]) => (&matrix.ty, rows, columns),
        (_, [.., rows, columns]) => (it.result, rows, columns),
        _ => return Ok(()),
    };
    let cells = literal(rows).zip(literal(columns)).map(|(rows, columns)| (rows * columns) as u32);
    let fits = cells.zip(it.site.checker.types.length(matrix)).is_none_or(|(cells, length)| cells == length.count);
    demand!(fits, InvalidIntrinsic, rows.span.cover(columns.span), "so many rows and columns do not make `{matrix}`");
    Ok(())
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
