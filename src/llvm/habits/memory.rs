//! Reads the instructions that take an address. What it points to tells the types that are missing.

use super::operands::{Operand, Value};
use super::reader::Reader;
use super::scope::Known;
use super::slip::Mend;
use crate::llvm::model::{Type, Written};
use crate::llvm::tables::habits;
use crate::text::Span;

impl<'a> Reader<'a> {
    pub fn alloca(&mut self) -> Option<Known> {
        let held = self.ty().filter(|it| it.ty != Type::Unknown)?.ty;
        self.optional_alignment();
        if self.at_further_operand() {
            self.comma()?;
            let count = self.operand()?;
            self.settle(&count, None);
            self.optional_alignment();
        }
        Some(Known { ty: self.scope.pointer_to(&held), held: Some(held) })
    }

    pub fn load(&mut self) -> Option<Type> {
        let (written, pointer) = self.pointee_and_pointer()?;
        let meant = pointer.held().cloned().filter(Type::is_known).or_else(|| self.expected_result());
        let ty = self.settle_pointee(written, &pointer, "loaded", meant);
        self.optional_alignment();
        Some(ty)
    }

    pub fn store(&mut self) -> Option<()> {
        let value = self.operand()?;
        if self.at("to") || self.at("into") {
            let span = Span::new(value.span.end, self.bump().span.end);
            self.slip(self.previous(), "a `,` stands between the value and its address", Mend::replace(span, ","));
        } else {
            self.comma()?;
        }
        let pointer = self.operand()?;
        if self.swapped(&value, &pointer).is_some() {
            return Some(());
        } else if matches!(pointer.value, Value::Number(_)) {
            return None;
        }
        // While the address's own definition is broken, the type of a literal would be a blind guess.
        let ty = match pointer.held() {
            Some(Type::Unknown) => self.settle_as(&value, self.own_type(&value)),
            held => self.settle(&value, held),
        };
        self.settle_address(&pointer, &ty);
        self.optional_alignment();
        Some(())
    }

    /// Notes it if a `store` has its address first, as an assignment has, and its types do not tell.
    fn swapped(&mut self, first: &Operand<'_>, second: &Operand<'_>) -> Option<()> {
        let address = first.known().filter(|it| it.ty.is_known() && self.slips.is_empty())?;
        let held = address.held.as_ref().filter(|held| self.scope.types.bits(held).is_some())?;
        let own = second.known().map(|it| it.ty.clone()).or_else(|| self.usual_type(second))?;
        let is_number = matches!(second.value, Value::Number(_))
            && self.scope.types.is_integer(held) == self.scope.types.is_integer(&own);
        if own != *held && !is_number {
            return None;
        }
        let [place, value] = [first.name?, second.name?].map(|word| word.text);
        let span = Span::new(first.written.as_ref().map_or(first.start, |it| it.span.start), second.span.end);
        let mend = Mend::replace(span, &format!("{held} {value}, {} {place}", address.ty));
        self.slip(span, "`store` takes the value first, and then the address", mend.titled("Swap the operands"));
        Some(())
    }

    pub fn element_pointer(&mut self) -> Option<Known> {
        let (written, base) = self.pointee_and_pointer()?;
        let whole = self.settle_pointee(written, &base, "indexed", base.held().cloned());
        let mut part = None;
        while self.at_further_operand() {
            self.comma()?;
            let index = self.operand()?;
            self.settle(&index, Some(&Type::Integer(32)));
            part = Some(part.map_or_else(|| whole.clone(), |outer| self.part_of(&outer, &index)));
        }
        let part = part.unwrap_or(whole);
        Some(Known { ty: self.scope.pointer_to(&part), held: Some(part) })
    }

    fn part_of(&self, whole: &Type, index: &Operand<'_>) -> Type {
        let types = &self.scope.types;
        let part = match (types.resolve(whole), &index.value) {
            (Type::Array(array), _) => Some(&array.1),
            (_, Value::Number(word)) => word.text.parse().ok().and_then(|field| types.part(whole, field)),
            _ => None,
        };
        part.cloned().unwrap_or(Type::Unknown)
    }

    fn at_further_operand(&self) -> bool {
        let next = self.peek(usize::from(self.at(","))).text;
        !matches!(next, "" | ")" | "align" | "addrspace") && !next.starts_with('!')
    }

    /// `T, ptr %p`. Gives the first type, unless it is missing.
    fn pointee_and_pointer(&mut self) -> Option<(Option<Written>, Operand<'a>)> {
        let word = self.next();
        let is_type =
            habits::nothing(word.text).is_some() || (self.scope.is_type(&word.name()) && self.local(word).is_none());
        let written = if is_type { self.ty() } else { self.type_before_value() };
        let Some(first) = &written else {
            let pointer = self.operand()?;
            return matches!(pointer.known()?.ty, Type::Pointer(..)).then_some((None, pointer));
        };
        if matches!(self.scope.types.scalar(&first.ty), Type::Pointer(..)) && !self.at(",") && !self.at_type() {
            let pointer = self.attempt(|reader| reader.operand_of(written.clone()).filter(|_| reader.ends_operand(0)));
            if let Some(pointer) = pointer {
                return Some((None, pointer));
            }
        }
        self.comma()?;
        Some((written, self.operand()?))
    }

    fn settle_pointee(
        &mut self,
        written: Option<Written>,
        pointer: &Operand<'_>,
        verb: &str,
        meant: Option<Type>,
    ) -> Type {
        let message = format!("the type that is {verb} is missing: it stands before the pointer");
        let start = pointer.written.as_ref().map_or(pointer.start, |it| it.span.start);
        let ty = match (&written, meant.filter(Type::is_known)) {
            (None, Some(ty)) => {
                self.slip(pointer.span, message, Mend::insert(start, &format!("{ty}, ")));
                ty
            }
            (None, None) => {
                self.beyond_repair(pointer.span, message, Mend::insert(start, "i8, "));
                Type::Unknown
            }
            (Some(_), meant) => self.demand_type(written.as_ref(), pointer.span, verb, meant),
        };
        self.settle_address(pointer, &ty);
        ty
    }
}
