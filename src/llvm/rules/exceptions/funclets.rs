//! How a function's funclets lie within each other, and what may be done with their tokens.

use rustc_hash::FxHashMap;

use crate::flow::{Id, NestId, Nesting};
use crate::ir::{Code, Diagnostic, InstId};
use crate::llvm::model::{Operand, Value};
use crate::llvm::rules::body::{Body, Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode::*;

/// The `catchswitch`es, `catchpad`s and `cleanuppad`s whose chain of parents ends at `none`.
#[derive(Default)]
pub struct Funclets<'a> {
    pub nesting: Nesting,
    /// In the order of their nests, so that each comes after its parent.
    pads: Vec<Site<'a>>,
    /// `None` for a pad whose chain is unknown or wrong.
    nests: FxHashMap<InstId, Option<NestId>>,
}

impl<'a> Funclets<'a> {
    /// Reports the pads that lie within themselves.
    pub fn new(body: &'a Body<'a>) -> Funclets<'a> {
        let mut funclets = Funclets::default();
        for pad in body.sites().filter(|site| matches!(site.instruction.opcode, CatchSwitch | CatchPad | CleanupPad)) {
            funclets.add_with_parents(pad);
        }
        funclets
    }

    pub fn nest_of(&self, pad: Site<'_>) -> Option<NestId> {
        *self.nests.get(&pad.id)?
    }

    pub fn nest_named_by(&self, body: &Body<'_>, token: &Operand) -> Option<NestId> {
        self.nest_of(body.origin(token).result()?)
    }

    /// `None` for what lies outside all funclets.
    pub fn pad(&self, nest: NestId) -> Option<Site<'a>> {
        self.pads.get(nest.index().checked_sub(1)?).copied()
    }

    /// Each pad after those within it.
    pub fn outwards(&self) -> impl Iterator<Item = (NestId, Site<'a>)> {
        self.pads.iter().enumerate().rev().map(|(index, &pad)| (NestId::new(index + 1), pad))
    }

    fn add_with_parents(&mut self, mut pad: Site<'a>) {
        let mut chain: Vec<Site<'a>> = Vec::new();
        let mut outer = loop {
            if let Some(&known) = self.nests.get(&pad.id) {
                // LLVM looks for circles only from one `cleanuppad` to the next.
                let circle = chain.iter().position(|inner| inner.id == pad.id).map(|start| &chain[start..]);
                if circle.is_some_and(|pads| pads.iter().all(|it| it.instruction.opcode == CleanupPad)) {
                    pad.checker.report_within(pad.span(), check_circle(pad));
                }
                break known;
            }
            self.nests.insert(pad.id, None);
            chain.push(pad);
            let Some(token) = pad.instruction.token() else { break None };
            match (pad.instruction.opcode, pad.body.origin(token)) {
                (CatchPad, Origin::Result(parent)) if parent.instruction.opcode == CatchSwitch => pad = parent,
                (CatchPad, _) => break None,
                (_, Origin::Result(parent)) if is_funclet(parent) => pad = parent,
                _ => break matches!(token.value, Value::None).then_some(NestId::OUTSIDE),
            }
        };
        for pad in chain.into_iter().rev() {
            outer = outer.map(|parent| self.nesting.add(parent));
            self.pads.extend(outer.map(|_| pad));
            self.nests.insert(pad.id, outer);
        }
    }
}

pub fn is_funclet(site: Site<'_>) -> bool {
    matches!(site.instruction.opcode, CatchPad | CleanupPad)
}

fn check_circle(pad: Site<'_>) -> Checked {
    let cx = pad.body.cx;
    // In code that can be reached, one of the pads is used before its definition, and is reported for that.
    let is_reported = cx.dominators.is_reachable(cx.body[pad.id].block);
    let span = pad.instruction.token().map_or(pad.span(), |token| token.span);
    demand!(is_reported, ExceptionHandling, span, "by way of this parent, `{}` lies within itself", pad.name());
    Ok(())
}

/// A funclet's token goes only to calls, to the pads within it, and to the instruction that ends it.
pub fn check_uses(pad: Site<'_>) -> Checked {
    if !is_funclet(pad) {
        return Ok(());
    }
    for (span, user) in pad.users() {
        let is_parent = user.instruction.token().is_some_and(|token| token.span == span);
        // A phi or a `select` of tokens is an error of its own.
        if !is_parent && !matches!(user.instruction.opcode, Call | Invoke | CleanupPad | Phi | Select) {
            let name = user.instruction.opcode.name();
            let message = format!("`{}` is the token of a funclet, which `{name}` cannot take", pad.name());
            return Err(Diagnostic::new(Code::ExceptionHandling, span, message).into());
        }
    }
    Ok(())
}
