; What an intrinsic needs of its function's frame and of its other instructions.

; === roots behind casts, and with data
define void @f() gc "shadow-stack" {
  %slot = alloca ptr
  %same = getelementptr ptr, ptr %slot, i32 0
  call void @llvm.gcroot(ptr %same, ptr null)
  %number = alloca i32
  call void @llvm.gcroot(ptr %number, ptr @f)
  ret void
}

; === a root within its slot
define void @f() gc "shadow-stack" {
  %slot = alloca [2 x ptr]
  %second = getelementptr ptr, ptr %slot, i32 1
  call void @llvm.gcroot(ptr %second, ptr @f)
;                            ^^^^^^^ error[invalid-intrinsic]: this must be the result of an `alloca`
  ret void
}

; === a root with computed data
define void @f(ptr %p) gc "shadow-stack" {
  %slot = alloca ptr
  call void @llvm.gcroot(ptr %slot, ptr %p)
;                                       ^^ error[invalid-intrinsic]: a root's data must be a constant
  ret void
}

; === a root that is no pointer and has no data
define void @f() gc "shadow-stack" {
  %slot = alloca i32
  call void @llvm.gcroot(ptr %slot, ptr null)
;                                       ^^^^ error[invalid-intrinsic]: `i32` is no pointer, so its root needs data
  ret void
}

; === slots that escape
define void @f() {
  %slot = alloca i32, i32 4
  call void (...) @llvm.localescape(ptr %slot, ptr null)
  ret void
}

; === a parameter that escapes
define void @f(ptr %p) {
  call void (...) @llvm.localescape(ptr %p)
;                                       ^^ error[invalid-intrinsic]: this must be the result of an `alloca`
  ret void
}

; === a slot of computed size that escapes
define void @f(i32 %n) {
  %slot = alloca i32, i32 %n
  call void (...) @llvm.localescape(ptr %slot)
;                                       ^^^^^ error[invalid-intrinsic]: only an `alloca` of a fixed size and place can escape
  ret void
}

; === two escapes
define void @f() {
  call void (...) @llvm.localescape()
  call void (...) @llvm.localescape()
;                 ^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: a function calls `@llvm.localescape` only once, with all its slots
  ret void
}

; === a trampoline to a function
define void @f(ptr %p) {
  call void @llvm.init.trampoline(ptr %p, ptr @f, ptr %p)
  ret void
}

; === a trampoline to a pointer
define void @f(ptr %p) {
  call void @llvm.init.trampoline(ptr %p, ptr %p, ptr %p)
;                                             ^^ error[invalid-intrinsic]: this must be a function, given by its name
  ret void
}

; === the code of no exception
define void @f() {
  %r = call i32 @llvm.eh.exceptioncode(token none)
;                                            ^^^^ error[invalid-intrinsic]: this must be the token of a `catchpad`
  ret void
}

; === the code of a caught exception
define void @f() personality ptr null {
  invoke void @f() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch []
  %code = call i32 @llvm.eh.exceptioncode(token %pad)
  catchret from %pad to label %done
done:
  ret void
}

; === deoptimising with another result
define void @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this call must return `void`, as its function does
  ret void
}

; === deoptimising and returning the result
define i32 @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %r
}

; === deoptimising and returning something else
define i32 @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 0
;         ^ error[invalid-intrinsic]: this must be the result of the `@llvm.experimental.deoptimize` above
}

; === deoptimising with two conventions
declare ghccc i8 @llvm.experimental.deoptimize.i8(...)
declare i16 @llvm.experimental.deoptimize.i16(...)
;           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this must have the calling convention of `@llvm.experimental.deoptimize.i8`, which is `ghccc`
define void @f() {
  ret void
}

; === a patchpoint with a result in any register
define void @f() {
  %r = call anyregcc i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 0, i32 8, ptr null, i32 0)
  ret void
}

; === a patchpoint with a struct in any register
define void @f() {
  %r = call anyregcc { i8, i8 } (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.sl_i8i8s(i64 0, i32 8, ptr null, i32 0)
;                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `anyregcc` returns in one register, which cannot hold `{ i8, i8 }`
  ret void
}

; === a landing at an indirect destination
define void @f() {
  %v = callbr i32 asm "", "=r,!i"() to label %next [label %other]
other:
  %r = call i32 @llvm.callbr.landingpad.i32(i32 %v)
  br label %next
next:
  ret void
}

; === a landing without a callbr
define void @f(i32 %v) {
  %r = call i32 @llvm.callbr.landingpad.i32(i32 %v)
;                                               ^^ error[invalid-intrinsic]: this must be the result of a `callbr`
  ret void
}

; === a landing at the default destination
define void @f() {
  %v = callbr i32 asm "", "=r"() to label %next []
next:
  %r = call i32 @llvm.callbr.landingpad.i32(i32 %v)
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: only an indirect edge of that `callbr` may lead to this block
  ret void
}

; === a landing below another instruction
define void @f() {
  %v = callbr i32 asm "", "=r,!i"() to label %next [label %other]
other:
  fence seq_cst
  %r = call i32 @llvm.callbr.landingpad.i32(i32 %v)
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.callbr.landingpad` must be the first instruction of its block
  br label %next
next:
  ret void
}

; === an invoke of a coroutine's resumption
declare void @llvm.coro.resume(ptr)
define void @f(ptr %p) personality ptr null {
  invoke void @llvm.coro.resume(ptr %p) to label %done unwind label %pad
pad:
  %e = landingpad i8 cleanup
  br label %done
done:
  ret void
}

; === an invoke of a name that only looks like an intrinsic
declare void @llvm.mine()
define void @f() personality ptr null {
  invoke void @llvm.mine() to label %done unwind label %pad
; ^^^^^^ error[invalid-intrinsic]: `@llvm.mine` never unwinds: use `call`
pad:
  %e = landingpad i8 cleanup
  br label %done
done:
  ret void
}

; === a callbr of an intrinsic that never branches
declare void @llvm.trap()
define void @f() {
  callbr void @llvm.trap() to label %next []
; ^^^^^^ error[invalid-intrinsic]: `@llvm.trap` never branches: use `call`
next:
  ret void
}
