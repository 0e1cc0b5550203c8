//! The bundles of `@llvm.assume`. Most are an attribute's name, with the value that has it and its number.

use super::call::{Use, literal};
use super::immediates::may_be_literal;
use crate::llvm::model::{Bundle, Operand};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::attributes::{self, Shape};
use crate::llvm::tables::restrictions;
use crate::llvm::tables::string_attributes;

pub fn check(it: Use<'_>) -> Checked {
    let ("assume", [condition]) = (it.name, it.arguments) else { return Ok(()) };
    if !it.call.bundles.is_empty() && it.enforces(restrictions::UNCONDITIONAL_BUNDLES) {
        let is_true = literal(condition).map_or(may_be_literal(it.site, condition), |value| value == 1);
        demand!(is_true, InvalidIntrinsic, condition.span, "beside bundles, the condition must be `true`");
    }
    for bundle in &it.call.bundles {
        check_bundle(it, bundle)?;
        // LLVM looks no further than these.
        let is_last = match bundle.tag.as_str() {
            "ignore" => true,
            "align" | "separate_storage" => !it.enforces(restrictions::ALL_ASSUMPTIONS),
            _ => false,
        };
        if is_last {
            break;
        }
    }
    Ok(())
}

fn check_bundle(it: Use<'_>, bundle: &Bundle) -> Checked {
    let types = it.types();
    let tag = bundle.tag.as_str();
    let is_pointer = |operand: &Operand| types.is_pointer(&operand.ty);
    let is_integer = |operand: &Operand| types.is_integer(&operand.ty);
    let operands = &bundle.operands[..];
    let (suits, wanted) = match (tag, attributes::lookup(tag)) {
        ("separate_storage", _) if it.enforces(restrictions::SEPARATE_STORAGE) => {
            (operands.len() == 2 && operands.iter().all(is_pointer), "two pointers")
        }
        ("align", _) => (
            matches!(operands, [pointer, numbers @ ..]
                if is_pointer(pointer) && matches!(numbers.len(), 1 | 2) && numbers.iter().all(is_integer)),
            "a pointer, an integer, and perhaps an integer offset",
        ),
        ("dereferenceable", _) if it.enforces(restrictions::VARIABLE_EXTENTS) => {
            (matches!(operands, [pointer, size] if is_pointer(pointer) && is_integer(size)), "a pointer and an integer")
        }
        (_, Some(info)) if !matches!(info.shape, Shape::Bare | Shape::Type | Shape::Range | Shape::Ranges) => (
            matches!(operands, [_, number]
                if is_integer(number) && may_be_literal(it.site, number)),
            "a value and an integer literal",
        ),
        (_, Some(info)) if info.places.parameter => (operands.len() == 1, "one value"),
        (_, Some(_)) => (operands.is_empty(), "no value"),
        (_, None) => {
            let is_known = tag == "ignore" || string_attributes::text_value(tag).is_some();
            demand!(is_known, InvalidIntrinsic, bundle.span, "an assumption's tag is the name of an attribute");
            (operands.len() <= 2, "at most two values")
        }
    };
    demand!(suits, InvalidIntrinsic, bundle.span, "the assumption `\"{tag}\"` takes {wanted}");
    Ok(())
}
