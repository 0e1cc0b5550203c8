//! The attribute keywords: how each is written, and where it may stand.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::releases::Releases;

#[derive(Debug, PartialEq, Eq)]
pub struct AttributeInfo {
    pub name: &'static str,
    pub shape: Shape,
    pub places: Places,
    pub releases: Releases,
}

/// What follows the keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Bare,
    /// `align 8` or `align(8)`; in a group, `align=8`.
    Alignment,
    Number,
    OptionalNumber,
    OneOrTwoNumbers,
    Type,
    Text,
    /// `memory(read, argmem: write)`
    Memory,
    /// `nofpclass(nan inf)`
    FloatClasses,
    /// `captures(address, ret: provenance)`
    Captures,
    /// `uwtable` or `uwtable(sync)`
    UnwindTable,
    /// `range(i8 0, 10)`
    Range,
    /// `initializes((0, 4), (8, 12))`
    Ranges,
    /// `denormal_fpenv(ieee, float: preservesign|ieee)`
    Denormals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    pub function: bool,
    pub parameter: bool,
    pub result: bool,
}

const FUNCTION: Places = Places { function: true, parameter: false, result: false };
const PARAMETER: Places = Places { function: false, parameter: true, result: false };
const VALUE: Places = Places { result: true, ..PARAMETER };
const FUNCTION_OR_PARAMETER: Places = Places { function: true, ..PARAMETER };
const ANYWHERE: Places = Places { function: true, ..VALUE };

pub fn lookup(name: &str) -> Option<&'static AttributeInfo> {
    static BY_NAME: LazyLock<FxHashMap<&str, &AttributeInfo>> =
        LazyLock::new(|| ATTRIBUTES.iter().map(|info| (info.name, info)).collect());
    BY_NAME.get(name).copied()
}

const fn attribute(name: &'static str, shape: Shape, places: Places, since: u8) -> AttributeInfo {
    AttributeInfo { name, shape, places, releases: Releases::since(since) }
}

