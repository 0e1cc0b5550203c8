//! Reads types, also as other languages write them.

use std::sync::Arc;

use super::reader::Reader;
use super::slip::Mend;
use super::words::{Kind, Word};
use crate::ir::{Key, Space};
use crate::llvm::literals::float::Format;
use crate::llvm::model::{AddressSpace, FunctionType, Length, StructType, Type, Written};
use crate::llvm::syntax::is_type_word;
use crate::llvm::tables::habits;
use crate::text::Span;

/// No type has more `*` than this, or than the parser would read.
const MOST_SUFFIXES: usize = 8;

impl Reader<'_> {
    /// A type, if one is next. Where the generator printed `None` for it, it is unknown.
    pub fn ty(&mut self) -> Option<Written> {
        let start = self.next().span.start;
        let ty = self.attempt(|reader| {
            let base = reader.base_type()?;
            reader.suffixes(start, base)
        })?;
        Some(Written { ty, span: Span::new(start, self.previous().end) })
    }

    /// The same, where a value must follow. `b1` or `long` at the end of an operand is then a name.
    pub fn type_before_value(&mut self) -> Option<Written> {
        let word = self.next();
        let is_value = word.kind == Kind::Name || self.local(word).is_some() || habits::nothing(word.text).is_some();
        if is_value && self.ends_operand(1) { None } else { self.ty() }
    }

    fn base_type(&mut self) -> Option<Type> {
        let word = self.bump();
        match (word.kind, word.text) {
            (_, "[") => self.array_type(word.span),
            (_, "{") => self.fields(false),
            (_, "<") if self.eat("{") => self.fields(true).filter(|_| self.eat(">")),
            (_, "<") => {
                let scalable = self.eat("vscale") && self.eat("x");
                let count = self.bump().text.parse().ok()?;
                self.expect("x")?;
                let element = self.ty()?.ty;
                self.expect(">").map(|_| element.repeated(Some(Length { count, scalable })))
            }
            (_, "*") => {
                let pointee = self.ty()?;
                let pointer = self.scope.pointer_to(&pointee.ty);
                self.rewrite_type(word.span.cover(pointee.span), "a `*` does not stand before a type", pointer)
            }
            (Kind::Name, _) => self.named_type(word),
            (Kind::Bare, "struct") if self.next().may_be_name() && self.scope.is_type(&self.next().name()) => {
                let name = self.bump();
                let message = "a named type is written with `%`, and without `struct`";
                self.respell(word.span.cover(name.span), message, &self.spelt('%', name));
                Some(named(name))
            }
            (Kind::Bare, text) if habits::nothing(text).is_some() => Some(Type::Unknown),
            (Kind::Bare, text) if is_type_word(text) => simple(text),
            (Kind::Bare, _) if self.scope.is_type(&word.name()) => self.named_type(word),
            (Kind::Bare, _) => self.foreign_type(word),
            _ => None,
        }
    }

    fn named_type(&mut self, word: Word<'_>) -> Option<Type> {
        let is_value = self.local(word).is_some() || word.text.starts_with('@');
        let is_placed_as_type = word.token().is_some() && (self.at("*") || self.next().kind == Kind::Name);
        let is_type = if self.scope.is_type(&word.name()) { !self.at("(") } else { !is_value && is_placed_as_type };
        if !is_type {
            return None;
        }
        self.demand_sigil(word, '%', "a type");
        Some(named(word))
    }

    fn foreign_type(&mut self, first: Word<'_>) -> Option<Type> {
        let spelling = |word: &str| {
            let word = word.to_ascii_lowercase();
            habits::type_word(&word).map_or_else(|| simple(&word).filter(|_| is_type_word(&word)), simple)
        };
        // Before `(` it is the name of a function, except in the type of a variadic one.
        let mut ty = spelling(first.text).filter(|_| !self.at("(") || self.count("...") > 0)?;
        // `unsigned char`, `long long int`
        let mut last = first.text;
        while matches!(last, "unsigned" | "signed" | "long" | "short") && habits::type_word(self.next().text).is_some()
        {
            last = self.bump().text;
            ty = if last == "int" { ty } else { spelling(last)? };
        }
        if matches!(ty, Type::Pointer(..)) {
            ty = self.scope.pointer_to(&Type::Integer(8));
        }
        let span = first.span.cover(self.previous());
        let message = format!("LLVM has no type `{}`: it writes `{ty}`", self.scope.source.excerpt(span));
        self.respell(span, message, &ty.to_string());
        Some(ty)
    }

    /// `[4 x i8]`, and for it `[4xi8]`, `[4 * i8]` and `[i8 x 4]`.
    fn array_type(&mut self, open: Span) -> Option<Type> {
        let is_times = |word: Word<'_>| matches!(word.text, "x" | "X" | "*");
        let first = self.next();
        let (count, element) =
            if let Some((count, element)) = first.text.split_once('x').filter(|_| first.kind == Kind::Number) {
                self.bump();
                (count, if element.is_empty() { self.ty()?.ty } else { simple(element)? })
            } else if first.kind == Kind::Number {
                self.bump();
                let times = Some(self.bump()).filter(|&word| is_times(word))?;
                let element = self.ty()?.ty;
                if times.text == "x" {
                    return self.expect("]").and_then(|_| Some(Type::array(first.text.parse().ok()?, element)));
                }
                (first.text, element)
            } else {
                let element = self.ty()?.ty;
                self.expect("x")?;
                (self.bump().text, element)
            };
        let span = open.cover(self.expect("]")?.span);
        self.rewrite_type(span, "an array is written `[length x type]`", Type::array(count.parse().ok()?, element))
    }

    fn fields(&mut self, packed: bool) -> Option<Type> {
        let fields = self.list("}", |reader| reader.ty().filter(|_| reader.ends_operand(0) || reader.at_type()))?;
        Some(Type::Struct(Arc::new(StructType { packed, fields: fields.into_iter().map(|it| it.ty).collect() })))
    }

    pub fn at_type_word(&self) -> bool {
        is_type_word(self.next().text)
    }

    /// Whether a type plainly starts here.
    pub fn at_type(&self) -> bool {
        self.at_type_word() || (matches!(self.next().text, "[" | "<") && self.peek(2).text == "x")
    }

    fn suffixes(&mut self, start: u32, mut ty: Type) -> Option<Type> {
        for _ in 0..MOST_SUFFIXES {
            let is_attached = self.previous().end == self.next().span.start;
            ty = match self.next().text {
                "*" if matches!(ty, Type::Void | Type::Pointer(_, None)) => {
                    let span = Span::new(start, self.bump().span.end);
                    let message = format!("there is no pointer to `{ty}`");
                    self.rewrite_type(span, &message, self.scope.pointer_to(&Type::Integer(8)))?
                }
                "*" => {
                    self.bump();
                    Type::Pointer(AddressSpace::Number(0), Some(Arc::new(ty)))
                }
                "addrspace" if self.peek(4).text == "*" || matches!(ty, Type::Pointer(_, None)) => {
                    let space = self.address_space()?;
                    Type::Pointer(space, self.eat("*").then(|| Arc::new(ty)))
                }
                "(" if let Some(function) = self.attempt(|reader| reader.function_type(ty.clone())) => function,
                "[" if is_attached && (self.peek(1).text == "]" || self.peek(2).text == "]") => {
                    let array = self.c_array(ty)?;
                    let message = "an array is written `[length x type]`, and one of any length is a pointer";
                    self.rewrite_type(Span::new(start, self.previous().end), message, array)?
                }
                _ => return Some(ty),
            };
        }
        None
    }

    pub fn address_space(&mut self) -> Option<AddressSpace> {
        self.expect("addrspace")?;
        self.expect("(")?;
        let space = self.bump().text.parse().ok()?;
        self.expect(")").map(|_| AddressSpace::Number(space))
    }

    /// The template has a type, and what fills it brings its own.
    pub fn repeated_type(&mut self, first: Option<&Written>) {
        self.attempt(|reader| {
            let first = first?;
            let slips = reader.slips.len();
            let second = reader.type_before_value().filter(|it| it.ty == first.ty)?;
            let is_last = reader.slips.len() == slips && !reader.ends_operand(0);
            let mend = Mend::remove(reader.scope.source, Span::new(first.span.end, second.span.end));
            is_last.then(|| reader.slip(second.span, format!("the type `{}` is written twice", first.ty), mend))
        });
    }

    pub fn function_type(&mut self, result: Type) -> Option<Type> {
        self.bump();
        let parameter = |reader: &mut Self| if reader.eat("...") { Some(None) } else { Some(Some(reader.ty()?.ty)) };
        let parameters = self.list(")", parameter)?;
        let variadic = parameters.contains(&None);
        let parameters = parameters.into_iter().flatten().collect();
        Some(Type::Function(Arc::new(FunctionType { result, parameters, variadic })))
    }

    /// What follows the element's type in `i32[2][3]` or `i32[]`.
    fn c_array(&mut self, element: Type) -> Option<Type> {
        let mut counts = Vec::new();
        while self.at("[") && self.previous().end == self.next().span.start && counts.len() < MOST_SUFFIXES {
            self.bump();
            counts.push(if self.at("]") { None } else { Some(self.bump().text.parse::<u64>().ok()?) });
            self.expect("]")?;
        }
        Some(counts.into_iter().rev().fold(element, |inner, count| match count {
            Some(count) => Type::array(count, inner),
            None => self.scope.pointer_to(&inner),
        }))
    }

    /// Writes a type anew, which also mends the slips within it.
    fn rewrite_type(&mut self, span: Span, message: &str, ty: Type) -> Option<Type> {
        while self.slips.last().is_some_and(|slip| span.contains(slip.span)) {
            self.slips.pop();
        }
        if !ty.is_known() {
            return None;
        }
        self.respell(span, message, &ty.to_string());
        Some(ty)
    }
}

fn named(word: Word<'_>) -> Type {
    Type::Named(Arc::new(Key::new(Space::Type, word.name())))
}

/// `None` also for the types that no front end writes by hand.
fn simple(word: &str) -> Option<Type> {
    match word {
        "ptr" => Some(Type::Pointer(AddressSpace::Number(0), None)),
        "void" => Some(Type::Void),
        "metadata" => Some(Type::Metadata),
        "token" => Some(Type::Token),
        _ if let Some(format) = Format::from_keyword(word) => Some(Type::Float(format)),
        _ => word.strip_prefix('i')?.parse().ok().map(Type::Integer),
    }
}
