//! What the pointer arguments of intrinsics point to, with typed pointers, where that is not simply `i8`.

#[derive(Clone, Copy, Debug)]
pub enum Pointee {
    /// The result, or else the first argument: what is loaded or stored.
    Data,
    /// One element of that.
    Element,
    /// `i8*`
    BytePointer,
}

use Pointee::*;

/// An intrinsic, the position of a pointer among its arguments, and the pointee.
pub const OF_INTRINSICS: &[(&str, usize, Pointee)] = &[
    ("llvm.gcread", 1, BytePointer),
    ("llvm.gcroot", 0, BytePointer),
    ("llvm.gcwrite", 2, BytePointer),
    ("llvm.masked.compressstore", 1, Element),
    ("llvm.masked.expandload", 0, Element),
    ("llvm.masked.gather", 0, Element),
    ("llvm.masked.load", 0, Data),
    ("llvm.masked.scatter", 1, Element),
    ("llvm.masked.store", 1, Data),
    ("llvm.matrix.column.major.load", 0, Element),
    ("llvm.matrix.column.major.store", 1, Element),
    ("llvm.objc.copyWeak", 0, BytePointer),
    ("llvm.objc.copyWeak", 1, BytePointer),
    ("llvm.objc.destroyWeak", 0, BytePointer),
    ("llvm.objc.initWeak", 0, BytePointer),
    ("llvm.objc.loadWeak", 0, BytePointer),
    ("llvm.objc.loadWeakRetained", 0, BytePointer),
    ("llvm.objc.moveWeak", 0, BytePointer),
    ("llvm.objc.moveWeak", 1, BytePointer),
    ("llvm.objc.storeStrong", 0, BytePointer),
    ("llvm.objc.storeWeak", 0, BytePointer),
    ("llvm.stackprotector", 1, BytePointer),
    ("llvm.vp.gather", 0, Element),
    ("llvm.vp.scatter", 1, Element),
];
