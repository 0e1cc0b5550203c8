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

impl Severity {
    /// `error`, `warning` or `hint`.
    pub fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Hint => "hint",
        }
    }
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
    /// What callees take and return, on which the types in other functions rest.
    Signatures,
    Types,
    /// What a valid program does when it runs.
    Behaviour,
    Comments,
}

macro_rules! codes {
    ($($chapter:literal { $($code:ident $name:literal $severity:ident $stage:ident $folder:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[allow(clippy::enum_variant_names, reason = "`CodeAfterTerminator` is named after what users see")]
        pub enum Code { $($($code,)*)* }

        impl Code {
            pub const ALL: &[Code] = &[$($(Code::$code,)*)*];

            pub fn name(self) -> &'static str {
                match self { $($(Code::$code => $name,)*)* }
            }

            /// The usual severity. A dialect or a setting may choose another.
            pub fn severity(self) -> Severity {
                match self { $($(Code::$code => Severity::$severity,)*)* }
            }

            pub fn stage(self) -> Stage {
                match self { $($(Code::$code => Stage::$stage,)*)* }
            }

            /// The heading under which it is listed.
            pub(crate) fn chapter(self) -> &'static str {
                match self { $($(Code::$code => $chapter,)*)* }
            }

            /// In Markdown.
            pub(crate) fn explanation(self) -> &'static str {
                match self { $($(Code::$code => include_str!(concat!("../", $folder, "/", $name, ".md")),)*)* }
            }
        }
    };
}

