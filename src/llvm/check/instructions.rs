//! What each instruction demands of the types that are written in it.

use rustc_hash::FxHashMap;

use super::mismatch::change_type;
use super::results::result_type;
use super::{Checked, Checker, fail};
use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::llvm::model::{Instruction, Operand, Statement, Tables, Type, Value};
use crate::llvm::tables::opcodes::{Form, Opcode, is_fast_math};
use crate::rules::symbols::with_lines;

impl Checker<'_> {
    /// An instruction or a constant expression.
    pub(super) fn instruction(&mut self, instruction: &Instruction) -> Checked {
        self.signature(instruction)?;
        self.fast_math(instruction)?;
        let is_called_asm =
            |operand: &&Operand| operand.ty_span.is_empty() && matches!(operand.value, Value::InlineAsm(_));
        instruction.all_operands().filter(|it| !is_called_asm(it)).try_for_each(|operand| self.operand(operand))?;
        instruction.attachments.iter().try_for_each(|attachment| self.metadata(&attachment.node.metadata))
    }

    fn signature(&mut self, instruction: &Instruction) -> Checked {
        let (opcode, types) = (instruction.opcode, self.types);
        match (opcode, &instruction.operands[..], &instruction.ty) {
            (Opcode::Call | Opcode::Invoke | Opcode::CallBr, operands, _) => {
                self.call(instruction)?;
                self.labels(&operands[instruction.arguments().len()..])
            }
            (
                Opcode::Alloca | Opcode::Load | Opcode::Store | Opcode::Fence | Opcode::CmpXchg | Opcode::AtomicRmw,
                ..,
            ) => self.memory(instruction),
            (Opcode::GetElementPtr, [base, indices @ ..], Some(pointee)) => {
                self.element_pointer(pointee, base, indices)
            }
            (Opcode::ExtractValue | Opcode::InsertValue, [whole, new @ ..], _) => {
                self.member(whole, new.first(), instruction.indices())
            }
            (Opcode::ExtractElement | Opcode::InsertElement, [vector, new @ .., index], _) => {
                self.element(vector, new.first(), index)
            }
            (Opcode::ShuffleVector, [one, other, mask], _) => self.shuffle(one, other, mask),
            (Opcode::Ret, ..) => self.ret(instruction),
            (Opcode::Br, [condition, targets @ ..], _) if !targets.is_empty() => {
                self.expect(condition, &Type::BOOL, "a branch's condition", None)?;
                self.labels(targets)
            }
            (Opcode::Switch, [condition, default, cases @ ..], _) => self.switch(condition, default, cases),
            (Opcode::IndirectBr, [address, targets @ ..], _) => {
                self.kind(address, types.is_pointer(&address.ty), "`indirectbr` jumps to a pointer")?;
                self.labels(targets)
            }
            (Opcode::CatchSwitch | Opcode::CatchRet | Opcode::CleanupRet, [_, targets @ ..], _) => self.labels(targets),
            (Opcode::Select, [condition, one, other], _) => self.select(condition, one, other),
            (Opcode::Phi | Opcode::VaArg, _, Some(written)) => {
                let can_be = types.is_first_class(&written.ty) && !matches!(written.ty, Type::Metadata);
                let is_token_phi = opcode == Opcode::Phi && written.ty == Type::Token;
                demand!(
                    can_be && !is_token_phi,
                    InvalidType,
                    written.span,
                    "`{}` cannot give `{}`",
                    opcode.name(),
                    written.ty
                );
                Ok(())
            }
            (_, [from], Some(to)) if opcode.form() == Form::Cast => self.cast(instruction, from, to),
            (_, [first, rest @ ..], _)
                if matches!(opcode.form(), Form::Binary | Form::Compare) || opcode == Opcode::FNeg =>
            {
                rest.iter()
                    .try_for_each(|second| self.expect(second, &first.ty, "the second operand", Some(first.ty_span)))?;
                self.arithmetic(instruction, first)
            }
            _ => Ok(()),
        }
    }

    /// Fails unless an operand's type `is_right`; `demand` says what would be.
    pub(super) fn kind(&self, operand: &Operand, is_right: bool, demand: &str) -> Checked {
        demand!(is_right, TypeMismatch, operand.whole_span(), "{demand}, but this is `{}`", operand.ty);
        Ok(())
    }

    fn labels(&self, targets: &[Operand]) -> Checked {
        targets.iter().try_for_each(|target| self.expect(target, &Type::Label, "a destination", None))
    }

    fn arithmetic(&self, instruction: &Instruction, first: &Operand) -> Checked {
        let (opcode, scalar) = (instruction.opcode, self.types.scalar(&first.ty));
        let (is_right, kinds) = match opcode {
            Opcode::ICmp => (self.types.is_integer(scalar) || self.types.is_pointer(scalar), "integers or pointers"),
            _ if opcode == Opcode::FCmp || opcode.is_float_arithmetic() => {
                (self.types.is_float(scalar), "floating-point values")
            }
            _ => (self.types.is_integer(scalar), "integers"),
        };
        if is_right {
            return Ok(());
        }
        let error = Diagnostic::new(
            Code::TypeMismatch,
            first.ty_span,
            format!("`{}` works on {kinds}, not on `{}`", opcode.name(), first.ty),
        );
        Err(match counterpart(opcode, scalar).filter(|_| instruction.words.is_empty()) {
            Some(other) => {
                let rewrite = Rewrite::replacing(instruction.opcode_span, other.name());
                error.with_fix(Fix::new(format!("Replace with `{}`", other.name()), rewrite))
            }
            None if self.types.is_pointer(scalar) => error.label("`getelementptr` adds an offset to a pointer"),
            None => error,
        }
        .into())
    }

    fn fast_math(&self, instruction: &Instruction) -> Checked {
        let may_lack_floats = matches!(instruction.opcode, Opcode::Phi | Opcode::Select | Opcode::Call);
        let Some(flag) = instruction.words.iter().find(|word| may_lack_floats && is_fast_math(word.text)) else {
            return Ok(());
        };
        let result = match result_type(self.types, instruction) {
            Some(result) => result,
            None => super::call_signature(self.types, instruction).result.clone(),
        };
        let is_plain =
            matches!(self.types.scalar(&result), Type::Void | Type::Integer(_) | Type::Pointer(..) | Type::Named(_));
        demand!(!is_plain, InvalidOperand, flag.span, "`{}` needs a floating-point result, not `{result}`", flag.text);
        Ok(())
    }

    fn select(&self, condition: &Operand, one: &Operand, other: &Operand) -> Checked {
        self.expect(other, &one.ty, "the second choice", Some(one.ty_span))?;
        self.kind(one, one.ty != Type::Token, "`select` chooses between ordinary values")?;
        let lanes = self
            .types
            .length(&condition.ty)
            .and_then(|own| self.types.length(&one.ty).or(self.types.is_unknown(&one.ty).then_some(own)));
        self.expect(condition, &Type::BOOL.repeated(lanes), "the condition", None)
    }

    fn ret(&self, instruction: &Instruction) -> Checked {
        let header = self.function.and_then(|cx| Tables::of(self.source.unit).header_of(cx.index));
        let Some((signature, stated)) = header.and_then(|header| Some((header.signature()?, header.ty.span))) else {
            return Ok(());
        };
        let (wanted, value) = (&signature.result, instruction.operands.first());
        let given = value.map_or(&Type::Void, |value| &value.ty);
        if self.types.same(given, wanted) {
            return Ok(());
        }
        let span = value.map_or(instruction.opcode_span, Operand::whole_span);
        let error = Diagnostic::new(
            Code::TypeMismatch,
            span,
            format!("this returns `{given}`, but the function returns `{wanted}`"),
        )
        .related(stated, format!("`{wanted}` is written here"));

        let all_agree = self.common_return().is_some_and(|common| self.types.same(common, given));
        let retype = all_agree.then(|| Fix {
            title: format!("Change type of the function's result to `{given}`"),
            ..change_type(stated, given)
        });
        let plain = match (&instruction.ty, self.types.resolve(wanted).zero()) {
            (Some(void), Some(zero)) => {
                Some(Fix::new(format!("Return `{zero}`"), Rewrite::replacing(void.span, format!("{wanted} {zero}"))))
            }
            _ => (*wanted == Type::Void).then(|| Fix::new("Return nothing", Rewrite::replacing(span, "void"))),
        };
        let mend = value.map(|value| self.mender(value, wanted));
        let error = error.fixed_by(move |source, _| {
            mend.iter().flat_map(|mend| mend(source)).chain(retype.clone()).chain(plain.clone()).collect()
        });
        // If every return disagrees with the header, the header is the one mistake.
        Err(if all_agree {
            error.once_for(Key::new(Space::Global, header.map_or("".into(), |it| it.name.clone())))
        } else {
            error
        }
        .into())
    }

    /// The type that every `ret` of the function gives, if they all give the same.
    fn common_return(&self) -> Option<&Type> {
        let find = || {
            let statements = &Tables::of(self.source.unit).definitions[self.function?.index].statements;
            let returns = statements.iter().filter_map(Statement::instruction).filter(|it| it.opcode == Opcode::Ret);
            let given = returns.map(|ret| ret.operands.first().map_or(&Type::Void, |value| &value.ty));
            let mut known = given.filter(|ty| !self.types.is_unknown(ty));
            let first = known.next()?;
            known.all(|other| self.types.same(first, other)).then_some(first)
        };
        *self.common_return.get_or_init(find)
    }

    fn switch(&mut self, condition: &Operand, default: &Operand, cases: &[Operand]) -> Checked {
        self.kind(
            condition,
            self.types.is_integer(&condition.ty) || matches!(condition.ty, Type::Byte(_)),
            "`switch` tests an integer",
        )?;
        self.labels(std::slice::from_ref(default))?;
        let mut seen: FxHashMap<u128, &Operand> = FxHashMap::default();
        for [value, target] in cases.as_chunks().0 {
            self.expect(value, &condition.ty, "each case", Some(condition.ty_span))?;
            self.labels(std::slice::from_ref(target))?;
            if matches!(value.value, Value::Local(_) | Value::Global(_) | Value::Undef | Value::Poison) {
                return fail(Code::InvalidOperand, value.span, "a case must be a constant integer");
            }
            let Type::Integer(bits) = *self.types.resolve(&value.ty) else { continue };
            let Some(number) = value.value.unsigned(bits) else { continue };
            let first = *seen.entry(number).or_insert(value);
            if !std::ptr::eq(first, value) {
                self.found.push(self.duplicate_case(first, value, target));
            }
        }
        Ok(())
    }

    fn duplicate_case(&self, first: &Operand, value: &Operand, target: &Operand) -> Diagnostic {
        let message = format!("this `switch` already has a case for {}", self.source.excerpt(value.span));
        let case = with_lines(self.source.text, value.whole_span().cover(target.span));
        Diagnostic::new(Code::DuplicateCase, value.whole_span(), message)
            .related(first.whole_span(), "the first is here")
            .with_fix(Fix::new("Remove the repeated case", Rewrite::replacing(case, "")))
    }
}

