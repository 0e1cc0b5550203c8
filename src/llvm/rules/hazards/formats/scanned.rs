//! Whether an argument is the address of what its directive reads.

use super::super::memory::check_written;
use super::call::Pair;
use super::respell;
use crate::ir::{Diagnostic, Fix, Rewrite, snippet};
use crate::llvm::edit::repeated;
use crate::llvm::literals::float::Format;
use crate::llvm::literals::format_string::{Kind, Width};
use crate::llvm::model::{Type, View};

pub fn check(pair: Pair<'_, '_>) -> Option<Diagnostic> {
    let Pair { call, directive, value, .. } = pair;
    let scene = call.scene;
    if !scene.types.is_pointer(&value.ty) {
        return no_address(pair);
    }
    check_written(scene, call.site, value);
    let held = scene.variable_at(value)?;
    let written = match (directive.kind, held) {
        (Kind::Integer(Width::Long), Type::Integer(32 | 64)) if pair.bits(Width::Long).is_none() => return None,
        (Kind::Integer(width), _) => Type::Integer(pair.bits(width).or((width == Width::Long).then_some(64))?),
        (Kind::Float, _) => Type::Float(Format::Float),
        (Kind::Double, _) => Type::Float(Format::Double),
        (Kind::String, _) => {
            let complaint = format!("writes a whole string, but this is the address of one `{held}`");
            return Some(pair.warning(format!("{complaint}, so it overwrites other memory")));
        }
        _ => return None,
    };
    if written == *held || (matches!(held, Type::Pointer(..)) && matches!(written, Type::Integer(_))) {
        return None;
    }
    let is_larger = scene.types.bits(&written) > scene.types.stored_bits(held);
    let outcome = if is_larger { "it overwrites other memory" } else { "the variable gets a wrong value" };
    let warning = pair.warning(format!("writes `{written}`, but this is the address of `{held}`, so {outcome}"));
    let respelt = respell::fixer(pair, respell::ending_for(pair, held).filter(|_| directive.letter != b'n'));
    Some(warning.fixed_by(move |source, module| Vec::from_iter(respelt(source, module))))
}

/// An integer as wide as an address may be one, unless it was just loaded from the variable that is meant.
fn no_address(pair: Pair<'_, '_>) -> Option<Diagnostic> {
    let Pair { call, value, .. } = pair;
    let scene = call.scene;
    let variable = scene.body.origin(value).result().and_then(|load| match load.instruction.view() {
        View::Load { pointer, .. } => Some(pointer),
        _ => None,
    });
    let is_wide = scene.sizes.pointer_bits().is_none_or(|bits| value.ty == Type::Integer(bits));
    if is_wide && variable.is_none() && value.value.integer().is_none() {
        return None;
    }
    let warning = pair.warning(format!("writes through an address, but this is `{}`, so it crashes", value.ty));
    let Some(variable) = variable else { return Some(warning) };
    let source = call.site.checker.source;
    let address = repeated(scene.body.cx, variable)?;
    let rewrite = Rewrite::replacing(value.whole_span(), snippet![format!("{} ", variable.ty), address]);
    Some(warning.with_fix(Fix::new(format!("Pass the address, `{}`", source.excerpt(variable.span)), rewrite)))
}