/// With the old spellings that LLVM still reads, such as `nocapture` and a function's `readonly`.
pub static ATTRIBUTES: &[AttributeInfo] = &[
    attribute("align", Shape::Alignment, ANYWHERE, 14),
    attribute("alignstack", Shape::Number, ANYWHERE, 14),
    attribute("allocalign", Shape::Bare, PARAMETER, 15),
    attribute("allockind", Shape::Text, FUNCTION, 15),
    attribute("allocptr", Shape::Bare, PARAMETER, 15),
    attribute("allocsize", Shape::OneOrTwoNumbers, FUNCTION, 14),
    attribute("alwaysinline", Shape::Bare, FUNCTION, 14),
    attribute("argmemonly", Shape::Bare, FUNCTION, 14),
    attribute("builtin", Shape::Bare, FUNCTION, 14),
    attribute("byref", Shape::Type, PARAMETER, 14),
    attribute("byval", Shape::Type, PARAMETER, 14),
    attribute("captures", Shape::Captures, PARAMETER, 20),
    attribute("cold", Shape::Bare, FUNCTION, 14),
    attribute("convergent", Shape::Bare, FUNCTION, 14),
    attribute("coro_elide_safe", Shape::Bare, FUNCTION, 20),
    attribute("coro_only_destroy_when_complete", Shape::Bare, FUNCTION, 18),
    attribute("dead_on_return", Shape::OptionalNumber, PARAMETER, 21),
    attribute("dead_on_unwind", Shape::Bare, PARAMETER, 18),
    attribute("denormal_fpenv", Shape::Denormals, FUNCTION, 23),
    attribute("dereferenceable", Shape::Number, VALUE, 14),
    attribute("dereferenceable_or_null", Shape::Number, VALUE, 14),
    attribute("disable_sanitizer_instrumentation", Shape::Bare, FUNCTION, 14),
    attribute("elementtype", Shape::Type, PARAMETER, 14),
    attribute("flatten", Shape::Bare, FUNCTION, 23),
    attribute("fn_ret_thunk_extern", Shape::Bare, FUNCTION, 15),
    attribute("hot", Shape::Bare, FUNCTION, 14),
    attribute("hybrid_patchable", Shape::Bare, FUNCTION, 19),
    attribute("immarg", Shape::Bare, PARAMETER, 14),
    attribute("inaccessiblemem_or_argmemonly", Shape::Bare, FUNCTION, 14),
    attribute("inaccessiblememonly", Shape::Bare, FUNCTION, 14),
    attribute("inalloca", Shape::Type, PARAMETER, 14),
    attribute("initializes", Shape::Ranges, PARAMETER, 19),
    attribute("inlinehint", Shape::Bare, FUNCTION, 14),
    attribute("inreg", Shape::Bare, VALUE, 14),
    attribute("jumptable", Shape::Bare, FUNCTION, 14),
    attribute("memory", Shape::Memory, FUNCTION, 16),
    attribute("minsize", Shape::Bare, FUNCTION, 14),
    attribute("mustprogress", Shape::Bare, FUNCTION, 14),
    attribute("naked", Shape::Bare, FUNCTION, 14),
    attribute("nest", Shape::Bare, PARAMETER, 14),
    attribute("noalias", Shape::Bare, VALUE, 14),
    attribute("nobuiltin", Shape::Bare, FUNCTION, 14),
    attribute("nocallback", Shape::Bare, FUNCTION, 14),
    attribute("nocapture", Shape::Bare, PARAMETER, 14),
    attribute("nocf_check", Shape::Bare, FUNCTION, 14),
    attribute("nocreateundeforpoison", Shape::Bare, FUNCTION, 22),
    attribute("nodivergencesource", Shape::Bare, FUNCTION, 20),
    attribute("noduplicate", Shape::Bare, FUNCTION, 14),
    attribute("noext", Shape::Bare, VALUE, 20),
    attribute("nofpclass", Shape::FloatClasses, VALUE, 17),
    attribute("nofree", Shape::Bare, FUNCTION_OR_PARAMETER, 14),
    attribute("noimplicitfloat", Shape::Bare, FUNCTION, 14),
    attribute("noinline", Shape::Bare, FUNCTION, 14),
    attribute("noipa", Shape::Bare, FUNCTION, 23),
    attribute("nomerge", Shape::Bare, FUNCTION, 14),
    attribute("nonlazybind", Shape::Bare, FUNCTION, 14),
    attribute("nonnull", Shape::Bare, VALUE, 14),
    attribute("nooutline", Shape::Bare, FUNCTION, 23),
    attribute("noprofile", Shape::Bare, FUNCTION, 14),
    attribute("norecurse", Shape::Bare, FUNCTION, 14),
    attribute("noredzone", Shape::Bare, FUNCTION, 14),
    attribute("noreturn", Shape::Bare, FUNCTION, 14),
    attribute("nosanitize_bounds", Shape::Bare, FUNCTION, 15),
    attribute("nosanitize_coverage", Shape::Bare, FUNCTION, 14),
    attribute("nosync", Shape::Bare, FUNCTION, 14),
    attribute("noundef", Shape::Bare, VALUE, 14),
    attribute("nounwind", Shape::Bare, FUNCTION, 14),
    attribute("null_pointer_is_valid", Shape::Bare, FUNCTION, 14),
    attribute("optdebug", Shape::Bare, FUNCTION, 18),
    attribute("optforfuzzing", Shape::Bare, FUNCTION, 14),
    attribute("optnone", Shape::Bare, FUNCTION, 14),
    attribute("optsize", Shape::Bare, FUNCTION, 14),
    attribute("preallocated", Shape::Type, FUNCTION_OR_PARAMETER, 14),
    attribute("presplitcoroutine", Shape::Bare, FUNCTION, 15),
    attribute("range", Shape::Range, VALUE, 19),
    attribute("readnone", Shape::Bare, FUNCTION_OR_PARAMETER, 14),
    attribute("readonly", Shape::Bare, FUNCTION_OR_PARAMETER, 14),
    attribute("returned", Shape::Bare, PARAMETER, 14),
    attribute("returns_twice", Shape::Bare, FUNCTION, 14),
    attribute("safestack", Shape::Bare, FUNCTION, 14),
    attribute("sanitize_address", Shape::Bare, FUNCTION, 14),
    attribute("sanitize_alloc_token", Shape::Bare, FUNCTION, 22),
    attribute("sanitize_hwaddress", Shape::Bare, FUNCTION, 14),
    attribute("sanitize_memory", Shape::Bare, FUNCTION, 14),
    attribute("sanitize_memtag", Shape::Bare, FUNCTION, 14),
    attribute("sanitize_numerical_stability", Shape::Bare, FUNCTION, 19),
    attribute("sanitize_realtime", Shape::Bare, FUNCTION, 20),
    attribute("sanitize_realtime_blocking", Shape::Bare, FUNCTION, 20),
    attribute("sanitize_thread", Shape::Bare, FUNCTION, 14),
    attribute("sanitize_type", Shape::Bare, FUNCTION, 20),
    attribute("shadowcallstack", Shape::Bare, FUNCTION, 14),
    attribute("signext", Shape::Bare, VALUE, 14),
    attribute("skipprofile", Shape::Bare, FUNCTION, 16),
    attribute("speculatable", Shape::Bare, FUNCTION, 14),
    attribute("speculative_load_hardening", Shape::Bare, FUNCTION, 14),
    attribute("sret", Shape::Type, PARAMETER, 14),
    attribute("ssp", Shape::Bare, FUNCTION, 14),
    attribute("sspreq", Shape::Bare, FUNCTION, 14),
    attribute("sspstrong", Shape::Bare, FUNCTION, 14),
    attribute("strictfp", Shape::Bare, FUNCTION, 14),
    attribute("swiftasync", Shape::Bare, PARAMETER, 14),
    attribute("swifterror", Shape::Bare, PARAMETER, 14),
    attribute("swiftself", Shape::Bare, PARAMETER, 14),
    attribute("uwtable", Shape::UnwindTable, FUNCTION, 14),
    attribute("vscale_range", Shape::OneOrTwoNumbers, FUNCTION, 14),
    attribute("willreturn", Shape::Bare, FUNCTION, 14),
    attribute("writable", Shape::Bare, PARAMETER, 18),
    attribute("writeonly", Shape::Bare, FUNCTION_OR_PARAMETER, 14),
    attribute("zeroext", Shape::Bare, VALUE, 14),
];

