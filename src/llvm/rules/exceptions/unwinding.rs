//! Where an exception goes when it leaves a funclet.
//!
//! An unwind edge may leave any number of funclets, and then enters one pad. All edges that leave one funclet go to
//! the same place, and following them never leads back.

use rustc_hash::{FxHashMap, FxHashSet};

use super::funclets::Funclets;
use super::opening::Opening;
use crate::flow::{Id, NestId};
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Edge, Value};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode::*;
use crate::llvm::tables::protocols::NEVER_UNWINDING;
use crate::text::Span;

#[derive(Clone, Copy)]
struct Unwind<'a> {
    site: Site<'a>,
    /// Of the label, or else of the opcode.
    span: Span,
    from: NestId,
    /// [`NestId::OUTSIDE`] for the caller.
    to: NestId,
}

pub fn check<'a>(body: &'a Body<'a>, funclets: &Funclets<'a>, openings: &[Opening<'a>]) {
    let checker = body.checker;
    let edges: Vec<Unwind<'a>> = body.sites().filter_map(|site| unwind(site, funclets, openings)).collect();
    // A pad that names the wrong parent makes every edge to it wrong, and then the rest would follow from that.
    let mut blamed = FxHashSet::default();
    for &edge in &edges {
        let outcome = check_entry(edge, funclets);
        if outcome.is_err() && !blamed.contains(&edge.to) {
            blamed.insert(edge.to);
            checker.report_within(edge.site.span(), outcome);
        }
    }
    if blamed.is_empty() {
        let exits = agreed_exits(&edges, funclets);
        check_circles(&exits, funclets);
    }
}

fn unwind<'a>(site: Site<'a>, funclets: &Funclets<'a>, openings: &[Opening<'a>]) -> Option<Unwind<'a>> {
    let instruction = site.instruction;
    let from = match instruction.opcode {
        CatchSwitch => funclets.nest_of(site)?,
        CleanupRet => funclets.nest_named_by(site.body, instruction.token()?)?,
        Invoke => match instruction.call()?.bundle("funclet") {
            Some(bundle) => funclets.nest_named_by(site.body, bundle.operands.first()?)?,
            None => NestId::OUTSIDE,
        },
        _ => return None,
    };
    let maker = funclets.pad(from).map(|pad| pad.instruction.opcode);
    if matches!((instruction.opcode, maker), (CleanupRet, Some(CatchPad | CatchSwitch)) | (Invoke, Some(CatchSwitch))) {
        return None;
    }
    let Some((_, label)) = instruction.edges().into_iter().find(|(edge, _)| *edge == Edge::Unwind) else {
        return Some(Unwind { site, span: instruction.opcode_span, from, to: NestId::OUTSIDE });
    };
    let Value::Local(id) = label.value else { return None };
    match openings[site.body.cx.block_named_by(id)?.index()] {
        Opening::Pad(pad) if pad.instruction.opcode != CatchPad => {
            Some(Unwind { site, span: label.span, from, to: funclets.nest_of(pad)? })
        }
        _ => None,
    }
}

fn check_entry(edge: Unwind<'_>, funclets: &Funclets<'_>) -> Checked {
    let Unwind { site, span, from, to } = edge;
    let Some(pad) = funclets.pad(to).filter(|_| !is_only_a_mark(site)) else { return Ok(()) };
    let around = funclets.nesting.parent(to);
    let message = match funclets.pad(around) {
        _ if funclets.nesting.contains(to, from) => {
            format!("this exception arises within `{}`, so that pad cannot handle it", pad.name())
        }
        Some(parent) if around == from && site.instruction.opcode == CleanupRet => {
            format!("`cleanupret` leaves `{}`, so it cannot unwind to a pad within it", parent.name())
        }
        Some(parent) if !funclets.nesting.contains(around, from) => format!(
            "`{}` lies within `{}`, and this `{}` does not: an unwind edge enters only one pad",
            pad.name(),
            parent.name(),
            site.instruction.opcode.name()
        ),
        _ => return Ok(()),
    };
    let mut error = Diagnostic::new(Code::ExceptionHandling, span, message).related(pad.span(), "the pad is here");
    if from == NestId::OUTSIDE {
        error = error.label("an `invoke` is within the pad that its `\"funclet\"` bundle names");
    }
    Err(error.into())
}

