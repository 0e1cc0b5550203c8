//! Matches a function type against an intrinsic's patterns.

use crate::llvm::literals::float::Format;
use crate::llvm::model::{FunctionType, Length, Type, Types};
use crate::llvm::tables::intrinsics::{Class, Intrinsic, Pattern, Slot};
use crate::rules::wording::counted;

#[derive(Clone, Copy)]
pub enum Part {
    Result,
    Parameter(usize),
    Count,
}

/// Where two signatures first differ.
pub fn difference(types: &Types<'_>, one: &FunctionType, other: &FunctionType) -> Option<Part> {
    if !types.same(&one.result, &other.result) {
        return Some(Part::Result);
    }
    if one.parameters.len() != other.parameters.len() || one.variadic != other.variadic {
        return Some(Part::Count);
    }
    one.parameters.iter().zip(&other.parameters).position(|(one, other)| !types.same(one, other)).map(Part::Parameter)
}

/// The first part that does not suit, and the end of a sentence that says what would.
pub fn mismatch(types: &Types<'_>, intrinsic: &Intrinsic, actual: &FunctionType) -> Option<(Part, String)> {
    let wanted = intrinsic.params.len();
    if intrinsic.variadic && !actual.variadic {
        return Some((Part::Result, "has variable arguments, so its type must be spelt out, with `...`".to_owned()));
    } else if actual.parameters.len() != wanted || actual.variadic != intrinsic.variadic {
        let more = if intrinsic.variadic { ", and then `...`" } else { "" };
        return Some((Part::Count, format!("takes {}{more}", counted(wanted, "argument"))));
    }
    let results = match (intrinsic.results.len(), types.structure(&actual.result)) {
        _ if types.is_unknown(&actual.result) => return None,
        (0, _) if types.same(&actual.result, &Type::Void) => &[][..],
        (0, _) => return Some((Part::Result, format!("returns `void`, not `{}`", actual.result))),
        (1, _) => std::slice::from_ref(&actual.result),
        (count, Some(structure)) if structure.fields.len() == count => &structure.fields,
        (count, _) => return Some((Part::Result, format!("returns a struct of {count} fields"))),
    };
    let results = intrinsic.results.iter().zip(results).map(|(&pattern, ty)| (Part::Result, pattern, ty));
    let parameters = intrinsic.params.iter().zip(&actual.parameters).enumerate();
    let mut parts = results.chain(parameters.map(|(index, (it, ty))| (Part::Parameter(index), it.pattern, ty)));

    let mut bound = Bound { types, slots: [&Type::Unknown; 5] };
    for (_, pattern, ty) in parts.clone() {
        if let Pattern::Overloaded(Slot(slot), _) = pattern {
            bound.slots[slot] = ty;
        }
    }
    parts.find_map(|(part, pattern, ty)| {
        let verb = if matches!(part, Part::Result) { "returns" } else { "takes" };
        bound.unmet(pattern, ty).map(|wanted| (part, format!("{verb} {wanted} here, not `{ty}`")))
    })
}

/// The overloaded types of one call.
struct Bound<'a> {
    types: &'a Types<'a>,
    slots: [&'a Type; 5],
}

impl Bound<'_> {
    /// What the pattern wants, unless `ty` is that.
    fn unmet(&self, pattern: Pattern, ty: &Type) -> Option<String> {
        let types = self.types;
        let known = |Slot(slot)| Some(self.slots[slot]).filter(|it| !types.is_unknown(it));
        let wanted = match pattern {
            Pattern::Overloaded(_, class) => return (!self.is_of(class, ty)).then(|| class.to_string()),
            Pattern::Int(bits) => Type::Integer(bits),
            Pattern::Double => Type::Float(Format::Double),
            Pattern::Ptr => Type::POINTER,
            Pattern::Token => Type::Token,
            Pattern::Metadata => Type::Metadata,
            Pattern::Same(slot) => known(slot)?.clone(),
            Pattern::Element(slot) => types.scalar(known(slot)?).clone(),
            Pattern::Mask(slot) => Type::BOOL.repeated(types.length(known(slot)?)),
            Pattern::Part(slot, divisor) => {
                let whole = types.length(known(slot)?)?;
                types.scalar(known(slot)?).clone().repeated(Some(Length { count: whole.count / divisor, ..whole }))
            }
        };
        (!types.same(&wanted, ty)).then(|| format!("`{wanted}`"))
    }

    fn is_of(&self, class: Class, ty: &Type) -> bool {
        let types = self.types;
        let scalar = self.types.scalar(ty);
        match class {
            _ if matches!(scalar, Type::Unknown | Type::Byte(_)) => true,
            Class::Any => true,
            Class::Int => types.is_integer(scalar),
            Class::Float => types.is_float(scalar),
            Class::Vector => types.length(ty).is_some(),
            Class::Pointer => types.is_pointer(ty),
            Class::Pointers(Slot(slot)) => {
                types.is_pointer(scalar) && types.length(self.slots[slot]).is_none_or(|it| types.length(ty) == Some(it))
            }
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
