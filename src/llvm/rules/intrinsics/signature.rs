//! Matches a function type against an intrinsic's patterns.

use crate::llvm::model::{FunctionType, Type, Types};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::intrinsics::{Parameter, Pattern, Signature};
use crate::llvm::tables::upgrades::Reshape;
use crate::llvm::typing::overloads::{Overloads, Wanted};
use crate::rules::wording::counted;

#[derive(Clone, Copy)]
pub enum Part {
    Result,
    Parameter(usize),
    Count,
}

/// The first part that does not suit, and the end of a sentence that says what would.
pub struct Flaw {
    pub part: Part,
    pub demand: String,
}

/// Where two signatures differ.
pub fn differences(types: &Types<'_>, one: &FunctionType, other: &FunctionType) -> impl Iterator<Item = Part> {
    let result = (!types.same(&one.result, &other.result)).then_some(Part::Result);
    let is_alike = one.parameters.len() == other.parameters.len() && one.variadic == other.variadic;
    let pairs = one.parameters.iter().zip(&other.parameters).enumerate();
    let parameters = pairs.filter(|(_, (one, other))| !types.same(one, other)).map(|(at, _)| Part::Parameter(at));
    result.into_iter().chain((!is_alike).then_some(Part::Count)).chain(parameters)
}

/// A signature as it is now, or in one of its old shapes.
#[derive(Clone, Copy)]
pub struct Form {
    pub signature: &'static Signature,
    pub reshape: Option<Reshape>,
}

impl Form {
    /// `None` for a parameter that LLVM drops.
    pub fn parameter(self, position: usize) -> Option<&'static Parameter> {
        let parameters = &self.signature.parameters;
        match self.reshape {
            Some(Reshape::Longer { dropped, .. }) if position == dropped => None,
            Some(Reshape::Longer { dropped, .. }) if position > dropped => parameters.get(position - 1),
            _ => parameters.get(position),
        }
    }

    pub fn flaw(self, checker: Checker<'_>, actual: &FunctionType) -> Option<Flaw> {
        if let Some(flaw) = self.flaw_in_shape(checker.types, actual) {
            return Some(flaw);
        }
        let overloads = self.overloads(checker, actual);
        self.parts(checker.types, actual).find_map(|(part, pattern, ty)| {
            let verb = if matches!(part, Part::Result) { "returns" } else { "takes" };
            let demand = match overloads.unmet(pattern, ty)? {
                Wanted::Type(wanted) if self.is_converted(checker.types, part, ty, &wanted) => return None,
                Wanted::Type(wanted) => format!("{verb} `{wanted}` here, not `{ty}`"),
                Wanted::Class(class) => format!("{verb} {class} here, not `{ty}`"),
                Wanted::VectorIn(slot) => format!("derives this from a vector, not from `{}`", overloads.get(slot)),
            };
            Some(Flaw { part, demand })
        })
    }

    pub fn overloads<'a>(self, checker: Checker<'a>, actual: &FunctionType) -> Overloads<'a> {
        let parts = self.parts(checker.types, actual).map(|(_, pattern, ty)| (pattern, ty));
        Overloads::of_parts(checker.types, parts)
    }

    fn flaw_in_shape(self, types: &Types<'_>, actual: &FunctionType) -> Option<Flaw> {
        let Signature { results, parameters, variadic } = self.signature;
        let count = match self.reshape {
            Some(Reshape::Shorter(count) | Reshape::Longer { count, .. }) => count,
            Some(Reshape::Respaced) if actual.parameters.len() + 1 == parameters.len() => actual.parameters.len(),
            _ => parameters.len(),
        };
        let (part, demand) = if *variadic && !actual.variadic {
            (Part::Result, "has variable arguments, so its type must be spelt out, with `...`".to_owned())
        } else if actual.parameters.len() != count || actual.variadic != *variadic {
            let more = if *variadic { ", and then `...`" } else { "" };
            (Part::Count, format!("takes {}{more}", counted(count, "argument")))
        } else if types.is_unknown(&actual.result) || self.results(types, actual).len() == results.len() {
            return None;
        } else if results.is_empty() {
            (Part::Result, format!("returns `void`, not `{}`", actual.result))
        } else {
            (Part::Result, format!("returns a struct of {} fields", results.len()))
        };
        Some(Flaw { part, demand })
    }

    /// A named or packed struct will do for several results, since LLVM converts it.
    fn results<'t>(self, types: &'t Types<'_>, actual: &'t FunctionType) -> &'t [Type] {
        match (self.signature.results.len(), types.structure(&actual.result)) {
            (0, _) if types.same(&actual.result, &Type::Void) => &[],
            (2.., Some(structure)) => &structure.fields,
            _ => std::slice::from_ref(&actual.result),
        }
    }

    fn parts<'t>(
        self,
        types: &'t Types<'_>,
        actual: &'t FunctionType,
    ) -> impl Iterator<Item = (Part, &'t Pattern, &'t Type)> {
        let results = self.signature.results.iter().zip(self.results(types, actual));
        let parameter = move |(position, ty)| Some((Part::Parameter(position), &self.parameter(position)?.pattern, ty));
        let parameters = actual.parameters.iter().enumerate().filter_map(parameter);
        results.map(|(pattern, ty)| (Part::Result, pattern, ty)).chain(parameters)
    }

    fn is_converted(self, types: &Types<'_>, part: Part, from: &Type, to: &Type) -> bool {
        match (self.reshape, part) {
            (Some(Reshape::Respaced), _) => types.is_pointer(from) && types.is_pointer(to),
            (Some(Reshape::Recast), _) => types.bits(from) == types.bits(to),
            (Some(Reshape::WideImmediate), Part::Parameter(position)) => {
                position + 1 == self.signature.parameters.len()
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn overloaded_types_agree() {
        check(
            "
            %checked = type { i8, i1 }
            define void @f(<2 x i8> %v) {
              %a = call i8 @llvm.umax.i8(i8 1, i16 1)
              ;                                ^^^^^ error: invalid-intrinsic takes `i8` here, not `i16`
              %b = call i8 @llvm.sqrt.i8(i8 1)
              ;         ^^ error: invalid-intrinsic floating-point
              %c = call i8 @llvm.abs.i8(i8 1)
              ;                        ^^^^^^ error: invalid-intrinsic takes 2 arguments
              %d = call %checked @llvm.sadd.with.overflow.i8(i8 1, i8 1)
              %e = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %v)
              ret void
            }",
        );
    }
}