pub const MEMORY_ACCESSES: &[&str] = &["none", "read", "write", "readwrite"];

/// Each with the first release that has it.
pub const MEMORY_LOCATIONS: &[(&str, u8)] = &[
    ("argmem", 16),
    ("inaccessiblemem", 16),
    ("errnomem", 21),
    ("target_mem0", 22),
    ("target_mem1", 22),
    ("target_mem", 23),
];

pub const CAPTURE_COMPONENTS: &[&str] = &["none", "address", "address_is_null", "provenance", "read_provenance"];

pub const FLOAT_CLASSES: &[&str] = &[
    "all", "nan", "snan", "qnan", "inf", "ninf", "pinf", "norm", "nnorm", "pnorm", "sub", "nsub", "psub", "zero",
    "nzero", "pzero",
];

pub const DENORMAL_MODES: &[&str] = &["ieee", "preservesign", "positivezero", "dynamic"];

/// The types of value that an attribute can describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Any,
    /// Anything but `void`.
    Value,
    Integer,
    Pointer,
    /// This and the rest: also vectors of them.
    Integers,
    Pointers,
    /// Also arrays and structs of them.
    Floats,
}

impl AttributeInfo {
    pub fn subject(&self) -> Subject {
        match self.name {
            "noundef" => Subject::Value,
            "signext" | "zeroext" | "allocalign" => Subject::Integer,
            "range" => Subject::Integers,
            "align" => Subject::Pointers,
            "nofpclass" => Subject::Floats,
            "noalias"
            | "nocapture"
            | "captures"
            | "nonnull"
            | "readnone"
            | "readonly"
            | "dereferenceable"
            | "dereferenceable_or_null"
            | "writable"
            | "dead_on_unwind"
            | "dead_on_return"
            | "initializes"
            | "nest"
            | "swifterror"
            | "allocptr" => Subject::Pointer,
            _ if self.shape == Shape::Type => Subject::Pointer,
            _ => Subject::Any,
        }
    }
}

/// What cannot describe the same value as an attribute does. Each pair is listed under one of the two.
pub fn excluded_on_value(name: &str) -> &'static [&'static str] {
    match name {
        "byval" => &["inalloca", "preallocated", "inreg", "nest", "byref", "sret"],
        "inalloca" => &["preallocated", "inreg", "nest", "byref", "sret", "readonly"],
        "preallocated" => &["inreg", "nest", "byref", "sret"],
        "nest" => &["inreg", "byref", "sret"],
        "byref" => &["inreg", "sret"],
        "returned" => &["sret"],
        "signext" => &["zeroext"],
        "readnone" => &["readonly", "writeonly", "writable"],
        "writeonly" | "writable" => &["readonly"],
        _ => &[],
    }
}

/// The same for a function or a call.
pub fn excluded_on_function(name: &str) -> &'static [&'static str] {
    match name {
        "alwaysinline" => &["noinline", "optnone"],
        "optnone" => &["optsize", "minsize", "optdebug"],
        "optdebug" => &["optsize", "minsize"],
        "sanitize_realtime" => &["sanitize_realtime_blocking"],
        _ => &[],
    }
}

/// The attributes of a function on which its calls, or another function, depend.
#[rustfmt::skip]
pub const READ_BY_OTHERS: &[&str] = &[
    "convergent", "noreturn", "speculatable", "allockind", "alloc-family", "immarg", "inalloca", "preallocated",
    "swifterror", "inreg", "byval", "sret", "signext", "zeroext", "naked", "returns_twice", "readnone", "memory",
];

/// At most one parameter of a function has each of these.
pub const ON_ONE_PARAMETER: &[&str] = &["nest", "returned", "sret", "swiftself", "swiftasync", "swifterror"];

/// Those that change how an argument is passed, and so must agree in a `musttail` call.
pub const PASSING: &[&str] = &[
    "sret",
    "byval",
    "inalloca",
    "inreg",
    "alignstack",
    "swiftself",
    "swiftasync",
    "swifterror",
    "preallocated",
    "byref",
];

/// Those of them that a `musttail` call cannot have if its callee clears the arguments.
pub const NEVER_CLEARED: &[&str] = &["inalloca", "inreg", "swifterror", "preallocated", "byref"];

pub const ALLOCATION_KINDS: &[&str] = &["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
