//! A module's named types, each with what follows from all that it is made of.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::TypeSummary;
use crate::ir::{Key, Summary};
use crate::llvm::tables::target_types::Abilities;

#[derive(Default)]
pub struct NamedTypes(FxHashMap<Key, NamedType>);

pub struct NamedType {
    pub definition: Arc<TypeSummary>,
    /// A cycle of types that contain each other is blamed on this one.
    pub closes_cycle: bool,
    pub contents: Contents,
    pub extent: Option<Extent>,
    /// `None` for anything but a struct whose size is known.
    pub fields: Option<Arc<Fields>>,
}

/// What a type holds at any depth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contents {
    /// Such as a `label` or an opaque struct. Target types are judged by `targets`.
    pub has_unsized: bool,
    pub has_scalable: bool,
    /// A named type that contains itself.
    pub has_cycle: bool,
    /// A struct with a scalable part, unless all of its fields are one scalable vector.
    pub has_mixed_struct: bool,
    /// What all of its target types can do.
    pub targets: Abilities,
    /// Its size without any padding.
    pub least_bytes: u64,
    pub largest_vector_bytes: u64,
}

/// Where the fields of a struct lie.
pub struct Fields {
    pub whole: Extent,
    pub(super) offsets: Vec<u64>,
}

#[derive(Clone, Copy)]
pub struct Extent {
    /// With the padding that an array of them has after each.
    pub bytes: u64,
    pub alignment: u64,
}

impl NamedTypes {
    /// Until a type is measured, it reads as one that contains itself. Only a part of such a type reads it so early.
    pub fn unmeasured(definitions: &[(Key, Arc<dyn Summary>)]) -> NamedTypes {
        let entry = |(key, summary): &(Key, Arc<dyn Summary>)| {
            let summary: Arc<dyn Any + Send + Sync> = summary.clone();
            let contents = Contents { has_cycle: true, ..Contents::default() };
            let named = NamedType {
                definition: summary.downcast().ok()?,
                closes_cycle: false,
                contents,
                extent: None,
                fields: None,
            };
            Some((key.clone(), named))
        };
        NamedTypes(definitions.iter().filter_map(entry).collect())
    }

    pub fn get(&self, key: &Key) -> Option<&NamedType> {
        self.0.get(key)
    }

    pub fn get_mut(&mut self, key: &Key) -> Option<&mut NamedType> {
        self.0.get_mut(key)
    }
}
