//! `callbr` as it was: it named its destinations by their addresses, and had a result only on the default edge.

use rustc_hash::FxHashSet;

use crate::ir::{Name, UseId};
use crate::llvm::literals::inline_asm::Constraints;
use crate::llvm::model::{Call, Operand, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::relaxations::*;

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    if let Value::InlineAsm(code) = &call.callee.value {
        let has_labels = Constraints::parse(&code.constraints).is_ok_and(|it| it.label_count() > 0);
        site.checker.needs(has_labels, LABEL_CONSTRAINTS, code.constraints_span)?;
    }
    let (Opcode::CallBr, View::Call { arguments, targets, .. }) = (site.instruction.opcode, site.instruction.view())
    else {
        return Ok(());
    };
    check_destinations(site, arguments, targets)?;
    check_result(site)
}

fn check_destinations(site: Site<'_>, arguments: &[Operand], targets: &[Operand]) -> Checked {
    let Some(release) = site.checker.chosen_among(ADDRESSED_DESTINATIONS) else { return Ok(()) };
    let body = &site.body.cx.body;
    let label_in = |argument: &Operand| -> Option<Name> {
        let Value::BlockAddress(block) = &argument.value else { return None };
        Some(block.1.clone())
    };
    let passed: FxHashSet<Name> = arguments.iter().filter_map(label_in).collect();
    let mut seen = FxHashSet::default();
    for (index, target) in targets.iter().enumerate() {
        let Value::Local(at) = target.value else { continue };
        let label = &body[body[at].name];
        let is_new = seen.insert(label);
        site.checker.needs(!is_new, REPEATED_DESTINATIONS, target.span)?;
        // The first destination is where the assembly falls through to.
        demand!(
            index == 0 || passed.contains(label),
            InvalidCall,
            target.span,
            "in LLVM {release}, a `callbr` that may go here must pass `blockaddress(@{}, %{label})`",
            body.name
        );
    }
    Ok(())
}

fn check_result(site: Site<'_>) -> Checked {
    let cx = site.body.cx;
    let inst = &cx.body[site.id];
    let Some(def) = inst.def.filter(|_| !cx.is_open(inst.block)) else { return Ok(()) };
    let is_off_default = |at: UseId| {
        cx.point_of(at).is_some_and(|point| {
            let is_reached = cx.dominators.is_reachable(cx.block_at(point));
            is_reached && cx.is_available(def, point) && !cx.follows_first_edge(inst.block, point)
        })
    };
    let mut uses = cx.uses_of(def).iter();
    uses.try_for_each(|&at| site.checker.needs(is_off_default(at), INDIRECT_RESULTS, cx.body[at].span))
}
