//! The older forms of intrinsics that LLVM rewrites as it reads a file, instead of rejecting them.
//!
//! These lists matter only for a call that does not suit its release's table. So a form needs no
//! release of its own: before its upgrade came, it was in the table. All names lack their `llvm.`.

use super::intrinsics::{is_within, target_of};
use super::retired;

/// How an old signature differs from the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// It had only so many parameters, which are still the first ones.
    Shorter(usize),
    /// It had so many parameters, and LLVM drops the one at that position.
    Longer { count: usize, dropped: usize },
    /// Its last parameter was an `i32`.
    WideImmediate,
    /// It held the same bits in other types.
    Recast,
    /// It pointed into another address space, and may lack its last parameter.
    Respaced,
    /// It returned an `i64`, whatever else it had.
    WideResult,
    /// It had so many parameters, and any types.
    Replaced(usize),
    /// It may have any signature.
    Other,
}

use Reshape::*;

/// By what the name starts with. Some are old names that only look like an overload of a present one.
#[rustfmt::skip]
const RESHAPED: &[(&str, Reshape)] = &[
    ("coro.end", Replaced(2)),
    ("ctlz.", Shorter(1)),
    ("cttz.", Shorter(1)),
    ("lifetime.", Longer { count: 2, dropped: 0 }),
    ("masked.gather", Longer { count: 4, dropped: 1 }),
    ("masked.load", Longer { count: 4, dropped: 1 }),
    ("masked.scatter", Longer { count: 4, dropped: 2 }),
    ("masked.store", Longer { count: 4, dropped: 2 }),
    ("memcpy.", Longer { count: 5, dropped: 3 }),
    ("memmove.", Longer { count: 5, dropped: 3 }),
    ("memset.", Longer { count: 5, dropped: 3 }),
    ("objectsize.", Shorter(2)),
    ("objectsize.", Shorter(3)),
    ("ptr.annotation.", Shorter(4)),
    ("var.annotation", Shorter(4)),

    ("aarch64.neon.bfdot.v2f32.v8i8", Recast),
    ("aarch64.neon.bfdot.v4f32.v16i8", Recast),
    ("aarch64.sve.addqv", Other),
    ("aarch64.sve.bfdot.lane", Other),
    ("aarch64.sve.bfmlalb.lane", Other),
    ("aarch64.sve.bfmlalt.lane", Other),
    ("aarch64.sve.fcvt.bf16f32", Other),
    ("aarch64.sve.fcvtnt.bf16f32", Other),
    ("amdgcn.swmmac.i32.16x16x128.iu8", Shorter(8)),
    ("amdgcn.wmma.i32.16x16x64.iu8", Shorter(7)),
    ("arm.mve.vctp64", Replaced(1)),
    ("arm.neon.bfdot.v2f32.v8i8", Recast),
    ("arm.neon.bfdot.v4f32.v16i8", Recast),
    ("nvvm.abs.", Replaced(1)),
    ("nvvm.cp.async.bulk.global.to.shared.cluster", Respaced),
    ("nvvm.cp.async.bulk.shared.cta.to.cluster", Respaced),
    ("nvvm.cp.async.bulk.tensor.g2s.im2col", Respaced),
    ("nvvm.cp.async.bulk.tensor.g2s.tile", Respaced),
    ("nvvm.fma.rn.", Recast),
    ("nvvm.fmax.", Recast),
    ("nvvm.fmin.", Recast),
    ("nvvm.mapa.shared.cluster", Respaced),
    ("nvvm.neg.bf16", Recast),
    ("riscv.aes32", Replaced(3)),
    ("riscv.sha256", WideResult),
    ("riscv.sm3p", WideResult),
    ("riscv.sm4", Replaced(3)),
    ("x86.avx.dp.ps.256", WideImmediate),
    ("x86.avx10.vpdp", Recast),
    ("x86.avx2.mpsadbw", WideImmediate),
    ("x86.avx2.vpdp", Recast),
    ("x86.avx512.mask.cmp.p", Other),
    ("x86.avx512.mask.compress.b", Other),
    ("x86.avx512.mask.compress.d", Other),
    ("x86.avx512.mask.compress.p", Other),
    ("x86.avx512.mask.compress.q", Other),
    ("x86.avx512.mask.compress.store.", Other),
    ("x86.avx512.mask.compress.w", Other),
    ("x86.avx512.mask.expand.b", Other),
    ("x86.avx512.mask.expand.d", Other),
    ("x86.avx512.mask.expand.load.", Other),
    ("x86.avx512.mask.expand.p", Other),
    ("x86.avx512.mask.expand.q", Other),
    ("x86.avx512.mask.expand.w", Other),
    ("x86.avx512.vpdp", Recast),
    ("x86.avx512bf16.", Recast),
    ("x86.rdtscp", Replaced(1)),
    ("x86.sse41.dpp", WideImmediate),
    ("x86.sse41.insertps", WideImmediate),
    ("x86.sse41.mpsadbw", WideImmediate),
    ("x86.sse41.ptest", Recast),
    ("x86.xop.vfrcz.s", Longer { count: 2, dropped: 0 }),
    ("x86.xop.vpermil2", Recast),
];

