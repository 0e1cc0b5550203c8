//! The instructions: how each is written, which flags it takes and what it does.

use std::cmp::Ordering;

use super::releases::Releases;
use crate::ir::{Effect, InstKind};

/// What follows an opcode and its flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// So many typed operands.
    Operands(usize),
    /// `T a, b`
    Binary,
    /// `predicate T a, b`
    Compare,
    /// `T a to U`
    Cast,
    /// So many typed operands, then plain numbers.
    Indexed(usize),
    /// A grammar of its own.
    Special,
}

/// A word that may follow an opcode, and the first release in which it may.
pub type Flag = (&'static str, u8);

const fn fast_math(since: u8) -> [Flag; 8] {
    [
        ("fast", since),
        ("nnan", since),
        ("ninf", since),
        ("nsz", since),
        ("arcp", since),
        ("contract", since),
        ("reassoc", since),
        ("afn", since),
    ]
}

const NONE: &[Flag] = &[];
pub const FAST_MATH: &[Flag] = &fast_math(14);
const WRAP: &[Flag] = &[("nuw", 14), ("nsw", 14)];
const EXACT: &[Flag] = &[("exact", 14)];
const ACCESS: &[Flag] = &[("atomic", 14), ("volatile", 14)];

/// Whether two values in this order have the relation in which a predicate of `icmp` or `fcmp` ends.
pub fn satisfies(predicate: &str, order: Ordering) -> Option<bool> {
    Some(match predicate.trim_start_matches(['s', 'u', 'o']) {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => return None,
    })
}

macro_rules! opcodes {
    ($($opcode:ident $name:literal $form:expr, $kind:ident $effect:ident $flags:expr, $constant:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Opcode { $($opcode,)* }

        impl Opcode {
            pub const ALL: &[Opcode] = &[$(Opcode::$opcode,)*];

            pub fn from_name(name: &str) -> Option<Opcode> {
                match name { $($name => Some(Opcode::$opcode),)* _ => None }
            }

            pub fn name(self) -> &'static str {
                match self { $(Opcode::$opcode => $name,)* }
            }

            pub fn form(self) -> Form {
                use Form::*;
                match self { $(Opcode::$opcode => $form,)* }
            }

            pub fn kind(self) -> InstKind {
                match self { $(Opcode::$opcode => InstKind::$kind,)* }
            }

            pub fn effect(self) -> Effect {
                match self { $(Opcode::$opcode => Effect::$effect,)* }
            }

            /// In the order in which they must be written, where there is one.
            pub fn flags(self) -> &'static [Flag] {
                match self { $(Opcode::$opcode => const { $flags },)* }
            }

            /// The releases in which this is also a constant expression.
            pub fn as_constant(self) -> Option<Releases> {
                match self { $(Opcode::$opcode => $constant,)* }
            }
        }
    };
}

const NEVER: Option<Releases> = None;
const ALWAYS: Option<Releases> = Some(Releases::ALL);

const fn until(last: u8) -> Option<Releases> {
    Some(Releases::until(last))
}

