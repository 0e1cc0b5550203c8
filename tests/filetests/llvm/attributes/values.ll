; The attributes of parameters, arguments and results.

; === attributes that suit their values
declare noundef nonnull align 8 ptr @a(ptr returned dereferenceable(4), i8 signext, i8 range(i8 0, 10))
declare void @b(ptr sret(i32), ptr byval([4 x i8]), float nofpclass(nan inf), ptr nest)
declare void @c(ptr captures(address, ret: provenance) initializes((0, 4), (8, 12)), ptr inalloca(i32))

; === a function's attribute on a parameter
declare void @f(i32 nounwind)
;                   ^^^^^^^^ error[invalid-attribute]: `nounwind` describes a function, not a parameter
; | fix: Remove `nounwind`
; |   - declare void @f(i32 nounwind)
; |   + declare void @f(i32)

; === a parameter's attribute on a result
declare byval(i32) ptr @f()
;       ^^^^^^^^^^ error[invalid-attribute]: `byval` describes a parameter, not a result
; | fix: Remove `byval(i32)`
; |   - declare byval(i32) ptr @f()
; |   + declare ptr @f()

; === an alignment of three
declare void @f(ptr align 3)
;                   ^^^^^^^ error[invalid-alignment]: an alignment must be a power of two

; === zero dereferenceable bytes
declare void @f(ptr dereferenceable(0))
;                   ^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `dereferenceable(0)` promises nothing, and is not allowed
; | fix: Remove `dereferenceable(0)`
; |   - declare void @f(ptr dereferenceable(0))
; |   + declare void @f(ptr)

; === a range of floats
declare void @f(float range(float 0, 1))
;                     ^^^^^^^^^^^^^^^^^ error[invalid-attribute]: a range is of integers, not of `float`

; === a range wider than its type
declare void @f(i8 range(i8 0, 300))
;                  ^^^^^^^^^^^^^^^^ error[invalid-attribute]: the bounds must fit in `i8`

; === an empty range
declare void @f(i8 range(i8 1, 1))
;                  ^^^^^^^^^^^^^^ error[invalid-attribute]: the upper bound is excluded, so this range is empty

; === a range of another type than its value
declare void @f(i32 range(i8 0, 10))
;                   ^^^^^^^^^^^^^^^ error[invalid-attribute]: `range` is of `i8`, but the value is `i32`
; | fix: Remove `range(i8 0, 10)`
; |   - declare void @f(i32 range(i8 0, 10))
; |   + declare void @f(i32)

; === a range on a pointer
declare void @f(ptr range(i8 0, 10))
;                   ^^^^^^^^^^^^^^^ error[invalid-attribute]: `range` describes integers, not `ptr`
; | fix: Remove `range(i8 0, 10)`
; |   - declare void @f(ptr range(i8 0, 10))
; |   + declare void @f(ptr)

; === initialized ranges that fall
declare void @f(ptr initializes((8, 12), (0, 4)))
;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: the ranges must rise, and be neither empty nor adjacent

; === two lists of what the result captures
declare void @f(ptr captures(ret: address, ret: provenance))
;                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `ret:` may be given once

; === none beside a capture
declare void @f(ptr captures(none, address))
;                   ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `none` cannot stand beside something that is captured

; === noundef on void
declare noundef void @f()
;       ^^^^^^^ error[invalid-attribute]: `noundef` describes a value, not `void`
; | fix: Remove `noundef`
; |   - declare noundef void @f()
; |   + declare void @f()

; === signext on a float
declare void @f(float signext)
;                     ^^^^^^^ error[invalid-attribute]: `signext` describes an integer, not `float`
; | fix: Remove `signext`
; |   - declare void @f(float signext)
; |   + declare void @f(float)

; === nonnull on an integer
declare void @f(i32 nonnull)
;                   ^^^^^^^ error[invalid-attribute]: `nonnull` describes a pointer, not `i32`
; | fix: Remove `nonnull`
; |   - declare void @f(i32 nonnull)
; |   + declare void @f(i32)

; === align on an integer
declare void @f(i32 align 4)
;                   ^^^^^^^ error[invalid-attribute]: `align` describes pointers, not `i32`
; | fix: Remove `align 4`
; |   - declare void @f(i32 align 4)
; |   + declare void @f(i32)

; === nofpclass on an integer
declare void @f(i32 nofpclass(nan))
;                   ^^^^^^^^^^^^^^ error[invalid-attribute]: `nofpclass` describes floating-point values, not `i32`
; | fix: Remove `nofpclass(nan)`
; |   - declare void @f(i32 nofpclass(nan))
; |   + declare void @f(i32)

; === byval of an opaque type
%T = type opaque
declare void @f(ptr byval(%T))
;                   ^^^^^^^^^ error[invalid-attribute]: `byval` needs a type with a size, which `%T` lacks
; | fix: Remove `byval(%T)`
; |   - declare void @f(ptr byval(%T))
; |   + declare void @f(ptr)

; === byval of four gibibytes
declare void @f(ptr byval([4294967296 x i8]))
;                   ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: `byval` cannot pass 4 GiB or more
; | fix: Remove `byval([4294967296 x i8])`
; |   - declare void @f(ptr byval([4294967296 x i8]))
; |   + declare void @f(ptr)

