//! What one release of LLVM makes of a function whose name starts with `llvm.`.

use std::ops::RangeInclusive;

use super::signature::{Flaw, Form, Part, differences};
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{FunctionType, Type};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::intrinsics::{self, Intrinsic};
use crate::llvm::tables::releases::{Feature, OLDEST, REFEREE, Syntax};
use crate::llvm::tables::upgrades::{self, Reshape};
use crate::llvm::typing::overloads::Overloads;
use crate::text::Span;

pub enum Reading {
    /// No intrinsic, so it may have any type.
    Unknown,
    /// LLVM rewrites it in a way that is not followed here, or the tables cannot tell.
    Exempt,
    Sound(Known),
    Flawed(Known, Flaw),
}

#[derive(Clone, Copy)]
pub struct Known {
    pub intrinsic: &'static Intrinsic,
    pub form: Form,
    /// It is written under an older name.
    pub is_renamed: bool,
}

/// A function's name, and the type with which it is declared or called.
#[derive(Clone, Copy)]
pub struct Callee<'a> {
    pub checker: Checker<'a>,
    pub name: &'a str,
    pub ty: &'a FunctionType,
}

/// The releases that a module may be for. Only what all of them reject is an error, in the words of the first.
pub fn releases(checker: Checker<'_>) -> RangeInclusive<u8> {
    match (checker.source.options.release, checker.producer()) {
        (Some(release), _) => release..=release,
        (None, _) if checker.has_typed_pointers() => OLDEST..=REFEREE,
        (None, Some(producer)) => producer.max(OLDEST)..=producer.max(REFEREE),
        (None, None) => REFEREE..=REFEREE,
    }
}

/// Debug information has its own rules.
pub fn is_debug(name: &str) -> bool {
    matches!(name.strip_prefix("llvm.dbg."), Some("addr" | "assign" | "declare" | "label" | "value"))
}

impl Callee<'_> {
    pub fn read(self, release: u8) -> Reading {
        let name = self.name;
        if is_debug(name) {
            return Reading::Exempt;
        }
        let current = intrinsics::lookup(name, release.min(REFEREE));
        if release > REFEREE && (current.is_none() || !upgrades::is_settled(name)) {
            return Reading::Exempt;
        }
        let Some(intrinsic) = current.or_else(|| intrinsics::lookup(upgrades::new_name(name)?, release)) else {
            return if upgrades::may_be_old(name) { Reading::Exempt } else { Reading::Unknown };
        };
        let Some(signature) = &intrinsic.signature else { return Reading::Exempt };
        let known = Known { intrinsic, form: Form { signature, reshape: None }, is_renamed: current.is_none() };
        match self.held_to(known) {
            flawed @ Reading::Flawed(..) => self.read_as_old(known).unwrap_or(flawed),
            sound => sound,
        }
    }

    fn held_to(self, known: Known) -> Reading {
        known.form.flaw(self.checker, self.ty).map_or(Reading::Sound(known), |flaw| Reading::Flawed(known, flaw))
    }

    fn read_as_old(self, known: Known) -> Option<Reading> {
        let parameters = &self.ty.parameters;
        let present = known.form.signature.parameters.len();
        let applies = |reshape: &Reshape| match *reshape {
            Reshape::Shorter(count) | Reshape::Longer { count, .. } => parameters.len() == count && count != present,
            Reshape::Replaced(count) => parameters.len() == count,
            Reshape::WideImmediate => {
                parameters.last().is_some_and(|it| self.checker.types.same(it, &Type::Integer(32)))
            }
            Reshape::WideResult => self.checker.types.same(&self.ty.result, &Type::Integer(64)),
            Reshape::Recast | Reshape::Respaced | Reshape::Other => true,
        };
        let reshape = upgrades::reshapes(self.name).find(applies).filter(|_| !self.ty.variadic)?;
        match (reshape, self.held_to(Known { form: Form { reshape: Some(reshape), ..known.form }, ..known })) {
            (Reshape::Replaced(_) | Reshape::WideResult | Reshape::Other, _) | (Reshape::Recast, Reading::Sound(_)) => {
                Some(Reading::Exempt)
            }
            (Reshape::Recast, _) | (Reshape::Respaced, Reading::Flawed(..)) => None,
            (_, reading) => Some(reading),
        }
    }

    /// The name whose suffixes say this type.
    pub fn full_name(self, known: Known) -> Option<String> {
        Some(format!("{}{}", known.intrinsic.name, known.form.overloads(self.checker, self.ty).suffixes()?))
    }

    /// The type that the name's suffixes say.
    pub fn named_type(self, known: Known) -> Option<FunctionType> {
        let ending = self.name.strip_prefix(&known.intrinsic.name)?;
        let overloads = Overloads::of_suffixes(self.checker.types, ending)?;
        overloads.function(known.form.signature)
    }

    /// The right type that is nearest to this one. The parts that agree stay as they are written.
    pub fn intended_type(self, known: Known) -> Option<FunctionType> {
        let types = self.checker.types;
        let form = Some(known.form).filter(|form| form.reshape.is_none())?;
        let written = form.overloads(self.checker, self.ty).function(form.signature);
        let named = self.named_type(known);
        // Where an argument is missing, the others are out of their places, and say less than the name.
        let written = written.filter(|it| named.is_none() || it.parameters.len() == self.ty.parameters.len());
        let candidates = named.into_iter().chain(written);
        let mut nearest = candidates.min_by_key(|it| differences(types, it, self.ty).count())?;
        let parameters = nearest.parameters.iter_mut().zip(&self.ty.parameters);
        for (wanted, actual) in parameters.chain([(&mut nearest.result, &self.ty.result)]) {
            if types.same(wanted, actual) && actual.is_known() {
                *wanted = actual.clone();
            }
        }
        Some(nearest)
    }

    /// The error for a flaw, and the type that would mend it. `place` finds a part in the text.
    pub fn blame(self, known: Known, flaw: Flaw, place: impl Fn(Part) -> Span) -> (Diagnostic, Option<FunctionType>) {
        let intended = self.intended_type(known);
        let flaw = intended.as_ref().and_then(|it| self.flaw_beside(it)).unwrap_or(flaw);
        let span = place(flaw.part);
        let error = self.of_another_release(span).unwrap_or_else(|| {
            let whole = intended.as_ref().map(|it| format!(": its type is `{it}`")).unwrap_or_default();
            Diagnostic::new(Code::InvalidIntrinsic, span, format!("`@{}` {}{whole}", self.name, flaw.demand))
        });
        (error, intended)
    }

    fn flaw_beside(self, intended: &FunctionType) -> Option<Flaw> {
        let part = differences(self.checker.types, intended, self.ty).next()?;
        let demand = match part {
            Part::Result => format!("returns `{}`, not `{}`", intended.result, self.ty.result),
            Part::Parameter(at) => {
                format!("takes `{}` here, not `{}`", intended.parameters[at], self.ty.parameters[at])
            }
            Part::Count => return None,
        };
        Some(Flaw { part, demand })
    }

    fn of_another_release(self, span: Span) -> Option<Diagnostic> {
        let intrinsic = (OLDEST..=REFEREE).rev().find_map(|release| match self.read(release) {
            Reading::Sound(known) if known.form.reshape.is_none() && !known.is_renamed => Some(known.intrinsic),
            _ => None,
        })?;
        let feature = Feature { what: Syntax::Signature(&intrinsic.name), releases: intrinsic.releases };
        self.checker.unreadable(feature, span)
    }
}
