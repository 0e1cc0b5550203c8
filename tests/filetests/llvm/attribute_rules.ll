; === each wrong attribute is an error
declare void @f(i8 nonnull, ptr signext) optnone "frame-pointer"="yes"
;                  ^^^^^^^ error[invalid-attribute]: `nonnull` describes a pointer, not `i8`
; | fix: Remove `nonnull`
; |   - declare void @f(i8 nonnull, ptr signext) optnone "frame-pointer"="yes"
; |   + declare void @f(i8, ptr signext) optnone "frame-pointer"="yes"
;                               ^^^^^^^ error[invalid-attribute]: `signext` describes an integer, not `ptr`
; | fix: Remove `signext`
; |   - declare void @f(i8 nonnull, ptr signext) optnone "frame-pointer"="yes"
; |   + declare void @f(i8 nonnull, ptr) optnone "frame-pointer"="yes"
;                                        ^^^^^^^ error[invalid-attribute]: `optnone` needs `noinline` beside it
; | fix: Remove `optnone`
; |   - declare void @f(i8 nonnull, ptr signext) optnone "frame-pointer"="yes"
; |   + declare void @f(i8 nonnull, ptr signext) "frame-pointer"="yes"
;                                                ^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"frame-pointer"` takes one of `"all"`, `"non-leaf"`, `"none"`, `"reserved"`, `"non-leaf-no-reserve"`
; | fix: Remove `"frame-pointer"="yes"`
; |   - declare void @f(i8 nonnull, ptr signext) optnone "frame-pointer"="yes"
; |   + declare void @f(i8 nonnull, ptr signext) optnone

; === each flaw of a group is reported once
declare void @f() #0
;                 ^^ error[invalid-attribute]: `"sign-return-address"` takes one of `"none"`, `"all"`, `"non-leaf"`
; | line 3, `#0`: it is in this group
;                 ^^ error[invalid-attribute]: `"branch-target-enforcement"` takes one of `"true"`, `"false"`
; | line 3, `#0`: it is in this group
declare void @g() #0
attributes #0 = { "sign-return-address"="yes" "branch-target-enforcement"="yes" }

; === a later value overrides an earlier
declare void @f() "frame-pointer"="yes" "frame-pointer"="all"

; === a signing key by itself
declare void @f() "sign-return-address-key"="a_key"
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"sign-return-address-key"` needs `"sign-return-address"` beside it
; | fix: Remove `"sign-return-address-key"="a_key"`
; |   - declare void @f() "sign-return-address-key"="a_key"
; |   + declare void @f()

; === a signing key
declare void @f() "sign-return-address"="all" "sign-return-address-key"="a_key" "guarded-control-stack"

; === a section without a name
declare void @f() "patchable-function-entry-section"=""
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"patchable-function-entry-section"` takes a name
; | fix: Remove `"patchable-function-entry-section"=""`
; |   - declare void @f() "patchable-function-entry-section"=""
; |   + declare void @f()

; === an empty feature
declare void @f() "target-features"="+a,"
;                 ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"target-features"` takes features that each start with `+` or `-`
; | fix: Remove `"target-features"="+a,"`
; |   - declare void @f() "target-features"="+a,"
; |   + declare void @f()

; === a boolean on a parameter
declare void @f(i8 "no-jump-tables"="yes")
;                  ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"no-jump-tables"` takes one of `"true"`, `"false"`
; | fix: Remove `"no-jump-tables"="yes"`
; |   - declare void @f(i8 "no-jump-tables"="yes")
; |   + declare void @f(i8)

; === two states of zt0
declare void @f() "aarch64_in_zt0" "aarch64_out_zt0"
;                 ^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"aarch64_in_zt0"` cannot stand beside `"aarch64_out_zt0"`
; | fix: Remove `"aarch64_in_zt0"`
; |   - declare void @f() "aarch64_in_zt0" "aarch64_out_zt0"
; |   + declare void @f() "aarch64_out_zt0"

; === states of za and zt0
declare void @f() "aarch64_in_za" "aarch64_out_zt0"

; === an undefined zt0 on a function
declare void @f() "aarch64_zt0_undef"
;                 ^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"aarch64_zt0_undef"` is only for calls
; | fix: Remove `"aarch64_zt0_undef"`
; |   - declare void @f() "aarch64_zt0_undef"
; |   + declare void @f()

; === a vector variant
declare double @f(double, i32) "vector-function-abi-variant"="_ZGV_LLVM_N2vl4_f(g)"

; === a vector variant with too few parameters
declare double @f(double, i32) "vector-function-abi-variant"="_ZGVnN2v_f"
;                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"vector-function-abi-variant"` takes a name for 2 parameters, but this one is for 1
; | fix: Remove `"vector-function-abi-variant"="_ZGVnN2v_f"`
; |   - declare double @f(double, i32) "vector-function-abi-variant"="_ZGVnN2v_f"
; |   + declare double @f(double, i32)

; === a vector variant without lanes
declare double @f(double) "vector-function-abi-variant"="_ZGVnNv_f"
;                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"vector-function-abi-variant"` takes a mangled name such as `_ZGVnN2v_scalar(vector)`
; | fix: Remove `"vector-function-abi-variant"="_ZGVnNv_f"`
; |   - declare double @f(double) "vector-function-abi-variant"="_ZGVnNv_f"
; |   + declare double @f(double)

; === a modular format
declare void @f(ptr, ...) "modular-format"="printf,1,2,core,name"

