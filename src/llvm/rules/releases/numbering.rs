//! Older releases allow no gap between the numbers of unnamed values, or of unnamed globals.

use crate::ir::{Code, Damage, Diagnostic, Fix, Key, Module, Name, Rewrite, Space};
use crate::llvm::rules::body::Body;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::names::may_be_defined_unseen;
use crate::llvm::tables::relaxations::GLOBAL_NUMBER_GAPS;
use crate::llvm::tables::releases::LOCAL_NUMBER_GAPS;

pub fn check_locals(body: &Body<'_>) {
    let cx = body.cx;
    let since = LOCAL_NUMBER_GAPS.releases.first;
    let Some(release) = cx.source.options.release.filter(|&release| release < since) else { return };
    if cx.body.damage != Damage::None || !cx.bindings.too_low.is_empty() {
        return;
    }
    for &(def, next) in &cx.bindings.gaps {
        let message =
            format!("LLVM {release} needs `%{next}` here; {} is allowed since LLVM {since}", LOCAL_NUMBER_GAPS.what);
        let mut rewrite = Rewrite::default();
        rewrite.renumber();
        // A gap is the only trace of a lost line, so closing it is a guess.
        let error = Diagnostic::new(Code::Numbering, cx.body[def].span, message);
        body.checker.note(error.with_fix(Fix::new("Renumber", rewrite)));
    }
}

pub fn check_globals(checker: Checker<'_>, module: &dyn Module) {
    let since = GLOBAL_NUMBER_GAPS.releases.first;
    let Some(release) = checker.source.options.release.filter(|&release| release < since) else { return };
    for global in &checker.tables.globals {
        let Some(previous) = global.name.number().and_then(|number| number.checked_sub(1)) else { continue };
        let key = Key::new(Space::Global, Name::Number(previous));
        if module.lookup(&key).is_none() && !may_be_defined_unseen(checker.source, module, &key) {
            let gap = GLOBAL_NUMBER_GAPS.what;
            let message = format!("LLVM {release} needs `{key}` above this; {gap} is allowed since LLVM {since}");
            checker.note(Diagnostic::new(Code::Numbering, global.name_span, message));
        }
    }
}
