//! The rules that only newer releases of LLVM enforce. Syntax that came or went is in `releases`.

/// It holds from this release on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Restriction(pub u8);

/// A kernel or a shader cannot be called.
pub const ENTRY_POINT_CALLS: Restriction = Restriction(21);
/// The bundle `ptrauth` has a shape.
pub const AUTHENTICATION_BUNDLES: Restriction = Restriction(15);
/// The bundle `kcfi` has a shape.
pub const KCFI_BUNDLES: Restriction = Restriction(16);
/// A vector that no alignment suits cannot be passed.
pub const HUGE_ARGUMENTS: Restriction = Restriction(15);
/// Each indirect destination of a `callbr` has a `!i`.
pub const LABEL_CONSTRAINTS: Restriction = Restriction(15);
/// A `naked` function does not read its parameters.
pub const NAKED_PARAMETERS: Restriction = Restriction(20);
/// A pointer after `filter` is an error. Before, it was taken for a `catch`.
pub const ARRAY_FILTERS: Restriction = Restriction(20);
/// An ifunc has a linkage that defines it, and its resolver has a body.
pub const DEFINED_IFUNCS: Restriction = Restriction(15);
/// The function under a resolver's casts returns a pointer.
pub const RESOLVER_RESULTS: Restriction = Restriction(16);
/// A `swifterror` slot holds one pointer.
pub const SWIFT_SLOTS: Restriction = Restriction(15);
/// An address space has 24 bits.
pub const SMALL_ADDRESS_SPACES: Restriction = Restriction(16);
/// A data layout aligns `i8` to a byte.
pub const BYTE_ALIGNMENT: Restriction = Restriction(16);
/// A data layout's index is no wider than its pointer.
pub const INDEX_WIDTHS: Restriction = Restriction(18);
/// A data layout has no parts to spare, and no zero for a default.
pub const EXACT_LAYOUTS: Restriction = Restriction(20);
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
/// `vscale_range` takes powers of two.
pub const ODD_SCALES: Restriction = Restriction(17);
/// `byval` and its kin pass less than 4 GiB.
pub const HUGE_COPIES: Restriction = Restriction(19);
/// `"sign-return-address-key"` does not stand alone.
pub const LONE_SIGNING_KEYS: Restriction = Restriction(19);
/// `"aarch64_zt0_undef"` is only for calls.
pub const UNDEFINED_ZT0: Restriction = Restriction(20);
/// `"alloc-variant-zeroed"` names a function that is like its owner.
pub const ZEROED_VARIANTS: Restriction = Restriction(21);
/// What a global holds at any depth may be in a global.
pub const NESTED_TARGET_TYPES: Restriction = Restriction(20);
/// On AMDGPU, an `alloca` is in address space 5.
pub const PRIVATE_STACKS: Restriction = Restriction(21);
/// An ifunc has no `!dbg` and no `!prof`.
pub const PLAIN_IFUNCS: Restriction = Restriction(22);
/// An ifunc's resolver is judged through aliases too.
pub const ALIASED_RESOLVERS: Restriction = Restriction(16);
/// For `musttail`, an `@llvm.` name that LLVM does not know is an ordinary function.
pub const UNKNOWN_TAIL_CALLEES: Restriction = Restriction(21);
/// The base of a `gc.relocate` is a pointer.
pub const RELOCATED_BASES: Restriction = Restriction(16);
/// An intrinsic that calls the Objective-C runtime names its funclet.
pub const FUNCLET_BUNDLES: Restriction = Restriction(17);
/// `gc.relocate` moves only the pointers that its collector manages.
pub const MANAGED_POINTERS: Restriction = Restriction(18);
/// Convergence tokens have rules.
pub const CONVERGENCE_TOKENS: Restriction = Restriction(17);
/// Up to this release, only a `convergent` call takes a convergence token.
pub const LAST_WITH_CONVERGENT_USERS: u8 = 20;
/// An argument of type `x86_amx` is no constant.
pub const AMX_CONSTANTS: Restriction = Restriction(15);
/// Some intrinsics need `elementtype`.
pub const ELEMENT_TYPES: Restriction = Restriction(15);
/// Only a variadic function calls `@llvm.va_start`.
pub const VARIADIC_START: Restriction = Restriction(19);
/// An intrinsic that is not declared is one that LLVM knows.
pub const KNOWN_NAMES: Restriction = Restriction(19);
/// An old form of an intrinsic needs no declaration.
pub const UNDECLARED_OLD_FORMS: Restriction = Restriction(22);
/// An `immarg` lies in its range.
pub const IMMEDIATE_RANGES: Restriction = Restriction(21);
/// `@llvm.prefetch` names one of two caches.
pub const CACHE_KINDS: Restriction = Restriction(16);
/// `@llvm.is.fpclass` tests only for classes that exist.
pub const FLOAT_CLASSES: Restriction = Restriction(16);
/// The mask of `@llvm.ptrmask` is as wide as an index.
pub const POINTER_MASKS: Restriction = Restriction(18);
/// `@llvm.thread.pointer` and `@llvm.get.dynamic.area.offset` return what the data layout says.
pub const LAYOUT_OF_RESULTS: Restriction = Restriction(21);
/// A patchpoint with `anyregcc` returns no aggregate.
pub const PATCHPOINT_RESULTS: Restriction = Restriction(19);
/// `@llvm.assume` has either a condition or bundles.
pub const UNCONDITIONAL_BUNDLES: Restriction = Restriction(22);
/// `separate_storage` is an assumption.
pub const SEPARATE_STORAGE: Restriction = Restriction(16);
/// The assumptions after one of `align` are checked too.
pub const ALL_ASSUMPTIONS: Restriction = Restriction(21);
/// The assumption `dereferenceable` takes a pointer, and a size that need not be constant.
pub const VARIABLE_EXTENTS: Restriction = Restriction(21);
/// `@llvm.lrint` takes vectors.
pub const VECTOR_LRINT: Restriction = Restriction(18);
/// `@llvm.lround` takes vectors.
pub const VECTOR_LROUND: Restriction = Restriction(20);
/// The factors of `@llvm.matrix.multiply` have the shapes that it states.
pub const MATRIX_FACTORS: Restriction = Restriction(17);
/// The stride of a matrix has at most 64 bits.
pub const NARROW_STRIDES: Restriction = Restriction(22);
/// The offset of `@llvm.experimental.vp.splice` lies within its vector.
pub const PREDICATED_SPLICES: Restriction = Restriction(21);
/// A splice goes left or right, and no longer by its offset's sign.
pub const SPLICE_DIRECTIONS: Restriction = Restriction(22);
/// The name of `@llvm.aarch64.sve.ld2.sret` and its kin says their type.
pub const TUPLE_SUFFIXES: Restriction = Restriction(16);
/// `@llvm.wasm.throw` can be invoked.
pub const THROWING_WASM: Restriction = Restriction(21);
/// `callbr` can call `@llvm.amdgcn.kill`.
pub const BRANCHING_INTRINSICS: Restriction = Restriction(22);
/// `@llvm.amdgcn.cs.chain` marks which arguments go into scalar registers.
pub const CHAIN_REGISTERS: Restriction = Restriction(18);
/// `unreachable` follows `@llvm.amdgcn.cs.chain`.
pub const FINAL_CHAINS: Restriction = Restriction(21);
/// Graphics shaders can call `@llvm.amdgcn.cs.chain` too.
pub const GRAPHICS_CHAINS: Restriction = Restriction(22);
/// `@llvm.amdgcn.init.exec.from.input` reads an `inreg` parameter.
pub const EXECUTION_MASKS: Restriction = Restriction(21);
/// `@llvm.threadlocal.address` takes a `thread_local` global.
pub const THREAD_LOCAL_ADDRESSES: Restriction = Restriction(19);
/// `!noalias.addrspace` holds ranges.
pub const ADDRESS_SPACE_RANGES: Restriction = Restriction(20);
/// `!nonnull` holds nothing.
pub const EMPTY_NONNULL: Restriction = Restriction(16);
/// An access group is distinct and empty.
pub const ACCESS_GROUPS: Restriction = Restriction(15);
/// An entry of `!memprof` has a shape.
pub const MEMORY_PROFILES: Restriction = Restriction(20);
/// `!associated` and `!absolute_symbol` have a shape.
pub const GLOBAL_ATTACHMENTS: Restriction = Restriction(17);
/// `!DIArgList` has no number.
pub const INLINE_ARGUMENT_LISTS: Restriction = Restriction(18);
/// A call needs a location only if its callee could be inlined.
pub const INLINABLE_CALLEES: Restriction = Restriction(16);
/// A call of `@llvm.dbg.*` is read as a record, whose location may lie in any function.
pub const CALLS_AS_RECORDS: Restriction = Restriction(20);
/// `!memprof` and `!callsite` are for calls, and hold call stacks.
pub const CALL_STACKS: Restriction = Restriction(15);
/// A function's `!kcfi_type` is one `i32`.
pub const KCFI_TYPES: Restriction = Restriction(16);
/// An annotation may be a tuple of strings, and `!range` may describe a vector.
pub const WIDER_ATTACHMENTS: Restriction = Restriction(17);
/// `!mmra` is for memory operations, and holds pairs of strings.
pub const MEMORY_MODEL_TAGS: Restriction = Restriction(19);
/// Branch weights may say where they come from.
pub const WEIGHT_ORIGINS: Restriction = Restriction(19);
/// The two flags of AArch64's pointer authentication come together.
pub const AUTHENTICATION_FLAGS: Restriction = Restriction(19);
/// `!prof` has one of three names, each with a shape.
pub const PROFILE_KINDS: Restriction = Restriction(21);
/// A profile that is `unknown` names the pass that lost it.
pub const PROFILE_LOSERS: Restriction = Restriction(22);
/// A range's bounds differ.
pub const FULL_RANGES: Restriction = Restriction(17);
/// `!captures`, `!nofree`, `!callee_type`, `!alloc_token`, `!implicit.ref`, `!llvm.errno.tbaa` and a loop's
/// estimated trip count have a meaning.
pub const NEWEST_METADATA: Restriction = Restriction(22);
