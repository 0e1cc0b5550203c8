//! Reads calls. The callee's own type tells those that are missing.

use super::reader::Reader;
use super::scope::Known;
use super::slip::Mend;
use super::words::Kind;
use crate::llvm::model::{FunctionType, Type};
use crate::llvm::syntax::SyntaxKind;
use crate::llvm::tables::habits;

impl Reader<'_> {
    /// From the calling convention to the arguments. Gives the result's type.
    pub fn call(&mut self) -> Option<Type> {
        self.skip_keywords(&[]);
        let written = if self.at_callee() { None } else { self.ty() };
        self.repeated_type(written.as_ref());
        let parameters = self.next().span;
        let has_only_parameters = written.is_none() && self.at("(");
        if has_only_parameters {
            self.function_type(Type::Unknown)?;
        }
        let callee = self.next();
        let known = self.callee()?;
        let declared = known.held.as_ref().and_then(|ty| self.scope.types.function(ty));
        let meant = declared.map(|it| {
            if it.variadic && !has_only_parameters { Type::Function(it.clone().into()) } else { it.result.clone() }
        });
        let is_pending = known.held == Some(Type::Unknown);
        let meant = meant.or_else(|| self.expected_result().filter(|_| !is_pending));
        let place = if has_only_parameters { parameters } else { callee.span };
        let ty = self.demand_type(written.as_ref(), place, "this call's result", meant);
        let stated = self.scope.types.function(&ty);
        self.arguments(stated.or(declared), is_pending)?;
        Some(stated.map_or(&ty, |it| &it.result).clone())
    }

    /// Whether a function's name is next, and no type.
    pub fn at_callee(&self) -> bool {
        let word = self.next();
        let is_known = || self.scope.global(&word.name()).is_some() || self.local(word).is_some();
        word.may_be_name() && self.peek(1).text == "(" && (word.text.starts_with('@') || is_known())
    }

    fn callee(&mut self) -> Option<Known> {
        let word = Some(self.bump()).filter(|word| word.may_be_name() && word.kind != Kind::Number)?;
        let global = self.scope.global(&word.name());
        let is_local = word.token() == Some(SyntaxKind::Local) || (global.is_none() && self.local(word).is_some());
        if is_local {
            return self.name(word);
        }
        self.demand_sigil(word, '@', "a function");
        Some(global.unwrap_or(Known::UNKNOWN))
    }

    /// `is_pending` if the callee's header is broken too, and must be mended first.
    fn arguments(&mut self, signature: Option<&FunctionType>, is_pending: bool) -> Option<()> {
        if self.at_end() && signature.is_some_and(|it| it.parameters.is_empty()) {
            let message = "a call has its `( )`, even without arguments";
            self.slip(self.previous(), message, Mend::insert(self.previous().end, "()"));
            return Some(());
        }
        let is_scan = self.last().name().text().is_some_and(habits::scans);
        self.expect("(")?;
        if self.at("void") && self.peek(1).text == ")" {
            self.drop_next("a call without arguments has nothing in its `( )`");
        }
        if self.attempt(Self::printed_list).is_some() {
            return self.expect(")").map(drop);
        }
        for (index, argument) in self.list(")", Self::operand)?.iter().enumerate() {
            match signature {
                None if is_pending => self.settle_as(argument, self.own_type(argument)),
                // A variable among the variable arguments stands for its value, unless it is to be filled.
                Some(signature) if index >= signature.parameters.len() && !is_scan => {
                    self.settle_as(argument, self.number_type(argument).or_else(|| self.usual_type(argument)))
                }
                _ => self.settle(argument, signature.and_then(|it| it.parameters.get(index))),
            };
        }
        Some(())
    }
}
