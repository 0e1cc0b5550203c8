//! The kinds of metadata, and sets of them.

use Kind::*;

/// The kinds that have fields come first, in the order of `debug_info::NODES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    AssignId,
    BasicType,
    CommonBlock,
    CompileUnit,
    CompositeType,
    DerivedType,
    Enumerator,
    File,
    FixedPointType,
    GenericSubrange,
    GlobalVariable,
    GlobalVariableExpression,
    ImportedEntity,
    Label,
    LexicalBlock,
    LexicalBlockFile,
    LocalVariable,
    Location,
    Macro,
    MacroFile,
    Module,
    Namespace,
    ObjCProperty,
    StringType,
    Subprogram,
    Subrange,
    SubrangeType,
    SubroutineType,
    TemplateTypeParameter,
    TemplateValueParameter,
    Generic,
    Expression,
    ArgList,
    Tuple,
    Text,
    /// A constant, or a local value.
    Value,
    Null,
    /// Undefined, or already reported as invalid. It is in every set.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kinds(u64);

impl Kinds {
    pub const TYPES: Kinds =
        Kinds::of(&[BasicType, CompositeType, DerivedType, FixedPointType, StringType, SubrangeType, SubroutineType]);
    pub const LOCAL_SCOPES: Kinds = Kinds::of(&[Subprogram, LexicalBlock, LexicalBlockFile]);
    pub const SCOPES: Kinds =
        Kinds::of(&[CommonBlock, CompileUnit, File, Module, Namespace]).or(Kinds::TYPES).or(Kinds::LOCAL_SCOPES);
    pub const VARIABLES: Kinds = Kinds::of(&[GlobalVariable, LocalVariable]);
    pub const TEMPLATE_PARAMETERS: Kinds = Kinds::of(&[TemplateTypeParameter, TemplateValueParameter]);
    /// What has a DWARF tag.
    pub const ENTITIES: Kinds =
        Kinds::of(&[Enumerator, Generic, GenericSubrange, ImportedEntity, Label, ObjCProperty, Subrange])
            .or(Kinds::SCOPES)
            .or(Kinds::VARIABLES)
            .or(Kinds::TEMPLATE_PARAMETERS);

    pub const fn of(kinds: &[Kind]) -> Kinds {
        match kinds {
            [] => Kinds(1 << Unknown as u64),
            [first, rest @ ..] => Kinds(1 << *first as u64).or(Kinds::of(rest)),
        }
    }

    pub const fn or(self, other: Kinds) -> Kinds {
        Kinds(self.0 | other.0)
    }

    pub const fn without(self, kind: Kind) -> Kinds {
        Kinds(self.0 & !(1 << kind as u64))
    }

    pub const fn contains(self, kind: Kind) -> bool {
        self.0 & (1 << kind as u64) != 0
    }
}
