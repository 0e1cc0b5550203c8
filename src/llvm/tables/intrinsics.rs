//! The signatures of LLVM's target-independent intrinsics, and the older forms that it still reads.
//!
//! Ask [`upgrade`] before trusting [`lookup`]: LLVM rewrites an old form before it checks anything.
//! It holds an intrinsic to its signature only if something calls it.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

/// A name, the rest of its line, and that parsed once it is asked for.
type Row = (&'static str, &'static str, OnceLock<Option<Intrinsic>>);

/// Sorted by name.
static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| {
    include_str!("intrinsics.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once('('))
        .map(|(name, signature)| (name, signature, OnceLock::new()))
        .collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intrinsic {
    /// The name without type suffixes, such as `llvm.memcpy`.
    pub name: &'static str,
    /// Empty for `void`. Several results are returned as one literal, unpacked struct.
    pub results: Vec<Pattern>,
    pub params: Vec<Param>,
    pub variadic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param {
    pub pattern: Pattern,
    /// The argument must be an integer or floating-point constant.
    pub immarg: bool,
}

/// One of an intrinsic's overloaded types, counted in the order of the suffixes of its full name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

/// The types that a result or parameter may have.
///
/// A pattern may mention a slot that only a later pattern binds, so bind them all first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Int(u32),
    Double,
    /// A pointer in address space 0.
    Ptr,
    Token,
    Metadata,
    /// Binds the slot to any type of the class.
    Overloaded(Slot, Class),
    Same(Slot),
    /// The type of one lane of the slot's vector.
    Element(Slot),
    /// A vector of `i1` with as many lanes as the slot has, or `i1` if the slot is no vector.
    Mask(Slot),
    /// The slot's vector, with its number of lanes divided by this much.
    Part(Slot, u32),
}

/// What an overloaded type may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Any,
    /// An integer, or a vector of them.
    Int,
    /// A floating-point type, or a vector of them.
    Float,
    Vector,
    /// A pointer in any address space.
    Pointer,
    /// A vector of pointers with as many lanes as that slot has.
    Pointers(Slot),
}

/// The intrinsic that LLVM 22 takes `name` for, given without `@` and with any type suffixes.
///
/// The suffixes themselves are not judged, because LLVM silently corrects them.
pub fn lookup(name: &str) -> Option<&'static Intrinsic> {
    if !name.starts_with("llvm.") {
        return None;
    }
    // LLVM narrows its table one dotted component at a time and never backs up. So to it
    // `llvm.memcpy.element.x` is an unknown function rather than a `llvm.memcpy`.
    let mut candidates = TABLE.as_slice();
    let ends = name.match_indices('.').map(|(dot, _)| dot);
    for end in ends.chain([name.len()]) {
        let prefix = &name[..end];
        let rest = &candidates[candidates.partition_point(|(known, ..)| *known < prefix)..];
        match rest.partition_point(|(known, ..)| known.starts_with(prefix)) {
            0 => break,
            count => candidates = &rest[..count],
        }
    }
    let &(base, signature, ref parsed) = candidates.first()?;
    if !is_within(name, base) {
        return None;
    }
    parsed
        .get_or_init(|| Intrinsic::parse(base, signature))
        .as_ref()
        .filter(|found| name == base || found.is_overloaded())
}

/// Every name without its type suffixes, in sorted order.
pub fn names() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|&(name, ..)| name)
}

/// The families that belong to one target each. Their signatures are not in the table.
pub const TARGET_PREFIXES: &[&str] = &[
    "llvm.aarch64.",
    "llvm.amdgcn.",
    "llvm.arm.",
    "llvm.bpf.",
    "llvm.dx.",
    "llvm.hexagon.",
    "llvm.loongarch.",
    "llvm.mips.",
    "llvm.nvvm.",
    "llvm.ppc.",
    "llvm.r600.",
    "llvm.riscv.",
    "llvm.s390.",
    "llvm.spv.",
    "llvm.ve.",
    "llvm.wasm.",
    "llvm.x86.",
    "llvm.xcore.",
];

pub fn is_target_specific(name: &str) -> bool {
    TARGET_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// An older name or signature that LLVM 22 rewrites as it reads a file, instead of rejecting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upgrade {
    /// The old name, without type suffixes.
    pub name: &'static str,
    /// The number of parameters by which LLVM knows the old form, unless the name is enough.
    pub params: Option<usize>,
    /// The intrinsic that takes its place. `None` if calls become debug records, or vanish.
    pub replacement: Option<&'static str>,
}

