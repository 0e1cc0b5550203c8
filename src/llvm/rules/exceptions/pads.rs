//! Where a pad stands, and what it is given.

use super::opening::Opening;
use crate::flow::BlockId;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Operand, Type, Value, View};
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode::{self, *};
use crate::llvm::tables::restrictions;
use crate::text::Span;

pub fn check_pad(site: Site<'_>, openings: &[Opening<'_>]) -> Checked {
    let pad = site.instruction;
    let cx = site.body.cx;
    let types = site.checker.types;
    if !pad.opcode.is_pad() {
        return Ok(());
    }
    let block = cx.body[site.id].block;
    let name = pad.opcode.name();
    let span = pad.opcode_span;
    let is_misplaced = match openings[block.0 as usize] {
        Opening::Pad(first) => first.id != site.id,
        // The shared rules know only the pads that end no block.
        _ => pad.opcode == CatchSwitch && cx.body[block].insts.iter().all(|id| !cx.body[id].broken),
    };
    demand!(!is_misplaced, ExceptionHandling, span, "`{name}` must come first in its block, after any phis");
    let is_entry = block == BlockId::ENTRY && matches!(openings[0], Opening::Pad(_));
    demand!(!is_entry, ExceptionHandling, span, "nothing can unwind to the entry block, so it cannot hold `{name}`");
    let View::LandingPad { clauses, .. } = pad.view() else { return Ok(()) };
    demand!(!pad.words.is_empty(), ExceptionHandling, span, "`landingpad` needs `cleanup`, a `catch` or a `filter`");
    for (clause, operand) in pad.words.iter().filter(|word| word.text != "cleanup").zip(clauses) {
        if types.is_pointer(&operand.ty) && !site.checker.enforces(restrictions::ARRAY_FILTERS) {
            continue;
        }
        let (is_right, wanted) = match clause.text {
            "catch" => (types.is_pointer(&operand.ty), "a pointer"),
            _ => (matches!(types.resolve(&operand.ty), Type::Array(_) | Type::Unknown), "an array"),
        };
        demand!(is_right, TypeMismatch, operand.whole_span(), "`{}` takes {wanted}, not `{}`", clause.text, operand.ty);
        let is_listed = clause.text == "catch" || is_filter(operand);
        demand!(
            is_listed,
            ExceptionHandling,
            operand.span,
            "`filter` takes an array of pointers, or `zeroinitializer`"
        );
    }
    Ok(())
}

/// LLVM reads `[]` as `poison`, and keeps an array of plain numbers in a form that no filter may have.
fn is_filter(list: &Operand) -> bool {
    let is_blank = |it: &Operand| matches!(it.value, Value::Undef);
    let is_plain = |it: &Operand| matches!(it.ty, Type::Integer(8 | 16 | 32 | 64)) && it.value.integer().is_some();
    let is_zero = |it: &Operand| it.value.integer() == Some(0);
    match &list.value {
        Value::Aggregate(_, parts) if parts.iter().all(is_plain) => !parts.is_empty() && parts.iter().all(is_zero),
        Value::Aggregate(_, parts) => !parts.iter().all(is_blank),
        Value::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
        other => !matches!(other, Value::Undef | Value::Poison),
    }
}

/// All of a function's landing pads give, and its `resume`s take, the type of the `first`.
pub fn check_exception_type<'a>(site: Site<'a>, first: &mut Option<(&'a Type, Span)>) -> Checked {
    let (ty, span) = match site.instruction.view() {
        View::LandingPad { ty, .. } => (&ty.ty, ty.span),
        View::Resume { exception } => (&exception.ty, exception.ty_span),
        _ => return Ok(()),
    };
    let (wanted, origin) = *first.get_or_insert((ty, span));
    if site.checker.types.same(ty, wanted) {
        return Ok(());
    }
    // Either may be the wrong one, so one error stands for the function.
    *first = Some((&Type::Unknown, span));
    let message = format!("this exception is `{ty}`, but the function's others are `{wanted}`");
    Err(Diagnostic::new(Code::ExceptionHandling, span, message).related(origin, "as here").into())
}

/// The operand after `within` or `from`.
pub fn check_token(site: Site<'_>) -> Checked {
    let (makers, wanted): (&[Opcode], _) = match site.instruction.opcode {
        CatchPad => (&[CatchSwitch], "a `catchswitch`"),
        CatchRet => (&[CatchPad], "a `catchpad`"),
        CleanupRet => (&[CleanupPad], "a `cleanuppad`"),
        CleanupPad | CatchSwitch => (&[CatchPad, CleanupPad], "`none`, a `catchpad` or a `cleanuppad`"),
        _ => return Ok(()),
    };
    let Some(token) = site.instruction.token() else { return Ok(()) };
    let is_right = match site.body.origin(token) {
        Origin::Unknown => true,
        Origin::Result(maker) => makers.contains(&maker.instruction.opcode),
        _ => makers.len() > 1 && matches!(token.value, Value::None),
    };
    demand!(is_right, ExceptionHandling, token.span, "`{}` needs {wanted} here", site.instruction.opcode.name());
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn funclets_name_their_own_kind() {
        check(
            "
            define void @f() personality ptr null {
              invoke void @f() to label %done unwind label %switch
            switch:
              %s = catchswitch within none [label %catch] unwind label %clean
            catch:
              %c = catchpad within %s []
              catchret from %c to label %done
            clean:
              %k = cleanuppad within none []
              cleanupret from %s unwind to caller
              ;               ^^ error: exception-handling needs a `cleanuppad`
            done:
              ret void
            }",
        );
    }
}