/// An old name, and the intrinsic with the same signature that takes its place.
#[rustfmt::skip]
const RENAMED: &[(&str, &str)] = &[
    ("experimental.stepvector", "llvm.stepvector"),
    ("experimental.vector.deinterleave2", "llvm.vector.deinterleave2"),
    ("experimental.vector.extract", "llvm.vector.extract"),
    ("experimental.vector.insert", "llvm.vector.insert"),
    ("experimental.vector.interleave2", "llvm.vector.interleave2"),
    ("experimental.vector.partial.reduce.add", "llvm.vector.partial.reduce.add"),
    ("experimental.vector.reduce.add", "llvm.vector.reduce.add"),
    ("experimental.vector.reduce.and", "llvm.vector.reduce.and"),
    ("experimental.vector.reduce.fmax", "llvm.vector.reduce.fmax"),
    ("experimental.vector.reduce.fmin", "llvm.vector.reduce.fmin"),
    ("experimental.vector.reduce.mul", "llvm.vector.reduce.mul"),
    ("experimental.vector.reduce.or", "llvm.vector.reduce.or"),
    ("experimental.vector.reduce.smax", "llvm.vector.reduce.smax"),
    ("experimental.vector.reduce.smin", "llvm.vector.reduce.smin"),
    ("experimental.vector.reduce.umax", "llvm.vector.reduce.umax"),
    ("experimental.vector.reduce.umin", "llvm.vector.reduce.umin"),
    ("experimental.vector.reduce.v2.fadd", "llvm.vector.reduce.fadd"),
    ("experimental.vector.reduce.v2.fmul", "llvm.vector.reduce.fmul"),
    ("experimental.vector.reduce.xor", "llvm.vector.reduce.xor"),
    ("experimental.vector.reverse", "llvm.vector.reverse"),
    ("flt.rounds", "llvm.get.rounding"),
    ("invariant.group.barrier", "llvm.launder.invariant.group"),
    // With a negative offset these become `llvm.vector.splice.right`.
    ("experimental.vector.splice", "llvm.vector.splice.left"),
    ("vector.splice", "llvm.vector.splice.left"),
];

fn stem(name: &str) -> &str {
    name.strip_prefix("llvm.").unwrap_or(name)
}

/// The old signatures that a name may have.
pub fn reshapes(name: &str) -> impl Iterator<Item = Reshape> {
    RESHAPED.iter().filter(|(start, _)| stem(name).starts_with(start)).map(|&(_, reshape)| reshape)
}

/// The present name for an old one, which may have type suffixes.
pub fn new_name(name: &str) -> Option<&'static str> {
    RENAMED.iter().find(|(old, _)| is_within(stem(name), old)).map(|&(_, new)| new)
}

/// The same for a name that is in some release's table, and so may merely extend an old one.
pub fn successor(name: &str) -> Option<&'static str> {
    RENAMED.iter().find(|(old, _)| stem(name) == *old).map(|&(_, new)| new)
}

/// Whether LLVM may still read a name that is not in its table.
pub fn may_be_old(name: &str) -> bool {
    new_name(name).is_some() || retired::includes(name)
}

/// Whether a signature can be relied on in releases newer than the tables. Those of the targets, and
/// these families, change from one release to the next.
pub fn is_settled(name: &str) -> bool {
    #[rustfmt::skip]
    const UNSETTLED: &[&str] = &[
        "alloc", "allow", "callbr", "coro", "eh", "experimental", "fptrunc", "get", "hwasan", "instrprof", "is",
        "loop", "masked", "matrix", "objc", "protected", "ptrauth", "scmp", "stepvector", "type", "ucmp", "vector",
        "vp", "xray",
    ];
    let is_unsettled = UNSETTLED.iter().any(|family| is_within(stem(name), family));
    name.starts_with("llvm.vector.reduce.") || !(is_unsettled || target_of(name).is_some())
}

#[cfg(test)]
mod tests {
    use super::super::intrinsics::lookup;
    use super::super::releases::REFEREE;
    use super::*;

    #[test]
    fn old_names_lead_to_present_ones() {
        assert!(RENAMED.iter().all(|(_, new)| lookup(new, REFEREE).is_some_and(|it| it.name == *new)));
        assert_eq!(new_name("llvm.vector.splice.v4i32"), Some("llvm.vector.splice.left"));
        assert_eq!(successor("llvm.vector.splice.right"), None);
    }
}
