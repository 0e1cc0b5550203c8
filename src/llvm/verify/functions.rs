//! What a function's signature, calling convention and special parameters demand.

use super::{Body, Checked, Origin, Report, Site, Verifier, attributes, reserved};
use crate::ir::{Code, DefId, Diagnostic, Role};
use crate::llvm::model::{Global, Slot, Type, Value};
use crate::llvm::tables::opcodes::Opcode;

const RETURNING_NOTHING: &[&str] = &["amdgpu_kernel", "spir_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];
#[rustfmt::skip]
const NEVER_VARIADIC: &[&str] = &[
    "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device", "amdgpu_vs", "amdgpu_hs", "amdgpu_gs",
    "amdgpu_ps", "amdgpu_cs",
];

pub fn check_header(verifier: Verifier<'_>, function: &Global) -> Checked {
    let (Some(signature), name) = (function.signature(), &function.name) else { return Ok(()) };
    if reserved(name).is_some() {
        let span = function.name_span;
        demand!(function.is_declaration(), InvalidIntrinsic, span, "`@llvm.` names an intrinsic, which has no body");
        return Ok(());
    }
    let parameters = function.parameters.iter().map(|parameter| (&parameter.ty, parameter.span));
    for (ty, span) in parameters.chain([(&signature.result, function.ty.span)]) {
        demand!(!is_for_intrinsics(verifier, ty), InvalidType, span, "only an intrinsic can take or return `{ty}`");
    }
    if let Some(clause) = function.clause("personality").filter(|_| function.is_declaration()) {
        let message = "a function without a body has no personality";
        return Err(verifier.removable(Diagnostic::new(Code::ExceptionHandling, clause.span, message)));
    }

    let Some((convention, span)) = function.convention.map(|it| (it.name, it.span)) else { return Ok(()) };
    let returns_nothing = RETURNING_NOTHING.contains(&convention);
    let is_void = verifier.types.same(&signature.result, &Type::Void);
    demand!(is_void || !returns_nothing, InvalidGlobal, span, "a function that is `{convention}` must return `void`");
    if signature.variadic && (returns_nothing || NEVER_VARIADIC.contains(&convention)) {
        let message = format!("a function with variable arguments cannot be `{convention}`");
        return Err(verifier.removable(Diagnostic::new(Code::InvalidGlobal, span, message)));
    }
    if let ("x86_intrcc", Some(first)) = (convention, function.parameters.first()) {
        let is_by_value = attributes::find(&function.attributes, Slot::Parameter(0), "byval").is_some();
        demand!(is_by_value, InvalidAttribute, first.span, "an interrupt handler's first parameter must be `byval`");
    }
    Ok(())
}

pub fn is_for_intrinsics(verifier: Verifier<'_>, ty: &Type) -> bool {
    matches!(verifier.types.resolve(ty), Type::Token | Type::Metadata | Type::X86Amx)
}

pub fn check_body(body: &Body<'_>, report: &mut Report<'_>) {
    let Some(header) = body.header else { return };
    report.add(check_naked(body, header));
    for placed in header.attributes.iter().filter(|it| it.attribute.keyword() == Some("swifterror")) {
        if let Slot::Parameter(index) = placed.slot {
            report.add(check_swift_error(body, DefId(index)));
        }
    }
    for site in body.sites().filter(|site| site.instruction.opcode == Opcode::Alloca) {
        if let (Some(word), Some(def)) = (site.instruction.word("swifterror"), body.cx.body[site.id].def) {
            report.add(check_swift_slot(site, word.span).and_then(|()| check_swift_error(body, def)));
        }
    }
}

/// A naked function has no prologue to fetch its parameters.
fn check_naked(body: &Body<'_>, header: &Global) -> Checked {
    let is_naked = attributes::OfFunction::new(body.verifier, &header.attributes).find("naked").is_some();
    if !is_naked || !body.verifier.enforces(20) {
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

fn check_swift_slot(alloca: Site<'_>, span: crate::text::Span) -> Checked {
    let holds_pointer = alloca.instruction.ty.as_ref().is_none_or(|it| alloca.verifier.types.is_pointer(&it.ty));
    let is_single = alloca.instruction.operands.iter().all(|count| count.value.integer() == Some(1));
    demand!(holds_pointer && is_single, InvalidOperand, span, "a `swifterror` slot holds a single pointer");
    Ok(())
}

/// The slot may become a register, so its address must not escape.
fn check_swift_error(body: &Body<'_>, def: DefId) -> Checked {
    let cx = body.cx;
    for &id in cx.uses_of(def).iter().filter(|&&id| cx.body[id].role != Role::Described) {
        let Some(user) = body.site(cx.body[id].inst).map(|site| site.instruction) else { continue };
        let position = user.operands.iter().position(|it| matches!(it.value, Value::Local(own) if own == id));
        let is_allowed = match (user.opcode, user.call(), position) {
            (Opcode::Load, ..) | (Opcode::Store, _, Some(1)) | (_, Some(_), None) => true,
            (_, Some(call), Some(index)) => {
                attributes::find(&call.attributes, Slot::Parameter(index as u32), "swifterror").is_some()
                    || matches!(&call.callee.value, Value::Global(key)
                        if body.verifier.types.global(key).is_none_or(|callee| callee.has_swift_error))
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

/// Whether a value may be a slot that is marked with `word`, by its `alloca` or as a parameter.
pub fn may_be_slot(body: &Body<'_>, origin: Origin<'_>, word: &str) -> bool {
    match origin {
        Origin::Result(site) if site.instruction.opcode == Opcode::Alloca => site.instruction.word(word).is_some(),
        Origin::Parameter(index) if word == "swifterror" => {
            body.header.is_none_or(|it| attributes::find(&it.attributes, Slot::Parameter(index), word).is_some())
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_signature_suits_its_function() {
        check(
            "
            declare void @a(metadata)
            ;               ^^^^^^^^ error: invalid-type only an intrinsic
            declare void @llvm.mine(metadata)
            declare fastcc void @b(...)
            ;       ^^^^^^ error: invalid-global variable arguments
            declare spir_kernel i32 @c()
            ;       ^^^^^^^^^^^ error: invalid-global must return `void`
            define void @llvm.d() {
            ;           ^^^^^^^ error: invalid-intrinsic no body
              ret void
            }",
        );
    }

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