/// The opcode that does the same on values of type `scalar`.
fn counterpart(opcode: Opcode, scalar: &Type) -> Option<Opcode> {
    use Opcode::*;
    let pairs = [(Add, FAdd), (Sub, FSub), (Mul, FMul), (SDiv, FDiv), (UDiv, FDiv), (SRem, FRem), (URem, FRem)];
    pairs.into_iter().find_map(|(integer, float)| match scalar {
        Type::Float(_) => (opcode == integer).then_some(float),
        Type::Integer(_) => (opcode == float).then_some(integer),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn operands_suit_their_opcode() {
        check(
            "
            define void @f(double %d, ptr %p, i8 %c) {
              %a = add double %d, %d
              ;        ^^^^^^ error: type-mismatch works on integers
              %b = icmp eq ptr %p, null
              %e = select i8 %c, ptr %p, ptr %p
              ;           ^^^^^ error: type-mismatch
              %g = select fast i1 %b, ptr %p, ptr %p
              ;           ^^^^ error: invalid-operand
              ret void
            }",
        );
    }

    #[test]
    fn a_header_that_every_return_contradicts_is_one_error() {
        let before = "define void @f(i1 %c) {\n  br i1 %c, label %a, label %b\na:\n  ret i32 1\nb:\n  ret i32 2\n}";
        check(&before.replace("i32 1\n", "i32 1\n;     ^^^^^ error: type-mismatch\n"));
        check_fix("Change type of the function", before, &before.replace("void", "i32"));
    }

    #[test]
    fn a_repeated_case_is_removed() {
        check_fix(
            "Remove the repeated case",
            "define void @f(i8 %n) {\n  switch i8 %n, label %a [\n    i8 255, label %a\n    i8 -1, label %a\n  ]\na:\n  ret void\n}",
            "define void @f(i8 %n) {\n  switch i8 %n, label %a [\n    i8 255, label %a\n  ]\na:\n  ret void\n}",
        );
    }
}