const fn reshaped(name: &'static str, params: usize) -> Upgrade {
    Upgrade { name, params: Some(params), replacement: Some(name) }
}

const fn renamed(name: &'static str, replacement: &'static str) -> Upgrade {
    Upgrade { name, params: None, replacement: Some(replacement) }
}

const fn dissolved(name: &'static str) -> Upgrade {
    Upgrade { name, params: None, replacement: None }
}

#[rustfmt::skip]
pub const UPGRADES: &[Upgrade] = &[
    // These have gained parameters.
    reshaped("llvm.coro.end", 2),
    reshaped("llvm.ctlz", 1),
    reshaped("llvm.cttz", 1),
    reshaped("llvm.objectsize", 2),
    reshaped("llvm.objectsize", 3),
    reshaped("llvm.ptr.annotation", 4),
    reshaped("llvm.var.annotation", 4),
    // These have lost a size or an alignment.
    reshaped("llvm.lifetime.end", 2),
    reshaped("llvm.lifetime.start", 2),
    reshaped("llvm.masked.gather", 4),
    reshaped("llvm.masked.load", 4),
    reshaped("llvm.masked.scatter", 4),
    reshaped("llvm.masked.store", 4),
    reshaped("llvm.memcpy.inline", 5),
    reshaped("llvm.memcpy", 5),
    reshaped("llvm.memmove", 5),
    reshaped("llvm.memset.inline", 5),
    reshaped("llvm.memset", 5),
    renamed("llvm.experimental.vector.deinterleave2", "llvm.vector.deinterleave2"),
    renamed("llvm.experimental.vector.extract", "llvm.vector.extract"),
    renamed("llvm.experimental.vector.insert", "llvm.vector.insert"),
    renamed("llvm.experimental.vector.interleave2", "llvm.vector.interleave2"),
    renamed("llvm.experimental.vector.partial.reduce.add", "llvm.vector.partial.reduce.add"),
    renamed("llvm.experimental.vector.reduce.add", "llvm.vector.reduce.add"),
    renamed("llvm.experimental.vector.reduce.and", "llvm.vector.reduce.and"),
    renamed("llvm.experimental.vector.reduce.fmax", "llvm.vector.reduce.fmax"),
    renamed("llvm.experimental.vector.reduce.fmin", "llvm.vector.reduce.fmin"),
    renamed("llvm.experimental.vector.reduce.mul", "llvm.vector.reduce.mul"),
    renamed("llvm.experimental.vector.reduce.or", "llvm.vector.reduce.or"),
    renamed("llvm.experimental.vector.reduce.smax", "llvm.vector.reduce.smax"),
    renamed("llvm.experimental.vector.reduce.smin", "llvm.vector.reduce.smin"),
    renamed("llvm.experimental.vector.reduce.umax", "llvm.vector.reduce.umax"),
    renamed("llvm.experimental.vector.reduce.umin", "llvm.vector.reduce.umin"),
    renamed("llvm.experimental.vector.reduce.xor", "llvm.vector.reduce.xor"),
    renamed("llvm.experimental.vector.reverse", "llvm.vector.reverse"),
    renamed("llvm.experimental.vector.reduce.v2.fadd", "llvm.vector.reduce.fadd"),
    renamed("llvm.experimental.vector.reduce.v2.fmul", "llvm.vector.reduce.fmul"),
    renamed("llvm.experimental.stepvector", "llvm.stepvector"),
    renamed("llvm.flt.rounds", "llvm.get.rounding"),
    renamed("llvm.invariant.group.barrier", "llvm.launder.invariant.group"),
    // With a negative offset these become `llvm.vector.splice.right`.
    renamed("llvm.experimental.vector.splice", "llvm.vector.splice.left"),
    renamed("llvm.vector.splice", "llvm.vector.splice.left"),
    dissolved("llvm.dbg.addr"),
    dissolved("llvm.dbg.assign"),
    dissolved("llvm.dbg.declare"),
    dissolved("llvm.dbg.label"),
    dissolved("llvm.dbg.value"),
    dissolved("llvm.stackprotectorcheck"),
];

