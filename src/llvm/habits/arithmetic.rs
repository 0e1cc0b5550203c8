//! Reads arithmetic, comparisons and casts, whose words in LLVM depend on their types.

use super::operands::Operand;
use super::reader::Reader;
use super::slip::{Mend, shown};
use super::words::Word;
use crate::llvm::model::Type;
use crate::llvm::tables::habits::{self, Family};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::casts;
use crate::text::Span;

impl<'a> Reader<'a> {
    /// `word` stands for an operation of the `family`.
    pub fn binary(&mut self, word: Word<'_>, family: &Family<Opcode>) -> Option<Type> {
        family.on_integers.iter().chain(family.on_floats).for_each(|&opcode| self.skip_flags(opcode));
        let head = word.span.cover(self.previous());
        let [left, right] = self.perhaps_in_parentheses(Self::pair)?;
        let ty = self.common_type(&[&left, &right], self.expected_result());
        let opcodes = self.members(family, ty.as_ref());
        let names: Vec<String> = opcodes.iter().map(|opcode| opcode.name().to_owned()).collect();
        let is_opcode = Opcode::from_name(word.text).is_some();
        if !names.iter().any(|name| name == word.text) && !(is_opcode && (ty.is_none() || names.is_empty())) {
            self.choose_word(if is_opcode { head } else { word.span }, &names, ty.as_ref())?;
        }
        Some(self.settle_pair(&left, &right, ty, word.text))
    }

    /// `opcode` is `icmp` or the like, or missing where the predicate stands for the instruction.
    pub fn compare(&mut self, opcode: Option<Word<'_>>) -> Option<Type> {
        self.skip_flags(Opcode::FCmp);
        let early_type = self.ty();
        let predicate = self.bump();
        if let Some(early) = &early_type {
            let mend = Mend::insert(early.span.start, &format!("{} ", predicate.text));
            let mend = mend.and(Span::new(early.span.end, predicate.span.end), "").titled("Put the predicate first");
            self.slip(early.span.cover(predicate.span), "the predicate stands before the type", mend);
        }
        if self.at(",") {
            self.drop_next("no `,` follows the predicate");
        }
        let [mut left, right] = self.pair()?;
        left.written = left.written.or(early_type);
        let pointer = self.own_type(&left).filter(|_| self.count("null") > 0);
        let ty = pointer.or_else(|| self.common_type(&[&left, &right], None));
        let fitting = if self.is_float(ty.as_ref()) { Opcode::FCmp } else { Opcode::ICmp };
        let written = opcode.and_then(|word| Opcode::from_name(word.text));
        let right_opcode = if ty.is_none() { written.unwrap_or(fitting) } else { fitting };
        let predicates = match predicate.text {
            text if right_opcode.predicates().contains(&text) => vec![text],
            text => self.members(habits::comparison(&text.to_ascii_lowercase())?, ty.as_ref()).to_vec(),
        };
        if written != Some(right_opcode) {
            let heads: Vec<String> = predicates.iter().map(|it| format!("{} {it}", right_opcode.name())).collect();
            self.choose_word(opcode.unwrap_or(predicate).span.cover(predicate.span), &heads, ty.as_ref())?;
        } else if predicates != [predicate.text] {
            let words: Vec<String> = predicates.into_iter().map(str::to_owned).collect();
            self.choose_word(predicate.span, &words, ty.as_ref())?;
        }
        let ty = self.settle_pair(&left, &right, ty, right_opcode.name());
        Some(Type::BOOL.repeated(self.scope.types.length(&ty)))
    }

    /// `%a + %b`, after its first operand.
    pub fn infix(&mut self, left: &Operand<'_>) -> Option<Type> {
        let operator = self.bump();
        let right = self.operand()?;
        let comparison = habits::comparison(operator.text);
        let ty = self.common_type(&[left, &right], self.expected_result().filter(|_| comparison.is_none()));
        let heads: Vec<String> = match comparison {
            Some(family) => {
                let opcode = if self.is_float(ty.as_ref()) { "fcmp" } else { "icmp" };
                self.members(family, ty.as_ref()).iter().map(|predicate| format!("{opcode} {predicate}")).collect()
            }
            None => {
                let opcodes = self.members(habits::arithmetic(operator.text)?, ty.as_ref());
                opcodes.iter().map(|opcode| opcode.name().to_owned()).collect()
            }
        };
        let start = left.written.as_ref().map_or(left.start, |it| it.span.start);
        let gap = Span::new(left.span.end, right.written.as_ref().map_or(right.start, |it| it.span.start));
        let mend =
            |head: &String| Mend::insert(start, &format!("{head} ")).and(gap, ", ").titled(format!("Write `{head}`"));
        let message =
            format!("LLVM has no operator `{}`: `{}` stands before its operands", operator.text, heads.first()?);
        self.choice(Span::new(start, right.span.end), message, heads.iter().map(mend).collect());
        let ty = self.settle_pair(left, &right, ty, &heads[0]);
        Some(if comparison.is_some() { Type::BOOL } else { ty })
    }