/// An `invoke` of an intrinsic that never unwinds only marks a place, and may name any pad.
fn is_only_a_mark(site: Site<'_>) -> bool {
    let Some(name) = site.intrinsic() else { return false };
    let is_unwinding = OfCall::new(site).is_some_and(|call| call.has_written("nounwind") == Some(false));
    NEVER_UNWINDING.contains(&name) || !is_unwinding
}

/// The first edge out of each pad whose edges agree. It reports those that do not.
fn agreed_exits<'a>(edges: &[Unwind<'a>], funclets: &Funclets<'a>) -> FxHashMap<NestId, Unwind<'a>> {
    let nesting = &funclets.nesting;
    let mut within: FxHashMap<NestId, Vec<Unwind<'a>>> = FxHashMap::default();
    edges.iter().for_each(|&edge| within.entry(edge.from).or_default().push(edge));
    let mut exits = FxHashMap::default();
    for (nest, pad) in funclets.outwards() {
        let parent = nesting.parent(nest);
        let opcode = pad.instruction.opcode;
        let mut leaving = within.remove(&nest).unwrap_or_default();
        leaving.retain(|edge| nesting.parent(edge.to) != nest);
        leaving.sort_by_key(|edge| edge.site.id);
        let of_switch = within.get(&parent).and_then(|edges| edges.first()).filter(|_| opcode == CatchPad);
        let Some(&first) = of_switch.or(leaving.first()) else { continue };
        if let Some(&other) = leaving.iter().find(|edge| edge.to != first.to) {
            pad.checker.report_within(other.site.span(), Err(disagreement(pad, first, other, funclets).into()));
        } else if opcode != CatchPad {
            exits.insert(nest, first);
            // A `catchswitch` cannot say that it never unwinds, so `to caller` may mean that.
            if opcode == CleanupPad || first.to != NestId::OUTSIDE {
                within.entry(parent).or_default().push(first);
            }
        }
    }
    exits
}

fn disagreement(pad: Site<'_>, first: Unwind<'_>, other: Unwind<'_>, funclets: &Funclets<'_>) -> Diagnostic {
    let cx = pad.body.cx;
    let [wanted, actual] = [first, other].map(|edge| match funclets.pad(edge.to) {
        Some(pad) => format!("`{}`", cx.show_block(cx.body[pad.id].block)),
        None => "the caller".to_owned(),
    });
    let model = if pad.instruction.opcode == CatchPad { "its `catchswitch` unwinds" } else { "another edge leaves it" };
    let message = format!("this unwinds out of `{}` to {actual}, but {model} to {wanted}", pad.name());
    Diagnostic::new(Code::ExceptionHandling, other.span, message).related(first.span, "all must go where this does")
}

/// Pads with one parent may not unwind to each other in a circle.
fn check_circles(exits: &FxHashMap<NestId, Unwind<'_>>, funclets: &Funclets<'_>) {
    let nesting = &funclets.nesting;
    let to_sibling = |nest: NestId| exits.get(&nest).filter(|edge| nesting.parent(edge.to) == nesting.parent(nest));
    let mut reached_from: FxHashMap<NestId, NestId> = FxHashMap::default();
    for (start, _) in funclets.outwards() {
        let mut nest = start;
        while !reached_from.contains_key(&nest) {
            reached_from.insert(nest, start);
            let Some(edge) = to_sibling(nest) else { break };
            if reached_from.get(&edge.to) == Some(&start)
                && let Some((one, other)) = funclets.pad(nest).zip(funclets.pad(edge.to))
            {
                let message =
                    format!("`{}` unwinds to `{}`, from which unwinding leads back to it", one.name(), other.name());
                let error = Diagnostic::new(Code::ExceptionHandling, edge.span, message);
                one.checker.report_within(edge.site.span(), Err(error.into()));
            }
            nest = edge.to;
        }
    }
}
