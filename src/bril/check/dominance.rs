//! What strict SSA adds to definedness: errors under `--ssa`, and otherwise only better repairs.

use rustc_hash::FxHashMap;

use crate::bril::ssa::{Conversion, Form, action, form_of};
use crate::ir::{Code, Context, DefId, Diagnostic, Severity};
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
    let mut strict: FxHashMap<Span, (Diagnostic, DefId)> = FxHashMap::default();
    use_not_dominated::check_each(cx, |error, def| _ = strict.insert(error.span, (error, def)));
    for error in reads.iter_mut().filter(|it| it.severity == Severity::Error) {
        match strict.remove(&error.span) {
            Some((better, _)) if better.code == Code::PhiReadsPhi => *error = better,
            Some((_, def)) => *error = with_move(cx.index, def, error.clone()),
            None => {}
        }
    }
    if is_strict {
        let mut errors: Vec<Diagnostic> = strict.into_values().map(|(error, _)| error).collect();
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

/// Offers to move `def`, of the function at `index`, before the fixes that `error` has.
fn with_move(index: usize, def: DefId, error: Diagnostic) -> Diagnostic {
    error.clone().fixed_by(move |source, module| {
        let moved = use_not_dominated::move_above_use(Context { source, function: &source.functions[index] }, def);
        // The instructions that it crosses may assign its operands again.
        moved.map(|fix| fix.safe_if(false)).into_iter().chain(error.fixes(source, module)).collect()
    })
}
