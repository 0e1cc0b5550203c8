//! Settles the type of an operand that has been read, and notes what does not suit it.

use super::operands::{Operand, Value};
use super::python::printed_nothing;
use super::reader::Reader;
use super::slip::Mend;
use crate::llvm::literals::escapes::Respelt;
use crate::llvm::literals::float::Format;
use crate::llvm::model::{Type, Written};
use crate::llvm::tables::habits;
use crate::text::Span;

impl Reader<'_> {
    /// The type that is written for an operand, or else the one that its value has.
    pub fn own_type(&self, operand: &Operand<'_>) -> Option<Type> {
        let written = operand.written.as_ref().map(|it| it.ty.clone()).filter(|ty| *ty != Type::Unknown);
        written.or_else(|| operand.known().map(|it| it.ty.clone()).filter(Type::is_known))
    }

    /// The type of an operand that is computed with. A variable's slot then stands for what it holds.
    pub fn number_type(&self, operand: &Operand<'_>) -> Option<Type> {
        let held = operand.held().filter(|ty| operand.written.is_none() && self.scope.types.bits(ty).is_some());
        held.cloned().or_else(|| self.own_type(operand))
    }

    /// The type that C would give a literal.
    pub fn usual_type(&self, operand: &Operand<'_>) -> Option<Type> {
        Some(match &operand.value {
            Value::Number(word) if word.text.parse::<i32>().is_ok() => Type::Integer(32),
            Value::Number(word) if word.text.parse::<i64>().is_ok() => Type::Integer(64),
            Value::Number(word) if word.text.parse::<f64>().is_ok() => Type::Float(Format::Double),
            Value::Text(word) if word.text.starts_with('\'') && Respelt::new(word.inside()).length == 1 => {
                Type::Integer(8)
            }
            Value::Text(_) => self.scope.pointer_to(&Type::Integer(8)),
            Value::Constant(word) if habits::truth(word.text).is_some() => Type::BOOL,
            Value::Constant(word) if habits::NULL_POINTERS.contains(&word.text) => {
                self.scope.pointer_to(&Type::Integer(8))
            }
            Value::Aggregate(open, parts) if open.text == "[" => {
                let first = parts.first()?;
                Type::array(parts.len() as u64, self.own_type(first).or_else(|| self.usual_type(first))?)
            }
            _ => return None,
        })
    }

    /// Notes the slips of an operand whose place calls for `wanted`, and gives its type.
    pub fn settle(&mut self, operand: &Operand<'_>, wanted: Option<&Type>) -> Type {
        let wanted = wanted.filter(|ty| **ty != Type::Unknown);
        let own = match wanted {
            Some(wanted) if self.scope.types.bits(wanted).is_some() => self.number_type(operand),
            _ => self.own_type(operand),
        };
        let meant = own.or_else(|| wanted.cloned()).or_else(|| self.usual_type(operand));
        if wanted.is_some_and(|ty| self.scope.types.is_pointer(ty)) && operand.known().is_some() {
            // An address is wanted, so nothing is to be loaded.
            return self.demand_type_of(operand, meant);
        }
        self.settle_as(operand, meant)
    }

    /// The same, where it is known which type the operand should have if it has none.
    pub fn settle_as(&mut self, operand: &Operand<'_>, meant: Option<Type>) -> Type {
        let ty = self.demand_type_of(operand, meant);
        self.suit(operand, &ty);
        ty
    }

    pub fn demand_type_of(&mut self, operand: &Operand<'_>, meant: Option<Type>) -> Type {
        if let Some(written) = operand.written.as_ref().filter(|it| it.ty != Type::Unknown) {
            return written.ty.clone();
        }
        let what = format!("`{}`", self.scope.source.excerpt(operand.span));
        self.demand_type(operand.written.as_ref(), Span::new(operand.start, operand.span.end), &what, meant)
    }

    /// Settles an operand whose type is written once, elsewhere.
    pub fn settle_untyped(&mut self, operand: &Operand<'_>, ty: &Type, message: &str) {
        if let Some(written) = &operand.written {
            let mend = Mend::remove(self.scope.source, Span::new(written.span.start, operand.start));
            let is_literal = operand.known().is_none();
            if is_literal || self.scope.types.same(&written.ty, ty) {
                self.slip(written.span, message, mend);
            } else {
                self.beyond_repair(
                    written.span,
                    format!("{message}, so `{}` must be converted to `{ty}`", written.ty),
                    mend,
                );
            }
        }
        self.suit(operand, ty);
    }

    /// The type of operands that must agree. Literals count last, and `1.5` before `1`.
    pub fn common_type(&self, operands: &[&Operand<'_>], expected: Option<Type>) -> Option<Type> {
        let written = operands.iter().find_map(|it| it.written.as_ref().filter(|it| it.ty != Type::Unknown));
        let own = written.map(|it| it.ty.clone()).or_else(|| operands.iter().find_map(|it| self.number_type(it)));
        let literals = operands.iter().filter_map(|it| self.usual_type(it));
        let usual = literals.max_by_key(|ty| (matches!(ty, Type::Float(_)), self.scope.types.bits(ty)));
        let are_literals = operands.iter().all(|it| it.known().is_none());
        own.or(expected).or(usual.filter(|_| are_literals))
    }

    /// Notes that the type of `what` is missing before `place`, or is printed as `None`. `meant` is that type.
    pub fn demand_type(&mut self, written: Option<&Written>, place: Span, what: &str, meant: Option<Type>) -> Type {
        let meant = meant.filter(Type::is_known);
        let text = meant.as_ref().unwrap_or(&Type::Integer(32)).to_string();
        let (span, message, mend) = match written {
            Some(written) if written.ty != Type::Unknown => return written.ty.clone(),
            Some(&Written { span, .. }) => {
                (span, printed_nothing(&self.scope.source.excerpt(span), "a type"), Mend::replace(span, &text))
            }
            None => (
                place,
                format!("{what} lacks its type{}", meant.as_ref().map(|ty| format!(", `{ty}`")).unwrap_or_default()),
                Mend::insert(place.start, &format!("{text} ")),
            ),
        };
        match meant {
            Some(_) => self.slip(span, message, mend),
            None => self.beyond_repair(span, message, mend),
        }
        meant.unwrap_or(Type::Unknown)
    }
}