; === a modular format that is too short
declare void @f(ptr, ...) "modular-format"="printf,1,2"
;                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"modular-format"` takes at least five parts, with commas between them
; | fix: Remove `"modular-format"="printf,1,2"`
; |   - declare void @f(ptr, ...) "modular-format"="printf,1,2"
; |   + declare void @f(ptr, ...)

; === a modular format beyond the arguments
declare void @f(ptr, ...) "modular-format"="printf,1,3,core,name"
;                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"modular-format"` takes the position of an argument, from 1 to 2, as its third part
; | fix: Remove `"modular-format"="printf,1,3,core,name"`
; |   - declare void @f(ptr, ...) "modular-format"="printf,1,3,core,name"
; |   + declare void @f(ptr, ...)

; === a zeroed variant
declare ptr @f(i64) "alloc-variant-zeroed"="g" "alloc-family"="c"
declare ptr @g(i64) #0
attributes #0 = { allockind("alloc,zeroed") "alloc-family"="c" }

; === a zeroed variant of another family
declare ptr @f(i64) "alloc-variant-zeroed"="g" "alloc-family"="c"
;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `@g` is the zeroed variant of `@f`, so it must have the same `"alloc-family"`
; | line 2, `@g`: declared here
declare ptr @g(i64) allockind("alloc,zeroed")

; === a zeroed variant that does not clear
declare ptr @f(i64) "alloc-variant-zeroed"="g"
;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `@g` is the zeroed variant of `@f`, so it must have `zeroed` in its `allockind`
; | line 2, `@g`: declared here
declare ptr @g(i64) allockind("alloc")

; === a zeroed variant of another type
declare ptr @f(i64) "alloc-variant-zeroed"="g"
;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `@g` is the zeroed variant of `@f`, so it must have the same type
; | line 2, `@g`: declared here
declare ptr @g(i32) allockind("alloc,zeroed")

; === writable, and the function only reads
declare void @f(ptr writable) memory(readwrite, argmem: read)
;                   ^^^^^^^^ error[invalid-attribute]: `writable` needs a function that may write to the memory of its arguments
; | line 1, `memory(readwrite, argmem: read)`: this denies it
; | fix: Remove `writable`
; |   - declare void @f(ptr writable) memory(readwrite, argmem: read)
; |   + declare void @f(ptr) memory(readwrite, argmem: read)

; === writable, and the function writes
declare void @f(ptr writable) memory(argmem: write)

; === immarg beside another attribute
declare void @llvm.mine(i8 immarg signext)
;                          ^^^^^^ error[invalid-attribute]: `immarg` cannot stand beside `signext`
; | fix: Remove `immarg`
; |   - declare void @llvm.mine(i8 immarg signext)
; |   + declare void @llvm.mine(i8 signext)

; === elementtype on a declaration
declare void @llvm.mine(ptr elementtype(i8))
;                           ^^^^^^^^^^^^^^^ error[invalid-attribute]: `elementtype` is only for calls of intrinsics and inline assembly
; | fix: Remove `elementtype(i8)`
; |   - declare void @llvm.mine(ptr elementtype(i8))
; |   + declare void @llvm.mine(ptr)

; === a returned vector of another size
declare <2 x i32> @f(<4 x i32> returned)
;                              ^^^^^^^^ error[invalid-attribute]: `returned` is on `<4 x i32>`, but the result is `<2 x i32>`
; | fix: Remove `returned`
; |   - declare <2 x i32> @f(<4 x i32> returned)
; |   + declare <2 x i32> @f(<4 x i32>)

; === a returned vector of the same size
declare <2 x i32> @f(<4 x i16> returned)

; === nofpclass on a mixed struct
declare void @f({ float, i32 } nofpclass(nan))
;                              ^^^^^^^^^^^^^^ error[invalid-attribute]: `nofpclass` describes floating-point values, not `{ float, i32 }`
; | fix: Remove `nofpclass(nan)`
; |   - declare void @f({ float, i32 } nofpclass(nan))
; |   + declare void @f({ float, i32 })

; === nofpclass on aggregates of floats
declare void @f({ float, float } nofpclass(nan), [2 x <2 x half>] nofpclass(inf))

; === a huge struct as a copy
%t = type { [2147483648 x i8], [268435456 x ptr] }
declare void @f(ptr byval(%t))
;                   ^^^^^^^^^ error[invalid-attribute]: `byval` cannot pass 4 GiB or more
; | fix: Remove `byval(%t)`
; |   - declare void @f(ptr byval(%t))
; |   + declare void @f(ptr)

; === a barrier as a copy
declare void @f(ptr byval(target("amdgcn.named.barrier", 0)))
;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `byval` makes a copy on the stack, where `target("amdgcn.named.barrier", 0)` cannot lie
; | fix: Remove `byval(target("amdgcn.named.barrier", 0))`
; |   - declare void @f(ptr byval(target("amdgcn.named.barrier", 0)))
; |   + declare void @f(ptr)

; === a stack that is aligned too far
declare void @f() alignstack(4294967296)
;                 ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-alignment]: the stack's alignment may be at most 2147483648

; === speculatable, but not in the callee's group
declare void @g() #0
define void @f() {
  call void @g() speculatable
;                ^^^^^^^^^^^^ error[invalid-attribute]: `speculatable` needs the callee to be `speculatable` too
; | fix: Remove `speculatable`
; |   -   call void @g() speculatable
; |   +   call void @g()
  ret void
}
attributes #0 = { nounwind }

; === speculatable in the callee's group
declare void @g() #0
define void @f() {
  call void @g() speculatable
  ret void
}
attributes #0 = { speculatable }

; === jumptable on a call
define void @f() {
  call void @f() jumptable
;                ^^^^^^^^^ error[invalid-attribute]: `jumptable` describes a function, not a call
; | fix: Remove `jumptable`
; |   -   call void @f() jumptable
; |   +   call void @f()
  ret void
}
