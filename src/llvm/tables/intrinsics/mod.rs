//! The intrinsics of each release of LLVM, by name.
//!
//! A family's file is indexed when a name first leads to it, and a signature is parsed when it is first asked for.
//! A call that does not suit its signature may still be one of the [`super::upgrades`].

mod patterns;

use std::sync::OnceLock;

pub use patterns::{Class, Parameter, Pattern, Signature, Slot};

use super::releases::{OLDEST, REFEREE, Releases};

#[derive(Debug)]
pub struct Intrinsic {
    /// The name without type suffixes, such as `llvm.memcpy`.
    pub name: String,
    /// Those that give it this signature.
    pub releases: Releases,
    /// `None` if it cannot be told.
    pub signature: Option<Signature>,
}

/// The intrinsics of one target, or those of none.
pub struct Family {
    /// What their names start with.
    pub prefix: &'static str,
    /// What the triples of its target start with.
    architectures: &'static [&'static str],
    text: &'static str,
    /// Sorted by name.
    rows: OnceLock<Vec<Row>>,
}

struct Row {
    /// Without the family's prefix.
    name: &'static str,
    releases: Releases,
    signature: &'static str,
    parsed: OnceLock<Box<Intrinsic>>,
}

macro_rules! target {
    ($name:literal: $($architecture:literal),+) => {
        Family {
            prefix: concat!("llvm.", $name, "."),
            architectures: &[$($architecture),+],
            text: include_str!(concat!("signatures/", $name, ".txt")),
            rows: OnceLock::new(),
        }
    };
}

pub static GENERIC: Family =
    Family { prefix: "llvm.", architectures: &[], text: include_str!("signatures/generic.txt"), rows: OnceLock::new() };

/// `aarch64` stands before `arm`, which `arm64` starts with too.
static TARGETS: [Family; 18] = [
    target!("aarch64": "aarch64", "arm64"),
    target!("amdgcn": "amdgcn"),
    target!("arm": "arm", "thumb", "xscale"),
    target!("bpf": "bpf"),
    target!("dx": "dxil"),
    target!("hexagon": "hexagon"),
    target!("loongarch": "loongarch"),
    target!("mips": "mips"),
    target!("nvvm": "nvptx"),
    target!("ppc": "powerpc", "ppc"),
    target!("r600": "r600"),
    target!("riscv": "riscv"),
    target!("s390": "s390", "systemz"),
    target!("spv": "spirv"),
    target!("ve": "ve-"),
    target!("wasm": "wasm"),
    target!("x86": "x86", "amd64", "i386", "i486", "i586", "i686"),
    target!("xcore": "xcore"),
];

/// The intrinsic that a release takes `name` for, given without `@` and with any type suffixes.
///
/// The suffixes themselves are not judged, because LLVM silently corrects them.
pub fn lookup(name: &str, release: u8) -> Option<&'static Intrinsic> {
    let family = target_of(name).unwrap_or(&GENERIC);
    let rest = name.strip_prefix(family.prefix)?;
    let exists = |row: &&Row| row.releases.include(release);
    // LLVM narrows its table one dotted component at a time and never backs up. So to it
    // `llvm.memcpy.element.x` is an unknown function rather than a `llvm.memcpy`.
    let mut candidates = family.rows();
    let mut first = None;
    for end in rest.match_indices('.').map(|(dot, _)| dot).chain([rest.len()]) {
        let prefix = &rest[..end];
        candidates = &candidates[candidates.partition_point(|row| row.name < prefix)..];
        candidates = &candidates[..candidates.partition_point(|row| row.name.starts_with(prefix))];
        match candidates.iter().find(exists) {
            Some(row) => first = Some(row),
            None => break,
        }
    }
    let row = first.filter(|row| is_within(rest, row.name))?;
    let found = family.intrinsic(row);
    (rest == row.name || found.signature.as_ref().is_some_and(Signature::is_overloaded)).then_some(found)
}

/// The same in the newest release that knows the name.
pub fn latest(name: &str) -> Option<&'static Intrinsic> {
    (OLDEST..=REFEREE).rev().find_map(|release| lookup(name, release))
}

/// The target to which a name belongs, whether or not that has such an intrinsic.
pub fn target_of(name: &str) -> Option<&'static Family> {
    TARGETS.iter().find(|family| name.starts_with(family.prefix))
}

