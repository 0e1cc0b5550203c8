//! What strict SSA adds to definedness: errors under `--ssa`, and otherwise only better repairs.

use rustc_hash::FxHashMap;

use crate::bril::ssa::{Conversion, Form, action, form_of};
use crate::ir::{Code, Context, Diagnostic, Severity};
use crate::rules::{duplicate_definition, use_not_dominated};
use crate::text::Span;

/// Converting costs as much as checking, so only so many of a function's errors offer it.
const MOST_CONVERSIONS: usize = 4;

/// `reads` holds what definedness has found.
pub fn refine(cx: Context<'_>, reads: &mut Vec<Diagnostic>) {
    let is_strict = cx.source.options.ssa;
    if !is_strict && reads.iter().all(|it| it.severity != Severity::Error) {
        return;
    }
    let mut strict = Vec::new();
    use_not_dominated::check(cx, &mut strict);
    let mut strict: FxHashMap<Span, Diagnostic> = strict.into_iter().map(|it| (it.span, it)).collect();
    for error in reads.iter_mut().filter(|it| it.severity == Severity::Error) {
        match strict.remove(&error.span) {
            Some(better) if better.code == Code::PhiReadsPhi => *error = better,
            Some(other) => *error = with_moves_of(other, error.clone()),
            None => {}
        }
    }
    if is_strict {
        let mut errors: Vec<Diagnostic> = strict.into_values().collect();
        duplicate_definition::check_values(cx, &mut errors);
        errors.sort_by_key(|error| error.span);
        let form = form_of(cx);
        reads.extend(errors.into_iter().enumerate().map(|(index, error)| match error.code {
            Code::UseNotDominated if form == Form::Phi => error,
            // The shared fixes would write phis among sets and gets, or repair one variable of many.
            _ if index < MOST_CONVERSIONS => {
                error.fixed_in(cx, move |cx| Vec::from_iter(action(cx, Conversion::To(form))))
            }
            _ => error.fixed_in(cx, |_| Vec::new()),
        }));
    }
}

/// Puts the fixes of `other` that move a definition before those of `error`.
fn with_moves_of(other: Diagnostic, error: Diagnostic) -> Diagnostic {
    error.clone().fixed_by(move |source, module| {
        let moves = other.fixes(source, module).into_iter().filter(|fix| fix.title.starts_with("Move"));
        // The instructions that it crosses may assign its operands again.
        moves.map(|fix| fix.safe_if(false)).chain(error.fixes(source, module)).collect()
    })
}
