//! Reads labels, and the instructions that name blocks or leave the function.

use super::operands::{Operand, Value};
use super::reader::Reader;
use super::scope::{Known, definition};
use super::slip::{Mend, shown};
use super::words::{Kind, Word};
use crate::ir::Role;
use crate::llvm::model::{Type, Written};
use crate::llvm::tables::habits;
use crate::text::Span;

impl<'a> Reader<'a> {
    /// `%next:`, `label next:`, or `next` without its colon.
    pub fn label(&mut self) -> Option<()> {
        let cx = self.cx?;
        let first = self.next();
        let has_keyword = self.eat("label");
        let word = Some(self.bump()).filter(|word| word.may_be_name())?;
        let has_colon = self.eat(":");
        let is_branched_to = self.scope.uses(cx, &word.name()).iter().any(|&at| cx.body[at].role == Role::Target)
            || word.text == "entry";
        let is_free = definition(cx, &word.name(), word.span.start).is_none();
        if !(has_colon || (self.at_end() && is_branched_to && is_free)) {
            return None;
        }
        self.lessons.locals.push((word.name(), Known::value(Type::Label)));
        let label = cx.spelling().label(&word.name());
        let message = match word.kind {
            _ if has_keyword => "a block starts with its name and a `:`, without `label`",
            Kind::Name => "a block starts with its bare name and a `:`; only its uses have a `%`",
            _ => "a block's name is followed directly by a `:`",
        };
        self.respell(first.span.cover(self.previous()), message, &label);
        Some(())
    }

    pub fn branch(&mut self) -> Option<()> {
        let is_jump = self.at("label") || self.peek(1).kind == Kind::End || self.peek(2).kind == Kind::End;
        if !is_jump {
            let condition = self.operand()?;
            self.settle(&condition, Some(&Type::BOOL));
            self.comma()?;
            self.target()?;
            self.comma()?;
        }
        self.target()
    }

    pub fn target(&mut self) -> Option<()> {
        let has_keyword = self.eat("label");
        if self.at("label") && !self.ends_operand(1) {
            self.drop_next("`label` is written twice");
        }
        let word = self.bump();
        if !has_keyword {
            let message = format!("`label` is missing before {}", shown(word.text));
            self.slip(word.span, message, Mend::insert(word.span.start, "label "));
        }
        self.block_name(word).filter(|()| has_keyword || self.local(word).is_none_or(|it| it.ty == Type::Label))
    }

    fn block_name(&mut self, word: Word<'_>) -> Option<()> {
        if habits::nothing(word.text).is_some() {
            self.no_block(word);
        } else if (word.kind == Kind::Name && word.token().is_some()) || self.is_block(word) {
            self.demand_sigil(word, '%', "a block");
        } else {
            return None;
        }
        if self.at(":") {
            self.drop_next("a block's name has its `:` only where the block starts");
        }
        Some(())
    }

    fn is_block(&self, word: Word<'_>) -> bool {
        self.local(word).is_some_and(|it| it.ty == Type::Label)
    }

    pub fn switch(&mut self) -> Option<()> {
        let tested = self.operand()?;
        let ty = self.settle_as(&tested, self.common_type(&[&tested], None));
        self.comma()?;
        self.target()?;
        if self.at(",") {
            self.drop_next("no `,` stands before the cases");
        }
        if self.at_end() {
            let message = "a `switch` has its cases in `[ ]`, even if there are none";
            self.slip(self.previous(), message, Mend::insert(self.previous().end, " []"));
            return Some(());
        }
        self.expect("[")?;
        while !self.at("]") {
            let case = self.operand().filter(|case| case.name.is_none() || case.known().is_none())?;
            self.settle(&case, Some(&ty));
            match self.expect(":") {
                Some(colon) => self.respell(colon.span, "a `,` stands between a case and its block", ","),
                None => self.comma()?,
            }
            self.target()?;
            if self.at(",") {
                self.drop_next("no `,` stands between the cases of a `switch`");
            }
        }
        self.expect("]").map(drop)
    }

