//! The declaration of an intrinsic. LLVM holds it to its signature only if something calls it.

use super::reading::{self, Callee, Reading};
use super::retype;
use super::signature::Part;
use crate::ir::{Key, Module, Space};
use crate::llvm::model::{Global, GlobalSummary};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    for global in checker.tables.globals.iter().filter(|global| global.is_declaration()) {
        if let (Some(name), Some(ty)) = (reserved(&global.name), global.signature()) {
            checker.report(check_type(Callee { checker, name, ty }, global, module));
            checker.report(check_convention(name, global, module));
        }
    }
}

fn check_type(callee: Callee<'_>, global: &Global, module: &dyn Module) -> Checked {
    let mut readings = reading::releases(callee.checker).map(|release| callee.read(release));
    let Some(Reading::Flawed(known, flaw)) = readings.next() else { return Ok(()) };
    let key = Key::new(Space::Global, global.name.clone());
    if !readings.all(|reading| matches!(reading, Reading::Flawed(..))) || !module.is_used(&key) {
        return Ok(());
    }
    let place = |part| match part {
        Part::Result => global.ty.span,
        Part::Parameter(position) => global.parameters.get(position).map_or(global.name_span, |it| it.span),
        Part::Count => global.name_span,
    };
    let (error, intended) = callee.blame(known, flaw, place);
    Err(Box::new(match intended {
        Some(ty) => error.fixed_by(move |source, module| Vec::from_iter(retype::everywhere(source, module, &key, &ty))),
        None => error,
    }))
}

/// All overloads of `@llvm.experimental.deoptimize` become calls of one function.
fn check_convention(name: &str, global: &Global, module: &dyn Module) -> Checked {
    let is_deoptimize = |name: &str| name.starts_with("llvm.experimental.deoptimize.");
    if !is_deoptimize(name) {
        return Ok(());
    }
    let overloads = module.symbols(Space::Global).filter(|(key, _)| reserved(&key.name).is_some_and(is_deoptimize));
    let Some((key, first)) = overloads.min_by_key(|(_, it)| (it.chunk, it.symbol)) else { return Ok(()) };
    let own = global.convention_name();
    let wanted = first.get::<GlobalSummary>().map_or(own, |it| it.convention);
    let span = global.convention.map_or(global.name_span, |it| it.span);
    demand!(
        own == wanted,
        InvalidIntrinsic,
        span,
        "this must have the calling convention of `{key}`, which is `{wanted}`"
    );
    Ok(())
}
