//! Reads the header of a function.

use super::reader::Reader;
use super::scope::{Known, returned};
use super::slip::Mend;
use super::words::{Kind, Word};
use crate::llvm::model::Type;
use crate::llvm::tables::attributes::ATTRIBUTES;
use crate::llvm::tables::habits;
use crate::llvm::tables::keywords::{DLL_STORAGES, LINKAGES, PREEMPTIONS, UNNAMED_ADDRESSES, VISIBILITIES};
use crate::rules::near_names::nearest;

/// What may stand before the type of a function or a global.
pub const QUALIFIERS: &[&[&str]] =
    &[LINKAGES, PREEMPTIONS, VISIBILITIES, DLL_STORAGES, UNNAMED_ADDRESSES, &["thread_local"]];

impl Reader<'_> {
    pub fn header_without_keyword(&mut self) -> Option<()> {
        let first = self.next();
        let message = "a function's definition starts with `define`";
        if habits::DEFINITIONS.contains(&first.text) {
            self.bump();
            self.respell(first.span, message, "define");
        } else {
            self.slip(first.span, message, Mend::insert(first.span.start, "define "));
        }
        self.header(first)
    }

    pub fn header(&mut self, keyword: Word<'_>) -> Option<()> {
        self.skip_keywords(QUALIFIERS);
        let is_name_next = self.peek(1).text == "(" && self.next().may_be_name();
        let written = if is_name_next { None } else { self.ty() };
        self.repeated_type(written.as_ref());
        let name = Some(self.bump()).filter(|word| word.may_be_name())?;
        // Python's own word for a function without a result is `None`.
        let void = written.as_ref().map(|_| Type::Void);
        let meant = self.cx.and_then(returned).or(void).or_else(|| self.scope.called_as(&name.name()));
        let result = self.demand_type(written.as_ref(), name.span, "this function's result", meant);
        self.lessons.result = Some(result).filter(Type::is_known);
        self.demand_sigil(name, '@', "a function");
        if self.at("{") || self.at_end() {
            let message = "a function has its `( )`, even without parameters";
            self.slip(name.span, message, Mend::insert(name.span.end, "()"));
        } else {
            self.expect("(")?;
            if self.at("void") && self.peek(1).text == ")" {
                self.drop_next("a function without parameters has nothing in its `( )`");
            }
            self.list(")", Self::parameter)?;
        }
        self.body_brace(keyword);
        Some(())
    }

    fn parameter(&mut self) -> Option<()> {
        if self.eat("...") {
            return Some(());
        }
        if self.attempt(Self::parameter_with_type_last).is_some() {
            return Some(());
        }
        let is_alone = self.ends_operand(1) && self.cx.is_some() && !self.scope.is_type(&self.next().name());
        let written = if is_alone && self.next().kind == Kind::Name { None } else { self.ty() };
        self.repeated_type(written.as_ref());
        self.skip_keywords(&[]);
        if written.is_some() && (self.ends_operand(0) || self.at_type()) {
            return written.filter(|it| it.ty != Type::Unknown).map(drop);
        }
        let name =
            Some(self.bump()).filter(|word| word.may_be_name() && self.ends_operand(0) || word.kind == Kind::Name)?;
        // A misspelt attribute is not a name that the body uses.
        let is_used = self.cx.is_some_and(|cx| cx.name_id(&name.name()).is_some());
        if name.kind != Kind::Name && !is_used && is_near_attribute(name.text) {
            return None;
        }
        let meant = self.cx.and_then(|cx| self.scope.expected_of(cx, &name.name()));
        if let Some(cx) = self.cx.filter(|_| written.is_none()) {
            // LLVM takes the name for a type, and so misses the parameter.
            let first_use = self.scope.uses(cx, &name.name()).first();
            // That parameter takes a number, too.
            self.consequences.extend(cx.bindings.too_low.first().map(|&(def, _)| cx.body[def].span));
            self.consequences.extend(first_use.map(|&at| cx.body[at].span).into_iter().chain([name.span]));
        }
        let ty = self.demand_type(written.as_ref(), name.span, "this parameter", meant);
        self.demand_sigil(name, '%', "a parameter");
        self.lessons.locals.push((name.name(), Known::value(ty)));
        Some(())
    }

    /// `%a: i32`
    fn parameter_with_type_last(&mut self) -> Option<()> {
        let name = Some(self.bump()).filter(|word| word.kind == Kind::Name || self.at(":"))?;
        self.eat(":");
        let slips = self.slips.len();
        let written = self.ty().filter(|it| {
            it.ty.is_known() && self.ends_operand(0) && name.may_be_name() && !self.scope.is_type(&name.name())
        })?;
        self.slips.truncate(slips);
        let text = format!("{} {}", written.ty, self.spelt('%', name));
        self.respell(name.span.cover(written.span), "a parameter has its type first, and then its name", &text);
        self.lessons.locals.push((name.name(), Known::value(written.ty)));
        Some(())
    }

    fn body_brace(&mut self, keyword: Word<'_>) {
        while !self.at_end() && !self.at("{") && !self.at(":") {
            self.skip();
        }
        let last = self.previous();
        match (keyword.text, self.next().text) {
            ("define", "") if self.cx.is_none() => {
                self.respell(keyword.span, "a function without a body is written with `declare`", "declare");
            }
            ("define", "") => self.slip(last, "a `{` is missing before the body", Mend::insert(last.end, " {")),
            ("define", ":") => self.respell(self.next().span, "a function's body starts with `{`", " {"),
            ("declare", "{") => self.respell(keyword.span, "a function with a body is written with `define`", "define"),
            _ => {}
        }
    }
}

fn is_near_attribute(word: &str) -> bool {
    word.len() > 3 && nearest(word, ATTRIBUTES.iter().map(|info| info.name)).is_some()
}
