; The attributes of a whole function or call.

; === attributes that suit their functions
declare void @a() noinline optnone
declare void @b() unnamed_addr jumptable
declare ptr @c(i64, i64) allocsize(0, 1) allockind("alloc,zeroed")
declare void @d() vscale_range(1, 16) speculatable
declare void @e() "frame-pointer"="all" "warn-stack-size"="80" "target-features"="+sse,-avx" "denormal-fp-math"="ieee,dynamic"
define void @f() {
  call void @d() speculatable
  call void @a() builtin
  ret void
}

; === alwaysinline beside noinline
declare void @f() alwaysinline noinline
;                 ^^^^^^^^^^^^ error[invalid-attribute]: `alwaysinline` cannot stand beside `noinline`
; | fix: Remove `alwaysinline`
; |   - declare void @f() alwaysinline noinline
; |   + declare void @f() noinline

; === rivals in a group are reported once
declare void @f() #0
;                 ^^ error[invalid-attribute]: `optnone` cannot stand beside `optsize`
; | line 3, `#0`: it is in this group
declare void @g() #0
attributes #0 = { noinline optnone optsize }

; === two streaming modes
declare void @f() "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible"
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"aarch64_pstate_sm_enabled"` cannot stand beside `"aarch64_pstate_sm_compatible"`
; | fix: Remove `"aarch64_pstate_sm_enabled"`
; |   - declare void @f() "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible"
; |   + declare void @f() "aarch64_pstate_sm_compatible"

; === optnone without noinline
declare void @f() optnone
;                 ^^^^^^^ error[invalid-attribute]: `optnone` needs `noinline` beside it
; | fix: Remove `optnone`
; |   - declare void @f() optnone
; |   + declare void @f()

; === builtin on a function
declare void @f() builtin
;                 ^^^^^^^ error[invalid-attribute]: `builtin` is only for calls
; | fix: Remove `builtin`
; |   - declare void @f() builtin
; |   + declare void @f()

; === align on a call
declare void @g()
define void @f() {
  call void @g() align 8
;                ^^^^^^^ error[invalid-attribute]: `align` describes a function or a pointer, not a call
; | fix: Remove `align 8`
; |   -   call void @g() align 8
; |   +   call void @g()
  ret void
}

; === jumptable without unnamed_addr
declare void @f() jumptable
;                 ^^^^^^^^^ error[invalid-attribute]: `jumptable` needs the function to be `unnamed_addr`
; | fix: Remove `jumptable`
; |   - declare void @f() jumptable
; |   + declare void @f()

; === a speculatable call of an ordinary function
declare void @g()
define void @f() {
  call void @g() speculatable
;                ^^^^^^^^^^^^ error[invalid-attribute]: `speculatable` needs the callee to be `speculatable` too
; | fix: Remove `speculatable`
; |   -   call void @g() speculatable
; |   +   call void @g()
  ret void
}

; === allocsize of a pointer
declare ptr @f(ptr) allocsize(0)
;                   ^^^^^^^^^^^^ error[invalid-attribute]: `allocsize` takes the positions of integer parameters, counted from 0
; | fix: Remove `allocsize(0)`
; |   - declare ptr @f(ptr) allocsize(0)
; |   + declare ptr @f(ptr)

; === allocsize past the parameters
declare ptr @f(i64) allocsize(1)
;                   ^^^^^^^^^^^^ error[invalid-attribute]: `allocsize` takes the positions of integer parameters, counted from 0
; | fix: Remove `allocsize(1)`
; |   - declare ptr @f(i64) allocsize(1)
; |   + declare ptr @f(i64)

; === allocsize with one parameter twice
declare ptr @f(i64) allocsize(0, 0)
;                   ^^^^^^^^^^^^^^^ error[invalid-attribute]: the size and the count must be different parameters

; === a falling vscale_range
declare void @f() vscale_range(8, 2)
;                 ^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `vscale_range` takes powers of two, of which the first is no larger
; | fix: Remove `vscale_range(8, 2)`
; |   - declare void @f() vscale_range(8, 2)
; |   + declare void @f()

; === a vscale_range of three
declare void @f() vscale_range(3)
;                 ^^^^^^^^^^^^^^^ error[invalid-attribute]: `vscale_range` takes powers of two, of which the first is no larger
; | fix: Remove `vscale_range(3)`
; |   - declare void @f() vscale_range(3)
; |   + declare void @f()

; === a vscale_range of three in LLVM 16
; release: 16
declare void @f() vscale_range(3)

; === allockind without an action
declare ptr @f() allockind("zeroed")
;                ^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `allockind` needs exactly one of `alloc`, `realloc` and `free`
; | fix: Remove `allockind("zeroed")`
; |   - declare ptr @f() allockind("zeroed")
; |   + declare ptr @f()

; === allockind that frees and aligns
declare void @f() allockind("free,aligned")
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `allockind` takes nothing else beside `free`
; | fix: Remove `allockind("free,aligned")`
; |   - declare void @f() allockind("free,aligned")
; |   + declare void @f()

; === allockind both zeroed and uninitialized
declare ptr @f() allockind("alloc,zeroed,uninitialized")
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `allockind` cannot be both `zeroed` and `uninitialized`
; | fix: Remove `allockind("alloc,zeroed,uninitialized")`
; |   - declare ptr @f() allockind("alloc,zeroed,uninitialized")
; |   + declare ptr @f()

; === an unknown allockind
declare ptr @f() allockind("borrow")
;                ^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `allockind` lists some of alloc, realloc, free, uninitialized, zeroed, aligned

; === an unknown frame-pointer
declare void @f() "frame-pointer"="some"
;                 ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"frame-pointer"` takes one of `"all"`, `"non-leaf"`, `"none"`, `"reserved"`, `"non-leaf-no-reserve"`
; | fix: Remove `"frame-pointer"="some"`
; |   - declare void @f() "frame-pointer"="some"
; |   + declare void @f()

