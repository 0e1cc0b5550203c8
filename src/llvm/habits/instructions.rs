//! Reads a statement of a function: its result, and then by its opcode.

use super::python::printed_nothing;
use super::reader::Reader;
use super::scope::Known;
use super::slip::{Mend, shown};
use super::words::Kind;
use crate::llvm::model::Type;
use crate::llvm::tables::habits;
use crate::llvm::tables::opcodes::{Form, Opcode, TAIL_KINDS};
use crate::rules::symbols::with_lines;
use crate::text::Span;

impl Reader<'_> {
    pub fn statement(&mut self) -> Option<()> {
        if habits::nothing(self.next().text).is_some() && self.peek(1).kind == Kind::End {
            let word = self.bump();
            let mend = Mend::remove(self.scope.source, with_lines(self.scope.source.text, word.span));
            self.slip(word.span, printed_nothing(word.text, "an instruction"), mend);
            return Some(());
        }
        if self.attempt(Self::label).is_some() {
            return Some(());
        }
        self.result_name();
        let known = self.instruction();
        let is_held = |slot: &Known| known.as_ref().is_some_and(|it| Some(&it.ty) == slot.held.as_ref());
        if self.assigns_global() {
            self.store_result(self.scope.global(&self.result?.name())?, &known.as_ref()?.ty)?;
        } else if let Some(slot) = self.slot_of_result().filter(is_held) {
            self.store_result(slot, &known.as_ref()?.ty)?;
        } else if let Some(result) = self.result.filter(|word| habits::nothing(word.text).is_some()) {
            self.nameless_result(result, &known.as_ref()?.ty);
        } else if let Some(result) = self.result {
            self.lessons.locals.push((result.name(), known.clone().unwrap_or(Known::UNKNOWN)));
        }
        known?;
        self.rest();
        Some(())
    }

    pub fn assigns_global(&self) -> bool {
        self.result.is_some_and(|word| word.text.starts_with('@') && self.scope.is_defined_global(&word.name()))
    }

    fn result_name(&mut self) {
        if self.at_type_word() && self.peek(1).kind == Kind::Name && self.peek(2).text == "=" {
            let ty = self.bump().span;
            let mend = Mend::remove(self.scope.source, Span::new(ty.start, self.next().span.start));
            self.slip(ty, "no type stands before a result: the instruction gives it one", mend);
        }
        let word = self.next();
        let lacks_equals = word.kind == Kind::Name && Opcode::from_name(self.peek(1).text).is_some();
        if !word.may_be_name() || !(lacks_equals || self.peek(1).text == "=") {
            return;
        }
        self.result = Some(self.bump());
        if habits::nothing(word.text).is_none() && !self.assigns_global() {
            self.demand_sigil(word, '%', "a result");
        }
        if self.expect("=").is_none() {
            self.slip(word.span, "an `=` is missing after the result's name", Mend::insert(word.span.end, " ="));
        }
    }

    /// The type that the readers of this statement's result write for it.
    pub fn expected_result(&self) -> Option<Type> {
        let held = self.slot_of_result().and_then(|slot| slot.held);
        held.or_else(|| self.scope.expected_of(self.cx?, &self.result?.name()))
    }

    fn instruction(&mut self) -> Option<Known> {
        if TAIL_KINDS.contains(&self.next().text) {
            self.bump();
        }
        let word = self.next();
        let lower_case = word.text.to_ascii_lowercase();
        let is_name = self.result.is_some() && self.peek(1).kind == Kind::End && self.local(word).is_some();
        let ty = match lower_case.as_str() {
            _ if is_name => return self.without_opcode(),
            "icmp" | "fcmp" | "cmp" | "compare" => self.after_word(|reader| reader.compare(Some(word))),
            "neg" | "fneg" | "not" | "!" | "~" => self.after_word(|reader| reader.unary(word)),
            text if let Some(family) = habits::arithmetic(text) => {
                self.after_word(|reader| reader.binary(word, family))
            }
            text if habits::comparison(text).is_some() => self.compare(None),
            text if habits::CASTS.contains(&text) => self.after_word(|reader| reader.any_cast(word)),
            text if let Some(opcode) = Opcode::from_name(text).or(habits::instruction(text)) => {
                if word.text != opcode.name() {
                    let message = format!("LLVM writes `{}`, not {}", opcode.name(), shown(word.text));
                    self.respell(word.span, message, opcode.name());
                }
                return self.after_word(|reader| reader.operands_of(opcode));
            }
            _ => return self.without_opcode(),
        };
        ty.map(Known::value)
    }

    fn after_word<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.bump();
        rule(self)
    }

    fn operands_of(&mut self, opcode: Opcode) -> Option<Known> {
        self.skip_flags(opcode);
        let ty = match opcode {
            Opcode::Alloca => return self.alloca(),
            Opcode::GetElementPtr => return self.perhaps_in_parentheses(Self::element_pointer),
            Opcode::Load => self.load()?,
            Opcode::Store => self.store().map(|()| Type::Void)?,
            Opcode::Ret => self.ret().map(|()| Type::Void)?,
            Opcode::Br => self.branch().map(|()| Type::Void)?,
            Opcode::Switch => self.switch().map(|()| Type::Void)?,
            Opcode::Phi => self.phi()?,
            Opcode::Call => self.call()?,
            Opcode::Invoke => self.invoke()?,
            Opcode::Select => self.select()?,
            _ if opcode.form() == Form::Cast => self.perhaps_in_parentheses(Self::cast)?.1,
            _ => self.plain_operands(opcode)?,
        };
        Some(Known::value(ty))
    }

    fn invoke(&mut self) -> Option<Type> {
        let ty = self.call()?;
        while !self.at("to") && !self.at_end() {
            self.skip();
        }
        self.expect("to")?;
        self.target()?;
        self.expect("unwind")?;
        self.target().map(|()| ty)
    }

    fn select(&mut self) -> Option<Type> {
        let [condition, then, otherwise] = self.operands()?;
        self.settle(&condition, Some(&Type::BOOL));
        let own = self.own_type(&then).or_else(|| self.own_type(&otherwise));
        let ty = self.settle_as(&then, own.or_else(|| self.common_type(&[&then, &otherwise], self.expected_result())));
        Some(self.settle(&otherwise, Some(&ty)))
    }

    /// The instructions on vectors and aggregates, and the atomic ones. Each operand has its own type.
    fn plain_operands(&mut self, opcode: Opcode) -> Option<Type> {
        let count = match (opcode, opcode.form()) {
            (_, Form::Operands(count) | Form::Indexed(count)) => count,
            (Opcode::CmpXchg, _) => 3,
            (Opcode::AtomicRmw, _) => {
                // The word for its operation.
                self.bump();
                2
            }
            (Opcode::IndirectBr | Opcode::VaArg, _) => 1,
            _ => 0,
        };
        let mut first = None;
        let mut wanted = None;
        for index in 0..count {
            if index > 0 {
                self.comma()?;
            }
            let operand = self.operand()?;
            let field = self.peek(1).text.parse().ok().filter(|_| opcode == Opcode::InsertValue);
            let part = first.as_ref().zip(field).and_then(|(whole, field)| self.scope.types.part(whole, field));
            let ty = match opcode {
                Opcode::CmpXchg | Opcode::AtomicRmw if index == 0 && operand.nothing().is_some() => {
                    self.settle_address(&operand, &Type::Unknown)
                }
                _ => self.settle(&operand, part.or(wanted.as_ref())),
            };
            wanted = match opcode {
                Opcode::InsertElement if index == 0 => Some(self.scope.types.scalar(&ty).clone()),
                Opcode::CmpXchg | Opcode::AtomicRmw => operand.held().cloned().or(wanted),
                _ => None,
            };
            first.get_or_insert(ty);
        }
        while matches!(opcode.form(), Form::Indexed(_)) && self.at(",") && !self.peek(1).text.starts_with('!') {
            self.bump();
            let index = self.operand()?;
            self.settle_untyped(&index, &Type::Unknown, &format!("the indices of `{}` have no type", opcode.name()));
        }
        let keeps_type = matches!(opcode, Opcode::FNeg | Opcode::Freeze | Opcode::InsertValue | Opcode::InsertElement);
        Some(first.filter(|_| keeps_type).unwrap_or(Type::Unknown))
    }
}
