//! Values whose uses are limited: `swifterror` slots, and the parameters of a `naked` function.

use super::attributes::{self, OfCall};
use super::body::{Body, Site};
use super::verdict::Checked;
use crate::ir::{DefId, Role};
use crate::llvm::model::{Global, Slot, Value, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;
use crate::text::Span;

pub fn check(body: &Body<'_>) {
    let checker = body.checker;
    let Some(header) = body.header else { return };
    checker.report(check_naked(body, header));
    for placed in header.attributes.iter().filter(|it| it.attribute.keyword() == Some("swifterror")) {
        if let Slot::Parameter(index) = placed.slot {
            checker.report(check_swift_error(body, DefId(index)));
        }
    }
    for site in body.sites().filter(|site| site.instruction.opcode == Opcode::Alloca) {
        if let (Some(word), Some(def)) = (site.instruction.word("swifterror"), body.cx.body[site.id].def) {
            checker.report(check_swift_slot(site, word.span).and_then(|()| check_swift_error(body, def)));
        }
    }
}

/// A naked function has no prologue to fetch its parameters.
fn check_naked(body: &Body<'_>, header: &Global) -> Checked {
    let is_naked = attributes::OfFunction::new(body.checker, &header.attributes).find("naked").is_some();
    if !is_naked || !body.checker.enforces(restrictions::NAKED_PARAMETERS) {
        return Ok(());
    }
    let cx = body.cx;
    for def in (0..header.parameters.len() as u32).map(DefId) {
        for read in cx.uses_of(def).iter().map(|&id| cx.body[id]) {
            let is_read = matches!(read.role, Role::Operand | Role::Incoming(_));
            demand!(!is_read, InvalidOperand, read.span, "a `naked` function cannot read its parameters");
        }
    }
    Ok(())
}

fn check_swift_slot(alloca: Site<'_>, span: Span) -> Checked {
    let View::Alloca { ty, count, .. } = alloca.instruction.view() else { return Ok(()) };
    let holds_pointer = alloca.checker.types.is_pointer(&ty.ty);
    let is_single = count.is_none_or(|count| count.value.integer() == Some(1));
    let is_judged = alloca.checker.enforces(restrictions::SWIFT_SLOTS);
    demand!(
        (holds_pointer && is_single) || !is_judged,
        InvalidOperand,
        span,
        "a `swifterror` slot holds a single pointer"
    );
    Ok(())
}

/// The slot may become a register, so its address must not escape.
fn check_swift_error(body: &Body<'_>, def: DefId) -> Checked {
    let cx = body.cx;
    for &id in cx.uses_of(def).iter().filter(|&&id| cx.body[id].role != Role::Described) {
        let Some(site) = body.site(cx.body[id].inst) else { continue };
        let user = site.instruction;
        let is_allowed = match user.view() {
            View::Load { .. } => true,
            View::Store { pointer, .. } => matches!(pointer.value, Value::Local(own) if cx.def_of(own) == Some(def)),
            View::Call { arguments, .. } if user.opcode != Opcode::CallBr => {
                let position = arguments.binary_search_by_key(&cx.body[id].span.start, |it| it.span.start).ok();
                position.zip(OfCall::new(site)).is_none_or(|(index, call)| call.argument_may_have(index, "swifterror"))
            }
            _ => false,
        };
        demand!(
            is_allowed,
            InvalidOperand,
            cx.body[id].span,
            "`{}` can only be loaded from, stored to, or passed as `swifterror`",
            cx.show(def)
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn special_parameters_are_used_with_care() {
        check(
            "
            define ptr @a(ptr swifterror %e) {
              store ptr null, ptr %e
              ret ptr %e
              ;       ^^ error: invalid-operand can only be loaded
            }
            define i8 @b(i8 %n) naked {
              ret i8 %n
              ;      ^^ error: invalid-operand naked
            }",
        );
    }
}
