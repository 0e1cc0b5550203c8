//! What a type holds at any depth.

use super::{Contents, StructType, Type, TypeSummary, Types};
use crate::llvm::tables::target_types::{self, Abilities};

impl Contents {
    fn beside(self, other: Contents) -> Contents {
        Contents {
            has_unsized: self.has_unsized || other.has_unsized,
            has_scalable: self.has_scalable || other.has_scalable,
            has_cycle: self.has_cycle || other.has_cycle,
            has_mixed_struct: self.has_mixed_struct || other.has_mixed_struct,
            targets: self.targets.and(other.targets),
            least_bytes: self.least_bytes.saturating_add(other.least_bytes),
            largest_vector_bytes: self.largest_vector_bytes.max(other.largest_vector_bytes),
        }
    }
}

impl Types<'_> {
    /// Whether it can be kept in memory.
    pub fn is_sized(&self, ty: &Type) -> bool {
        !self.contents(ty).has_unsized
    }

    /// Whether it is or holds a scalable vector.
    pub fn is_scalable(&self, ty: &Type) -> bool {
        self.contents(ty).has_scalable
    }

    /// As [`Types::bits`], but for pointers too.
    pub fn stored_bits(&self, ty: &Type) -> Option<u64> {
        let Type::Pointer(space, _) = self.scalar(ty) else { return self.bits(ty) };
        let space = self.address_space(*space)?;
        let bits = self.layout().map_or(64, |layout| layout.pointer_bits(space));
        Some(u64::from(bits) * self.length(ty).map_or(1, |length| length.count.into()))
    }

    pub fn contents(&self, ty: &Type) -> Contents {
        let nothing = Contents::default();
        let least_bytes = || self.stored_bits(ty).unwrap_or(0).div_ceil(8);
        match ty {
            Type::Void | Type::Label | Type::Metadata | Type::Token | Type::Function(_) => {
                Contents { has_unsized: true, ..nothing }
            }
            Type::Vector(vector) => Contents {
                has_scalable: vector.length.scalable,
                least_bytes: least_bytes(),
                largest_vector_bytes: least_bytes(),
                ..nothing
            },
            Type::Array(array) => {
                let element = self.contents(&array.1);
                Contents { least_bytes: element.least_bytes.saturating_mul(array.0), ..element }
            }
            Type::Struct(structure) => self.contents_of_fields(structure),
            Type::Target(target) => Contents {
                has_scalable: target_types::SCALABLE.contains(&target.name.as_str()),
                targets: Abilities::of(&target.name),
                ..nothing
            },
            Type::Named(key) => self.named(key).map_or(nothing, |named| named.contents),
            _ => Contents { least_bytes: least_bytes(), ..nothing },
        }
    }

    fn contents_of_fields(&self, structure: &StructType) -> Contents {
        let fields = &structure.fields;
        let all = fields.iter().map(|it| self.contents(it)).fold(Contents::default(), Contents::beside);
        let is_uniform = || self.length(&fields[0]).is_some() && fields.iter().all(|it| self.same(it, &fields[0]));
        Contents { has_mixed_struct: all.has_mixed_struct || (all.has_scalable && !is_uniform()), ..all }
    }

    pub fn contents_of_definition(&self, definition: &TypeSummary) -> Contents {
        match definition {
            TypeSummary::Opaque => Contents { has_unsized: true, ..Contents::default() },
            TypeSummary::Struct(structure) => self.contents_of_fields(structure),
            TypeSummary::Alias(other) => self.contents(other),
        }
    }
}