opcodes! {
    Ret            "ret"            Special,     Terminator Call      NONE, NEVER;
    Br             "br"             Special,     Terminator Call      NONE, NEVER;
    Switch         "switch"         Special,     Terminator Call      NONE, NEVER;
    IndirectBr     "indirectbr"     Special,     Terminator Call      NONE, NEVER;
    Invoke         "invoke"         Special,     Invoke     Call      NONE, NEVER;
    CallBr         "callbr"         Special,     Terminator Call      NONE, NEVER;
    Resume         "resume"         Operands(1), Terminator Call      NONE, NEVER;
    CatchSwitch    "catchswitch"    Special,     Terminator Call      NONE, NEVER;
    CatchRet       "catchret"       Special,     Terminator Call      NONE, NEVER;
    CleanupRet     "cleanupret"     Special,     Terminator Call      NONE, NEVER;
    Unreachable    "unreachable"    Operands(0), Terminator Call      NONE, NEVER;

    FNeg           "fneg"           Operands(1), Plain      Pure      FAST_MATH, until(15);
    Add            "add"            Binary,      Plain      Pure      WRAP, ALWAYS;
    Sub            "sub"            Binary,      Plain      Pure      WRAP, ALWAYS;
    Mul            "mul"            Binary,      Plain      Pure      WRAP, until(20);
    UDiv           "udiv"           Binary,      Plain      MayTrap   EXACT, until(14);
    SDiv           "sdiv"           Binary,      Plain      MayTrap   EXACT, until(14);
    URem           "urem"           Binary,      Plain      MayTrap   NONE, until(14);
    SRem           "srem"           Binary,      Plain      MayTrap   NONE, until(14);
    Shl            "shl"            Binary,      Plain      Pure      WRAP, until(18);
    LShr           "lshr"           Binary,      Plain      Pure      EXACT, until(17);
    AShr           "ashr"           Binary,      Plain      Pure      EXACT, until(17);
    And            "and"            Binary,      Plain      Pure      NONE, until(17);
    Or             "or"             Binary,      Plain      Pure      &[("disjoint", 18)], until(17);
    Xor            "xor"            Binary,      Plain      Pure      NONE, ALWAYS;
    FAdd           "fadd"           Binary,      Plain      Pure      FAST_MATH, until(14);
    FSub           "fsub"           Binary,      Plain      Pure      FAST_MATH, until(14);
    FMul           "fmul"           Binary,      Plain      Pure      FAST_MATH, until(14);
    FDiv           "fdiv"           Binary,      Plain      Pure      FAST_MATH, until(14);
    FRem           "frem"           Binary,      Plain      Pure      FAST_MATH, until(14);
    ICmp           "icmp"           Compare,     Plain      Pure      &[("samesign", 20)], until(18);
    FCmp           "fcmp"           Compare,     Plain      Pure      FAST_MATH, until(18);

    Trunc          "trunc"          Cast,        Plain      Pure      &[("nuw", 19), ("nsw", 19)], ALWAYS;
    ZExt           "zext"           Cast,        Plain      Pure      &[("nneg", 18)], until(17);
    SExt           "sext"           Cast,        Plain      Pure      NONE, until(17);
    FpTrunc        "fptrunc"        Cast,        Plain      Pure      &fast_math(20), until(17);
    FpExt          "fpext"          Cast,        Plain      Pure      &fast_math(20), until(17);
    FpToUi         "fptoui"         Cast,        Plain      Pure      NONE, until(17);
    FpToSi         "fptosi"         Cast,        Plain      Pure      NONE, until(17);
    UiToFp         "uitofp"         Cast,        Plain      Pure      UI_TO_FP, until(17);
    SiToFp         "sitofp"         Cast,        Plain      Pure      &fast_math(23), until(17);
    PtrToInt       "ptrtoint"       Cast,        Plain      Pure      NONE, ALWAYS;
    PtrToAddr      "ptrtoaddr"      Cast,        Plain      Pure      NONE, ALWAYS;
    IntToPtr       "inttoptr"       Cast,        Plain      Pure      NONE, ALWAYS;
    BitCast        "bitcast"        Cast,        Plain      Pure      NONE, ALWAYS;
    AddrSpaceCast  "addrspacecast"  Cast,        Plain      Pure      NONE, ALWAYS;

    ExtractElement "extractelement" Operands(2), Plain      Pure      NONE, ALWAYS;
    InsertElement  "insertelement"  Operands(3), Plain      Pure      NONE, ALWAYS;
    ShuffleVector  "shufflevector"  Operands(3), Plain      Pure      NONE, ALWAYS;
    ExtractValue   "extractvalue"   Indexed(1),  Plain      Pure      NONE, until(14);
    InsertValue    "insertvalue"    Indexed(2),  Plain      Pure      NONE, until(14);

    Alloca         "alloca"         Special,     Plain      Allocates &[("inalloca", 14), ("swifterror", 14)], NEVER;
    Load           "load"           Special,     Plain      Reads     ACCESS, NEVER;
    Store          "store"          Special,     Plain      Writes    ACCESS, NEVER;
    Fence          "fence"          Special,     Plain      Writes    NONE, NEVER;
    CmpXchg        "cmpxchg"        Special,     Plain      Writes    &[("weak", 14), ("volatile", 14)], NEVER;
    AtomicRmw      "atomicrmw"      Special,     Plain      Writes    &[("volatile", 14), ("elementwise", 23)], NEVER;
    GetElementPtr  "getelementptr"  Special,     Plain      Pure      &[("inbounds", 14), ("nusw", 19), ("nuw", 19)], ALWAYS;

    Phi            "phi"            Special,     Phi        Pure      FAST_MATH, NEVER;
    Select         "select"         Operands(3), Plain      Pure      FAST_MATH, until(16);
    Freeze         "freeze"         Operands(1), Plain      Pure      NONE, NEVER;
    Call           "call"           Special,     Plain      Call      FAST_MATH, NEVER;
    VaArg          "va_arg"         Special,     Plain      Writes    NONE, NEVER;
    LandingPad     "landingpad"     Special,     Pad        Call      NONE, NEVER;
    CatchPad       "catchpad"       Special,     Pad        Call      NONE, NEVER;
    CleanupPad     "cleanuppad"     Special,     Pad        Call      NONE, NEVER;
}

