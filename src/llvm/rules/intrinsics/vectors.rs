//! The intrinsics whose vectors must fit each other: parts, reductions, splices and matrices.

use super::call::{Use, literal, signed_literal};
use crate::llvm::model::{Argument, Operand, Type};
use crate::llvm::rules::attributes::OfFunction;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions;

pub fn check(it: Use<'_>) -> Checked {
    let types = it.types();
    let name = it.name;
    let span = it.call.callee.span;
    match (name, it.arguments) {
        ("vector.extract", [whole, index]) => check_part(it, &whole.ty, it.result, index)?,
        ("vector.insert", [whole, part, index]) => check_part(it, &whole.ty, &part.ty, index)?,
        ("vector.splice.left" | "vector.splice.right", [_, _, offset]) => check_splice(it, offset)?,
        ("experimental.vp.splice", [_, _, offset, ..]) if it.enforces(restrictions::PREDICATED_SPLICES) => {
            check_splice(it, offset)?;
        }
        ("stepvector", _) => {
            let is_wide = matches!(types.scalar(it.result), Type::Integer(8..) | Type::Unknown);
            demand!(is_wide, InvalidIntrinsic, span, "the steps are integers of at least 8 bits");
        }
        ("get.active.lane.mask", _) => {
            let is_mask = types.same(types.scalar(it.result), &Type::BOOL);
            demand!(is_mask, InvalidIntrinsic, span, "the result must be a vector of `i1`");
        }
        ("vector.partial.reduce.add" | "vector.partial.reduce.fadd", [sums, values]) => {
            let Some((few, many)) = types.length(&sums.ty).zip(types.length(&values.ty)) else { return Ok(()) };
            let divides = many.count.is_multiple_of(few.count);
            demand!(
                divides,
                InvalidIntrinsic,
                values.ty_span,
                "the number of lanes must be a multiple of {}",
                few.count
            );
        }
        ("experimental.vector.match", [haystack, needles, _]) => {
            let element = types.scalar(&haystack.ty);
            demand!(types.is_integer(element), InvalidIntrinsic, haystack.ty_span, "only integers can be matched");
            let is_fixed = types.length(&needles.ty).is_none_or(|it| !it.scalable);
            let suits = is_fixed && types.same(element, types.scalar(&needles.ty));
            demand!(
                suits,
                InvalidIntrinsic,
                needles.ty_span,
                "this must be a vector of `{element}` with a fixed length"
            );
        }
        ("vector.reduce.fmaximum" | "vector.reduce.fminimum", _) => {}
        (_, [.., vector]) if name.starts_with("vector.reduce.") => {
            let element = types.scalar(&vector.ty);
            let is_float = name.starts_with("vector.reduce.f");
            let suits = if is_float { types.is_float(element) } else { types.is_integer(element) };
            demand!(suits, InvalidIntrinsic, vector.ty_span, "`@llvm.{name}` does not work on `{element}`");
        }
        ("matrix.multiply", [left, right, rows, inner, columns]) => {
            if it.enforces(restrictions::MATRIX_FACTORS) {
                check_shape(it, &left.ty, rows, inner)?;
                check_shape(it, &right.ty, inner, columns)?;
            }
            for factor in [left, right] {
                let element = types.scalar(it.result);
                let agrees = types.same(types.scalar(&factor.ty), element);
                demand!(
                    agrees,
                    InvalidIntrinsic,
                    factor.ty_span,
                    "this must be a matrix of `{element}`, as the result is"
                );
            }
            check_shape(it, it.result, rows, columns)?;
        }
        ("matrix.transpose", [_, rows, columns]) => check_shape(it, it.result, rows, columns)?,
        ("matrix.column.major.load", [_, stride, _, rows, columns]) => {
            check_shape(it, it.result, rows, columns)?;
            check_stride(it, stride, rows)?;
        }
        ("matrix.column.major.store", [matrix, _, stride, _, rows, columns]) => {
            check_shape(it, &matrix.ty, rows, columns)?;
            check_stride(it, stride, rows)?;
        }
        _ => {}
    }
    Ok(())
}