    /// `neg` or `not`, which LLVM writes with a constant for a second operand.
    pub fn unary(&mut self, word: Word<'_>) -> Option<Type> {
        self.skip_flags(Opcode::FNeg);
        let operand = self.operand()?;
        let meant = self.common_type(&[&operand], self.expected_result());
        let ty = self.settle_as(&operand, meant);
        let (how, mend) = match (word.text, &ty) {
            ("not" | "!" | "~", Type::Integer(bits)) => {
                let ones = if *bits == 1 { "true" } else { "-1" };
                let mend = Mend::replace(word.span, "xor").and(Span::at(operand.span.end), &format!(", {ones}"));
                (format!("`xor` with `{ones}`"), mend)
            }
            ("neg", Type::Float(_)) => ("`fneg`".to_owned(), Mend::replace(word.span, "fneg")),
            ("fneg", Type::Float(_) | Type::Vector(_) | Type::Unknown) => return Some(ty),
            ("neg" | "fneg", Type::Integer(_)) => {
                ("`sub` from `0`".to_owned(), Mend::replace(word.span, "sub").and(Span::at(operand.span.start), "0, "))
            }
            _ => return None,
        };
        let message = format!("for `{ty}`, LLVM has no `{}`: it writes {how}", word.text);
        self.slip(word.span, message, mend.titled(format!("Write {how}")));
        Some(ty)
    }

    /// `T a to U`. Gives both types.
    pub fn cast(&mut self) -> Option<(Type, Type)> {
        let operand = self.operand()?;
        let message = "a cast has `to` before its new type";
        if self.at(",") || self.at("as") {
            let span = Span::new(operand.span.end, self.bump().span.end);
            self.slip(self.previous(), message, Mend::replace(span, " to").titled("Replace with `to`"));
        } else if self.expect("to").is_none() {
            self.slip(self.next().span, message, Mend::insert(operand.span.end, " to"));
        }
        let to = self.ty()?.ty;
        Some((self.settle(&operand, None), to))
    }

    /// A cast that does not say how it converts.
    pub fn any_cast(&mut self, word: Word<'_>) -> Option<Type> {
        let (from, to) = self.cast()?;
        let opcodes = casts::between(&self.scope.types, &from, &to);
        let message =
            format!("LLVM has no `{}`: from `{from}` to `{to}` it writes `{}`", word.text, opcodes.first()?.name());
        self.choice(word.span, message, opcodes.iter().map(|it| Mend::replace(word.span, it.name())).collect());
        Some(to)
    }

    pub fn skip_flags(&mut self, opcode: Opcode) {
        while opcode.flags().iter().any(|(flag, _)| self.at(flag)) && !self.ends_operand(1) {
            self.bump();
        }
    }

    fn pair(&mut self) -> Option<[Operand<'a>; 2]> {
        let written = self.type_before_value();
        if written.is_some() && self.at(",") {
            self.drop_next("no `,` stands between a type and its value");
        }
        let left = self.operand_of(written)?;
        self.comma()?;
        Some([left, self.operand()?])
    }

    fn settle_pair(&mut self, left: &Operand<'_>, right: &Operand<'_>, ty: Option<Type>, opcode: &str) -> Type {
        let ty = self.settle_as(left, ty);
        self.settle_untyped(right, &ty, &format!("`{opcode}` has one type, written before the first operand"));
        ty
    }

    fn is_float(&self, ty: Option<&Type>) -> bool {
        ty.is_some_and(|ty| matches!(self.scope.types.scalar(ty), Type::Float(_)))
    }

    fn members<T>(&self, family: &Family<T>, ty: Option<&Type>) -> &'static [T] {
        if self.is_float(ty) { family.on_floats } else { family.on_integers }
    }

    /// Notes that the words at `span` should be one of `choices`.
    fn choose_word(&mut self, span: Span, choices: &[String], ty: Option<&Type>) -> Option<()> {
        let written = shown(&self.scope.source.excerpt(span));
        let message = match (choices, ty) {
            ([], _) => return None,
            ([signed, unsigned], _) => {
                format!("{written} does not say whether its operands have a sign: LLVM has `{signed}` and `{unsigned}`")
            }
            ([only, ..], Some(ty)) if !written.contains(char::is_uppercase) => {
                format!("for `{ty}`, LLVM writes `{only}`, not {written}")
            }
            ([only, ..], _) => format!("LLVM writes `{only}`, not {written}"),
        };
        self.choice(span, message, choices.iter().map(|choice| Mend::replace(span, choice)).collect());
        Some(())
    }
}
