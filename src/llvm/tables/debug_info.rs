//! The specialised metadata nodes, such as `!DILocation(...)`, and the fields that each one takes.
//!
//! These are the rules of LLVM's parser, so breaking one is an error. What its verifier asks
//! is in `debug_links`. Fields come in any order, each at most once.
//! `!DIExpression` and `!DIArgList` hold plain lists instead of fields, and are not in the table.

use Value::*;

use super::dwarf::Enumeration::{self, *};
use super::node_kinds::Kind;
use super::releases::OLDEST;

#[derive(Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: Kind,
    /// Without the `!`.
    pub name: &'static str,
    pub fields: &'static [Field],
    pub distinct: Distinct,
    /// The first release that reads it.
    pub since: u8,
}

/// When a node must be marked `distinct`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distinct {
    Optional,
    Always,
    /// When `spFlags` includes `DISPFlagDefinition` (8). Without `spFlags`, unless it says
    /// `isDefinition: false`.
    IfDefinition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: &'static str,
    pub value: Value,
    pub required: bool,
    /// The first release that reads it in this node.
    pub since: u8,
}

/// What may follow a field's colon.
///
/// A "node" is any metadata: `!1`, `!{}`, `!"text"`, `!DIFile(...)`, or a typed constant like `i32 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Unsigned {
        max: u64,
    },
    Signed {
        min: i64,
        max: i64,
    },
    /// An integer of any size and sign.
    Integer,
    Bool,
    /// Plain quotes, without a `!`.
    Text {
        may_be_empty: bool,
    },
    Metadata {
        may_be_null: bool,
    },
    /// A node, or an integer from `min` to `i64::MAX`.
    SignedOrNode {
        min: i64,
        may_be_null: bool,
    },
    /// A node, `null`, or an unsigned 64-bit integer.
    UnsignedOrNode,
    /// One word, or a number up to [`Enumeration::max`].
    Word(Enumeration),
    /// Words and such numbers, joined by `|`.
    Flags(Enumeration),
    /// `{!1, null}`, without a `!` before the brace.
    NodeList,
}

/// A rule that joins two fields of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    ExactlyOne(&'static str, &'static str),
    /// The first may be given only together with the second.
    Needs(&'static str, &'static str),
    /// The first may not be negative when the second is `true`.
    UnsignedIf(&'static str, &'static str),
}

/// The node of this name, given without its `!`.
pub fn lookup(name: &str) -> Option<&'static Node> {
    // Most names differ in length, which makes this scan cheaper than hashing.
    NODES.iter().find(|node| node.name == name)
}

/// `None` for a kind that has no fields.
pub fn of_kind(kind: Kind) -> Option<&'static Node> {
    NODES.get(kind as usize)
}

impl Node {
    #[cfg(test)]
    fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// A field's place in `fields`. It is below 32, so a `u32` can record which ones were seen.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    pub fn relations(&self) -> &'static [Relation] {
        match self.name {
            "DICompileUnit" => &[
                Relation::ExactlyOne("language", "sourceLanguageName"),
                Relation::Needs("sourceLanguageVersion", "sourceLanguageName"),
            ],
            "DIEnumerator" => &[Relation::UnsignedIf("value", "isUnsigned")],
            "DIFile" => &[Relation::Needs("checksum", "checksumkind"), Relation::Needs("checksumkind", "checksum")],
            _ => &[],
        }
    }

    const fn since(self, since: u8) -> Self {
        Self { since, ..self }
    }

    const fn distinct(self, distinct: Distinct) -> Self {
        Self { distinct, ..self }
    }
}

impl Field {
    const fn since(self, since: u8) -> Self {
        Self { since, ..self }
    }
}

const fn node(kind: Kind, name: &'static str, fields: &'static [Field]) -> Node {
    Node { kind, name, fields, distinct: Distinct::Optional, since: OLDEST }
}

const fn optional(name: &'static str, value: Value) -> Field {
    Field { name, value, required: false, since: OLDEST }
}

const fn required(name: &'static str, value: Value) -> Field {
    Field { required: true, ..optional(name, value) }
}

