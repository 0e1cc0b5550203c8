//! Instructions that reach into a struct, an array or a vector.

use crate::ir::{Code, Diagnostic};
use crate::llvm::edit::change_type;
use crate::llvm::model::{Length, Number, Operand, Type, Value, Written};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::typing::slots;

pub fn check_element_pointer(checker: Checker<'_>, pointee: &Written, base: &Operand, indices: &[Operand]) -> Checked {
    let types = checker.types;
    checker.address(
        base,
        &pointee.ty,
        types.is_pointer(types.scalar(&base.ty)),
        "`getelementptr` starts from a pointer",
    )?;
    let mut lanes: Option<Length> = types.length(&base.ty);
    for index in indices {
        checker.kind(index, types.is_integer(types.scalar(&index.ty)), "an index is an integer")?;
        let own = types.length(&index.ty);
        lanes = lanes.or(own);
        checker.kind(index, own.is_none() || own == lanes, "all vectors here have one length")?;
    }
    let is_constant_without_indices = indices.is_empty() && !matches!(base.value, Value::Local(_));
    if !is_constant_without_indices {
        checker.sized(pointee, "indexed")?;
    }
    let is_scalable_struct = types.structure(&pointee.ty).is_some() && types.is_scalable(&pointee.ty);
    demand!(!is_scalable_struct, InvalidType, pointee.span, "a struct of scalable vectors cannot be indexed");
    follow(checker, &pointee.ty, indices).map_err(|error| {
        // If the indices suit what the pointer points to, the stated type is the slip.
        let held = slots::held_at(checker.source, types, base).filter(|held| follow(checker, held, indices).is_ok());
        let Some(held) = held else { return error };
        let pointer = checker.source.excerpt(base.span);
        let message = format!("`{pointer}` points to `{held}`, but this indexes `{}`", pointee.ty);
        let error = Diagnostic::new(Code::TypeMismatch, pointee.span, message).related(error.span, error.message);
        error.with_fix(change_type(pointee.span, &held)).into()
    })
}

/// The first index steps over whole objects; each further one steps into the last.
fn follow(checker: Checker<'_>, whole: &Type, indices: &[Operand]) -> Checked {
    indices.iter().skip(1).try_fold(whole, |ty, index| step(checker, ty, index)).map(drop)
}

fn step<'t>(checker: Checker<'t>, ty: &'t Type, index: &Operand) -> Checked<&'t Type> {
    let structure = match checker.types.resolve(ty) {
        Type::Unknown => return Ok(ty),
        Type::Array(array) => return Ok(&array.1),
        Type::Vector(vector) => return Ok(&vector.element),
        other => checker.types.structure(other),
    };
    let Some(structure) = structure else {
        return fail(Code::InvalidOperand, index.whole_span(), format!("one index too many: `{ty}` has no parts"));
    };
    checker.expect(
        index,
        &Type::Integer(32).repeated(checker.types.length(&index.ty)),
        "the index of a struct's field",
        None,
    )?;
    let literal = common_lane(checker, index)?;
    match (literal.unsigned(32), literal) {
        (Some(field), _) if let Some(part) = structure.fields.get(field as usize) => Ok(part),
        (Some(field), _) => {
            let message =
                format!("`{ty}` has {} fields, counted from 0, so there is no field {field}", structure.fields.len());
            fail(Code::InvalidOperand, index.span, message)
        }
        (None, _) if index.is_variable() => fail(
            Code::InvalidOperand,
            index.span,
            "a struct's field is chosen by a constant, since each has its own type",
        ),
        (None, _) => Ok(&Type::Unknown),
    }
}

/// What a vector of indices has in each lane, or else the index itself.
fn common_lane<'o>(checker: Checker<'_>, index: &'o Operand) -> Checked<&'o Value> {
    let lanes = if matches!(index.value, Value::Aggregate(..) | Value::Splat(_)) { index.parts() } else { &[] };
    let first = lanes.first().map_or(&index.value, |lane| &lane.value);
    let differs = |lane: &Operand| {
        lane.is_variable() || lane.value.unsigned(32).zip(first.unsigned(32)).is_some_and(|(own, other)| own != other)
    };
    let scales = checker.types.length(&index.ty).is_some_and(|length| length.scalable);
    demand!(
        !scales && !lanes.iter().any(differs),
        InvalidOperand,
        index.span,
        "a vector that chooses a struct's field has a fixed length, and one number in every lane"
    );
    Ok(first)
}

