//! What profiles attach to instructions: `!prof`, `!memprof` and `!callsite`.

use super::nodes::{Judged, Nodes, Tuple, integer, text};
use crate::llvm::model::Type;
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::opcodes::Opcode::*;
use crate::llvm::tables::releases::REFEREE;
use crate::llvm::tables::restrictions::{
    MEMORY_PROFILES, NEWEST_METADATA, PROFILE_KINDS, PROFILE_LOSERS, WEIGHT_ORIGINS,
};

/// The kind of value profile that any instruction may have. The lower ones are for calls.
const VTABLE_TARGETS: u128 = 2;
const WEIGHED: &str = "only a branch, a `select` or a call has branch weights";

pub fn check(site: Site<'_>, node: Tuple<'_>) -> Judged {
    let name = node.parts.first().and_then(text);
    let may_stand_alone = name == Some(b"unknown") && may_be_unknown(site.checker);
    let Some(name) = name.filter(|_| node.parts.len() >= 2 || may_stand_alone) else {
        return node.require(false, "`!prof` holds a name such as `!\"branch_weights\"`, and then its values");
    };
    match name {
        b"branch_weights" => check_weights(site, node),
        _ if !site.checker.enforces(PROFILE_KINDS) => Ok(()),
        b"VP" => check_values(site, node),
        b"unknown" => {
            node.require(
                matches!(site.instruction.opcode, Br | Switch | IndirectBr | CallBr | Invoke | Select | Call),
                WEIGHED,
            )?;
            check_unknown(site.checker, node)
        }
        _ => node.require(
            site.checker.producer() > Some(REFEREE) || site.checker.source.options.release > Some(REFEREE),
            "an instruction's `!prof` begins with `!\"branch_weights\"` or `!\"VP\"`",
        ),
    }
}

pub fn may_be_unknown(checker: Checker<'_>) -> bool {
    !checker.is_before(PROFILE_KINDS)
}

pub fn check_unknown(checker: Checker<'_>, node: Tuple<'_>) -> Judged {
    if !checker.enforces(PROFILE_LOSERS) {
        return node
            .require(node.parts.len() == 1 || !checker.is_before(PROFILE_LOSERS), "`!\"unknown\"` stands alone");
    }
    let is_named = matches!(node.parts, [_, pass] if text(pass).is_some_and(|pass| !pass.is_empty()));
    node.require(is_named, "`!\"unknown\"` is followed by one string, which names the pass that lost the profile")
}

fn check_weights(site: Site<'_>, node: Tuple<'_>) -> Judged {
    let has_origin = text(&node.parts[1]).is_some() && !site.checker.is_before(WEIGHT_ORIGINS);
    let weights = &node.parts[if has_origin { 2 } else { 1 }..];
    let labels = site.instruction.edges().iter().filter(|(_, target)| target.ty == Type::Label).count();
    let is_counted = match site.instruction.opcode {
        Br | Switch | IndirectBr | CallBr => weights.len() == labels,
        Invoke => matches!(weights.len(), 1 | 2),
        Select => weights.len() == 2,
        Call => weights.len() == 1,
        _ => return node.require(false, WEIGHED),
    };
    node.require(is_counted, "there must be one branch weight for each way that the instruction can go")?;
    weights.iter().try_for_each(|weight| node.require(integer(weight)?.is_some(), "a branch weight is an integer"))
}

fn check_values(site: Site<'_>, node: Tuple<'_>) -> Judged {
    const SHAPE: &str =
        "a value profile holds a kind from 0 to 2, a total, and one or more pairs of a value and a count";
    let [_, kind, _, pairs @ ..] = node.parts else { return node.require(false, SHAPE) };
    let Some((_, kind @ ..=VTABLE_TARGETS)) = integer(kind)? else { return node.require(false, SHAPE) };
    node.require(!pairs.is_empty() && pairs.len().is_multiple_of(2), SHAPE)?;
    let is_placed = kind == VTABLE_TARGETS || site.instruction.opcode.is_call();
    node.require(is_placed, "only a call has a value profile of the kind 0 or 1")
}

pub fn check_stack(stack: Tuple<'_>) -> Judged {
    const RULE: &str = "a call stack is one or more integers";
    stack.require(!stack.parts.is_empty(), RULE)?;
    stack.parts.iter().try_for_each(|frame| stack.require(integer(frame)?.is_some(), RULE))
}

pub fn check_allocation<'a>(checker: Checker<'_>, nodes: Nodes<'a>, node: Tuple<'a>) -> Judged {
    const ENTRY: &str = "an entry of `!memprof` holds a call stack, a string, and then only pairs of integers";
    node.require(!node.parts.is_empty(), "`!memprof` holds one or more entries")?;
    node.parts.iter().try_for_each(|part| {
        let entry = nodes.child(node, part, ENTRY)?;
        let [stack, behaviour, sizes @ ..] = entry.parts else { return entry.require(false, ENTRY) };
        check_stack(nodes.child(entry, stack, ENTRY)?)?;
        if !checker.enforces(MEMORY_PROFILES) {
            return Ok(());
        }
        // Before LLVM 22, more strings could follow the first.
        let strings = sizes.iter().take_while(|it| text(it).is_some() && !checker.enforces(NEWEST_METADATA)).count();
        entry.require(text(behaviour).is_some(), ENTRY)?;
        sizes[strings..].iter().try_for_each(|size| {
            let size = nodes.child(entry, size, ENTRY)?;
            let [context, bytes] = size.parts else { return size.require(false, ENTRY) };
            size.require(integer(context)?.is_some() && integer(bytes)?.is_some(), ENTRY)
        })
    })
}
