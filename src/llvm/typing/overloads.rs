//! The types that an intrinsic's patterns stand for, once its overloaded types are chosen.

use std::sync::Arc;

use super::suffixes;
use crate::llvm::literals::float::Format;
use crate::llvm::model::{AddressSpace, FunctionType, Length, Type, Types};
use crate::llvm::tables::intrinsics::{Class, Pattern, Signature, Slot};

pub struct Overloads<'a> {
    types: &'a Types<'a>,
    /// `Unknown` where nothing binds one.
    slots: Vec<Type>,
}

/// What a pattern asks for.
pub enum Wanted {
    Type(Type),
    Class(Class),
    /// No type can be derived from the overloaded one, which must be a vector.
    VectorIn(Slot),
}

impl<'a> Overloads<'a> {
    /// Takes each overloaded type from the part that stands in its place.
    pub fn of_parts<'t>(types: &'a Types<'a>, parts: impl Iterator<Item = (&'t Pattern, &'t Type)>) -> Overloads<'a> {
        let mut slots = Vec::new();
        for (pattern, ty) in parts {
            if let Pattern::Overloaded(Slot(slot), _) = *pattern {
                slots.resize(slots.len().max(slot + 1), Type::Unknown);
                slots[slot] = ty.clone();
            }
        }
        Overloads { types, slots }
    }

    /// Takes them from the end of a name, such as `.v4f32.p0`.
    pub fn of_suffixes(types: &'a Types<'a>, ending: &str) -> Option<Overloads<'a>> {
        let slots = ending.split('.').skip(1).map(|suffix| suffixes::read_for(types, suffix)).collect::<Option<_>>()?;
        Some(Overloads { types, slots })
    }

    /// The end of the name that says these types.
    pub fn suffixes(&self) -> Option<String> {
        self.slots.iter().map(|ty| Some(format!(".{}", suffixes::write(self.types, ty)?))).collect()
    }

    pub fn get(&self, Slot(slot): Slot) -> &Type {
        self.slots.get(slot).unwrap_or(&Type::Unknown)
    }

    /// What the pattern wants, unless `ty` is that.
    pub fn unmet(&self, pattern: &Pattern, ty: &Type) -> Option<Wanted> {
        match *pattern {
            Pattern::Overloaded(_, class) => (!self.is_of(class, ty)).then_some(Wanted::Class(class)),
            Pattern::Element(slot) | Pattern::Part(slot, _) | Pattern::Split(slot, _) | Pattern::Bits(slot)
                if !self.is_of(Class::Vector, self.get(slot)) =>
            {
                Some(Wanted::VectorIn(slot))
            }
            _ => self.type_of(pattern).filter(|wanted| !self.types.same(wanted, ty)).map(Wanted::Type),
        }
    }

    /// The whole signature, if the overloaded types are all there and of their classes.
    pub fn function(&self, signature: &Signature) -> Option<FunctionType> {
        let type_of = |pattern| self.type_of(pattern).filter(|ty| ty.is_known() && self.unmet(pattern, ty).is_none());
        let results: Vec<Type> = signature.results.iter().map(type_of).collect::<Option<_>>()?;
        let result = match &results[..] {
            [] => Type::Void,
            [only] => only.clone(),
            _ => Type::structure(results),
        };
        let parameters = signature.parameters.iter().map(|it| type_of(&it.pattern)).collect::<Option<_>>()?;
        Some(FunctionType { result, parameters, variadic: signature.variadic })
    }

    /// `None` if it cannot be told.
    fn type_of(&self, pattern: &Pattern) -> Option<Type> {
        let types = self.types;
        let known = |slot| Some(self.get(slot)).filter(|it| !types.is_unknown(it));
        let lane = |slot| Some(types.scalar(known(slot)?));
        let length = |slot| types.length(self.get(slot));
        Some(match *pattern {
            Pattern::Exactly(suffix) => suffixes::read(suffix)?,
            Pattern::Pointer { space, to_bytes } => {
                let pointee = (types.writes_pointees() && to_bytes).then(|| Arc::new(Type::Integer(8)));
                Type::Pointer(AddressSpace::Number(space), pointee)
            }
            Pattern::Overloaded(slot, _) | Pattern::Same(slot) => known(slot)?.clone(),
            Pattern::Element(slot) => lane(slot)?.clone(),
            Pattern::Lanes(slot, ref each) => self.type_of(each)?.repeated(types.length(known(slot)?)),
            Pattern::Part(slot, divisor) => {
                let whole = length(slot)?;
                lane(slot)?.clone().repeated(Some(Length { count: whole.count / divisor, ..whole }))
            }
            Pattern::Split(slot, pieces) => {
                let whole = length(slot)?;
                let piece = (0..pieces.ilog2()).try_fold(lane(slot)?.clone(), |it, _| halved(&it))?;
                piece.repeated(Some(Length { count: whole.count.checked_mul(pieces)?, ..whole }))
            }
            Pattern::Wide(slot) => match lane(slot)? {
                Type::Integer(bits) => Type::Integer(bits.checked_mul(2)?).repeated(length(slot)),
                _ => return None,
            },
            Pattern::Narrow(slot) => halved(lane(slot)?)?.repeated(length(slot)),
            Pattern::Bits(slot) => Type::Integer(types.bits(lane(slot)?)?.try_into().ok()?).repeated(length(slot)),
        })
    }

    fn is_of(&self, class: Class, ty: &Type) -> bool {
        let types = self.types;
        let scalar = types.scalar(ty);
        match class {
            _ if matches!(scalar, Type::Unknown | Type::Byte(_)) => true,
            Class::Any => true,
            Class::Int => types.is_integer(scalar),
            Class::Float => types.is_float(scalar),
            Class::Vector => types.length(ty).is_some(),
            Class::Pointer => types.is_pointer(ty),
            Class::Pointers(slot) => {
                types.is_pointer(scalar) && types.length(self.get(slot)).is_none_or(|it| types.length(ty) == Some(it))
            }
        }
    }
}

fn halved(scalar: &Type) -> Option<Type> {
    match scalar {
        Type::Integer(bits @ 2..) => Some(Type::Integer(bits / 2)),
        Type::Float(Format::Double) => Some(Type::Float(Format::Float)),
        Type::Float(Format::Float) => Some(Type::Float(Format::Half)),
        _ => None,
    }
}