; === a switch that is neither true nor false
declare void @f() "no-jump-tables"="yes"
;                 ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"no-jump-tables"` takes one of `"true"`, `"false"`
; | fix: Remove `"no-jump-tables"="yes"`
; |   - declare void @f() "no-jump-tables"="yes"
; |   + declare void @f()

; === a stack size that is no number
declare void @f() "warn-stack-size"="-1"
;                 ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"warn-stack-size"` takes an unsigned integer
; | fix: Remove `"warn-stack-size"="-1"`
; |   - declare void @f() "warn-stack-size"="-1"
; |   + declare void @f()

; === an unknown denormal mode
declare void @f() "denormal-fp-math"="flush"
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"denormal-fp-math"` takes one or two of ieee, preserve-sign, positive-zero, dynamic
; | fix: Remove `"denormal-fp-math"="flush"`
; |   - declare void @f() "denormal-fp-math"="flush"
; |   + declare void @f()

; === a feature without a sign
declare void @f() "target-features"="sse"
;                 ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"target-features"` takes features that each start with `+` or `-`
; | fix: Remove `"target-features"="sse"`
; |   - declare void @f() "target-features"="sse"
; |   + declare void @f()

; === a feature without a sign in LLVM 19
; release: 19
declare void @f() "target-features"="sse"

; === a vector variant that is not mangled
declare void @g()
define void @f() {
  call void @g() "vector-function-abi-variant"="wide"
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `"vector-function-abi-variant"` takes a mangled name such as `_ZGVnN2v_scalar(vector)`
; | fix: Remove `"vector-function-abi-variant"="wide"`
; |   -   call void @g() "vector-function-abi-variant"="wide"
; |   +   call void @g()
  ret void
}

; === a value's attribute on a function
declare void @f() nonnull
;                 ^^^^^^^ error[invalid-attribute]: `nonnull` describes a parameter or a result, not a function
; | fix: Remove `nonnull`
; |   - declare void @f() nonnull
; |   + declare void @f()

; === a parameter's attribute in a group
declare void @f() #0
attributes #0 = { nest }
;                 ^^^^ error[invalid-attribute]: `nest` describes a parameter, not a function
; | fix: Remove `nest`
; |   - attributes #0 = { nest }
; |   + attributes #0 = { }

; === a stack alignment of three
declare void @f() alignstack(3)
;                 ^^^^^^^^^^^^^ error[invalid-alignment]: an alignment must be a power of two