; === signext beside zeroext
declare void @f(i8 signext zeroext)
;                  ^^^^^^^ error[invalid-attribute]: `signext` cannot stand beside `zeroext`
; | fix: Remove `signext`
; |   - declare void @f(i8 signext zeroext)
; |   + declare void @f(i8 zeroext)

; === nest on two parameters
declare void @f(ptr nest, ptr nest)
;                             ^^^^ error[invalid-attribute]: `nest` can be on only one parameter
; | fix: Remove `nest`
; |   - declare void @f(ptr nest, ptr nest)
; |   + declare void @f(ptr nest, ptr)

; === immarg on an ordinary function
declare void @f(i32 immarg)
;                   ^^^^^^ error[invalid-attribute]: `immarg` is only for intrinsics
; | fix: Remove `immarg`
; |   - declare void @f(i32 immarg)
; |   + declare void @f(i32)

; === elementtype in an ordinary call
declare void @g(ptr)
define void @f(ptr %p) {
  call void @g(ptr elementtype(i32) %p)
;                  ^^^^^^^^^^^^^^^^ error[invalid-attribute]: `elementtype` is only for calls of intrinsics and inline assembly
; | fix: Remove `elementtype(i32)`
; |   -   call void @g(ptr elementtype(i32) %p)
; |   +   call void @g(ptr %p)
  ret void
}

; === sret on a variable argument
declare void @g(...)
define void @f(ptr %p) {
  call void (...) @g(ptr sret(i32) %p)
;                        ^^^^^^^^^ error[invalid-attribute]: `sret` cannot be on a variable argument
; | fix: Remove `sret(i32)`
; |   -   call void (...) @g(ptr sret(i32) %p)
; |   +   call void (...) @g(ptr %p)
  ret void
}

; === sret on the third parameter
declare void @f(i32, i32, ptr sret(i32))
;                             ^^^^^^^^^ error[invalid-attribute]: `sret` must be on the first or second parameter
; | fix: Remove `sret(i32)`
; |   - declare void @f(i32, i32, ptr sret(i32))
; |   + declare void @f(i32, i32, ptr)

; === sret beside a result
declare i32 @f(ptr sret(i32))
;                  ^^^^^^^^^ error[invalid-attribute]: `sret` takes the place of the result, so the function must return `void`
; | fix: Remove `sret(i32)`
; |   - declare i32 @f(ptr sret(i32))
; |   + declare i32 @f(ptr)

; === returned on another type than the result
declare i32 @f(ptr returned)
;                  ^^^^^^^^ error[invalid-attribute]: `returned` is on `ptr`, but the result is `i32`
; | fix: Remove `returned`
; |   - declare i32 @f(ptr returned)
; |   + declare i32 @f(ptr)

; === inalloca before the last parameter
declare void @f(ptr inalloca(i32), i32)
;                   ^^^^^^^^^^^^^ error[invalid-attribute]: `inalloca` must be on the last parameter
; | fix: Remove `inalloca(i32)`
; |   - declare void @f(ptr inalloca(i32), i32)
; |   + declare void @f(ptr, i32)

; === inalloca of an ordinary slot
define void @f(ptr %p) {
  %slot = alloca i32
  call void %p(ptr inalloca(i32) %slot)
;                  ^^^^^^^^^^^^^ error[invalid-attribute]: `inalloca` needs a value that is defined as `inalloca` too
; | fix: Remove `inalloca(i32)`
; |   -   call void %p(ptr inalloca(i32) %slot)
; |   +   call void %p(ptr %slot)
  ret void
}

; === inalloca of its own kind of slot
declare void @g(ptr inalloca(i32))
define void @f() {
  %slot = alloca inalloca i32
  call void @g(ptr inalloca(i32) %slot)
  ret void
}

; === swifterror of an ordinary parameter
define void @f(ptr %p) {
  call void %p(ptr swifterror %p)
;                  ^^^^^^^^^^ error[invalid-attribute]: `swifterror` needs a value that is defined as `swifterror` too
; | fix: Remove `swifterror`
; |   -   call void %p(ptr swifterror %p)
; |   +   call void %p(ptr %p)
  ret void
}

; === a swifterror slot that is loaded, stored and passed
declare void @g(ptr swifterror)
define void @f() {
  %slot = alloca swifterror ptr
  store ptr null, ptr %slot
  call void @g(ptr swifterror %slot)
  %error = load ptr, ptr %slot
  ret void
}

; === a swifterror slot for an integer
define void @f() {
  %slot = alloca swifterror i32
;                ^^^^^^^^^^ error[invalid-operand]: a `swifterror` slot holds a single pointer
  ret void
}

; === a swifterror parameter that escapes
define void @f(ptr swifterror %error, ptr %out) {
  store ptr %error, ptr %out
;           ^^^^^^ error[invalid-operand]: `%error` can only be loaded from, stored to, or passed as `swifterror`
  ret void
}

; === a swifterror parameter that is passed on as an ordinary one
declare void @g(ptr)
define void @f(ptr swifterror %error) {
  call void @g(ptr %error)
;                  ^^^^^^ error[invalid-operand]: `%error` can only be loaded from, stored to, or passed as `swifterror`
  ret void
}
