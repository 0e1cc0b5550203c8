//! A function returns a value exactly if it has a return type, and `@main` has none.

use crate::bril::listing::{Listing, Written};
use crate::bril::lower::miscount;
use crate::bril::ops::Op;
use crate::bril::spelling::remove_result;
use crate::bril::typing::{Types, arguments};
use crate::flow::{BlockId, Id};
use crate::ir::{
    Code, Context, Damage, DefId, Diagnostic, Exit, Fix, InstId, Key, Module, Rewrite, Severity, Space, snippet,
};
use crate::rules::edit::Lines;
use crate::rules::scope::{HORIZON, values_at};
use crate::text::Span;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let listing = Listing::of(cx);
    if let Some(result) = listing.result.filter(|_| cx.body.name.text() == Some("main")) {
        let error = Diagnostic::new(Code::InvalidType, result.span, "`@main` cannot have a return type");
        found.push(error.fixed_in(cx, move |cx| vec![without_result(cx, result.span)]));
        return;
    }
    let returns = cx.body.inst_ids().iter().filter(|&inst| listing[inst].op == Some(Op::Ret) && listing[inst].is_sound);
    found.extend(returns.filter_map(|inst| wrong_count(cx, inst)));
    found.extend(runs_off_the_end(cx));
}

fn wrong_count(cx: Context<'_>, inst: InstId) -> Option<Diagnostic> {
    let listing = Listing::of(cx);
    let name = &cx.body.name;
    let span = cx.body[inst].span;
    let error = |message| Diagnostic::new(Code::ArgumentCount, span, message);
    Some(match (listing.result, arguments(&cx.body, inst).count()) {
        (None, 0) | (Some(_), 1) => return None,
        (None, _) => error(format!("`@{name}` has no return type, so `ret` takes no value"))
            .related(listing.name_span, "defined here"),
        (Some(result), 0) => {
            error(format!("`@{name}` returns `{}`, so `ret` needs a value", cx.source.excerpt(result.span)))
                .related(result.span, "its return type")
        }
        (Some(_), given) => miscount(span, "ret", 1, given, "argument"),
    })
}

/// An error if there is no `ret` at all, and otherwise a warning: the path may never be taken.
fn runs_off_the_end(cx: Context<'_>) -> Option<Diagnostic> {
    let listing = Listing::of(cx);
    let last = BlockId::new(cx.body.blocks.len() - 1);
    let result = listing.result?;
    if cx.body[last].exit != Exit::FallsThrough || !cx.dominators.is_reachable(last) {
        return None;
    }
    let name = &cx.body.name;
    let written = cx.source.excerpt(result.span);
    if !listing.has(|op| op == Op::Ret) {
        let message = format!("`@{name}` must return `{written}`, but has no `ret`");
        let index = cx.index;
        let error = Diagnostic::new(Code::MissingTerminator, result.span, message).fixed_by(move |source, module| {
            never_returned(Context { source, function: &source.functions[index] }, module, last, result)
        });
        return (cx.body.damage == Damage::None).then_some(error);
    }
    let span = cx.body[last].insts.last().map_or(cx.body.block_span(last), |inst| cx.body[inst].span);
    let message = format!("`@{name}` can end here without returning `{written}`");
    let warning = Diagnostic::new(Code::MissingTerminator, span, message).severity(Severity::Warning);
    let warning = warning.related(result.span, "its return type");
    Some(
        warning.fixed_in(cx, move |cx| Vec::from_iter(last_value(cx, last, result).map(|it| add_return(cx, last, it)))),
    )
}

/// Either the `ret` is missing or the return type is too much, and the callers tell which.
fn never_returned(cx: Context<'_>, module: &dyn Module, last: BlockId, result: Written) -> Vec<Fix> {
    let value = last_value(cx, last, result);
    let ret = value.map(|value| add_return(cx, last, value));
    let removal = remove_result(cx.source.text, result.span);
    match is_result_kept(module, &Key::new(Space::Global, cx.body.name.clone())) {
        Some(true) => Vec::from_iter(ret),
        None if value.is_some_and(|value| !cx.is_used(value)) => ret.into_iter().chain([removal]).collect(),
        _ => [removal].into_iter().chain(ret).collect(),
    }
}

/// Whether a call of a function has a destination. `None` if no call is in sight.
fn is_result_kept(module: &dyn Module, function: &Key) -> Option<bool> {
    const MOST_CALLERS: usize = 16;
    let callers = module.users_of_global(function).take(MOST_CALLERS);
    let bodies = callers.flat_map(|(_, unit)| (0..).zip(&unit.bodies).map(|(at, it)| (it, Listing::in_unit(unit, at))));
    let calls = bodies.flat_map(|(body, listing)| {
        let is_call = |inst: &InstId| listing[*inst].callee.as_ref().is_some_and(|(callee, _)| callee == function);
        body.inst_ids().iter().take(HORIZON).filter(is_call).map(|inst| body[inst].def.is_some())
    });
    calls.max()
}

/// The variable of the result's type that was assigned last, and if possible is never read.
fn last_value(cx: Context<'_>, last: BlockId, result: Written) -> Option<DefId> {
    let wanted = result.meaning?;
    let fits = |&def: &DefId| Types::of(cx.function).declared(def).is_some_and(|it| it.agrees_with(wanted));
    values_at(cx, cx.end_of(last)).filter(fits).min_by_key(|&def| cx.is_used(def) || cx.inst_of(def).is_none())
}

fn add_return(cx: Context<'_>, last: BlockId, value: DefId) -> Fix {
    let lines = Lines::new(cx);
    let mut rewrite = Rewrite::default();
    lines.insert(&mut rewrite, lines.bottom(last), snippet!["ret ", value, ";"]);
    Fix::new(format!("Add return of `{}`", cx.show(value)), rewrite)
}

/// Removes the return type, and the value of each `ret`.
fn without_result(cx: Context<'_>, ty: Span) -> Fix {
    let listing = Listing::of(cx);
    let mut fix = remove_result(cx.source.text, ty);
    for ret in cx.body.inst_ids().iter().filter(|&inst| listing[inst].op == Some(Op::Ret)) {
        if let Some(value) = arguments(&cx.body, ret).last() {
            fix.rewrite.remove(Span::new(listing[ret].opcode.end, cx.body[value].span.end));
        }
    }
    fix
}
