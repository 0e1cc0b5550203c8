//! What other languages do within a statement, and LLVM with one more: to read or assign a variable, or to negate.

use super::operands::Operand;
use super::reader::Reader;
use super::scope::{Known, assigned_slot};
use super::slip::{Mend, shown};
use super::words::Word;
use crate::ir::{InstKind, Name};
use crate::llvm::edit::inst_at;
use crate::llvm::model::Type;
use crate::text::{Span, indentation, newline};

impl Reader<'_> {
    /// Notes a missing `load`, if the operand points to a value of the type that it is used as.
    pub fn load_if_slot(&mut self, operand: &Operand<'_>, ty: &Type) -> Option<()> {
        let types = &self.scope.types;
        let word = operand.name?;
        let known = operand.known()?;
        let is_slot = known.held.as_ref() == Some(ty) && !types.is_pointer(ty) && known.ty.is_known();
        if !is_slot {
            return None;
        }
        let cx = self.cx?;
        let inst = inst_at(cx, self.whole())?;
        // Nothing may stand above a phi.
        if cx.body[inst].kind == InstKind::Phi || self.count("phi") > 0 {
            return None;
        }

        // The load spells the name anew.
        let respelt =
            self.slips.iter().rposition(|slip| slip.span == word.span && slip.mends[0].edits[0].span == word.span);
        let slot = match respelt {
            Some(index) => {
                let slip = self.slips.remove(index);
                slip.mends[0].edits[0].text.clone()
            }
            None => word.text.into(),
        };
        let slot = String::from_utf8(slot).ok()?;
        let value = self.new_local(&word.name().with_suffix(".value"))?;
        let load = format!("{value} = load {ty}, {} {slot}{}", known.ty, self.line_break());
        let mend = Mend::replace(word.span, &value).titled(format!("Load the `{ty}` from `{slot}`"));
        let message = format!("`{slot}` is the address that holds the `{ty}`, and not the value itself");
        self.slip(word.span, message, mend.and(Span::at(self.whole().start), &load));
        Some(())
    }

    /// The `alloca` whose name the statement's result has.
    pub fn slot_of_result(&self) -> Option<Known> {
        let cx = self.cx?;
        let word = self.result?;
        assigned_slot(cx, cx.body[inst_at(cx, word.span)?].def.filter(|&def| cx.body[def].span == word.span)?)?;
        self.local(word)
    }

    /// Notes that the statement's result, of type `ty`, is given the name of an `address`: a global or a slot.
    pub fn store_result(&mut self, address: Known, ty: &Type) -> Option<()> {
        let word = self.result?;
        let what = if self.assigns_global() { "a global's address" } else { "a variable's slot" };
        let value = self.new_local(&word.name().with_suffix(".new"))?;
        let store = format!("{}store {ty} {value}, {} {}", self.line_break(), address.ty, word.text);
        let mend = Mend::replace(word.span, &value).and(Span::at(self.whole().end), &store);
        let message = format!("{} is {what}, and only `store` gives it a value", shown(word.text));
        if ty.is_known() && address.held.as_ref() == Some(ty) {
            self.slip(word.span, message, mend.titled(format!("Store the result in {}", shown(word.text))));
        } else {
            self.beyond_repair(word.span, message, Mend::replace(word.span, &value));
        }
        self.copied = None;
        self.consequences.push(word.span);
        Some(())
    }

    /// `-%x`, after its sign.
    pub fn negated(&mut self, sign: Word<'_>) -> Option<Known> {
        let word = self.bump();
        let ty = self.local(word).filter(|_| word.token().is_some() && self.count("phi") == 0)?.ty;
        let operation = match ty {
            Type::Integer(_) => format!("sub {ty} 0,"),
            Type::Float(_) => format!("fneg {ty}"),
            _ => return None,
        };
        let span = sign.span.cover(word.span);
        let value = self.new_local(&word.name().with_suffix(".neg"))?;
        let line = format!("{value} = {operation} {}{}", word.text, self.line_break());
        let mend = Mend::replace(span, &value).and(Span::at(self.whole().start), &line);
        self.slip(
            span,
            "only a constant has a sign: it takes an instruction to negate a value",
            mend.titled(format!("Negate {} above", shown(word.text))),
        );
        Some(Known::value(ty))
    }

    fn new_local(&self, stem: &Name) -> Option<String> {
        let cx = self.cx?;
        Some(self.spelt_name('%', &self.scope.new_name(stem, |name| cx.name_id(name).is_some())))
    }

    /// With the indentation of this statement.
    fn line_break(&self) -> String {
        let text = self.scope.source.text;
        let start = self.whole().start;
        newline(text, start).to_owned() + indentation(text, start)
    }
}
