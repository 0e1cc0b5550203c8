//! What other chunks may know about a symbol.

use std::sync::Arc;

use super::{
    AddressSpace, Aggregate, Attribute, DeclaredAttributes, Global, GlobalKind, Operand, Storage, StructType, Type,
    Value,
};
use crate::ir::{Key, Name, Space, Summary};
use crate::llvm::literals::data_layout::DataLayout;
use crate::llvm::literals::triple::Triple;
use crate::llvm::tables::keywords::LINKAGES;

#[derive(Debug, PartialEq, Eq)]
pub struct GlobalSummary {
    pub kind: GlobalKind,
    pub ty: Type,
    pub address_space: AddressSpace,
    /// `external` where none is written.
    pub linkage: &'static str,
    /// `ccc` where none is written, and `cc` for a number that has no name.
    pub convention: &'static str,
    pub is_declaration: bool,
    pub is_thread_local: bool,
    /// The global that an alias or an ifunc stands for, if that is plain to see.
    pub target: Option<Arc<Key>>,
    pub attributes: DeclaredAttributes,
    /// It is a `constant` that the linker cannot replace, and may be an array or a struct with addresses in it.
    pub is_table: bool,
    pub is_dso_local: bool,
    pub storage: Storage,
    /// The number of the node that a function has as its `!dbg`.
    pub subprogram: Option<u32>,
}

impl GlobalSummary {
    pub fn of(global: &Global, text: &[u8]) -> GlobalSummary {
        let is_indirect = matches!(global.kind, GlobalKind::Alias | GlobalKind::IFunc);
        let mut attachments = global.attachments.iter().filter(|_| global.kind == GlobalKind::Function);
        let subprogram = attachments.find(|it| it.kind_span.of(text) == b"!dbg");
        GlobalSummary {
            kind: global.kind,
            ty: if is_miscounted(global) { Type::Unknown } else { global.ty.ty.clone() },
            address_space: global.address_space,
            linkage: global.word_among(LINKAGES).map_or("external", |word| word.text),
            is_declaration: global.is_declaration(),
            is_thread_local: global.clause("thread_local").is_some(),
            target: global.value.as_ref().filter(|_| is_indirect).and_then(base_of).cloned(),
            convention: global.convention_name(),
            attributes: DeclaredAttributes::of(global),
            is_table: is_table(global),
            is_dso_local: global.word_among(&["dso_local", "hidden", "protected", "private", "internal"]).is_some(),
            storage: Storage::of(global),
            subprogram: subprogram.and_then(|it| it.node.metadata.number()),
        }
    }
}

/// An array's length that its initialiser contradicts is one mistake, whichever of the two its users repeat.
fn is_miscounted(global: &Global) -> bool {
    let (GlobalKind::Variable, Type::Array(array), Some(operand)) = (global.kind, &global.ty.ty, &global.value) else {
        return false;
    };
    match &operand.value {
        Value::Bytes(bytes) => bytes.len() as u64 != array.0,
        Value::Aggregate(_, elements) => elements.len() as u64 != array.0,
        _ => false,
    }
}

fn is_table(global: &Global) -> bool {
    let is_final = global.word_among(&["weak", "linkonce", "common", "externally_initialized"]).is_none();
    let has_parts = |value: &Operand| match &value.value {
        // LLVM keeps an array of plain numbers, and whatever is all zero, in other forms.
        Value::Aggregate(Aggregate::Array, parts) if parts.iter().all(|it| it.value.integer().is_some()) => false,
        Value::Aggregate(_, parts) => !parts.iter().all(|it| matches!(it.value, Value::Null | Value::Zero)),
        other => matches!(other, Value::Unknown),
    };
    global.word("constant").is_some() && is_final && global.value.as_ref().is_some_and(has_parts)
}

/// The global under a constant's casts and offsets.
fn base_of(mut operand: &Operand) -> Option<&Arc<Key>> {
    loop {
        match &operand.value {
            Value::Global(key) => return Some(key),
            Value::Expression(expression) => operand = expression.base()?,
            _ => return None,
        }
    }
}

impl Summary for GlobalSummary {
    fn needs(&self, keys: &mut Vec<Key>) {
        keys.extend(self.attributes.groups());
    }

    fn is_announcement(&self) -> bool {
        self.is_declaration
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum TypeSummary {
    Opaque,
    Struct(Arc<StructType>),
    /// `%T = type i32`: only another name for that type.
    Alias(Type),
}

impl TypeSummary {
    /// The names that it is made of.
    pub fn named_parts(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        match self {
            TypeSummary::Opaque => {}
            TypeSummary::Struct(structure) => structure.fields.iter().for_each(|field| field.named_parts(&mut keys)),
            TypeSummary::Alias(ty) => ty.named_parts(&mut keys),
        }
        keys
    }
}

impl Summary for TypeSummary {
    fn is_announcement(&self) -> bool {
        *self == TypeSummary::Opaque
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct GroupSummary(pub Box<[Attribute]>);

impl Summary for GroupSummary {}

/// What any chunk may state about its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// Its summary is the [`DataLayout`].
    DataLayout,
    /// Its summary is the [`Triple`].
    Triple,
    /// Its summary is a [`Producer`].
    Producer,
    /// Its summary is [`super::Pointers`].
    Pointers,
    /// `; phiscope: fragment`. This and the rest have the summary [`Stated`].
    Fragment,
    /// A function has a debug record. Only the links ask, so it is not among [`Fact::ALL`].
    DebugRecords,
}

impl Fact {
    /// Those that every chunk imports.
    pub const ALL: [Fact; 5] = [Fact::DataLayout, Fact::Triple, Fact::Producer, Fact::Pointers, Fact::Fragment];

    pub const fn key(self) -> Key {
        Key { space: Space::Fact, name: Name::Number(self as u32) }
    }
}

impl Summary for DataLayout {}

impl Summary for Triple {}

/// The LLVM release of the compiler that printed the module.
#[derive(Debug, PartialEq, Eq)]
pub struct Producer(pub u8);

impl Summary for Producer {}

#[derive(Debug, PartialEq, Eq)]
pub struct Stated;

impl Summary for Stated {}