    pub fn phi(&mut self) -> Option<Type> {
        let written = self.ty();
        if self.at(",") {
            self.drop_next("no `,` stands before the first entry");
        }
        let first = self.next().span;
        let mut entries = vec![self.entry()?];
        while (0..2).any(|ahead| matches!(self.peek(ahead).text, "[" | "(")) {
            self.comma()?;
            entries.push(self.entry()?);
        }
        let meant =
            self.common_type(&entries.iter().map(|(value, _)| value).collect::<Vec<_>>(), self.expected_result());
        let ty = self.demand_type(written.as_ref(), first, "this phi", meant);
        for (value, block) in &entries {
            match value.nothing().filter(|_| value.written.is_none() && !self.scope.types.is_pointer(&ty)) {
                Some(word) => self.nothing_from(word, &ty, *block),
                None => self.settle_untyped(value, &ty, "a phi has one type, written before its entries"),
            }
        }
        Some(ty)
    }

    /// `[ value, %block ]`, or the same as a tuple.
    fn entry(&mut self) -> Option<(Operand<'a>, Word<'a>)> {
        let Some(open) = self.expect("(") else {
            self.expect("[")?;
            return self.value_and_block().filter(|_| self.eat("]"));
        };
        let entry = self.value_and_block()?;
        let mend = Mend::replace(open.span, "[ ").and(self.expect(")")?.span, " ]");
        self.slip(open.span, "a phi's entry is written in `[ ]`", mend.titled("Write `[ ]`"));
        Some(entry)
    }

    fn value_and_block(&mut self) -> Option<(Operand<'a>, Word<'a>)> {
        let [first, last] = [self.next(), self.peek(2)];
        if first.kind == Kind::Name
            && self.is_block(first)
            && matches!(self.peek(3).text, "]" | ")")
            && !self.is_block(last)
        {
            let mend =
                Mend::replace(first.span, last.text).and(last.span, first.text).titled("Swap the value and the block");
            self.slip(first.span.cover(last.span), "an entry has its value first, and then its block", mend);
            self.consequences.extend([first.span, last.span]);
            (0..3).for_each(|_| self.skip());
            let value = Value::Typed(self.local(last).unwrap_or(Known::UNKNOWN));
            return Some((
                Operand { written: None, value, name: None, span: last.span, start: last.span.start },
                first,
            ));
        }
        let value = self.operand()?;
        self.comma()?;
        if let Some(keyword) = self.expect("label") {
            let mend = Mend::remove(self.scope.source, Span::new(keyword.span.start, self.next().span.start));
            self.slip(keyword.span, "a phi names its blocks without `label`", mend);
        }
        let block = self.bump();
        self.block_name(block).map(|()| (value, block))
    }

    pub fn ret(&mut self) -> Option<()> {
        let result = self.scope.result(self.cx?)?;
        if result == Type::Void {
            return self.no_result();
        }
        if self.at("void") && self.peek(1).kind != Kind::End && result.is_known() {
            let void = self.bump().span;
            self.respell(void, format!("this function returns `{result}`, not `void`"), &result.to_string());
            let value = self.operand_of(Some(Written { ty: result.clone(), span: void }))?;
            self.suit(&value, &result);
            return Some(());
        }
        let written = self.type_before_value();
        if self.at_end() {
            return self.missing_result(written.is_some(), &result);
        }
        let value = self.operand_of(written)?;
        self.settle(&value, Some(&result));
        Some(())
    }

    fn no_result(&mut self) -> Option<()> {
        let opcode = self.previous();
        let first = self.bump();
        let has_second = !self.ends_operand(0);
        let is_void = first.text == "void";
        if first.kind == Kind::End {
            self.slip(opcode, "`ret` needs `void` where it gives no value", Mend::insert(opcode.end, " void"));
        } else if has_second && !is_void && habits::nothing(self.next().text).or(habits::nothing(first.text)).is_none()
        {
            // A whole operand may be right, and the header wrong.
            return None;
        } else if has_second || !is_void {
            let last = if has_second { self.bump() } else { first };
            self.respell(first.span.cover(last.span), "this function returns `void`, so `ret` gives no value", "void");
        }
        Some(())
    }

    fn missing_result(&mut self, has_type: bool, result: &Type) -> Option<()> {
        let last = self.previous();
        let ty = if has_type { String::new() } else { format!(" {result}") };
        let zero = self.scope.types.resolve(result).zero()?.to_owned();
        let values = self.unread_above(result).into_iter().take(1).chain([zero]);
        let mend = |value| Mend::insert(last.end, &format!("{ty} {value}")).titled(format!("Return `{value}`"));
        self.choice(
            last,
            format!("this function returns `{result}`, so `ret` needs a value"),
            values.map(mend).collect(),
        );
        Some(())
    }
}
