//! The declaration of an intrinsic. LLVM holds it to its signature only if something calls it.

use super::reading::{self, Callee, Reading};
use super::retype;
use super::signature::Part;
use crate::ir::{Defined, Key, Module, Space, SymbolIndex};
use crate::llvm::model::{Global, GlobalSummary};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::restrictions;

const TUPLE_LOADS: [&str; 3] = ["llvm.aarch64.sve.ld2.sret", "llvm.aarch64.sve.ld3.sret", "llvm.aarch64.sve.ld4.sret"];

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    for global in checker.tables.globals.iter().filter(|global| global.is_declaration()) {
        if let (Some(name), Some(ty)) = (reserved(&global.name), global.signature()) {
            let callee = Callee { checker, name, ty };
            checker.report(check_type(callee, global, module));
            checker.report(check_suffixes(callee, global, module));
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

/// LLVM corrects the suffixes of any other name, but takes these for an old form if they are wrong.
fn check_suffixes(callee: Callee<'_>, global: &Global, module: &dyn Module) -> Checked {
    let is_delicate = TUPLE_LOADS.iter().any(|name| callee.name.starts_with(name));
    if !is_delicate || !callee.checker.enforces(restrictions::TUPLE_SUFFIXES) {
        return Ok(());
    }
    let Reading::Sound(known) = callee.read(*reading::releases(callee.checker).start()) else { return Ok(()) };
    let Some(wanted) = callee.full_name(known) else { return Ok(()) };
    // LLVM 23 adds a suffix for the pointer.
    let may_be_newer =
        callee.checker.source.options.release.is_none() && callee.name.starts_with(&format!("{wanted}.p"));
    if wanted == callee.name || may_be_newer {
        return Ok(());
    }
    let is_used = module.is_used(&Key::new(Space::Global, global.name.clone()));
    demand!(!is_used, InvalidIntrinsic, global.name_span, "with these types, the name must be `@{wanted}`");
    Ok(())
}

/// All overloads of `@llvm.experimental.deoptimize` become calls of one function.
fn check_convention(name: &str, global: &Global, module: &dyn Module) -> Checked {
    if !is_deoptimize(name) {
        return Ok(());
    }
    let Some((first, wanted)) = &module.index::<FirstDeoptimize>().0 else { return Ok(()) };
    let own = global.convention_name();
    let span = global.convention.map_or(global.name_span, |it| it.span);
    let agrees = own == *wanted;
    demand!(agrees, InvalidIntrinsic, span, "this must have the calling convention of `{first}`, which is `{wanted}`");
    Ok(())
}

fn is_deoptimize(name: &str) -> bool {
    name.starts_with("llvm.experimental.deoptimize.")
}

/// The first overload that is declared, with its calling convention.
struct FirstDeoptimize(Option<(Key, &'static str)>);

impl SymbolIndex for FirstDeoptimize {
    fn new<'a>(symbols: impl Iterator<Item = (Key, &'a Defined)>) -> Self {
        let overloads =
            symbols.filter(|(key, _)| key.space == Space::Global && reserved(&key.name).is_some_and(is_deoptimize));
        let first = overloads.min_by_key(|(_, it)| (it.chunk, it.symbol));
        FirstDeoptimize(first.and_then(|(key, it)| Some((key, it.get::<GlobalSummary>()?.convention))))
    }
}
