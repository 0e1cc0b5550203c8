//! The signatures of LLVM's target-independent intrinsics.
//!
//! Ask [`super::upgrades::upgrade`] before trusting [`lookup`]: LLVM rewrites an old form before it checks anything.
//! It holds an intrinsic to its signature only if something calls it.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

/// A name, its whole line, and that parsed once it is asked for.
type Row = (&'static str, &'static str, OnceLock<Option<Intrinsic>>);

/// Sorted by name.
static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| {
    include_str!("intrinsics.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| Some((line.split_once('(')?.0, line, OnceLock::new())))
        .collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intrinsic {
    /// The name without type suffixes, such as `llvm.memcpy`.
    pub name: &'static str,
    /// Its line of the table, such as `llvm.smax(T, T) -> T:int`.
    pub line: &'static str,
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
    let &(base, line, ref parsed) = candidates.first()?;
    if !is_within(name, base) {
        return None;
    }
    parsed.get_or_init(|| Intrinsic::parse(line)).as_ref().filter(|found| name == base || found.is_overloaded())
}

/// Every name without its type suffixes, in sorted order.
pub fn names() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|&(name, ..)| name)
}

/// The families that belong to one target each. Their signatures are not in the table.
#[rustfmt::skip]
const TARGETS: &[&str] = &[
    "aarch64", "amdgcn", "arm", "bpf", "dx", "hexagon", "loongarch", "mips", "nvvm", "ppc", "r600", "riscv", "s390",
    "spv", "ve", "wasm", "x86", "xcore",
];

pub fn is_target_specific(name: &str) -> bool {
    let family = name.strip_prefix("llvm.").and_then(|rest| rest.split_once('.'));
    family.is_some_and(|(family, _)| TARGETS.contains(&family))
}

/// Whether `name` is `base`, or `base` with further dotted components.
pub(super) fn is_within(name: &str, base: &str) -> bool {
    // The first test rules out most names without a comparison.
    name.as_bytes().get(base.len()).is_none_or(|&next| next == b'.') && name.starts_with(base)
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

    fn parse(line: &'static str) -> Option<Self> {
        let (name, signature) = line.split_once('(')?;
        let (params, results) = signature.split_once(')')?;
        let results = results.trim_start_matches(" -> ").split_terminator(", ");
        let fixed = params.trim_end_matches("...").split_terminator(", ");
        Some(Self {
            name,
            line,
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
}
