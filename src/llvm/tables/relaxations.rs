//! What older releases of LLVM reject and newer ones accept, although its words are the same in all of them.
//!
//! `restrictions` has the opposite case, and `releases` the syntax that came or went.

use super::releases::{Feature, Releases, added};

pub const POINTER_EXCHANGES: Feature = added(15, "`atomicrmw xchg` of a pointer");
pub const LABEL_CONSTRAINTS: Feature = added(15, "the constraint `!i`");
pub const REPEATED_DESTINATIONS: Feature = added(15, "a `callbr` that names a block twice");
pub const EMPTY_PHIS: Feature = added(16, "a phi without entries");
pub const BORROWED_ALIASES: Feature = added(16, "an `available_externally` alias");
pub const STORED_SCALABLE_STRUCTS: Feature = added(17, "a struct of scalable vectors in memory");
pub const INDIRECT_RESULTS: Feature = added(17, "the result of a `callbr` on the way to an indirect destination");
pub const SCALABLE_ARRAYS: Feature = added(18, "an array of scalable vectors");
pub const LATE_PARAMETER_NUMBERS: Feature = added(18, "a numbered parameter after a first one that has no name");
pub const GLOBAL_NUMBER_GAPS: Feature = added(19, "a gap in the numbering of globals");
pub const REPEATED_FLAGS: Feature = added(19, "a second flag on `getelementptr`");
pub const VECTOR_UPDATES: Feature = added(19, "`atomicrmw` of a vector");
pub const LARGE_ALIGNMENTS: Feature = added(19, "an argument or a result that is aligned to more than 16 KiB");
pub const FLOAT_STRUCTS: Feature = added(20, "a struct as a floating-point value");
pub const BUNDLED_METADATA: Feature = added(20, "metadata in an operand bundle");
pub const ALIGNED_RESULTS: Feature = added(21, "`alignstack` on a result");
pub const TARGET_ELEMENTS: Feature = added(21, "a vector of a target type");
pub const ATOMIC_VECTORS: Feature = added(22, "an atomic load or store of a vector");
pub const DEACTIVATION_SYMBOLS: Feature = added(22, "a fifth operand of `ptrauth`");
pub const IFUNC_ATTACHMENTS: Feature = added(22, "metadata on an ifunc");
pub const POINTER_PROPERTIES: Feature = added(22, "a flag or a name after the `p` of a data layout");

/// The alignment, in bytes, that [`LARGE_ALIGNMENTS`] speaks of.
pub const LARGEST_OLD_ALIGNMENT: u64 = 1 << 14;

/// A `callbr` passes the address of each indirect destination as an argument.
pub const ADDRESSED_DESTINATIONS: Releases = Releases::until(14);
/// No part of a global that is reached through structs alone is scalable.
pub const SCALABLE_FIELDS: Releases = Releases::until(19);

/// The families of target types that can be kept in memory, by the start of their names.
pub const STORED_TARGET_TYPES: [(&str, Feature); 4] = [
    ("aarch64.", added(17, "an `aarch64.` type in memory")),
    ("amdgcn.", added(20, "an `amdgcn.` type in memory")),
    ("dx.", added(20, "a `dx.` type in memory")),
    ("riscv.", added(20, "a `riscv.` type in memory")),
];

/// These releases check a function's claims on memory against each other. Later ones merge them into `memory(...)`.
pub const SEPARATE_MEMORY_CLAIMS: Releases = Releases::until(15);
pub const RIVAL_MEMORY_CLAIMS: [(&str, &str); 5] = [
    ("readnone", "readonly"),
    ("readnone", "writeonly"),
    ("readonly", "writeonly"),
    ("readnone", "inaccessiblememonly"),
    ("readnone", "inaccessiblemem_or_argmemonly"),
];

/// The string attributes that some releases hold to a few values.
pub const OLD_TEXT_VALUES: [(&str, &[&str], Releases); 6] = [
    ("amdgpu-unsafe-fp-atomics", BOOLEAN, Releases::until(14)),
    ("approx-func-fp-math", BOOLEAN, Releases { first: 15, last: 21 }),
    ("branch-target-enforcement", &["true", "false"], Releases { first: 18, last: 18 }),
    ("frame-pointer", &["all", "non-leaf", "none"], Releases::until(18)),
    ("frame-pointer", &["all", "non-leaf", "none", "reserved"], Releases { first: 19, last: 21 }),
    ("unsafe-fp-math", BOOLEAN, Releases::until(21)),
];

const BOOLEAN: &[&str] = &["true", "false", ""];
