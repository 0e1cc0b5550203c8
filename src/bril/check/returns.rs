//! A function returns a value exactly if it has a return type, and `@main` has none.

use crate::bril::listing::Listing;
use crate::bril::lower::miscount;
use crate::bril::ops::Op;
use crate::bril::typing::arguments;
use crate::flow::{BlockId, Id};
use crate::ir::{Code, Context, Damage, Diagnostic, Exit, InstId, Severity};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let listing = Listing::of(cx);
    if let Some(result) = listing.result.filter(|_| cx.body.name.text() == Some("main")) {
        found.push(Diagnostic::new(Code::InvalidType, result.span, "`@main` cannot have a return type"));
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
        return (cx.body.damage == Damage::None)
            .then(|| Diagnostic::new(Code::MissingTerminator, result.span, message));
    }
    let span = cx.body[last].insts.last().map_or(cx.body.block_span(last), |inst| cx.body[inst].span);
    let message = format!("`@{name}` can end here without returning `{written}`");
    let warning = Diagnostic::new(Code::MissingTerminator, span, message).severity(Severity::Warning);
    Some(warning.related(result.span, "its return type"))
}
