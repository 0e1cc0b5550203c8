//! An attribute by itself: its place and its arguments.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Attribute, Number, PlacedAttribute, Slot, Type};
use crate::llvm::rules::alignment;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::attributes::{ALLOCATION_KINDS, AttributeInfo, Shape};
use crate::text::Span;

pub fn check_spelling(checker: Checker<'_>, placed: &PlacedAttribute, in_group: bool) -> Checked {
    let Attribute::Keyword(info, arguments) = &placed.attribute else { return Ok(()) };
    let (is_allowed, here) = match placed.slot {
        Slot::Function => (info.places.function, "a function"),
        Slot::Parameter(_) => (info.places.parameter, "a parameter"),
        Slot::Result => (info.places.result, "a result"),
    };
    if !is_allowed {
        let (home, advice) = match (info.places.function, info.places.result) {
            (true, _) if !info.places.parameter => ("a function", "its place is after the parameters"),
            (_, true) => ("a parameter or a result", "its place is before the result's type, or after a parameter's"),
            _ => ("a parameter", "its place is after the parameter's type"),
        };
        let message = format!("`{}` describes {home}, not {here}", info.name);
        return Err(checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message).label(advice)));
    }
    // LLVM does not look at a group's `align=3`.
    if arguments.is_empty() || (in_group && matches!(info.name, "align" | "alignstack")) {
        return Ok(());
    }
    check_arguments(checker, info, arguments, placed.span)
}

fn check_arguments(checker: Checker<'_>, info: &AttributeInfo, arguments: &[Argument], span: Span) -> Checked {
    match (info.name, arguments) {
        ("align" | "alignstack", [Argument::Number(Some(value))]) => {
            let alignment = Number { value: u64::try_from(*value).unwrap_or(u64::MAX), span };
            let fits = info.name == "align" || alignment.value <= u32::MAX.into();
            demand!(fits, InvalidAlignment, span, "the stack's alignment may be at most 2147483648");
            return alignment::check(alignment);
        }
        ("dereferenceable" | "dereferenceable_or_null" | "nofpclass", [Argument::Number(Some(0))]) => {
            let message = format!("`{}(0)` promises nothing, and is not allowed", info.name);
            return Err(checker.removable(Diagnostic::new(Code::InvalidAttribute, span, message)));
        }
        ("allocsize", [size, count]) => {
            demand!(size != count, InvalidAttribute, span, "the size and the count must be different parameters");
        }
        ("allockind", [Argument::Word(kinds)]) => {
            let is_known = kinds.split(',').all(|kind| ALLOCATION_KINDS.contains(&kind));
            demand!(is_known, InvalidAttribute, span, "`allockind` lists some of {}", ALLOCATION_KINDS.join(", "));
        }
        ("range", [Argument::Type(ty), Argument::Number(Some(low)), Argument::Number(Some(high))]) => {
            demand!(checker.types.is_integer(ty), InvalidAttribute, span, "a range is of integers, not of `{ty}`");
            if let Type::Integer(bits @ ..127) = *checker.types.resolve(ty) {
                let fits = |bound: &i128| (-(1 << (bits - 1))..1 << bits).contains(bound);
                demand!(fits(low) && fits(high), InvalidAttribute, span, "the bounds must fit in `{ty}`");
            }
            let is_empty = match *checker.types.resolve(ty) {
                Type::Integer(bits @ ..127) => (high - low) % (1 << bits) == 0,
                _ => low == high,
            };
            demand!(
                !is_empty || *low == 0,
                InvalidAttribute,
                span,
                "the upper bound is excluded, so this range is empty"
            );
        }
        _ if info.shape == Shape::Ranges => {
            let rises = arguments.is_sorted_by(|one, next| match (one, next) {
                (Argument::Number(Some(one)), Argument::Number(Some(next))) => (*one as i64) < (*next as i64),
                _ => true,
            });
            demand!(rises, InvalidAttribute, span, "the ranges must rise, and be neither empty nor adjacent");
        }
        _ if info.shape == Shape::Captures => {
            let mut parts = arguments.split(|argument| matches!(argument, Argument::Location(_)));
            demand!(parts.clone().count() <= 2, InvalidAttribute, span, "`ret:` may be given once");
            let is_none = |it: &Argument| matches!(it, Argument::Word(word) if &**word == "none");
            let is_mixed = parts.any(|part| part.iter().any(is_none) && part.len() > 1);
            demand!(!is_mixed, InvalidAttribute, span, "`none` cannot stand beside something that is captured");
        }
        _ => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn arguments_make_sense() {
        check(
            "
            declare void @a(ptr align 3)
            ;                   ^^^^^^^ error: invalid-alignment
            declare void @b(i8 range(i8 0, 256))
            ;                  ^^^^^^^^^^^^^^^^ error: invalid-attribute must fit
            declare void @c(ptr initializes((0, 4), (4, 8)))
            ;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: invalid-attribute must rise
            declare void @d(ptr captures(none, ret: address), i8 range(i8 -1, 5))
            attributes #0 = { nonnull }
            ;                 ^^^^^^^ error: invalid-attribute not a function",
        );
    }

    #[test]
    fn a_misplaced_attribute_is_removed() {
        check_fix("Remove `nounwind`", "declare void @f(i8 nounwind)", "declare void @f(i8)");
    }
}