/// `extractvalue`, or with a `new` value `insertvalue`.
pub fn check_member(checker: Checker<'_>, whole: &Operand, new: Option<&Operand>, indices: &[Number]) -> Checked {
    let mut ty = &whole.ty;
    for index in indices {
        let Some(part) = checker.types.part(ty, index.value) else {
            let has_parts = matches!(checker.types.resolve(ty), Type::Array(_) | Type::Struct(_) | Type::Named(_));
            let problem =
                if has_parts { format!("has no part {}", index.value) } else { "is no struct or array".to_owned() };
            return fail(Code::InvalidOperand, index.span, format!("`{ty}` {problem}"));
        };
        ty = part;
    }
    new.map_or(Ok(()), |new| checker.expect(new, ty, "the new value", Some(whole.ty_span)))
}

/// `extractelement`, or with a `new` value `insertelement`.
pub fn check_element(checker: Checker<'_>, vector: &Operand, new: Option<&Operand>, index: &Operand) -> Checked {
    length_of(checker, vector)?;
    checker.kind(index, checker.types.is_integer(&index.ty), "an index is an integer")?;
    new.map_or(Ok(()), |new| {
        checker.expect(new, checker.types.scalar(&vector.ty), "the new element", Some(vector.ty_span))
    })
}

pub fn check_shuffle(checker: Checker<'_>, one: &Operand, other: &Operand, mask: &Operand) -> Checked {
    let (Some(length), Some(lanes)) = (length_of(checker, one)?, length_of(checker, mask)?) else { return Ok(()) };
    checker.expect(other, &one.ty, "the second vector", Some(one.ty_span))?;
    checker.expect(
        mask,
        &Type::Integer(32).repeated(Some(Length { scalable: length.scalable, ..lanes })),
        "the mask",
        None,
    )?;
    let choices = match &mask.value {
        Value::Local(_) | Value::Expression(_) if mask.is_variable() => {
            return fail(Code::InvalidOperand, mask.span, "the mask must be a constant");
        }
        Value::Aggregate(_, elements) => elements,
        Value::Splat(element) => std::slice::from_ref(&**element),
        _ => return Ok(()),
    };
    let limit = if length.scalable { 1 } else { 2 * u128::from(length.count) };
    choices.iter().try_for_each(|choice| {
        let is_computed = matches!(choice.value, Value::Expression(_)) && choice.is_variable();
        demand!(
            !is_computed && choice.value.unsigned(32).is_none_or(|lane| lane < limit),
            InvalidOperand,
            choice.span,
            "this mask can choose only among the elements 0 to {}, or be `poison`",
            limit - 1
        );
        Ok(())
    })
}

/// The length of an operand that must be a vector, if it is known.
fn length_of(checker: Checker<'_>, operand: &Operand) -> Checked<Option<Length>> {
    let length = checker.types.length(&operand.ty);
    checker
        .kind(operand, length.is_some() || checker.types.is_unknown(&operand.ty), "a vector is needed")
        .map(|()| length)
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn indices_follow_the_type() {
        check(
            "
            %pair = type { i32, [2 x i8] }
            define void @f(ptr %p, i32 %n, %pair %v) {
              %a = getelementptr %pair, ptr %p, i64 0, i32 1, i32 %n
              %b = getelementptr %pair, ptr %p, i64 0, i64 1
              ;                                        ^^^^^ error: type-mismatch must be `i32`
              %c = getelementptr %pair, ptr %p, i64 0, i32 %n
              ;                                            ^^ error: invalid-operand
              %d = getelementptr i32, ptr %p, i64 0, i32 0
              ;                                      ^^^^^ error: invalid-operand one index too many
              %e = extractvalue %pair %v, 1, 2
              ;                              ^ error: invalid-operand
              %g = insertvalue %pair %v, i8 1, 0
              ;                          ^^^^ error: type-mismatch
              %h = shufflevector <2 x i8> poison, <2 x i8> poison, <1 x i32> <i32 4>
              ;                                                                   ^ error: invalid-operand
              ret void
            }",
        );
    }
}
