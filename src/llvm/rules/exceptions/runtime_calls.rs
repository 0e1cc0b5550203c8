//! An intrinsic that becomes a call of the Objective-C runtime says in which funclet it stands.

use super::funclets::{Funclets, is_funclet};
use super::opening::Opening;
use crate::flow::{BlockId, Id};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Value, View};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::tables::protocols::{FUNCLET_PERSONALITIES, RUNTIME_CALLS};
use crate::llvm::tables::restrictions;
use crate::text::Span;

pub fn check<'a>(body: &'a Body<'a>, funclets: &Funclets<'a>, openings: &[Opening<'a>]) {
    let lacks_bundle = |site: &Site<'_>| {
        let name = site.intrinsic().and_then(|name| name.strip_prefix("llvm.objc."));
        name.is_some_and(|name| RUNTIME_CALLS.contains(&name))
            && site.instruction.call().is_some_and(|call| call.bundle("funclet").is_none())
    };
    let calls: Vec<Site<'a>> = body.sites().filter(lacks_bundle).collect();
    if calls.is_empty() || !runs_funclets(body) || !body.checker.enforces(restrictions::FUNCLET_BUNDLES) {
        return;
    }
    let pads = pads_around(body, funclets, openings);
    for site in calls {
        if let Some(pad) = pads[body.cx.body[site.id].block.index()] {
            body.checker.report_within(site.span(), Err(missing_bundle(site, pad).into()));
        }
    }
}

fn runs_funclets(body: &Body<'_>) -> bool {
    let routine = body.header.and_then(|header| header.clause("personality")?.operand.as_ref());
    routine.is_some_and(|routine| match &routine.uncast().value {
        Value::Global(key) => key.name.text().is_some_and(|name| FUNCLET_PERSONALITIES.contains(&name)),
        _ => false,
    })
}

/// For each block, a funclet that runs it, if any does.
fn pads_around<'a>(body: &Body<'a>, funclets: &Funclets<'a>, openings: &[Opening<'a>]) -> Vec<Option<Site<'a>>> {
    let cx = body.cx;
    let reachable = || cx.cfg.blocks().filter(|&block| cx.dominators.is_reachable(block));
    let ending = |block: BlockId| body.statements[cx.body.terminator(block)?.index()].instruction();
    // A `catchret` goes on in the funclet around its `catchswitch`.
    let resumed_in = |block: BlockId| {
        let View::CatchReturn { pad, .. } = ending(block)?.view() else { return None };
        let switch = funclets.nesting.parent(funclets.nest_named_by(body, pad)?);
        Some((*cx.cfg.successors(block).first()?, funclets.pad(funclets.nesting.parent(switch))?))
    };
    let opened = |block: BlockId| match openings[block.index()] {
        Opening::Pad(pad) if is_funclet(pad) => Some((block, pad)),
        _ => None,
    };
    let mut pending: Vec<_> = reachable().filter_map(opened).chain(reachable().filter_map(resumed_in)).collect();
    let mut pads = vec![None; cx.cfg.block_count()];
    while let Some((block, pad)) = pending.pop() {
        if pads[block.index()].is_some() {
            continue;
        }
        pads[block.index()] = Some(pad);
        if ending(block).is_some_and(|last| !matches!(last.view(), View::CatchReturn { .. })) {
            let plain = cx.cfg.successors(block).iter().filter(|next| matches!(openings[next.index()], Opening::Plain));
            pending.extend(plain.map(|&next| (next, pad)));
        }
    }
    pads
}

fn missing_bundle(site: Site<'_>, pad: Site<'_>) -> Diagnostic {
    let bundle = format!("\"funclet\"(token {})", pad.name());
    let message = format!("this call is within `{}`, so it needs the bundle `{bundle}`", pad.name());
    let Some(call) = site.instruction.call() else {
        return Diagnostic::new(Code::ExceptionHandling, site.span(), message);
    };
    let end = call.attributes.iter().map(|placed| placed.span.end).fold(call.arguments_span.end, u32::max);
    let rewrite = match call.bundles.last() {
        Some(last) => Rewrite::replacing(Span::at(last.span.end), format!(", {bundle}")),
        None => Rewrite::replacing(Span::at(end), format!(" [ {bundle} ]")),
    };
    Diagnostic::new(Code::ExceptionHandling, call.callee.span, message)
        .related(pad.span(), "the funclet begins here")
        .with_fix(Fix::new(format!("Add `{bundle}`"), rewrite))
}