const U16: Value = Unsigned { max: 0xffff };
const U32: Value = Unsigned { max: 0xffff_ffff };
const U64: Value = Unsigned { max: u64::MAX };
const I32: Value = Signed { min: i32::MIN as i64, max: i32::MAX as i64 };
const I64: Value = Signed { min: i64::MIN, max: i64::MAX };
const STRING: Value = Text { may_be_empty: true };
const NON_EMPTY: Value = Text { may_be_empty: false };
const NODE: Value = Metadata { may_be_null: true };
const NON_NULL: Value = Metadata { may_be_null: false };
const BOUND: Value = SignedOrNode { min: i64::MIN, may_be_null: true };
/// An array of unknown length has a count of -1.
const COUNT: Value = SignedOrNode { min: -1, may_be_null: false };

#[rustfmt::skip]
pub static NODES: &[Node] = &[
    node(Kind::AssignId, "DIAssignID", &[]).since(16).distinct(Distinct::Always),
    node(Kind::BasicType, "DIBasicType", &[
        optional("tag", Word(Tag)),
        optional("name", STRING),
        optional("size", UnsignedOrNode),
        optional("align", U32),
        optional("encoding", Word(Encoding)),
        optional("flags", Flags(Flag)),
        optional("num_extra_inhabitants", U32).since(20),
        optional("dataSize", U32).since(22),
        optional("scope", NODE).since(23),
        optional("file", NODE).since(23),
        optional("line", U32).since(23),
    ]),
    node(Kind::CommonBlock, "DICommonBlock", &[
        required("scope", NODE),
        optional("declaration", NODE),
        optional("name", STRING),
        optional("file", NODE),
        optional("line", U32),
    ]),
    node(Kind::CompileUnit, "DICompileUnit", &[
        optional("language", Word(Language)),
        optional("sourceLanguageName", Word(LanguageName)).since(22),
        optional("sourceLanguageVersion", U32).since(22),
        required("file", NON_NULL),
        optional("producer", STRING),
        optional("isOptimized", Bool),
        optional("flags", STRING),
        optional("runtimeVersion", U32),
        optional("splitDebugFilename", STRING),
        optional("emissionKind", Word(EmissionKind)),
        optional("enums", NODE),
        optional("retainedTypes", NODE),
        optional("globals", NODE),
        optional("imports", NODE),
        optional("macros", NODE),
        optional("dwoId", U64),
        optional("splitDebugInlining", Bool),
        optional("debugInfoForProfiling", Bool),
        optional("nameTableKind", Word(NameTableKind)),
        optional("rangesBaseAddress", Bool),
        optional("sysroot", STRING),
        optional("sdk", STRING),
        optional("dialect", Word(LanguageDialect)).since(23),
    ]).distinct(Distinct::Always),
    node(Kind::CompositeType, "DICompositeType", &[
        required("tag", Word(Tag)),
        optional("name", STRING),
        optional("scope", NODE),
        optional("file", NODE),
        optional("line", U32),
        optional("baseType", NODE),
        optional("size", UnsignedOrNode),
        optional("align", U32),
        optional("offset", UnsignedOrNode),
        optional("flags", Flags(Flag)),
        optional("elements", NODE),
        optional("runtimeLang", Word(Language)),
        optional("vtableHolder", NODE),
        optional("templateParams", NODE),
        optional("identifier", STRING),
        optional("discriminator", NODE),
        optional("dataLocation", NODE),
        optional("associated", NODE),
        optional("allocated", NODE),
        optional("rank", BOUND),
        optional("annotations", NODE),
        optional("num_extra_inhabitants", U32).since(20),
        optional("specification", NODE).since(20),
        optional("enumKind", Word(EnumKind)).since(21),
        optional("bitStride", NODE).since(21),
    ]),
    node(Kind::DerivedType, "DIDerivedType", &[
        required("tag", Word(Tag)),
        optional("name", STRING),
        optional("scope", NODE),
        optional("file", NODE),
        optional("line", U32),
        required("baseType", NODE),
        optional("size", UnsignedOrNode),
        optional("align", U32),
        optional("offset", UnsignedOrNode),
        optional("flags", Flags(Flag)),
        optional("extraData", NODE),
        optional("dwarfAddressSpace", U32),
        optional("annotations", NODE),
        optional("ptrAuthKey", Unsigned { max: 7 }).since(19),
        optional("ptrAuthIsAddressDiscriminated", Bool).since(19),
        optional("ptrAuthExtraDiscriminator", U16).since(19),
        optional("ptrAuthIsaPointer", Bool).since(19),
        optional("ptrAuthAuthenticatesNullValues", Bool).since(19),
    ]),
    node(Kind::Enumerator, "DIEnumerator", &[
        required("name", STRING),
        required("value", Integer),
        optional("isUnsigned", Bool),
    ]),
    node(Kind::File, "DIFile", &[
        required("filename", STRING),
        required("directory", STRING),
        optional("checksumkind", Word(ChecksumKind)),
        optional("checksum", STRING),
        optional("source", STRING),
    ]),
    node(Kind::FixedPointType, "DIFixedPointType", &[
        optional("tag", Word(Tag)),
        optional("name", STRING),
        optional("size", UnsignedOrNode),
        optional("align", U32),
        optional("encoding", Word(Encoding)),
        optional("flags", Flags(Flag)),
        optional("kind", Word(FixedPointKind)),
        optional("factor", I64),
        optional("numerator", Integer),
        optional("denominator", Integer),
        optional("scope", NODE).since(23),
        optional("file", NODE).since(23),
        optional("line", U32).since(23),
    ]).since(21),
    node(Kind::GenericSubrange, "DIGenericSubrange", &[
        optional("count", BOUND),
        optional("lowerBound", BOUND),
        optional("upperBound", BOUND),
        optional("stride", BOUND),
    ]),
    node(Kind::GlobalVariable, "DIGlobalVariable", &[
        optional("name", NON_EMPTY),
        optional("linkageName", STRING),
        optional("scope", NODE),
        optional("file", NODE),
        optional("line", U32),
        optional("type", NODE),
        optional("isLocal", Bool),
        optional("isDefinition", Bool),
        optional("declaration", NODE),
        optional("templateParams", NODE),
        optional("align", U32),
        optional("annotations", NODE),
    ]),
    node(Kind::GlobalVariableExpression, "DIGlobalVariableExpression", &[
        required("var", NODE),
        required("expr", NODE),
    ]),
    node(Kind::ImportedEntity, "DIImportedEntity", &[
        required("tag", Word(Tag)),
        optional("name", STRING),
        required("scope", NODE),
        optional("entity", NODE),
        optional("file", NODE),
        optional("line", U32),
        optional("elements", NODE),
    ]),
    node(Kind::Label, "DILabel", &[
        required("scope", NON_NULL),
        required("name", STRING),
        required("file", NODE),
        required("line", U32),
        optional("column", U16).since(21),
        optional("isArtificial", Bool).since(21),
        optional("coroSuspendIdx", U64).since(21),
    ]),
    node(Kind::LexicalBlock, "DILexicalBlock", &[
        required("scope", NON_NULL),
        optional("file", NODE),
        optional("line", U32),
        optional("column", U16),
    ]),
    node(Kind::LexicalBlockFile, "DILexicalBlockFile", &[
        required("scope", NON_NULL),
        optional("file", NODE),
        required("discriminator", U32),
    ]),
    node(Kind::LocalVariable, "DILocalVariable", &[
        optional("name", STRING),
        optional("arg", U16),
        required("scope", NON_NULL),
        optional("file", NODE),
        optional("line", U32),
        optional("type", NODE),
        optional("flags", Flags(Flag)),
        optional("align", U32),
        optional("annotations", NODE),
    ]),
    node(Kind::Location, "DILocation", &[
        optional("line", U32),
        optional("column", U16),
        required("scope", NON_NULL),
        optional("inlinedAt", NODE),
        optional("isImplicitCode", Bool),
        optional("atomGroup", U64).since(21),
        optional("atomRank", Unsigned { max: 255 }).since(21),
    ]),
    node(Kind::Macro, "DIMacro", &[
        required("type", Word(Macinfo)),
        optional("line", U32),
        required("name", STRING),
        optional("value", STRING),
    ]),
    node(Kind::MacroFile, "DIMacroFile", &[
        optional("type", Word(Macinfo)),
        optional("line", U32),
        required("file", NODE),
        optional("nodes", NODE),
    ]),
    node(Kind::Module, "DIModule", &[
        required("scope", NODE),
        required("name", STRING),
        optional("configMacros", STRING),
        optional("includePath", STRING),
        optional("apinotes", STRING),
        optional("file", NODE),
        optional("line", U32),
        optional("isDecl", Bool),
    ]),
    node(Kind::Namespace, "DINamespace", &[
        optional("name", STRING),
        required("scope", NODE),
        optional("exportSymbols", Bool),
    ]),
    node(Kind::ObjCProperty, "DIObjCProperty", &[
        optional("name", STRING),
        optional("file", NODE),
        optional("line", U32),
        optional("setter", STRING),
        optional("getter", STRING),
        optional("attributes", U32),
        optional("type", NODE),
    ]),
    node(Kind::StringType, "DIStringType", &[
        optional("tag", Word(Tag)),
        optional("name", STRING),
        optional("stringLength", NODE),
        optional("stringLengthExpression", NODE),
        optional("stringLocationExpression", NODE),
        optional("size", UnsignedOrNode),
        optional("align", U32),
        optional("encoding", Word(Encoding)),
    ]),
    node(Kind::Subprogram, "DISubprogram", &[
        optional("name", STRING),
        optional("linkageName", STRING),
        optional("scope", NODE),
        optional("file", NODE),
        optional("line", U32),
        optional("type", NODE),
        optional("scopeLine", U32),
        optional("containingType", NODE),
        optional("virtualIndex", U32),
        optional("thisAdjustment", I32),
        optional("flags", Flags(Flag)),
        optional("spFlags", Flags(SubprogramFlag)),
        optional("unit", NODE),
        optional("templateParams", NODE),
        optional("declaration", NODE),
        optional("retainedNodes", NODE),
        optional("thrownTypes", NODE),
        optional("annotations", NODE),
        optional("targetFuncName", STRING).since(15),
        optional("keyInstructions", Bool).since(21),
        optional("isLocal", Bool),
        optional("isDefinition", Bool),
        optional("isOptimized", Bool),
        optional("virtuality", Word(Virtuality)),
    ]).distinct(Distinct::IfDefinition),
    node(Kind::Subrange, "DISubrange", &[
        optional("count", COUNT),
        optional("lowerBound", BOUND),
        optional("upperBound", BOUND),
        optional("stride", BOUND),
    ]),
    node(Kind::SubrangeType, "DISubrangeType", &[
        optional("name", STRING),
        optional("scope", NODE),
        optional("file", NODE),
        optional("line", U32),
        optional("size", UnsignedOrNode),
        optional("align", U32),
        optional("flags", Flags(Flag)),
        optional("baseType", NODE),
        optional("lowerBound", BOUND),
        optional("upperBound", BOUND),
        optional("stride", BOUND),
        optional("bias", BOUND),
    ]).since(21),
    node(Kind::SubroutineType, "DISubroutineType", &[
        optional("flags", Flags(Flag)),
        optional("cc", Word(Convention)),
        required("types", NODE),
    ]),
    node(Kind::TemplateTypeParameter, "DITemplateTypeParameter", &[
        optional("name", STRING),
        required("type", NODE),
        optional("defaulted", Bool),
    ]),
    node(Kind::TemplateValueParameter, "DITemplateValueParameter", &[
        optional("tag", Word(Tag)),
        optional("name", STRING),
        optional("type", NODE),
        optional("defaulted", Bool),
        required("value", NODE),
    ]),
    node(Kind::Generic, "GenericDINode", &[
        required("tag", Word(Tag)),
        optional("header", STRING),
        optional("operands", NodeList),
    ]),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn describes_a_location() {
        let location = lookup("DILocation").unwrap();
        assert_eq!(location.field("scope"), Some(&required("scope", NON_NULL)));
        assert_eq!(location.field("column").unwrap().value, Unsigned { max: 65535 });
        assert_eq!(location.field("atomGroup").unwrap().since, 21);
        assert_eq!(location.field("file"), None);
        assert_eq!(lookup("DIExpression"), None);
    }

    #[test]
    fn the_table_is_consistent() {
        for node in NODES {
            assert!(node.fields.len() <= 32);
            assert_eq!(of_kind(node.kind), Some(node));
            for (index, field) in node.fields.iter().enumerate() {
                assert_eq!(node.position(field.name), Some(index), "{} repeats a field", node.name);
            }
            for relation in node.relations() {
                let (Relation::ExactlyOne(a, b) | Relation::Needs(a, b) | Relation::UnsignedIf(a, b)) = relation;
                assert!(node.field(a).is_some() && node.field(b).is_some());
            }
        }
    }
}
