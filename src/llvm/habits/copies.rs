//! Reads a statement that has no opcode: a copy, a call or an expression, as other languages write them.

use super::copied::Copied;
use super::operands::Operand;
use super::reader::Reader;
use super::scope::Known;
use super::slip::Mend;
use super::words::{Kind, Word};
use crate::llvm::model::Type;
use crate::llvm::tables::habits;
use crate::text::Span;

impl Reader<'_> {
    pub fn without_opcode(&mut self) -> Option<Known> {
        let first = self.next();
        if let Some(ty) = self.attempt(Self::call_without_keyword) {
            return Some(Known::value(ty));
        }
        let result = self.result?;
        if habits::COPIES.contains(&first.text) && self.peek(1).kind != Kind::End {
            self.bump();
        }
        let keyword = Span::new(first.span.start, self.next().span.start);
        let slips = self.slips.len();
        let operand = self.operand()?;
        if !self.at_end() {
            return self.infix(&operand).filter(|_| keyword.is_empty()).map(Known::value);
        }
        // A lone word that names nothing is more probably a misspelt opcode.
        if operand.written.is_none() && self.slips[slips..].iter().any(|slip| !slip.is_mendable) {
            return None;
        }
        let is_value_sound = self.slips.len() == slips;
        self.copy(result, keyword, &operand, is_value_sound)
    }

    fn call_without_keyword(&mut self) -> Option<Type> {
        let first = self.next().span;
        let name = (0..2).map(|ahead| self.peek(ahead)).zip(1..).find(|(_, after)| self.peek(*after).text == "(")?.0;
        self.scope.global(&name.name()).filter(|_| name.may_be_name())?;
        self.slip(first, "a call starts with the word `call`", Mend::insert(first.start, "call "));
        self.call()
    }

    /// `keyword` is what stands before the operand, such as `mov `.
    fn copy(&mut self, result: Word<'_>, keyword: Span, operand: &Operand<'_>, is_value_sound: bool) -> Option<Known> {
        let place = Span::new(keyword.start, operand.span.end);
        let end = Span::at(operand.span.end);
        let (sigil, what) =
            if self.assigns_global() { ('@', "a global's address") } else { ('%', "a variable's slot") };
        let address =
            if self.assigns_global() { self.scope.global(&result.name()) } else { self.assigned_slot(result) };
        if let Some(Known { ty: pointer, held: Some(held) }) = address {
            let mend = Mend::replace(Span::new(result.span.start, keyword.end), "store ");
            let mend = mend.and(end, &format!(", {pointer} {}", self.spelt(sigil, result)));
            self.slip(
                place,
                format!("this name is {what}, and `store` gives it a value"),
                mend.titled("Write a `store`"),
            );
            self.settle(operand, Some(&held));
            self.consequences.push(result.span);
            // The `store` defines nothing.
            self.result = None;
            return Some(Known { ty: pointer, held: Some(held) });
        }
        if let Some(held) = self.copy_of_slot(keyword, operand) {
            return Some(Known::value(held));
        }
        let ty = self.own_type(operand).or_else(|| self.expected_result()).or_else(|| self.usual_type(operand));
        let (opcode, after) = match ty.as_ref().map(|ty| self.scope.types.resolve(ty)) {
            None | Some(Type::Integer(_)) => ("add", ", 0".to_owned()),
            Some(ty @ (Type::Float(_) | Type::Pointer(..))) => ("bitcast", format!(" to {ty}")),
            Some(_) => ("freeze", String::new()),
        };
        let mend =
            Mend::replace(keyword, &format!("{opcode} ")).and(end, &after).titled(format!("Copy with `{opcode}`"));
        self.slip(place, "LLVM has no plain copy: only an instruction gives a name its value", mend);
        let slips = self.slips.len();
        let ty = self.settle_as(operand, ty);
        let is_value_sound = is_value_sound && self.slips.len() == slips + usize::from(operand.written.is_none());
        let word = Some(self.last()).filter(|last| is_value_sound && last.span == operand.span);
        let name = word.filter(|word| word.text.starts_with('%')).map(Word::name);
        self.copied = word.map(|word| Copied { value: word.span, local: name });
        Some(Known { ty, held: operand.held().cloned() })
    }

    /// A variable is read here, and may change before the copy is used. Gives the type that it holds.
    fn copy_of_slot(&mut self, keyword: Span, operand: &Operand<'_>) -> Option<Type> {
        let slot = operand.known().filter(|it| it.ty.is_known())?;
        let held =
            slot.held.clone().filter(|ty| ty.is_known() && !matches!(ty, Type::Pointer(..) | Type::Function(_)))?;
        let wanted = operand.written.as_ref().map(|it| it.ty.clone()).or_else(|| self.expected_result());
        if !wanted.map_or(self.scope.types.bits(&held).is_some(), |ty| ty == held) {
            return None;
        }
        let mend = match &operand.written {
            Some(written) => Mend::replace(keyword, "load ").and(Span::at(written.span.end), &format!(", {}", slot.ty)),
            None => Mend::replace(keyword, &format!("load {held}, {} ", slot.ty)),
        };
        let name = self.scope.source.excerpt(operand.span);
        let message = format!("`{name}` is the address that holds the `{held}`, and `load` reads it");
        self.slip(Span::new(keyword.start, operand.span.end), message, mend.titled("Write a `load`"));
        Some(held)
    }

    /// The `alloca` above that has the same name as this statement's result.
    fn assigned_slot(&self, result: Word<'_>) -> Option<Known> {
        let cx = self.cx?;
        let first = cx.body[*cx.bindings.defs(cx.name_id(&result.name())?).first()?].span;
        let is_above = first.end < result.span.start && result.kind == Kind::Name;
        self.scope.local(cx, &result.name(), first.start).filter(|_| is_above)
    }
}
