//! What each field of a debug-info node may refer to. LLVM's verifier asks this; its parser takes any node.

use super::node_kinds::Kind::{self, *};
use super::node_kinds::Kinds;
use super::releases::OLDEST;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wanted {
    /// It completes "must be ...", or for a list "each entry must be ...".
    pub noun: &'static str,
    pub kinds: Kinds,
    /// The field is a tuple, and `kinds` are those of its entries.
    pub is_list: bool,
    /// The first release that asks for it.
    pub since: u8,
}

const fn any_of(noun: &'static str, kinds: Kinds) -> Wanted {
    Wanted { noun, kinds, is_list: false, since: OLDEST }
}

pub const fn one(noun: &'static str, kinds: &[Kind]) -> Wanted {
    any_of(noun, Kinds::of(kinds))
}

impl Wanted {
    const fn or(self, kinds: &[Kind]) -> Wanted {
        Wanted { kinds: self.kinds.or(Kinds::of(kinds)), ..self }
    }

    const fn list(self) -> Wanted {
        Wanted { is_list: true, ..self }
    }

    const fn since(self, since: u8) -> Wanted {
        Wanted { since, ..self }
    }
}

pub const UNIT: Wanted = one("a `!DICompileUnit`", &[CompileUnit]);
pub const SUBPROGRAM: Wanted = one("a `!DISubprogram`", &[Subprogram]);
pub const LOCATION: Wanted = one("a `!DILocation`", &[Location]);
pub const EXPRESSION: Wanted = one("a `!DIExpression`", &[Expression]);
pub const GLOBAL: Wanted = one("a `!DIGlobalVariableExpression`", &[GlobalVariableExpression]);
pub const TYPE: Wanted = any_of("a type", Kinds::TYPES);
pub const LOCAL_SCOPE: Wanted = any_of("a subprogram or a block of one", Kinds::LOCAL_SCOPES);
pub const FILE: Wanted = one("a `!DIFile`", &[File]);
const SCOPE: Wanted = any_of("a scope, such as a file, a subprogram or a type", Kinds::SCOPES);
pub const TUPLE: Wanted = one("a list", &[Tuple]);
const COMPUTED: Wanted = any_of("a number, a variable or an expression", Kinds::VARIABLES).or(&[Expression]);
const NUMBER: Wanted = COMPUTED.or(&[Value]);
const MEMBER_OR_NUMBER: Wanted = Wanted { noun: "a number, a variable, a member or an expression", ..NUMBER };
const TEMPLATE_PARAMETERS: Wanted = any_of("a template parameter", Kinds::TEMPLATE_PARAMETERS).list();
const MACROS: Wanted = one("a macro", &[Macro, MacroFile]).list();

/// `None` where anything goes. No field is wrong here for being `null`, though a list's entry may be.
pub fn wanted(kind: Kind, field: &str) -> Option<Wanted> {
    Some(match (kind, field) {
        (Location | LexicalBlock | LexicalBlockFile | LocalVariable | Label, "scope") => LOCAL_SCOPE,
        (Location, "inlinedAt") => LOCATION,
        (Module | BasicType | FixedPointType | SubrangeType, "scope") => return None,
        (_, "scope") => SCOPE,
        (LexicalBlock | LexicalBlockFile | CommonBlock | ImportedEntity | Module, "file") => return None,
        (BasicType | FixedPointType | SubrangeType, "file") => return None,
        (_, "file") => FILE,
        (Subprogram, "type") => one("a `!DISubroutineType`", &[SubroutineType]),
        (LocalVariable, "type") => any_of("a type other than a function's", Kinds::TYPES.without(SubroutineType)),
        (_, "type" | "baseType" | "containingType" | "vtableHolder") => TYPE,
        (BasicType | FixedPointType | SubrangeType, "size") => one("a number", &[Value]).since(21),
        (DerivedType | CompositeType, "size") => NUMBER.since(21),
        (CompositeType, "elements") => TUPLE,
        (CompositeType, "discriminator") => one("a member", &[DerivedType]),
        (CompositeType | Subprogram, "templateParams") => TEMPLATE_PARAMETERS,
        (SubroutineType, "types") => Wanted { noun: "a type, or `null` for `void`", ..TYPE.or(&[Null]).list() },
        (Subrange, _) => NUMBER,
        (GenericSubrange, _) => COMPUTED,
        (SubrangeType, "bias" | "stride") => NUMBER,
        (SubrangeType, "lowerBound" | "upperBound") => MEMBER_OR_NUMBER.or(&[DerivedType]),
        (CompileUnit, "enums") => one("an enumeration type", &[CompositeType]).list(),
        (CompileUnit, "retainedTypes") => {
            Wanted { noun: "a type or a subprogram's declaration", ..TYPE.or(&[Subprogram]).list() }
        }
        (CompileUnit, "globals") => GLOBAL.list(),
        (CompileUnit, "imports") => one("a `!DIImportedEntity`", &[ImportedEntity]).list(),
        (CompileUnit, "macros") | (MacroFile, "nodes") => MACROS,
        (Subprogram, "unit") => UNIT,
        (Subprogram, "declaration") => SUBPROGRAM,
        (Subprogram, "retainedNodes") => {
            let local = TYPE.or(&[LocalVariable, Label, ImportedEntity, GlobalVariableExpression]);
            Wanted { noun: "a local variable, a label or an import", ..local.list() }
        }
        (Subprogram, "thrownTypes") => TYPE.list(),
        (CommonBlock, "declaration") => one("a `!DIGlobalVariable`", &[GlobalVariable]),
        // The verifier takes either for a global one.
        (GlobalVariableExpression, "var") => any_of("a `!DIGlobalVariable`", Kinds::VARIABLES),
        (GlobalVariable, "declaration") => one("a static member", &[DerivedType]),
        (ImportedEntity, "entity") => {
            any_of("a variable, a subprogram, a type or another entity", Kinds::ENTITIES).or(&[AssignId])
        }
        _ => return None,
    })
}
