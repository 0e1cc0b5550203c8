//! `dangling-slot`: the address of a slot goes where the function's frame is gone.

use super::scene::Scene;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Argument, Attribute, Number, Operand, View, Word};
use crate::llvm::rules::attributes::{OfCall, OfFunction, declared_by};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode;

/// So many `insertvalue`s of a result are searched for an address.
const MOST_PARTS: usize = 16;

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    match site.instruction.opcode {
        Opcode::Ret => check_return(scene, site),
        Opcode::Call => check_tail_call(scene, site),
        _ => {}
    }
}

fn check_return<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    let View::Return { value: Some(value) } = site.instruction.view() else { return };
    let Some(slot) = scene.slot(value).or_else(|| slot_within(scene, value)) else { return };
    // The slots of a coroutine move to the heap.
    if scene.attributes.may_have("presplitcoroutine") {
        return;
    }
    let name = slot.name();
    let message = format!("this returns the address of `{name}`, whose memory the next call overwrites");
    let warning = Diagnostic::new(Code::DanglingSlot, value.span, message);
    scene.warn(site, warning.related(slot.span(), "it lives only until the function returns"));
}

/// A slot whose address is a part of a struct or an array.
fn slot_within<'a>(scene: &'a Scene<'a>, mut whole: &'a Operand) -> Option<Site<'a>> {
    let mut replaced: Vec<&[Number]> = Vec::new();
    while replaced.len() < MOST_PARTS {
        let View::InsertValue { aggregate, value, indices } = scene.body.origin(whole).result()?.instruction.view()
        else {
            return None;
        };
        let overlaps = |later: &&[Number]| later.iter().zip(indices).all(|(one, other)| one.value == other.value);
        if let Some(slot) = scene.slot(value).filter(|_| !replaced.iter().any(overlaps)) {
            return Some(slot);
        }
        replaced.push(indices);
        whole = aggregate;
    }
    None
}

fn check_tail_call<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    let Some(&Word { text: marker, span }) =
        site.instruction.words.iter().find(|it| matches!(it.text, "tail" | "musttail"))
    else {
        return;
    };
    let Some(call) = OfCall::new(site).filter(|call| !call.is_callee_unknown()) else { return };
    let harmless = ["byval", "readnone"].map(|name| call.arguments_with(name));
    let is_followed = |index: usize| harmless.iter().all(|positions| positions.binary_search(&index).is_err());
    let mut arguments = site.instruction.arguments().iter().enumerate();
    let given = arguments.find_map(|(index, it)| Some((it, scene.slot(it).filter(|_| is_followed(index))?)));
    let Some((argument, slot)) = given.filter(|_| uses_memory(site, call)) else { return };
    let name = slot.name();
    let message = format!(
        "`{marker}` promises that the callee uses no slot of its caller, so the optimiser drops the stores to `{name}`"
    );
    let warning = Diagnostic::new(Code::DanglingSlot, span, message)
        .related(argument.span, format!("the address of `{name}` is passed here"));
    scene.warn(site, *site.checker.removable(warning));
}

fn uses_memory(site: Site<'_>, call: OfCall<'_>) -> bool {
    if let Some(name) = site.intrinsic() {
        return name.starts_with("llvm.mem");
    }
    let written =
        site.instruction.call().into_iter().flat_map(|it| OfFunction::new(site.checker, &it.attributes).all());
    let declared = call.direct_callee().into_iter().flat_map(|it| declared_by(site.checker, it));
    let mut all = written.map(|(_, it)| it).chain(declared);
    !all.any(forswears_memory)
}

fn forswears_memory(attribute: &Attribute) -> bool {
    match (attribute.keyword(), attribute.arguments()) {
        (Some("memory"), [Argument::Word(access)]) => **access == *"none",
        (keyword, _) => keyword == Some("readnone"),
    }
}
