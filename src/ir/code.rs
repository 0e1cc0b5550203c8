//! The diagnostic codes. Their names are a promise to users: add to them, and never rename one.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Shown faded, and only in an editor.
    Hint,
    /// Accepted, and very probably a mistake.
    Warning,
    /// The language's own tools reject it.
    Error,
}

/// The order in which a function is repaired. A fix relies on what the stages before it settle:
/// dominance means little while a branch is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Text,
    /// Which blocks there are, since a block that goes may free a number.
    Blocks,
    Numbers,
    Names,
    Edges,
    Placement,
    Entries,
    Values,
    Types,
    Comments,
}

macro_rules! codes {
    ($($code:ident $name:literal $severity:ident $stage:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[allow(clippy::enum_variant_names, reason = "`CodeAfterTerminator` is named after what users see")]
        pub enum Code { $($code,)* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$code,)*];

            pub fn name(self) -> &'static str {
                match self { $(Code::$code => $name,)* }
            }

            /// The usual severity. A dialect or a setting may choose another.
            pub fn severity(self) -> Severity {
                match self { $(Code::$code => Severity::$severity,)* }
            }

            pub fn stage(self) -> Stage {
                match self { $(Code::$code => Stage::$stage,)* }
            }
        }
    };
}

codes! {
    // Phis and dominance
    PhiMissingIncoming      "phi-missing-incoming"       Error   Entries,
    PhiWrongPredecessor     "phi-wrong-predecessor"      Error   Entries,
    PhiExtraIncoming        "phi-extra-incoming"         Error   Entries,
    PhiConflictingIncoming  "phi-conflicting-incoming"   Error   Entries,
    PhiNotAtTop             "phi-not-at-top"             Error   Placement,
    PhiReadsPhi             "phi-reads-phi"              Error   Values,
    UseNotDominated         "use-not-dominated"          Error   Values,

    // Blocks
    MissingTerminator       "missing-terminator"         Error   Edges,
    CodeAfterTerminator     "code-after-terminator"      Warning Blocks,
    EntryHasPredecessor     "entry-has-predecessor"      Error   Edges,
    UnreachableBlock        "unreachable-block"          Hint    Comments,
    StalePredsComment       "stale-preds-comment"        Warning Comments,
    DebugRecordAbovePhi     "debug-record-above-phi"     Warning Placement,
    ExceptionHandling       "exception-handling"         Error   Placement,

    // Names
    Numbering               "numbering"                  Error   Numbers,
    DuplicateDefinition     "duplicate-definition"       Error   Values,
    NamedVoid               "named-void"                 Error   Numbers,
    UndefinedValue          "undefined-value"            Error   Names,
    UndefinedLabel          "undefined-label"            Error   Names,
    UndefinedGlobal         "undefined-global"           Error   Names,
    UndefinedType           "undefined-type"             Error   Names,
    UndefinedMetadata       "undefined-metadata"         Error   Names,
    UndefinedComdat         "undefined-comdat"           Error   Names,
    UndefinedAttributeGroup "undefined-attribute-group"  Warning Names,

    // Types and operands
    TypeMismatch            "type-mismatch"              Error   Types,
    InvalidType             "invalid-type"               Error   Types,
    InvalidOperand          "invalid-operand"            Error   Types,
    InvalidCast             "invalid-cast"               Error   Types,
    InvalidAlignment        "invalid-alignment"          Error   Types,
    InvalidAtomic           "invalid-atomic"             Error   Types,
    DuplicateCase           "duplicate-case"             Error   Edges,
    LiteralTooWide          "literal-too-wide"           Warning Types,
    InexactFloat            "inexact-float"              Warning Types,

    // Calls
    CallSignature           "call-signature"             Warning Types,
    InvalidCall             "invalid-call"               Error   Types,
    InvalidIntrinsic        "invalid-intrinsic"          Error   Types,

    // Modules
    InvalidGlobal           "invalid-global"             Error   Types,
    InvalidAttribute        "invalid-attribute"          Error   Types,
    InvalidMetadata         "invalid-metadata"           Error   Types,
    InvalidDataLayout       "invalid-data-layout"        Error   Types,
    InvalidUseListOrder     "invalid-use-list-order"     Error   Types,
    WrongRelease            "wrong-release"              Error   Types,

    // Bril
    MaybeUndefined          "maybe-undefined"            Warning Values,
    ArgumentCount           "argument-count"             Error   Types,
    PhiOrder                "phi-order"                  Warning Values,
    GetWithoutSet           "get-without-set"            Warning Values,

    // Tests, logs and directives
    IgnoredRunLine          "ignored-run-line"           Warning Comments,
    IgnoredCheckLine        "ignored-check-line"         Warning Comments,
    TruncatedLog            "truncated-log"              Warning Comments,
    InvalidDirective        "invalid-directive"          Warning Comments,

    // Reading
    Syntax                  "syntax"                     Error   Text,
    NotText                 "not-text"                   Error   Text,
    Limit                   "limit"                      Error   Text,
    InternalError           "internal-error"             Error   Text,
}

impl Code {
    pub fn from_name(name: &str) -> Option<Code> {
        Code::ALL.iter().copied().find(|code| code.name() == name)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
