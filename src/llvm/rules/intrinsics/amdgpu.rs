//! What the intrinsics of AMD's GPUs demand beyond their signatures.

use rustc_hash::FxHashSet;

use super::arguments::metadata;
use super::call::{Use, lacking, literal, within};
use super::control::is_dead_end;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{GlobalKind, Metadata, MetadataOperand, Operand, Slot, Type, Value, find_attribute};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::Origin;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::restrictions;

const CHAIN_LINKS: &[&str] = &["amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];
const COMPUTE_SHADERS: &[&str] = &["amdgpu_cs", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];
#[rustfmt::skip]
const CHAINING_SHADERS: &[&str] = &[
    "amdgpu_cs", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_es", "amdgpu_gs", "amdgpu_hs", "amdgpu_ls",
    "amdgpu_vs",
];

/// The address spaces.
const FLAT: u32 = 0;
const GLOBAL: u32 = 1;
const CONSTANT: u32 = 4;
const FIRST_UNASSIGNED: u32 = 10;

pub fn check(it: Use<'_>) -> Checked {
    let Some(name) = it.name.strip_prefix("amdgcn.") else { return Ok(()) };
    match (name, it.arguments) {
        ("cs.chain", [_, _, scalars, vectors, ..]) => {
            check_chain(it, scalars, vectors)?;
        }
        ("set.inactive.chain.arg", [_, inactive]) => {
            demand_caller(it, CHAIN_LINKS)?;
            let is_plain = it.attribute(1, "inreg").is_none() && is_parameter(it, inactive, false);
            demand!(
                is_plain,
                InvalidIntrinsic,
                inactive.span,
                "this must be a parameter of the function, without `inreg`"
            );
        }
        ("init.exec.from.input", [input, _]) if it.enforces(restrictions::EXECUTION_MASKS) => {
            let is_scalar = is_parameter(it, input, true);
            demand!(is_scalar, InvalidIntrinsic, input.span, "this must be an `inreg` parameter of the function");
        }
        ("call.whole.wave", [callee, ..]) => check_whole_wave(it, callee)?,
        ("s.prefetch.data", [pointer, _]) => {
            let is_reachable = |space| matches!(space, FLAT | GLOBAL | CONSTANT | FIRST_UNASSIGNED..);
            let suits = it.address_space(&pointer.ty).is_none_or(is_reachable);
            demand!(suits, InvalidIntrinsic, pointer.ty_span, "only global or constant memory can be prefetched");
        }
        (_, [left, right, _, left_format, right_format, ..]) if is_mixed(name, "mfma.scale.") => {
            check_format(it, left, left_format, 8)?;
            check_format(it, right, right_format, 8)?;
        }
        (_, [left_format, left, right_format, right, ..]) if is_mixed(name, "wmma.") => {
            check_format(it, left, left_format, 16)?;
            check_format(it, right, right_format, 16)?;
        }
        (_, [pointer, .., scope]) if name.starts_with("cooperative.atomic.") => {
            let suits = it.address_space(&pointer.ty).is_none_or(|space| matches!(space, FLAT | GLOBAL));
            demand!(suits, InvalidIntrinsic, pointer.ty_span, "this must point into address space {FLAT} or {GLOBAL}");
            let is_scope = metadata(scope).is_none_or(|metadata| match metadata {
                Metadata::Tuple(parts) => matches!(parts[..], [MetadataOperand { metadata: Metadata::String(_), .. }]),
                other => matches!(other, Metadata::Node(_)),
            });
            demand!(is_scope, InvalidIntrinsic, scope.span, "a scope is a node that holds one string");
        }
        _ => {}
    }
    Ok(())
}

fn demand_caller(it: Use<'_>, conventions: &[&str]) -> Checked {
    let suits = it.site.body.header.is_none_or(|header| conventions.contains(&header.convention_name()));
    let span = it.call.callee.span;
    demand!(suits, InvalidIntrinsic, span, "the function that calls this must be one of {}", conventions.join(", "));
    Ok(())
}

fn is_parameter(it: Use<'_>, operand: &Operand, in_register: bool) -> bool {
    match (it.site.body.origin(operand), it.site.body.header) {
        (Origin::Unknown, _) | (_, None) => true,
        (Origin::Parameter(position), Some(header)) => {
            find_attribute(&header.attributes, Slot::Parameter(position), "inreg").is_some() == in_register
        }
        (Origin::Constant | Origin::Result(_), _) => false,
    }
}

fn check_chain(it: Use<'_>, scalars: &Operand, vectors: &Operand) -> Checked {
    demand_caller(it, if it.enforces(restrictions::GRAPHICS_CHAINS) { CHAINING_SHADERS } else { COMPUTE_SHADERS })?;
    if !it.enforces(restrictions::CHAIN_REGISTERS) {
        return Ok(());
    }
    if it.attribute(2, "inreg").is_none() {
        return Err(lacking(scalars, "inreg", "the arguments for scalar registers need `inreg`"));
    }
    if let Some(mark) = it.attribute(3, "inreg") {
        let message = format!("`{}` goes into vector registers, so it cannot be `inreg`", vectors.ty);
        return Err(it.site.checker.removable(Diagnostic::new(Code::InvalidIntrinsic, mark.span, message)));
    }
    let is_last = it.site.next().is_none_or(is_dead_end) || !it.enforces(restrictions::FINAL_CHAINS);
    demand!(is_last, InvalidIntrinsic, it.call.callee.span, "this never returns, so `unreachable` must follow it");
    Ok(())
}

/// The callee's first parameter says which lanes were active, and the others take the other arguments.
fn check_whole_wave(it: Use<'_>, callee: &Operand) -> Checked {
    let types = it.types();
    let span = callee.span;
    let (key, function) = match &callee.value {
        Value::Unknown | Value::Expression(_) => return Ok(()),
        Value::Global(key) => (key, types.global(key)),
        _ => return fail(Code::InvalidIntrinsic, span, "this must be a function, given by its name"),
    };
    let Some(function) = function else { return Ok(()) };
    let is_whole_wave = function.convention == "amdgpu_gfx_whole_wave";
    let suits = function.kind == GlobalKind::Function && is_whole_wave;
    demand!(suits, InvalidIntrinsic, span, "`{key}` must be an `amdgpu_gfx_whole_wave` function");
    let Some(signature) = types.function(&function.ty) else { return Ok(()) };
    // A function that lacks its `i1`, or has `...`, is reported where it is declared.
    let Some(wanted) = signature.parameters.len().checked_sub(1).filter(|_| !signature.variadic) else { return Ok(()) };
    let is_complete = it.arguments.len() - 1 == wanted;
    demand!(
        is_complete,
        InvalidIntrinsic,
        span,
        "after its `i1`, `{key}` takes {wanted} more, which must follow it here"
    );
    let declared = function.attributes.of_parameters().filter(|(_, it)| it.keyword() == Some("inreg"));
    let declared: FxHashSet<usize> = declared.map(|(position, _)| position).collect();
    let passed = OfCall::new(it.site).map(|call| call.arguments_with("inreg")).unwrap_or_default();
    for (position, (argument, ty)) in it.arguments.iter().zip(&signature.parameters).enumerate().skip(1) {
        let in_register = declared.contains(&position);
        let agrees = types.same(&argument.ty, ty) && passed.binary_search(&position).is_ok() == in_register;
        let mark = if in_register { " inreg" } else { "" };
        demand!(agrees, InvalidIntrinsic, argument.whole_span(), "`{key}` takes `{ty}{mark}` here");
    }
    Ok(())
}

/// Whether it multiplies matrices whose numbers may have 8, 6 or 4 bits.
fn is_mixed(name: &str, family: &str) -> bool {
    name.starts_with(family) && name.ends_with(".f8f6f4")
}

/// `most` is the number of registers that the matrix takes in a format of 8 bits.
fn check_format(it: Use<'_>, matrix: &Operand, format: &Operand, most: u32) -> Checked {
    let types = it.types();
    within(format, 0..=4)?;
    let Some(length) = types.length(&matrix.ty) else { return Ok(()) };
    let [least, middle] = [most / 2, most * 3 / 4];
    let is_registers = !length.scalable && types.same(types.scalar(&matrix.ty), &Type::Integer(32));
    let suits = is_registers && [least, middle, most].contains(&length.count);
    demand!(suits, InvalidIntrinsic, matrix.ty_span, "this must be a vector of {least}, {middle} or {most} `i32`s");
    let needed = match literal(format) {
        Some(0 | 1) => most,
        Some(2 | 3) => middle,
        _ => least,
    };
    demand!(
        length.count >= needed,
        InvalidIntrinsic,
        matrix.ty_span,
        "in its format, this matrix takes {needed} `i32`s"
    );
    Ok(())
}