/// A smaller vector at a position within a larger one.
fn check_part(it: Use<'_>, whole: &Type, part: &Type, index: &Operand) -> Checked {
    let types = it.types();
    let is_alike = types.same(types.scalar(whole), types.scalar(part));
    demand!(is_alike, InvalidIntrinsic, it.call.callee.span, "`{part}` cannot be a part of `{whole}`");
    let (Some(all), Some(some), Some(start)) = (types.length(whole), types.length(part), literal(index)) else {
        return Ok(());
    };
    // LLVM reads only the low half of the index.
    let start = u64::from(start as u32);
    let lanes = u64::from(some.count);
    demand!(start.is_multiple_of(lanes), InvalidIntrinsic, index.span, "this index must be a multiple of {lanes}");
    let fits = all.scalable != some.scalable || start + lanes <= all.count.into();
    demand!(fits, InvalidIntrinsic, index.span, "from this index, `{part}` runs past the end of `{whole}`");
    Ok(())
}

fn check_splice(it: Use<'_>, offset: &Operand) -> Checked {
    let (Some(length), Some(value)) = (it.types().length(it.result), signed_literal(offset)) else { return Ok(()) };
    // Before the two directions had their own names, `vscale_range` counted for fixed vectors too.
    let is_scaled =
        length.scalable || it.name == "experimental.vp.splice" || !it.enforces(restrictions::SPLICE_DIRECTIONS);
    let Some(scale) = (if is_scaled { least_scale(it) } else { Some(1) }) else { return Ok(()) };
    let lanes = i128::from(length.count).saturating_mul(scale);
    let (least, most) = match it.name {
        "vector.splice.right" => (0, lanes),
        "vector.splice.left" if !it.is_old => (0, lanes - 1),
        _ => (-lanes, lanes - 1),
    };
    let fits = (least..=most).contains(&value);
    demand!(fits, InvalidIntrinsic, offset.span, "this offset lies outside `{}`: use {least} to {most}", it.result);
    Ok(())
}

/// The least that `vscale` can be in the function. `None` if that cannot be told.
fn least_scale(it: Use<'_>) -> Option<i128> {
    let attributes = OfFunction::new(it.site.checker, &it.site.body.header?.attributes);
    match attributes.find("vscale_range").map(|it| it.arguments()) {
        Some([Argument::Number(least), ..]) => least.filter(|least| *least > 0),
        _ => (!attributes.may_have("vscale_range")).then_some(1),
    }
}

fn check_shape(it: Use<'_>, matrix: &Type, rows: &Operand, columns: &Operand) -> Checked {
    let types = it.types();
    let is_numeric = !matches!(types.scalar(matrix), Type::Pointer(..));
    demand!(is_numeric, InvalidIntrinsic, it.call.callee.span, "a matrix holds numbers, which `{matrix}` does not");
    let cells = literal(rows).zip(literal(columns)).map(|(rows, columns)| rows.saturating_mul(columns));
    let fits = cells.zip(types.length(matrix)).is_none_or(|(cells, length)| cells == length.count.into());
    demand!(fits, InvalidIntrinsic, rows.span.cover(columns.span), "so many rows and columns do not make `{matrix}`");
    Ok(())
}

fn check_stride(it: Use<'_>, stride: &Operand, rows: &Operand) -> Checked {
    let is_narrow = it.types().bits(&stride.ty).is_none_or(|bits| bits <= 64);
    let is_allowed = is_narrow || !it.enforces(restrictions::NARROW_STRIDES);
    demand!(is_allowed, InvalidIntrinsic, stride.ty_span, "a stride has at most 64 bits");
    if let Some((step, rows)) = literal(stride).zip(literal(rows)) {
        demand!(step >= rows, InvalidIntrinsic, stride.span, "the stride must be at least {rows}, the number of rows");
    }
    Ok(())
}
