//! `invalid-cast`: each cast leads only from some types to some others.

use crate::ir::{Code, Context, Damage, Diagnostic, Fix, InstId, Rewrite, Source, snippet};
use crate::llvm::edit::inst_at;
use crate::llvm::model::{Instruction, Operand, Tables, Type, Value, Written};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode::{self, *};
use crate::llvm::typing::casts::{between, is_valid};
use crate::rules::edit::Lines;
use crate::text::Span;

pub fn check(checker: Checker<'_>, instruction: &Instruction, from: &Operand, to: &Written) -> Checked {
    let opcode = instruction.opcode;
    let types = checker.types;
    if is_valid(types, opcode, &from.ty, &to.ty) {
        return address_width(checker, opcode, from, to);
    }
    let message = format!("`{}` cannot turn `{}` into `{}`", opcode.name(), from.ty, to.ty);
    let mut error =
        Diagnostic::new(Code::InvalidCast, instruction.opcode_span, message).label(if types.same(&from.ty, &to.ty) {
            "the types are the same, so no cast is needed"
        } else {
            purpose(opcode)
        });
    if from.ty == to.ty {
        let opcode_span = instruction.opcode_span;
        error = error.fixed_by(move |source, _| Vec::from_iter(remove(source, opcode_span)));
    } else if instruction.words.is_empty() && statement_at(checker.source, instruction.opcode_span).is_some() {
        let replace = |other: Opcode| {
            Fix::new(
                format!("Change the cast to `{}`", other.name()),
                Rewrite::replacing(instruction.opcode_span, other.name()),
            )
        };
        let fixes: Vec<Fix> = between(types, &from.ty, &to.ty).into_iter().map(replace).collect();
        error = error.fixed_by(move |_, _| fixes.clone());
    }
    Err(error.into())
}

/// The instruction whose opcode is at `opcode_span`. `None` for that of a constant expression.
fn statement_at(source: Source<'_>, opcode_span: Span) -> Option<(Context<'_>, InstId)> {
    let cx = source.context_at(opcode_span.start)?;
    let inst = inst_at(cx, opcode_span)?;
    (Tables::instruction(cx, inst)?.opcode_span == opcode_span).then_some((cx, inst))
}

/// Removes a cast, and writes its operand wherever it is used.
fn remove(source: Source<'_>, opcode_span: Span) -> Option<Fix> {
    let (cx, inst) = statement_at(source, opcode_span).filter(|(cx, _)| cx.body.damage == Damage::None)?;
    let from = Tables::instruction(cx, inst)?.base()?;
    let def = cx.body[inst].def?;
    let value = match from.value {
        Value::Local(at) => snippet![cx.def_of(at).filter(|&other| other != def)?],
        _ => snippet![from.span.of(source.text)],
    };
    let mut rewrite = Rewrite::default();
    Lines::new(cx).remove(&mut rewrite, inst);
    cx.uses_of(def).iter().for_each(|&at| rewrite.replace(cx.body[at].span, value.clone()));
    Some(Fix::new(format!("Use `{}` in place of `{}`", source.excerpt(from.span), cx.show(def)), rewrite))
}

fn address_width(checker: Checker<'_>, opcode: Opcode, from: &Operand, to: &Written) -> Checked {
    let (PtrToAddr, Type::Pointer(space, _), Type::Integer(bits)) =
        (opcode, checker.types.scalar(&from.ty), checker.types.scalar(&to.ty))
    else {
        return Ok(());
    };
    let width = checker
        .types
        .address_space(*space)
        .map(|space| checker.types.layout().map_or(64, |layout| layout.index_bits(space)));
    demand!(
        width.is_none_or(|width| width == *bits),
        InvalidCast,
        to.span,
        "`ptrtoaddr` gives an address, which here has {} bits",
        width.unwrap_or_default()
    );
    Ok(())
}

fn purpose(opcode: Opcode) -> &'static str {
    match opcode {
        Trunc => "makes an integer narrower",
        ZExt | SExt => "makes an integer wider",
        FpTrunc => "makes a floating-point value narrower",
        FpExt => "makes a floating-point value wider",
        FpToUi | FpToSi => "turns a floating-point value into an integer",
        UiToFp | SiToFp => "turns an integer into a floating-point value",
        PtrToInt | PtrToAddr => "turns a pointer into an integer",
        IntToPtr => "turns an integer into a pointer",
        AddrSpaceCast => "moves a pointer to another address space",
        _ => "keeps the size, takes no struct or array, and keeps a pointer a pointer in its address space",
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn casts_go_in_their_direction() {
        check(
            "
            define void @f(i32 %n, ptr %p, <2 x i16> %v) {
              %a = zext i32 %n to i32
              ;    ^^^^ error: invalid-cast
              %b = bitcast ptr %p to i64
              ;    ^^^^^^^ error: invalid-cast
              %c = sext <2 x i16> %v to <4 x i32>
              ;    ^^^^ error: invalid-cast
              %d = bitcast <2 x i16> %v to float
              %e = bitcast ptr %p to <1 x ptr>
              ret void
            }",
        );
    }

    #[test]
    fn the_right_cast_is_offered() {
        check_fix(
            "Change the cast",
            "define i64 @f(ptr %p) {\n  %n = bitcast ptr %p to i64\n  ret i64 %n\n}",
            "define i64 @f(ptr %p) {\n  %n = ptrtoint ptr %p to i64\n  ret i64 %n\n}",
        );
    }
}
