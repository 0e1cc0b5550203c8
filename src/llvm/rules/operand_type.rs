//! An operand whose type is not the one that its place calls for.

use super::checker::Checker;
use super::verdict::Checked;
use crate::ir::{Code, Diagnostic};
use crate::llvm::edit::{change_type, mender};
use crate::llvm::model::{Operand, Type, Written};
use crate::llvm::typing::own_type;
use crate::text::Span;

impl Checker<'_> {
    /// Fails unless `operand` is written with the type `wanted`. `role` names it in the message, and
    /// `origin` is where `wanted` comes from.
    pub fn expect(self, operand: &Operand, wanted: &Type, role: &str, origin: Option<Span>) -> Checked {
        if self.types.same(&operand.ty, wanted) {
            return Ok(());
        }
        let message = format!("{role} must be `{wanted}`, but this is `{}`", operand.ty);
        let mut error = Diagnostic::new(Code::TypeMismatch, operand.whole_span(), message);
        if let Some(origin) = origin {
            error = error.related(origin, format!("`{wanted}` comes from here"));
        }
        let mend = mender(self.source, self.types, operand, wanted);
        Err(error.fixed_by(move |source, _| mend(source)).into())
    }

    pub fn expect_label(self, target: &Operand) -> Checked {
        self.expect(target, &Type::Label, "a destination", None)
    }

    /// Fails unless an operand's type `is_right`; `demand` says what would be.
    pub fn kind(self, operand: &Operand, is_right: bool, demand: &str) -> Checked {
        demand!(is_right, TypeMismatch, operand.whole_span(), "{demand}, but this is `{}`", operand.ty);
        Ok(())
    }

    /// Fails unless the address of a `pointee` is written as a pointer; `demand` says so.
    pub fn address(self, pointer: &Operand, pointee: &Type, is_right: bool, demand: &str) -> Checked {
        self.kind(pointer, is_right, demand).map_err(|error| {
            let own = own_type(self.source, self.types, pointer);
            let own =
                own.filter(|own| own.is_known() && self.types.is_pointer(own) && self.types.points_to(own, pointee));
            own.into_iter().fold(*error, |error, own| error.with_fix(change_type(pointer.ty_span, &own))).into()
        })
    }

    pub fn sized(self, written: &Written, verb: &str) -> Checked {
        demand!(
            self.types.is_sized(&written.ty),
            InvalidType,
            written.span,
            "`{}` has no size, so it cannot be {verb}",
            written.ty
        );
        Ok(())
    }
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
