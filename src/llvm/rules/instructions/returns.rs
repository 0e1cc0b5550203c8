//! A `ret` gives the type that its function states.

use std::cell::OnceCell;

use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::llvm::edit::{change_type, mender};
use crate::llvm::model::{Operand, Type, View};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::rules::verdict::Checked;

/// The type that all of a function's returns give, if they agree. It is worked out at the first wrong one.
pub type CommonType<'a> = OnceCell<Option<&'a Type>>;

pub fn check<'a>(site: Site<'a>, common: &CommonType<'a>) -> Checked {
    let Site { checker, instruction, body, .. } = site;
    let View::Return { value } = instruction.view() else {
        return Ok(());
    };
    let Some(header) = body.header else { return Ok(()) };
    let Some(signature) = header.signature() else { return Ok(()) };
    let wanted = &signature.result;
    let stated = header.ty.span;
    let given = value.map_or(&Type::Void, |value| &value.ty);
    if checker.types.same(given, wanted) {
        return Ok(());
    }
    let span = value.map_or(instruction.opcode_span, Operand::whole_span);
    let error = Diagnostic::new(
        Code::TypeMismatch,
        span,
        format!("this returns `{given}`, but the function returns `{wanted}`"),
    )
    .related(stated, format!("`{wanted}` is written here"));

    let all_agree = common.get_or_init(|| common_type(body)).is_some_and(|common| checker.types.same(common, given));
    let retype = all_agree.then(|| Fix {
        title: format!("Change type of the function's result to `{given}`"),
        ..change_type(stated, given)
    });
    let plain = match (&instruction.ty, checker.types.resolve(wanted).zero()) {
        (Some(void), Some(zero)) => {
            Some(Fix::new(format!("Return `{zero}`"), Rewrite::replacing(void.span, format!("{wanted} {zero}"))))
        }
        _ => (*wanted == Type::Void).then(|| Fix::new("Return nothing", Rewrite::replacing(span, "void"))),
    };
    let mend = value.map(|value| mender(checker.source, checker.types, value, wanted));
    let error = error.fixed_by(move |source, _| {
        mend.iter().flat_map(|mend| mend(source)).chain(retype.clone()).chain(plain.clone()).collect()
    });
    // If every return disagrees with the header, the header is the one mistake.
    Err(if all_agree { error.once_for(Key::new(Space::Global, header.name.clone())) } else { error }.into())
}

fn common_type<'a>(body: &'a Body<'a>) -> Option<&'a Type> {
    let types = body.checker.types;
    let given = body.sites().filter_map(|site| match site.instruction.view() {
        View::Return { value } => Some(value.map_or(&Type::Void, |value| &value.ty)),
        _ => None,
    });
    let mut known = given.filter(|ty| !types.is_unknown(ty));
    let first = known.next()?;
    known.all(|other| types.same(first, other)).then_some(first)
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn a_header_that_every_return_contradicts_is_one_error() {
        let before = "define void @f(i1 %c) {\n  br i1 %c, label %a, label %b\na:\n  ret i32 1\nb:\n  ret i32 2\n}";
        check(&before.replace("i32 1\n", "i32 1\n;     ^^^^^ error: type-mismatch\n"));
        check_fix("Change type of the function", before, &before.replace("void", "i32"));
    }
}