/// How LLVM 22 rewrites a function of this name with this many fixed parameters, if it does.
/// The table's signature then says nothing about its declaration or its calls.
pub fn upgrade(name: &str, params: usize) -> Option<Upgrade> {
    let old =
        UPGRADES.iter().find(|old| old.params.is_none_or(|count| count == params) && is_within(name, old.name))?;
    // A current name can extend an old one, as `llvm.vector.splice.left` does.
    let is_current = lookup(name).is_some_and(|current| current.name.len() > old.name.len());
    (!is_current).then_some(*old)
}

/// The release that changed this intrinsic's types without an upgrade. Earlier releases print a
/// signature that LLVM 22 rejects.
pub fn changed_in(name: &str) -> Option<u8> {
    match name {
        "llvm.xray.customevent" | "llvm.xray.typedevent" => Some(17),
        "llvm.coro.end" | "llvm.coro.end.async" => Some(22),
        _ => None,
    }
}

/// Whether an intrinsic's signature can be relied on in other releases than the table's. These
/// families are recent, or change from one release to the next.
pub fn is_settled(name: &str) -> bool {
    #[rustfmt::skip]
    const UNSETTLED: &[&str] = &[
        "alloc", "allow", "callbr", "coro", "eh", "experimental", "fptrunc", "get", "hwasan", "instrprof", "is",
        "loop", "masked", "matrix", "objc", "protected", "ptrauth", "scmp", "stepvector", "type", "ucmp", "vector",
        "vp", "xray",
    ];
    name.starts_with("llvm.vector.reduce.") || name.split('.').nth(1).is_none_or(|family| !UNSETTLED.contains(&family))
}

/// Whether `name` is `base`, or `base` with further dotted components.
fn is_within(name: &str, base: &str) -> bool {
    name.strip_prefix(base).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Intrinsic {
    pub fn is_overloaded(&self) -> bool {
        self.overloads().next().is_some()
    }

    /// The overloaded types, in the order of their slots.
    pub fn overloads(&self) -> impl Iterator<Item = (Slot, Class)> {
        let params = self.params.iter().map(|param| &param.pattern);
        self.results.iter().chain(params).filter_map(|pattern| match *pattern {
            Pattern::Overloaded(slot, class) => Some((slot, class)),
            _ => None,
        })
    }

    /// Reads what follows the `(` on a line of the table.
    fn parse(name: &'static str, signature: &str) -> Option<Self> {
        let (params, results) = signature.split_once(')')?;
        let results = results.trim_start_matches(" -> ").split_terminator(", ");
        let fixed = params.trim_end_matches("...").split_terminator(", ");
        Some(Self {
            name,
            results: results.map(Pattern::parse).collect::<Option<_>>()?,
            params: fixed.map(Param::parse).collect::<Option<_>>()?,
            variadic: params.ends_with("..."),
        })
    }
}

impl Param {
    fn parse(text: &str) -> Option<Self> {
        let marked = text.strip_prefix("immarg ");
        Some(Self { pattern: Pattern::parse(marked.unwrap_or(text))?, immarg: marked.is_some() })
    }
}

impl Pattern {
    fn parse(text: &str) -> Option<Self> {
        if let Some((slot, class)) = text.split_once(':') {
            return Some(Self::Overloaded(Slot::parse(slot)?, Class::parse(class)?));
        }
        Some(match text.trim_end_matches('>').split_once('<') {
            Some(("element", slot)) => Self::Element(Slot::parse(slot)?),
            Some(("i1", slot)) => Self::Mask(Slot::parse(slot)?),
            Some(("part", fraction)) => {
                let (slot, divisor) = fraction.split_once('/')?;
                Self::Part(Slot::parse(slot)?, divisor.parse().ok()?)
            }
            _ => match text {
                "double" => Self::Double,
                "ptr" => Self::Ptr,
                "token" => Self::Token,
                "metadata" => Self::Metadata,
                _ if text.starts_with('i') => Self::Int(text[1..].parse().ok()?),
                _ => Self::Same(Slot::parse(text)?),
            },
        })
    }
}

impl Class {
    fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "any" => Self::Any,
            "int" => Self::Int,
            "float" => Self::Float,
            "vector" => Self::Vector,
            "pointer" => Self::Pointer,
            _ => Self::Pointers(Slot::parse(text.strip_prefix("pointers<")?.strip_suffix('>')?)?),
        })
    }
}

