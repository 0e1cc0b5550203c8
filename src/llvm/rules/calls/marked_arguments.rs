//! Where an `inalloca`, a `swifterror` or an `immarg` argument may come from, whether the call or its callee says so.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Call, Operand, Slot, Type, View, find_attribute};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::intrinsics::may_be_literal;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;

/// A chain of casts and offsets is followed no further, so that many long ones still take linear time.
const LONGEST_CHAIN: usize = 64;

pub fn check(site: Site<'_>, call: &Call) -> Checked {
    let (Some(attributes), Some((_, fixed))) = (OfCall::new(site), site.result_and_fixed_count()) else {
        return Ok(());
    };
    let arguments = site.instruction.arguments();
    for name in ["inalloca", "swifterror"] {
        let mut marked = attributes.arguments_with(name).into_iter().filter(|&index| index < fixed);
        if let Some(index) = marked.find(|&index| !may_be_slot(site, &arguments[index], name)) {
            return Err(wrong_slot(site, call, index, name));
        }
    }
    // LLVM has its own list for each intrinsic that it knows, and no ordinary function has any.
    if site.intrinsic().is_none() {
        return Ok(());
    }
    let declared: Vec<usize> = attributes.declared("immarg").map(|(index, _)| index).collect();
    let is_missing = |index: usize| index < fixed && declared.binary_search(&index).is_err();
    let mut written = call.attributes.iter().filter(|placed| placed.attribute.keyword() == Some("immarg"));
    if let Some(placed) = written.find(|placed| placed.slot.parameter().is_some_and(is_missing))
        && attributes.direct_callee().is_some()
    {
        let message = "`immarg` needs the callee's parameter to be `immarg` too";
        return Err(site.checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message)));
    }
    for argument in declared.iter().filter_map(|&index| arguments.get(index)) {
        let is_number = may_be_literal(site, argument);
        demand!(
            is_number,
            InvalidIntrinsic,
            argument.span,
            "this argument is `immarg`, so it must be a literal number"
        );
    }
    if declared.is_empty() {
        return Ok(());
    }
    attributes.declared("range").try_for_each(|(index, range)| check_range(site, &arguments[index], range.arguments()))
}

fn check_range(site: Site<'_>, argument: &Operand, range: &[Argument]) -> Checked {
    let [Argument::Type(Type::Integer(bits @ ..127)), Argument::Number(Some(low)), Argument::Number(Some(end))] = range
    else {
        return Ok(());
    };
    let above_low = |value: i128| value.wrapping_sub(*low).rem_euclid(1 << bits);
    let is_within = argument.value.integer().is_none_or(|value| above_low(value) < above_low(*end));
    demand!(
        is_within || !site.checker.enforces(restrictions::IMMEDIATE_RANGES),
        InvalidIntrinsic,
        argument.span,
        "this argument must be at least {low} and below {end}"
    );
    Ok(())
}

/// Whether a value may be a slot that is marked with `word`, by its `alloca` or as a parameter.
fn may_be_slot(user: Site<'_>, argument: &Operand, word: &str) -> bool {
    let body = user.body;
    let mut chain = std::iter::successors(Some(body.origin(argument)), |origin| {
        let instruction = origin.result()?.instruction;
        match instruction.view() {
            View::ElementPointer { base, .. } if instruction.word("inbounds").is_some() => Some(body.origin(base)),
            View::Cast { from, .. } if matches!(instruction.opcode, Opcode::BitCast | Opcode::AddrSpaceCast) => {
                Some(body.origin(from))
            }
            _ => None,
        }
    });
    match chain.by_ref().take(LONGEST_CHAIN).last() {
        _ if chain.next().is_some() => true,
        Some(Origin::Result(site)) if site.instruction.opcode == Opcode::Alloca => {
            site.instruction.word(word).is_some()
        }
        Some(Origin::Parameter(index)) if word == "swifterror" => {
            body.header.is_none_or(|it| find_attribute(&it.attributes, Slot::Parameter(index), word).is_some())
        }
        Some(Origin::Result(_) | Origin::Constant) => word != "swifterror",
        _ => true,
    }
}

fn wrong_slot(site: Site<'_>, call: &Call, index: usize, name: &str) -> Box<Diagnostic> {
    if let Some(placed) = find_attribute(&call.attributes, Slot::Parameter(index as u32), name) {
        let message = format!("`{name}` needs a value that is defined as `{name}` too");
        return site.checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message));
    }
    let callee = site.checker.source.excerpt(call.callee.span);
    let message = format!("`{callee}` takes this as `{name}`, so it must be a value that is defined as `{name}` too");
    Diagnostic::new(Code::InvalidCall, site.instruction.arguments()[index].span, message).into()
}
