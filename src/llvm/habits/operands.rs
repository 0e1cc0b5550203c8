//! Reads operands, whose type or sigil may be missing.
//!
//! What a missing type should be may rest on a later operand, so an operand is first read, and then settled.

use super::reader::Reader;
use super::scope::Known;
use super::slip::{Mend, shown};
use super::words::{Kind, Word};
use crate::llvm::model::{Type, Written};
use crate::llvm::syntax::{CONSTANT_WORDS, SyntaxKind, is_type_word};
use crate::llvm::tables::habits;
use crate::llvm::tables::opcodes::{Form, Opcode};
use crate::rules::near_names::nearest;
use crate::text::Span;

pub struct Operand<'a> {
    pub written: Option<Written>,
    pub value: Value<'a>,
    /// The value, if it is one word.
    pub name: Option<Word<'a>>,
    /// Of the value.
    pub span: Span,
    /// Where the type belongs, which is before any attributes.
    pub start: u32,
}

pub enum Value<'a> {
    /// A name or a constant expression, which has a type of its own.
    Typed(Known),
    Number(Word<'a>),
    Text(Word<'a>),
    /// `true`, `NULL`, `None`
    Constant(Word<'a>),
    /// With the bracket that opens it.
    Aggregate(Word<'a>, Vec<Operand<'a>>),
}

const NOT_FINITE: [&str; 3] = ["inf", "infinity", "nan"];

impl<'a> Reader<'a> {
    pub fn operand(&mut self) -> Option<Operand<'a>> {
        let written = self.type_before_value();
        self.operand_of(written)
    }

    /// The rest of an operand whose type has been read.
    pub fn operand_of(&mut self, written: Option<Written>) -> Option<Operand<'a>> {
        self.repeated_type(written.as_ref());
        let start = self.next().span.start;
        self.skip_keywords(&[]);
        let first = self.next().span;
        let value = self.attempt(|reader| reader.value(written.as_ref().map(|it| &it.ty)))?;
        let name = Some(self.last()).filter(|last| last.span == first);
        Some(Operand { written, value, name, span: first.cover(self.previous()), start })
    }

    /// So many operands, with commas between them.
    pub fn operands<const COUNT: usize>(&mut self) -> Option<[Operand<'a>; COUNT]> {
        let mut operands = vec![self.operand()?];
        while operands.len() < COUNT {
            self.comma()?;
            operands.push(self.operand()?);
        }
        operands.try_into().ok()
    }

    fn value(&mut self, ty: Option<&Type>) -> Option<Value<'a>> {
        if self.attempt(Self::printed_object).is_some() {
            return Some(Value::Typed(Known::UNKNOWN));
        }
        let word = self.bump();
        let is_array = matches!(ty, Some(Type::Array(_)));
        Some(match (word.kind, word.text) {
            (_, "-") if self.next().kind == Kind::Name => Value::Typed(self.negated(word)?),
            (_, "(") if self.at("null") && self.peek(1).text == ")" => {
                self.bump();
                let span = word.span.cover(self.bump().span);
                Value::Constant(Word { kind: Kind::Bare, text: "(null)", span, ..word })
            }
            (_, "[") => Value::Aggregate(word, self.list("]", Self::operand)?),
            (_, "{") => Value::Aggregate(word, self.list("}", Self::operand)?),
            (_, "<") if self.at("{") => {
                let fields = self.attempt(|reader| reader.value(ty))?;
                self.expect(">").map(|_| fields)?
            }
            _ if ty == Some(&Type::Metadata) => {
                while !self.ends_operand(0) {
                    self.skip();
                }
                Value::Typed(Known::value(Type::Metadata))
            }
            (_, "<") => Value::Aggregate(word, self.list(">", Self::operand)?),
            (Kind::Number, _) => Value::Number(word),
            (Kind::Name, _)
                if word.without_sigils().contains('.')
                    && word.without_sigils().parse::<f64>().is_ok()
                    && word.token().is_none() =>
            {
                self.respell(word.span, "a constant is written without a sigil", word.without_sigils());
                Value::Typed(Known::UNKNOWN)
            }
            (Kind::Name, _) => Value::Typed(self.name(word)?),
            (Kind::Text, _) if !is_array && word.may_be_name() && self.is_quoted_name(word, ty) => {
                Value::Typed(self.name(word)?)
            }
            (Kind::Text, _) => Value::Text(word),
            (Kind::Bare, _) => self.bare_value(word)?,
            _ => return None,
        })
    }

    /// Whether `"x"` is llvmlite's `%"x"` without its sigil, and so no string.
    fn is_quoted_name(&self, word: Word<'_>, ty: Option<&Type>) -> bool {
        let is_quoting = self.spelt_name('%', &"x".into()).ends_with('"');
        let known = self.local(word).or_else(|| self.scope.global(&word.name()));
        known.is_some_and(|it| is_quoting || ty.is_some_and(|ty| *ty == it.ty && !self.scope.types.is_pointer(ty)))
    }

    fn bare_value(&mut self, word: Word<'a>) -> Option<Value<'a>> {
        let opens_expression = self.at("(") || self.at("inbounds");
        match Opcode::from_name(word.text).filter(|_| opens_expression) {
            Some(opcode) => return self.expression(opcode).map(Value::Typed),
            None if CONSTANT_WORDS.contains(&word.text) || habits::nothing(word.text).is_some() => {
                return Some(Value::Constant(word));
            }
            None => {}
        }
        Some(match self.name(word) {
            Some(known) => Value::Typed(known),
            None if is_constant(word.text) => Value::Constant(word),
            None if NOT_FINITE.contains(&word.text.to_ascii_lowercase().as_str()) => Value::Number(word),
            None if word.token() == Some(SyntaxKind::Integer) => Value::Number(word),
            // The parser has a better guess at these.
            None if nearest(word.text, CONSTANT_WORDS.iter().copied()).is_some() => return None,
            None if is_type_word(word.text) || !self.ends_operand(0) || word.starts_line => return None,
            None => {
                let message =
                    format!("{} is no value: it has no `%` or `@`, and nothing has that name", shown(word.text));
                self.beyond_repair(word.span, message, Mend::replace(word.span, "poison"));
                Value::Typed(Known::UNKNOWN)
            }
        })
    }

    fn expression(&mut self, opcode: Opcode) -> Option<Known> {
        self.eat("inbounds");
        if opcode != Opcode::GetElementPtr && opcode.form() != Form::Cast {
            self.skip();
            return Some(Known::UNKNOWN);
        }
        self.expect("(")?;
        let result =
            if opcode == Opcode::GetElementPtr { self.element_pointer()? } else { Known::value(self.cast()?.1) };
        self.expect(")").map(|_| result)
    }

    /// What a name stands for. `None` if LLVM would not take it for a name, and nothing is called so.
    pub fn name(&mut self, word: Word<'_>) -> Option<Known> {
        let local = self.local(word).filter(|it| it.ty != Type::Label);
        let global = self.scope.global(&word.name());
        let is_global = match word.token() {
            Some(SyntaxKind::Local) => local.is_none() && global.is_some() && word.name().text().is_some(),
            Some(SyntaxKind::Global) => global.is_some() || local.is_none(),
            _ if word.text.contains('@') => global.is_some() || local.is_none(),
            _ => local.is_none() && global.is_some(),
        };
        if word.token().is_none_or(|_| word.kind != Kind::Name) && local.is_none() && global.is_none() {
            return None;
        }
        if is_global {
            self.demand_sigil(word, '@', "a global or a function");
        } else {
            self.demand_sigil(word, '%', "a local value");
        }
        Some(if is_global { global } else { local }.unwrap_or(Known::UNKNOWN))
    }
}

impl Operand<'_> {
    pub fn known(&self) -> Option<&Known> {
        if let Value::Typed(known) = &self.value { Some(known) } else { None }
    }

    /// What it points to.
    pub fn held(&self) -> Option<&Type> {
        let written = match self.written.as_ref().map(|it| &it.ty) {
            Some(Type::Pointer(_, pointee)) => pointee.as_deref(),
            _ => None,
        };
        written.or(self.known().and_then(|it| it.held.as_ref()))
    }
}

fn is_constant(word: &str) -> bool {
    CONSTANT_WORDS.contains(&word) || habits::truth(word).is_some() || habits::NULL_POINTERS.contains(&word)
}
