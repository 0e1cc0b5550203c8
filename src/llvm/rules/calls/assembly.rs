//! A call of inline assembly against its constraints.

use std::ops::Range;

use crate::ir::{Code, Diagnostic};
use crate::llvm::edit::add_element_type;
use crate::llvm::literals::inline_asm::Constraints;
use crate::llvm::model::{Call, InlineAsm, Slot, Type, find_attribute};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::restrictions;
use crate::llvm::typing::call_signature;
use crate::rules::wording::counted;
use crate::text::Span;

pub fn check(site: Site<'_>, call: &Call, code: &InlineAsm) -> Checked {
    let types = site.checker.types;
    let instruction = site.instruction;
    let whole = code.constraints_span;
    let is_verbatim = whole.len() as usize == code.constraints.len() + 2;
    let place = |range: Range<usize>| if is_verbatim { Span::from(range).shifted(whole.start + 1) } else { whole };
    let constraints = Constraints::parse(&code.constraints)
        .map_err(|error| Diagnostic::new(Code::InvalidCall, place(error.range), error.message))?;

    let signature = call_signature(types, instruction);
    let result = &signature.result;
    let span = instruction.ty.as_ref().map_or(whole, |written| written.span);
    demand!(!signature.variadic, InvalidCall, span, "inline assembly cannot take variable arguments");
    let outputs = constraints.result_count();
    let is_returned = match (outputs, types.structure(result)) {
        _ if types.is_unknown(result) => true,
        (0, _) => *result == Type::Void,
        (1, structure) => structure.is_none() && !matches!(types.resolve(result), Type::Named(_)),
        (_, structure) => structure.is_some_and(|it| it.fields.len() == outputs),
    };
    demand!(
        is_returned,
        InvalidCall,
        span,
        "the constraints give {}, which `{result}` cannot hold",
        counted(outputs, "output")
    );
    let wanted = constraints.argument_count();
    let given = instruction.arguments().len();
    demand!(
        wanted == given,
        InvalidCall,
        whole,
        "these constraints take {}, but the call passes {given}",
        counted(wanted, "argument")
    );

    for ((index, argument), constraint) in (0..).zip(instruction.arguments()).zip(constraints.arguments()) {
        let element = find_attribute(&call.attributes, Slot::Parameter(index), "elementtype");
        let problem = match (constraint.indirect, element) {
            (true, _) if !types.is_pointer(&argument.ty) => "has a `*`, so this must be a pointer",
            (true, None) => "has a `*`, so this needs `elementtype(...)`",
            (false, Some(_)) => "has no `*`, so this takes no `elementtype`",
            _ => continue,
        };
        let error = Diagnostic::new(Code::InvalidCall, argument.whole_span(), format!("its constraint {problem}"));
        let fixes = Vec::from_iter(add_element_type(argument).filter(|_| element.is_none()));
        let error = error.fixed_by(move |_, _| fixes.clone());
        return Err(error.related(place(constraint.range.clone()), "the constraint").into());
    }

    let is_branch = instruction.opcode == Opcode::CallBr;
    demand!(
        !(is_branch && code.may_unwind),
        InvalidCall,
        call.callee.span,
        "the assembly of a `callbr` cannot `unwind`"
    );
    // The first destination is where the assembly falls through to.
    let destinations = if is_branch { instruction.edges().len().saturating_sub(1) } else { 0 };
    demand!(
        constraints.label_count() == destinations || !site.checker.enforces(restrictions::LABEL_CONSTRAINTS),
        InvalidCall,
        whole,
        "each indirect destination of a `callbr` has one `!i`, but here are {} for {}",
        counted(constraints.label_count(), "label constraint"),
        counted(destinations, "destination")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_call_matches_its_constraints() {
        check(
            r#"
            define void @f(ptr %p) {
              %a = call { i8, i8 } asm "", "=r,=r,*m,~{memory}"(ptr elementtype(i8) %p)
              %b = call i8 asm "", "r,=r"(i8 1)
              ;                       ^^ error: invalid-call outputs must come before
              %c = call i8 asm "", "r"(i8 1)
              ;         ^^ error: invalid-call 0 outputs
              call void asm "", "r"()
              ;                 ^^^ error: invalid-call take 1 argument
              call void asm "", "*m"(ptr %p)
              ;                      ^^^^^^ error: invalid-call elementtype
              callbr void asm "", ""() to label %end [label %end]
              ;                   ^^ error: invalid-call 1 destination
            end:
              ret void
            }"#,
        );
    }
}