// A row is a code: its name, its usual severity, the stage in which it is repaired, and the folder of its
// rule, where `NAME.md` explains it.
codes! {
    "Phis and dominance" {
        PhiMissingIncoming      "phi-missing-incoming"      Error   Entries   "rules/phi",
        PhiWrongPredecessor     "phi-wrong-predecessor"     Error   Entries   "rules/phi",
        PhiExtraIncoming        "phi-extra-incoming"        Error   Entries   "rules/phi",
        PhiConflictingIncoming  "phi-conflicting-incoming"  Error   Entries   "rules/phi",
        PhiNotAtTop             "phi-not-at-top"            Error   Placement "rules/phi",
        UseNotDominated         "use-not-dominated"         Error   Values    "rules/use_not_dominated",
        PhiReadsPhi             "phi-reads-phi"             Error   Values    "rules/phi",
    }
    "Blocks" {
        MissingTerminator       "missing-terminator"        Error   Edges     "rules",
        CodeAfterTerminator     "code-after-terminator"     Warning Blocks    "rules",
        EntryHasPredecessor     "entry-has-predecessor"     Error   Edges     "rules",
        UnreachableBlock        "unreachable-block"         Hint    Comments  "rules",
        StalePredsComment       "stale-preds-comment"       Warning Comments  "llvm/rules",
        DebugRecordAbovePhi     "debug-record-above-phi"    Warning Placement "llvm/rules",
        ExceptionHandling       "exception-handling"        Error   Placement "llvm/rules/exceptions",
    }
    "Names" {
        Numbering               "numbering"                 Error   Numbers   "rules",
        DuplicateDefinition     "duplicate-definition"      Error   Values    "rules",
        NamedVoid               "named-void"                Error   Numbers   "llvm/lower",
        UndefinedValue          "undefined-value"           Error   Names     "rules",
        UndefinedLabel          "undefined-label"           Error   Names     "rules",
        UndefinedGlobal         "undefined-global"          Error   Names     "rules",
        UndefinedType           "undefined-type"            Error   Names     "llvm/rules",
        UndefinedMetadata       "undefined-metadata"        Error   Names     "llvm/rules",
        UndefinedComdat         "undefined-comdat"          Error   Names     "llvm/rules",
        UndefinedAttributeGroup "undefined-attribute-group" Warning Names     "llvm/rules",
    }
    "Types and operands" {
        TypeMismatch            "type-mismatch"             Error   Types     "llvm/rules/types",
        PointeeMismatch         "pointee-mismatch"          Warning Types     "llvm/rules/pointees",
        InvalidType             "invalid-type"              Error   Types     "llvm/rules/types",
        InvalidOperand          "invalid-operand"           Error   Types     "llvm/rules/instructions",
        InvalidCast             "invalid-cast"              Error   Types     "llvm/rules/instructions",
        InvalidAlignment        "invalid-alignment"         Error   Types     "llvm/rules",
        InvalidAtomic           "invalid-atomic"            Error   Types     "llvm/rules/instructions",
        DuplicateCase           "duplicate-case"            Error   Edges     "llvm/rules/instructions",
        LiteralTooWide          "literal-too-wide"          Warning Types     "llvm/rules/constants",
        ForeignEscape           "foreign-escape"            Warning Types     "llvm/rules/constants",
        InexactFloat            "inexact-float"             Warning Types     "llvm/rules/constants",
    }
    "Calls and modules" {
        CallSignature           "call-signature"            Warning Types     "llvm/rules/calls",
        InvalidCall             "invalid-call"              Error   Types     "llvm/rules/calls",
        InvalidIntrinsic        "invalid-intrinsic"         Error   Signatures "llvm/rules/intrinsics",
        InvalidGlobal           "invalid-global"            Error   Types     "llvm/rules/globals",
        InvalidAttribute        "invalid-attribute"         Error   Types     "llvm/rules/attributes",
        InvalidMetadata         "invalid-metadata"          Error   Types     "llvm/rules/metadata",
        DroppedDebugInfo        "dropped-debug-info"        Warning Types     "llvm/rules/debug_info",
        InvalidDataLayout       "invalid-data-layout"       Error   Types     "llvm/literals",
        InvalidUseListOrder     "invalid-use-list-order"    Error   Types     "llvm/rules",
        WrongRelease            "wrong-release"             Error   Text      "llvm/rules",
    }
    "Accepted, and wrong when it runs" {
        AllocaInLoop            "alloca-in-loop"            Warning Behaviour "llvm/rules/hazards",
        UninitialisedLoad       "uninitialised-load"        Warning Behaviour "llvm/rules/hazards",
        DanglingSlot            "dangling-slot"             Warning Behaviour "llvm/rules/hazards",
        OutOfBounds             "out-of-bounds"             Warning Behaviour "llvm/rules/hazards",
        StoreToConstant         "store-to-constant"         Warning Behaviour "llvm/rules/hazards",
        NullAccess              "null-access"               Warning Behaviour "llvm/rules/hazards",
        AbiMismatch             "abi-mismatch"              Warning Behaviour "llvm/rules/hazards",
        FormatMismatch          "format-mismatch"           Warning Behaviour "llvm/rules/hazards",
        UnterminatedString      "unterminated-string"       Warning Behaviour "llvm/rules/hazards",
        DivisionByZero          "division-by-zero"          Warning Behaviour "llvm/rules/hazards",
        ShiftTooFar             "shift-too-far"             Warning Behaviour "llvm/rules/hazards",
        LaneOutOfRange          "lane-out-of-range"         Warning Behaviour "llvm/rules/hazards",
    }
    "Bril" {
        MaybeUndefined          "maybe-undefined"           Warning Values    "bril/check",
        ArgumentCount           "argument-count"            Error   Types     "bril/check",
        PhiOrder                "phi-order"                 Warning Values    "bril/check",
        GetWithoutSet           "get-without-set"           Warning Values    "bril/check",
        SetWithoutGet           "set-without-get"           Warning Names     "bril/check",
        NotSpeculating          "not-speculating"           Error   Placement "bril/check",
    }
    "Modules that llvmlite builds" {
        StaleText               "stale-text"                Error   Comments  "explain/llvmlite",
        Unprintable             "unprintable"               Error   Comments  "explain/llvmlite",
    }
    "Tests, logs and reading" {
        IgnoredCheckLine        "ignored-check-line"        Warning Comments  "lit",
        IgnoredRunLine          "ignored-run-line"          Warning Comments  "lit",
        TruncatedLog            "truncated-log"             Warning Comments  "ide/passes",
        InvalidDirective        "invalid-directive"         Warning Comments  "ide",
        Syntax                  "syntax"                    Error   Text      "llvm/syntax",
        NotText                 "not-text"                  Error   Text      "text",
        Limit                   "limit"                     Error   Text      "text",
        InternalError           "internal-error"            Error   Text      "db",
    }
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