impl Slot {
    const LETTERS: [&str; 5] = ["T", "U", "V", "W", "X"];

    fn parse(text: &str) -> Option<Self> {
        Self::LETTERS.iter().position(|letter| *letter == text).map(Self)
    }
}

/// A declaration in LLVM's own syntax, then a comment line for each overloaded type.
impl fmt::Display for Intrinsic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let results: Vec<_> = self.results.iter().map(Pattern::to_string).collect();
        match results.as_slice() {
            [] => write!(f, "declare void")?,
            [result] => write!(f, "declare {result}")?,
            _ => write!(f, "declare {{ {} }}", results.join(", "))?,
        }
        let mut params: Vec<_> = self.params.iter().map(Param::to_string).collect();
        params.extend(self.variadic.then(|| "...".to_owned()));
        write!(f, " @{}({})", self.name, params.join(", "))?;
        self.overloads().try_for_each(|(slot, class)| write!(f, "\n; {slot} is {class}"))
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.pattern, if self.immarg { " immarg" } else { "" })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Double => f.write_str("double"),
            Self::Ptr => f.write_str("ptr"),
            Self::Token => f.write_str("token"),
            Self::Metadata => f.write_str("metadata"),
            Self::Overloaded(slot, _) | Self::Same(slot) => slot.fmt(f),
            Self::Element(slot) => write!(f, "element({slot})"),
            Self::Mask(slot) => write!(f, "i1 per lane of {slot}"),
            Self::Part(slot, divisor) => write!(f, "1/{divisor} of {slot}"),
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any type"),
            Self::Int => f.write_str("an integer, or a vector of integers"),
            Self::Float => f.write_str("a floating-point type, or a vector of one"),
            Self::Vector => f.write_str("a vector"),
            Self::Pointer => f.write_str("a pointer in any address space"),
            Self::Pointers(slot) => write!(f, "a vector with a pointer per lane of {slot}"),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::LETTERS.get(self.0).unwrap_or(&"?"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn base(name: &str) -> Option<&'static str> {
        lookup(name).map(|intrinsic| intrinsic.name)
    }

    #[test]
    fn every_line_is_found_and_binds_its_slots_in_order() {
        assert!(names().is_sorted());
        for name in names() {
            assert_eq!(base(name), Some(name));
            let intrinsic = lookup(name).unwrap();
            assert!(intrinsic.overloads().enumerate().all(|(i, (slot, _))| slot == Slot(i)));
        }
    }

    #[test]
    fn the_longest_dotted_prefix_wins() {
        assert_eq!(base("llvm.memcpy.p0.p0.i64"), Some("llvm.memcpy"));
        assert_eq!(base("llvm.memcpy.inline.p0.p0.i64"), Some("llvm.memcpy.inline"));
        assert_eq!(base("llvm.exp.f32"), Some("llvm.exp"));
        for unknown in ["llvm.trap.i32", "llvm.memcpyx", "llvm.memcpy.element.x", "llvm.", "llvm.é", "abs"] {
            assert_eq!(base(unknown), None, "{unknown}");
        }
    }

    #[test]
    fn signatures_read_like_declarations() {
        let shown = |name| lookup(name).unwrap().to_string();
        assert_eq!(shown("llvm.localescape"), "declare void @llvm.localescape(...)");
        assert_eq!(
            shown("llvm.ctlz.i8"),
            "declare T @llvm.ctlz(T, i1 immarg)\n; T is an integer, or a vector of integers"
        );
    }

    #[test]
    fn only_old_forms_are_upgraded() {
        assert!(upgrade("llvm.lifetime.start.p0", 2).is_some());
        assert!(upgrade("llvm.lifetime.start.p0", 1).is_none());
        assert!(upgrade("llvm.coro.end.async", 2).is_none());
        assert!(upgrade("llvm.dbg.value", 4).is_some());
        assert!(upgrade("llvm.vector.splice.v4i32", 3).is_some());
        assert!(upgrade("llvm.vector.splice.left.v4i32", 3).is_none());
        assert!(UPGRADES.iter().filter_map(|old| old.replacement).all(|name| base(name) == Some(name)));
    }
}
