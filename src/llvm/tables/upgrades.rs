//! How intrinsics differ between releases, and the older forms that LLVM still reads.

use super::intrinsics::{is_within, lookup};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_old_forms_are_upgraded() {
        assert!(upgrade("llvm.lifetime.start.p0", 2).is_some());
        assert!(upgrade("llvm.lifetime.start.p0", 1).is_none());
        assert!(upgrade("llvm.coro.end.async", 2).is_none());
        assert!(upgrade("llvm.dbg.value", 4).is_some());
        assert!(upgrade("llvm.vector.splice.v4i32", 3).is_some());
        assert!(upgrade("llvm.vector.splice.left.v4i32", 3).is_none());
        assert!(
            UPGRADES
                .iter()
                .filter_map(|old| old.replacement)
                .all(|name| lookup(name).is_some_and(|it| it.name == name))
        );
    }
}
