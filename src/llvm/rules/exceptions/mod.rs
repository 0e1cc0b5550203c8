//! Pads, the edges that may lead to them, and the personality that interprets them.

mod edges;
mod funclets;
mod opening;
mod pads;
mod personality;
mod runtime_calls;
mod unwinding;

use edges::check_edges;
use funclets::Funclets;
use opening::{Opening, opening};
use pads::{check_exception_type, check_pad, check_token};
use personality::check_personality;

use super::body::Body;
use crate::llvm::tables::opcodes::Opcode::{self, *};

pub fn check(body: &Body<'_>) {
    let checker = body.checker;
    let unwinds = |opcode: Opcode| opcode.is_pad() || matches!(opcode, Invoke | Resume | CatchRet | CleanupRet);
    if !body.sites().any(|site| unwinds(site.instruction.opcode)) {
        return;
    }
    let needy = body.sites().find(|site| site.instruction.opcode.is_pad() || site.instruction.opcode == Resume);
    if let (Some(header), Some(site)) = (body.header, needy) {
        checker.report(check_personality(site, header));
    }
    let openings: Vec<Opening<'_>> = body.cx.cfg.blocks().map(|block| opening(body, block)).collect();
    let mut exception = None;
    for site in body.sites() {
        let outcome = check_pad(site, &openings)
            .and_then(|()| check_exception_type(site, &mut exception))
            .and_then(|()| check_token(site))
            .and_then(|()| check_edges(site, &openings))
            .and_then(|()| funclets::check_uses(site));
        checker.report_within(site.span(), outcome);
    }
    let funclets = Funclets::new(body);
    if funclets.outwards().next().is_some() {
        unwinding::check(body, &funclets, &openings);
        runtime_calls::check(body, &funclets, &openings);
    }
}