const UI_TO_FP: &[Flag] = &{
    let [a, b, c, d, e, f, g, h] = fast_math(23);
    [("nneg", 19), a, b, c, d, e, f, g, h]
};

impl Opcode {
    pub fn releases(self) -> Releases {
        if self == Opcode::PtrToAddr { Releases::since(22) } else { Releases::ALL }
    }

    pub fn is_call(self) -> bool {
        matches!(self, Opcode::Call | Opcode::Invoke | Opcode::CallBr)
    }

    /// Whether it opens a block that an exception may enter.
    pub fn is_pad(self) -> bool {
        self.kind() == InstKind::Pad || self == Opcode::CatchSwitch
    }

    pub fn is_float_arithmetic(self) -> bool {
        matches!(self, Opcode::FNeg | Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FRem)
    }

    /// Whether LLVM puts up with a flag that is written twice.
    pub fn allows_repeats_of(self, flag: &str) -> bool {
        self == Opcode::GetElementPtr || is_fast_math(flag)
    }

    /// Whether its flags must keep the order of [`Opcode::flags`].
    pub fn orders_flags(self) -> bool {
        self.effect() != Effect::Pure && self != Opcode::Call
    }

    pub fn predicates(self) -> &'static [&'static str] {
        match self {
            Opcode::ICmp => &["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"],
            Opcode::FCmp => &[
                "oeq", "one", "olt", "ole", "ogt", "oge", "ord", "ueq", "une", "ult", "ule", "ugt", "uge", "uno",
                "true", "false",
            ],
            _ => &[],
        }
    }
}

pub fn is_fast_math(flag: &str) -> bool {
    FAST_MATH.iter().any(|(word, _)| *word == flag)
}

pub const TAIL_KINDS: &[&str] = &["tail", "musttail", "notail"];

pub const ORDERINGS: &[&str] = &["unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"];

/// The operations of `atomicrmw`. Those that start with `f` work on floating-point values.
pub const ATOMIC_OPERATIONS: &[Flag] = &[
    ("xchg", 14),
    ("add", 14),
    ("sub", 14),
    ("and", 14),
    ("nand", 14),
    ("or", 14),
    ("xor", 14),
    ("max", 14),
    ("min", 14),
    ("umax", 14),
    ("umin", 14),
    ("uinc_wrap", 16),
    ("udec_wrap", 16),
    ("usub_cond", 20),
    ("usub_sat", 20),
    ("fadd", 14),
    ("fsub", 14),
    ("fmax", 15),
    ("fmin", 15),
    ("fmaximum", 21),
    ("fminimum", 21),
    ("fmaximumnum", 23),
    ("fminimumnum", 23),
];

/// The debug records, each with its number of operands.
pub const DEBUG_RECORDS: &[(&str, usize)] =
    &[("#dbg_value", 4), ("#dbg_declare", 4), ("#dbg_declare_value", 4), ("#dbg_assign", 7), ("#dbg_label", 2)];
