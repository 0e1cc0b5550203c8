//! Convergence control tokens say which threads run a `convergent` call together.

mod regions;

use super::tokens::{Maker, maker, step};
use crate::flow::BlockId;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::Call;
use crate::llvm::rules::attributes::{OfCall, OfFunction};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::protocols::Step;
use crate::llvm::tables::restrictions;
use crate::text::Span;

const BUNDLE: &str = "convergencectrl";
const MAKERS: &[Step] = &[Step::Entry, Step::Anchor, Step::Loop];

/// A call that makes a token, takes one, or both.
#[derive(Clone, Copy)]
struct Controlled<'a> {
    site: Site<'a>,
    makes: Option<Step>,
    /// The token's maker, and where it is named.
    takes: Option<(Site<'a>, Span)>,
}

pub fn check(body: &Body<'_>) {
    let checker = body.checker;
    let calls = || body.sites().filter(|it| it.instruction.opcode != Opcode::CallBr);
    let calls = || calls().filter_map(|site| Some((site, site.instruction.call()?)));
    let is_controlled = |&(site, call): &(Site<'_>, &Call)| made_by(site).is_some() || call.bundle(BUNDLE).is_some();
    let Some((first, _)) = calls().find(is_controlled) else { return };
    if !checker.enforces(restrictions::CONVERGENCE_TOKENS) {
        return;
    }

    let mut controlled = Vec::new();
    let mut uncontrolled = None;
    let mut last_convergent: Option<Site<'_>> = None;
    for (site, call) in calls() {
        let block = body.cx.body[site.id].block;
        let above = last_convergent.filter(|earlier| body.cx.body[earlier.id].block == block);
        let is_convergent = made_by(site).map(|_| true).or_else(|| OfCall::new(site)?.has("convergent"));
        if is_controlled(&(site, call)) {
            let outcome = check_call(site, call, is_convergent, above);
            let takes = outcome.as_ref().ok().copied().flatten();
            controlled.push(Controlled { site, makes: made_by(site), takes });
            checker.report_within(site.span(), outcome.map(drop));
        } else if is_convergent == Some(true) {
            uncontrolled.get_or_insert((site, call));
        }
        if is_convergent == Some(true) {
            last_convergent = Some(site);
        }
    }
    let is_in_use = controlled.iter().any(|it| it.makes.is_some());
    if let Some((site, call)) = uncontrolled.filter(|_| is_in_use) {
        let message =
            format!("this function uses convergence tokens, so each `convergent` call needs a `\"{BUNDLE}\"` bundle");
        let error = Diagnostic::new(Code::InvalidCall, call.callee.span, message).related(first.span(), "as here");
        checker.report_within(site.span(), Err(error.into()));
    }
    regions::check(body, &controlled);
}

fn made_by(site: Site<'_>) -> Option<Step> {
    step(site).filter(|step| MAKERS.contains(step))
}

/// Gives the token that the call takes. `above` is the convergent call before it in its block.
fn check_call<'a>(
    site: Site<'a>,
    call: &Call,
    is_convergent: Option<bool>,
    above: Option<Site<'_>>,
) -> Checked<Option<(Site<'a>, Span)>> {
    let span = call.callee.span;
    let makes = made_by(site);
    let bundle = call.bundle(BUNDLE);
    if makes == Some(Step::Entry) {
        let header = site.body.header.map(|header| OfFunction::new(site.checker, &header.attributes));
        let may_be = header.is_none_or(|function| function.may_have("convergent"));
        demand!(may_be, InvalidIntrinsic, span, "only a `convergent` function has an entry token");
        let is_in_entry = site.body.cx.body[site.id].block == BlockId::ENTRY;
        demand!(is_in_entry, InvalidIntrinsic, span, "the entry token is made in the entry block");
    }
    match (makes, bundle) {
        (Some(Step::Entry | Step::Anchor), Some(bundle)) => {
            return fail(
                Code::InvalidIntrinsic,
                bundle.span,
                "an entry or an anchor starts afresh, and takes no token",
            );
        }
        (Some(Step::Loop), None) => {
            let message = format!("a loop's token comes from an outer one, so this needs a `\"{BUNDLE}\"` bundle");
            return fail(Code::InvalidIntrinsic, span, message);
        }
        _ => {}
    }
    if let (Some(Step::Entry | Step::Loop), Some(above)) = (makes, above) {
        let error =
            Diagnostic::new(Code::InvalidIntrinsic, span, "this must be the first convergent call of its block");
        return Err(error.related(above.span(), "this one is before it").into());
    }

    let Some([token]) = bundle.map(|bundle| &bundle.operands[..]) else { return Ok(None) };
    let takes = match maker(site, token, MAKERS) {
        Maker::Right(maker) => Some((maker, token.span)),
        Maker::Unknown => None,
        Maker::Wrong => {
            let message = "this must be the token of `@llvm.experimental.convergence.entry`, `anchor` or `loop`";
            return fail(Code::InvalidCall, token.span, message);
        }
    };
    let is_lenient = site.checker.source.options.release.is_none_or(|it| it > restrictions::LAST_WITH_CONVERGENT_USERS);
    demand!(
        is_lenient || is_convergent != Some(false),
        InvalidCall,
        token.span,
        "only a `convergent` call takes this token"
    );
    Ok(takes)
}