/// The target of a triple such as `x86_64-pc-linux-gnu`, if it has intrinsics of its own.
pub fn target_for(triple: &str) -> Option<&'static Family> {
    TARGETS.iter().find(|family| family.architectures.iter().any(|start| triple.starts_with(start)))
}

/// Whether `name` is `base`, or `base` with further dotted components.
pub(super) fn is_within(name: &str, base: &str) -> bool {
    // The first test rules out most names without a comparison.
    name.as_bytes().get(base.len()).is_none_or(|&next| next == b'.') && name.starts_with(base)
}

impl Family {
    /// Every name of one release, in sorted order, without the prefix and the type suffixes.
    pub fn stems(&self, release: u8) -> impl Iterator<Item = &'static str> {
        self.rows().iter().filter(move |row| row.releases.include(release)).map(|row| row.name)
    }

    fn rows(&self) -> &[Row] {
        self.rows.get_or_init(|| {
            let mut rows = Vec::new();
            let mut signature = "";
            for line in self.text.lines() {
                match line.strip_prefix(' ') {
                    Some(entries) => rows.extend(entries.split(' ').map(|entry| Row::new(entry, signature))),
                    None => signature = line,
                }
            }
            rows.sort_by_key(|row| row.name);
            rows
        })
    }

    fn intrinsic<'a>(&self, row: &'a Row) -> &'a Intrinsic {
        row.parsed.get_or_init(|| {
            let name = [self.prefix, row.name].concat();
            Box::new(Intrinsic { name, releases: row.releases, signature: Signature::parse(row.signature) })
        })
    }
}

impl Row {
    fn new(entry: &'static str, signature: &'static str) -> Row {
        let (name, span) = entry.split_once('@').unwrap_or((entry, "-"));
        let (first, last) = span.split_once('-').unwrap_or_default();
        let releases = Releases {
            first: first.parse().unwrap_or(Releases::ALL.first),
            last: last.parse().unwrap_or(Releases::ALL.last),
        };
        Row { name, releases, signature, parsed: OnceLock::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn base(name: &str, release: u8) -> Option<&'static str> {
        lookup(name, release).map(|intrinsic| intrinsic.name.as_str())
    }

    #[test]
    fn every_row_is_found_and_binds_its_slots_in_order() {
        for family in TARGETS.iter().chain([&GENERIC]) {
            assert!(family.text.lines().next().unwrap().ends_with(&format!("{OLDEST} to {REFEREE}.")));
            for row in family.rows() {
                let intrinsic = family.intrinsic(row);
                let found = lookup(&intrinsic.name, row.releases.first);
                assert!(found.is_some_and(|found| std::ptr::eq(found, intrinsic)), "{}", intrinsic.name);
                assert_eq!(intrinsic.signature.is_none(), row.signature == "?", "{}", row.signature);
                let overloads = intrinsic.signature.iter().flat_map(Signature::overloads);
                assert!(overloads.enumerate().all(|(position, (slot, _))| slot == Slot(position)));
            }
        }
    }

    #[test]
    fn the_longest_dotted_prefix_wins() {
        assert_eq!(base("llvm.memcpy.p0.p0.i64", 22), Some("llvm.memcpy"));
        assert_eq!(base("llvm.memcpy.inline.p0.p0.i64", 22), Some("llvm.memcpy.inline"));
        assert_eq!(base("llvm.exp.f32", 22), Some("llvm.exp"));
        for unknown in ["llvm.trap.i32", "llvm.memcpyx", "llvm.memcpy.element.x", "llvm.", "llvm.é", "abs"] {
            assert_eq!(base(unknown, 22), None, "{unknown}");
        }
    }

    #[test]
    fn a_name_is_read_as_its_release_reads_it() {
        assert_eq!(base("llvm.memset.inline.p0.i64", 14), Some("llvm.memset"));
        assert_eq!(base("llvm.memset.inline.p0.i64", 15), Some("llvm.memset.inline"));
        assert_eq!(base("llvm.flt.rounds", 16), None);
    }

    #[test]
    fn a_triple_names_its_target() {
        let prefix = |triple| target_for(triple).map(|family| family.prefix);
        assert_eq!(prefix("arm64-apple-macosx"), Some("llvm.aarch64."));
        assert_eq!(prefix("thumbv7m-none-eabi"), Some("llvm.arm."));
        assert_eq!(prefix("avr"), None);
    }
}
