//! The rules that only newer releases of LLVM enforce. Syntax that came or went is in `releases`.

/// It holds from this release on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restriction(pub u8);

/// A kernel or a shader cannot be called.
pub const ENTRY_POINT_CALLS: Restriction = Restriction(21);
/// The bundles `ptrauth` and `kcfi` have a shape.
pub const AUTHENTICATION_BUNDLES: Restriction = Restriction(16);
/// A vector that no alignment suits cannot be passed.
pub const HUGE_ARGUMENTS: Restriction = Restriction(15);
/// Each indirect destination of a `callbr` has a `!i`.
pub const LABEL_CONSTRAINTS: Restriction = Restriction(15);
/// A `naked` function does not read its parameters.
pub const NAKED_PARAMETERS: Restriction = Restriction(20);
/// What is `private` or `internal` is neither imported nor exported.
pub const LOCAL_DLL_STORAGE: Restriction = Restriction(16);
/// What is exported is not `hidden`.
pub const HIDDEN_EXPORTS: Restriction = Restriction(16);
/// No part of a global is scalable. Before, only the whole could not be.
pub const SCALABLE_GLOBALS: Restriction = Restriction(20);
/// A global that is defined has a size.
pub const UNSIZED_DEFINITIONS: Restriction = Restriction(21);
/// Nothing refers to `@llvm.used` and its kin.
pub const USES_OF_LISTS: Restriction = Restriction(17);
/// A struct is defined above a function that takes it.
pub const EARLY_PARAMETER_TYPES: Restriction = Restriction(22);
/// A known target type has its own number of parameters.
pub const TARGET_TYPE_PARAMETERS: Restriction = Restriction(20);
/// A constant does not index a scalable type.
pub const SCALABLE_CONSTANT_OFFSETS: Restriction = Restriction(22);
/// `spirv.Image` has no zero.
pub const ZERO_IMAGES: Restriction = Restriction(18);
/// Some `aarch64_` attributes exclude each other.
pub const AARCH64_MODES: Restriction = Restriction(19);
/// `vscale_range` takes powers of two.
pub const ODD_SCALES: Restriction = Restriction(17);
/// `byval` and its kin pass less than 4 GiB.
pub const HUGE_COPIES: Restriction = Restriction(20);
/// An argument of type `x86_amx` is no constant.
pub const AMX_CONSTANTS: Restriction = Restriction(15);
/// Some intrinsics need `elementtype`.
pub const ELEMENT_TYPES: Restriction = Restriction(15);
/// Only a variadic function calls `@llvm.va_start`.
pub const VARIADIC_START: Restriction = Restriction(21);
/// `@llvm.threadlocal.address` takes a `thread_local` global.
pub const THREAD_LOCAL_ADDRESSES: Restriction = Restriction(19);
/// `!noalias.addrspace` holds ranges.
pub const ADDRESS_SPACE_RANGES: Restriction = Restriction(20);
/// `!nonnull` holds nothing.
pub const EMPTY_NONNULL: Restriction = Restriction(17);
/// An access group is distinct and empty.
pub const ACCESS_GROUPS: Restriction = Restriction(15);
/// An entry of `!memprof` has a shape.
pub const MEMORY_PROFILES: Restriction = Restriction(22);
/// `!associated` and `!absolute_symbol` have a shape.
pub const GLOBAL_ATTACHMENTS: Restriction = Restriction(17);
/// `!DIArgList` has no number.
pub const INLINE_ARGUMENT_LISTS: Restriction = Restriction(18);
