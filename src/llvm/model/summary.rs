//! What other chunks may know about a symbol.

use std::sync::Arc;

use super::{AddressSpace, Argument, Attribute, Global, GlobalKind, StructType, Type};
use crate::ir::{Key, Name, Space, Summary};
use crate::llvm::data_layout::DataLayout;

#[derive(Debug, PartialEq, Eq)]
pub struct GlobalSummary {
    pub kind: GlobalKind,
    pub ty: Type,
    pub address_space: AddressSpace,
}

impl GlobalSummary {
    pub fn of(global: &Global) -> GlobalSummary {
        GlobalSummary { kind: global.kind, ty: global.ty.ty.clone(), address_space: global.address_space }
    }
}

impl Summary for GlobalSummary {
    fn needs(&self, keys: &mut Vec<Key>) {
        self.ty.named_parts(keys);
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum TypeSummary {
    Opaque,
    Struct(Arc<StructType>),
    /// `%T = type i32`: only another name for that type.
    Alias(Type),
}

impl Summary for TypeSummary {
    fn needs(&self, keys: &mut Vec<Key>) {
        match self {
            TypeSummary::Opaque => {}
            TypeSummary::Struct(structure) => structure.fields.iter().for_each(|field| field.named_parts(keys)),
            TypeSummary::Alias(ty) => ty.named_parts(keys),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct GroupSummary(pub Box<[Attribute]>);

impl Summary for GroupSummary {
    fn needs(&self, keys: &mut Vec<Key>) {
        for argument in self.0.iter().flat_map(Attribute::arguments) {
            if let Argument::Type(ty) = argument {
                ty.named_parts(keys);
            }
        }
    }
}

/// What any chunk may state about its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// Its summary is the [`DataLayout`].
    DataLayout,
    /// Its summary is a [`Producer`].
    Producer,
    /// This and the rest have the summary [`Stated`].
    TypedPointers,
    /// `; phiscope: fragment`
    Fragment,
}

impl Fact {
    pub const ALL: [Fact; 4] = [Fact::DataLayout, Fact::Producer, Fact::TypedPointers, Fact::Fragment];

    pub const fn key(self) -> Key {
        Key { space: Space::Fact, name: Name::Number(self as u32) }
    }
}

impl Summary for DataLayout {}

/// The LLVM release of the compiler that printed the module.
#[derive(Debug, PartialEq, Eq)]
pub struct Producer(pub u8);

impl Summary for Producer {}

#[derive(Debug, PartialEq, Eq)]
pub struct Stated;

impl Summary for Stated {}
