//! An operand whose type is not the one that its place calls for, and the ways to mend that.

use super::{Checked, Checker, casts};
use crate::ir::{Code, Context, Diagnostic, Fix, Point, Rewrite, Source, UseId, snippet};
use crate::llvm::float::{self, Fit};
use crate::llvm::model::{Operand, Type, Types, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::edit::Lines;
use crate::text::Span;

impl Checker<'_> {
    /// Fails unless `operand` is written with the type `wanted`. `role` names it in the message, and
    /// `origin` is where `wanted` comes from.
    pub(super) fn expect(&self, operand: &Operand, wanted: &Type, role: &str, origin: Option<Span>) -> Checked {
        if self.types.same(&operand.ty, wanted) {
            return Ok(());
        }
        let message = format!("{role} must be `{wanted}`, but this is `{}`", operand.ty);
        let mut error = Diagnostic::new(Code::TypeMismatch, operand.whole_span(), message);
        if let Some(origin) = origin {
            error = error.related(origin, format!("`{wanted}` comes from here"));
        }
        let mend = self.mender(operand, wanted);
        Err(error.fixed_by(move |source, _| mend(source)).into())
    }

    /// Works out the fixes that make `operand` one of type `wanted`.
    pub(super) fn mender(&self, operand: &Operand, wanted: &Type) -> impl Fn(Source<'_>) -> Vec<Fix> + use<> {
        let suits = match (&operand.value, self.types.resolve(wanted)) {
            (Value::Integer(_), Type::Integer(_)) | (Value::Null | Value::Global(_), Type::Pointer(..)) => true,
            (Value::Float(literal), Type::Float(format)) => float::judge(literal, *format) == Fit::Exact,
            (Value::Undef | Value::Poison | Value::Zero, wanted) => wanted.zero().is_some(),
            _ => false,
        };
        let local = if let Value::Local(at) = operand.value { Some(at) } else { None };
        let (ty_span, actual, wanted) = (operand.ty_span, operand.ty.clone(), wanted.clone());
        move |source| match local.zip(source.context_at(ty_span.start)) {
            Some((at, cx)) => conversions(cx, at, &actual, &wanted, Some(ty_span)),
            None => Vec::from_iter(suits.then(|| change_type(ty_span, &wanted))),
        }
    }
}

pub fn change_type(span: Span, to: &Type) -> Fix {
    Fix::new(format!("Change type to `{to}`"), Rewrite::replacing(span, to.to_string()))
}

/// Converts the value of a use just before it is read. `retype` is where its old type is written.
pub fn conversions(cx: Context<'_>, at: UseId, from: &Type, to: &Type, retype: Option<Span>) -> Vec<Fix> {
    let (Some(def), Some(point)) = (cx.def_of(at), cx.point_of(at)) else { return Vec::new() };
    let (types, lines, name) = (Types::new(cx.source.imports), Lines::new(cx), cx.show(def));
    let slot = lines.at(point);
    // Nothing can stand between a terminator and the edge on which its result is read.
    let terminator = cx.body.terminator(cx.block_at(point));
    if matches!(point, Point::Edge(..)) && terminator.is_some_and(|last| cx.body[last].def == Some(def)) {
        return Vec::new();
    }
    let fix = |title: String, suffix: &str, before: String, after: String| {
        let mut rewrite = Rewrite::default();
        let converted = rewrite.fresh(cx.body[cx.body[at].name].with_suffix(suffix));
        lines.insert(&mut rewrite, slot, snippet![converted, " = ", before, def, after]);
        retype.into_iter().for_each(|span| rewrite.replace(span, to.to_string()));
        rewrite.replace(cx.body[at].span, converted);
        Fix::new(title, rewrite)
    };

    if types.same(to, &Type::BOOL) {
        let comparison = if types.is_float(from) { "fcmp une" } else { "icmp ne" };
        let zero = types
            .resolve(from)
            .zero()
            .filter(|_| types.is_integer(from) || types.is_float(from) || types.is_pointer(from));
        let title = format!("Insert conversion: compare `{name}` with zero");
        return Vec::from_iter(
            zero.map(|zero| fix(title, ".nonzero", format!("{comparison} {from} "), format!(", {zero}"))),
        );
    }
    let convert = |opcode: Opcode| {
        let opcode = opcode.name();
        fix(
            format!("Insert conversion `{opcode}` from `{from}` to `{to}`"),
            ".conv",
            format!("{opcode} {from} "),
            format!(" to {to}"),
        )
    };
    casts::between(&types, from, to).into_iter().map(convert).collect()
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix, check_fix_titles};

    #[test]
    fn one_wrong_type_is_one_error() {
        let text = "
            define i32 @f(i32 %a) {
              %x = add i64 %a, 1
              ;            ^^ error: type-mismatch `%a` has type `i32`, but is used as `i64`
              %y = mul i32 %x, %x
              %z = mul i32 %x, %y
              ret i32 %z
            }";
        check(text);
        check_fix_titles(
            text,
            &[
                "Change type to `i32`",
                "Insert conversion `sext` from `i32` to `i64`",
                "Insert conversion `zext` from `i32` to `i64`",
            ],
        );
    }

    #[test]
    fn a_loop_blames_its_increment_and_not_its_phi() {
        check(
            "
            define void @f() {
            entry:
              br label %loop
            loop:
              %i = phi i32 [ 0, %entry ], [ %next, %loop ]
              %next = add i64 %i, 1
              ;               ^^ error: type-mismatch
              br label %loop
            }",
        );
    }

    #[test]
    fn a_definition_that_no_use_agrees_with_is_retyped() {
        check_fix(
            "Change type of `%x`",
            "define i32 @f(ptr %p) {\n  %x = load i64, ptr %p\n  %y = add i32 %x, %x\n  %z = add i32 %y, %x\n  ret i32 %z\n}",
            "define i32 @f(ptr %p) {\n  %x = load i32, ptr %p\n  %y = add i32 %x, %x\n  %z = add i32 %y, %x\n  ret i32 %z\n}",
        );
    }

    #[test]
    fn a_returned_value_is_converted() {
        check_fix(
            "Insert conversion `sext`",
            "define i64 @f(i32 %0) {\n  ret i32 %0\n}",
            "define i64 @f(i32 %0) {\n  %v0.conv = sext i32 %0 to i64\n  ret i64 %v0.conv\n}",
        );
    }

    #[test]
    fn a_branch_on_an_integer_compares_it_with_zero() {
        check_fix(
            "Insert conversion",
            "define void @f(i32 %n) {\n  br i32 %n, label %a, label %a\na:\n  ret void\n}",
            "define void @f(i32 %n) {\n  %n.nonzero = icmp ne i32 %n, 0\n  br i1 %n.nonzero, label %a, label %a\na:\n  ret void\n}",
        );
    }
}
