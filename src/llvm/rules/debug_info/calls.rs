//! The instructions that need a location, and those that may have a `!DIAssignID`.

use super::flaw::{Judge, diagnostic, with_fixes};
use super::locations::Located;
use super::repairs::remove_attachment;
use crate::ir::{Fix, Key, Rewrite};
use crate::llvm::model::{FunctionType, GlobalKind, GlobalSummary, Value};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::node_kinds::Kind;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::Releases;
use crate::llvm::tables::restrictions::INLINABLE_CALLEES;

pub fn check<'a>(judge: Judge<'a>, body: &'a Body<'a>, located: &Located<'_>) {
    let mut unlocated = Vec::new();
    for site in body.sites() {
        check_assignment(judge, site);
        if located.subprogram.is_some()
            && site.instruction.call().is_some()
            && site.instruction.location(judge.home.text).is_none()
        {
            unlocated.extend(inlinable_callee(judge, site).map(|callee| (site.span(), callee)));
        }
    }
    let Some(&(span, callee)) = unlocated.first() else { return };
    let message = format!("this call needs a `!dbg`, since `{callee}` has debug information and may be inlined here");
    let mut warning = diagnostic(span, message);
    for &(span, _) in unlocated.iter().skip(1).take(5) {
        warning = warning.related(span, "this call lacks one too");
    }
    let mut rewrite = Rewrite::default();
    for &(span, _) in &unlocated {
        located.near(span).into_iter().for_each(|near| rewrite.insert(span.end, format!(", !dbg {near}")));
    }
    let title = match unlocated.len() {
        1 => "Add the location of the code beside it".to_owned(),
        count => format!("Add locations to all {count} such calls of this function"),
    };
    judge.warn(warning.with_fix(Fix::new(title, rewrite)));
}

/// The function that a call names, if its locations would need the call's.
fn inlinable_callee<'a>(judge: Judge<'a>, site: Site<'a>) -> Option<&'a Key> {
    let Value::Global(key) = &site.instruction.call()?.callee.value else { return None };
    let callee = judge.checker.types.global(key).filter(|it| it.kind == GlobalKind::Function)?;
    let is_described = judge.home.numbered(callee.subprogram?).kind() == Kind::Subprogram;
    let is_inlinable =
        judge.release() < INLINABLE_CALLEES.0 || !(callee.is_declaration || is_replaceable(judge, callee));
    (is_described && is_inlinable && has_signature(site, judge.checker.types.function(&callee.ty)?)).then_some(key)
}

/// Whether the linker may take another definition.
fn is_replaceable(judge: Judge<'_>, function: &GlobalSummary) -> bool {
    matches!(function.linkage, "weak" | "linkonce") || (judge.is_interposing && !function.is_dso_local)
}

/// Through another type, a call is as good as indirect.
fn has_signature(site: Site<'_>, signature: &FunctionType) -> bool {
    let types = site.checker.types;
    let Some((result, count)) = site.result_and_fixed_count() else { return false };
    let is_variadic = site.instruction.ty.as_ref().and_then(|it| types.function(&it.ty)).is_some_and(|it| it.variadic);
    let mut pairs = site.instruction.arguments().iter().zip(&signature.parameters);
    types.same(result, &signature.result)
        && (count, is_variadic) == (signature.parameters.len(), signature.variadic)
        && pairs.all(|(argument, parameter)| types.same(&argument.ty, parameter))
}

fn check_assignment(judge: Judge<'_>, site: Site<'_>) {
    let text = judge.home.text;
    let instruction = site.instruction;
    let is_intrinsic = |callee: &Value| matches!(callee, Value::Global(key) if reserved(&key.name).is_some());
    if matches!(instruction.opcode, Opcode::Alloca | Opcode::Store)
        || instruction.call().is_some_and(|call| is_intrinsic(&call.callee.value))
    {
        return;
    }
    if let Some(attachment) = instruction.attachments.iter().find(|it| it.kind_span.of(text) == b"!DIAssignID") {
        let message = "only an `alloca`, a `store` or a call of an intrinsic has a `!DIAssignID`";
        let warning = with_fixes(diagnostic(attachment.span(), message), [remove_attachment(text, attachment)]);
        judge.warn_in(Releases::since(16), warning);
    }
}
