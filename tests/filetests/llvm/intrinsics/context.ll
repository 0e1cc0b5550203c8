; What particular intrinsics need around them.

; === intrinsics where they belong
@local = thread_local global i32 0
define void @f(i1 %c, ...) gc "shadow-stack" {
  %slot = alloca ptr
  call void (...) @llvm.localescape(ptr %slot)
  call void @llvm.gcroot(ptr %slot, ptr null)
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.va_start.p0(ptr %slot)
  %mine = call ptr @llvm.threadlocal.address.p0(ptr @local)
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %mine) ]
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  call void (...) @llvm.experimental.deoptimize.isVoid() [ "deopt"() ]
  ret void
}

; === an invoke of an intrinsic that never unwinds
declare i32 @personality(...)
define void @f() personality ptr @personality {
  invoke void @llvm.trap() to label %done unwind label %pad
; ^^^^^^ error[invalid-intrinsic]: `@llvm.trap` never unwinds: use `call`
pad:
  %e = landingpad i32 cleanup
  ret void
done:
  ret void
}

; === va_start without variable arguments
define void @f(ptr %p) {
  call void @llvm.va_start.p0(ptr %p)
;           ^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this function has no `...` for `@llvm.va_start` to read
  ret void
}

; === the lifetime of a parameter
define void @f(ptr %p) {
  call void @llvm.lifetime.start.p0(ptr %p)
;                                       ^^ error[invalid-intrinsic]: only the result of an `alloca` has a lifetime
  ret void
}

; === a stack protector outside the stack
define void @f(ptr %p) {
  call void @llvm.stackprotector(ptr null, ptr %p)
;                                              ^^ error[invalid-intrinsic]: this must be the result of an `alloca`
  ret void
}

; === a root without a collector
define void @f() {
  %slot = alloca ptr
  call void @llvm.gcroot(ptr %slot, ptr null)
;           ^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.gcroot` needs its function to name a `gc "..."`
  ret void
}

; === a statepoint without its callee's type
define void @f(ptr %p) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr %p, i32 0, i32 0, i32 0, i32 0)
;                                                                                                  ^^^^^^ error[invalid-intrinsic]: this argument needs `elementtype(...)` after its type
  ret void
}

; === a relocation without a statepoint
define void @f() {
  %r = call ptr @llvm.experimental.gc.relocate.p0(token none, i32 0, i32 0)
;                                                       ^^^^ error[invalid-intrinsic]: this must be the token of a statepoint
  ret void
}

; === a preserved access without elementtype
define void @f(ptr %p) {
  %r = call ptr @llvm.preserve.array.access.index.p0.p0(ptr %p, i32 0, i32 0)
;                                                       ^^^^^^ error[invalid-intrinsic]: this argument needs `elementtype(...)` after its type
  ret void
}

; === the thread's address of a shared global
@g = global i32 0
define void @f() {
  %r = call ptr @llvm.threadlocal.address.p0(ptr @g)
;                                                ^^ error[invalid-intrinsic]: this must be a `thread_local` global
  ret void
}

; === localescape below the entry block
define void @f() {
  br label %next
next:
  call void (...) @llvm.localescape()
;                 ^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.localescape` belongs in the entry block
  ret void
}

; === a preallocated argument without its type
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %r = call ptr @llvm.call.preallocated.arg(token %t, i32 0)
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this call needs the attribute `preallocated(...)`
  ret void
}

; === a guard without state
define void @f(i1 %c) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c)
;                     ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.experimental.guard` needs a `"deopt"` bundle
  ret void
}

; === a deoptimization that goes on
define void @f() {
  call void (...) @llvm.experimental.deoptimize.isVoid() [ "deopt"() ]
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.experimental.deoptimize` must be followed by `ret`
  unreachable
}

; === an assumption with an unknown tag
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "sunny"(ptr %p) ]
;                                   ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: an assumption's tag is the name of an attribute
  ret void
}

; === the lifetime of an address within a slot
define void @f() {
  %slot = alloca i64
  %half = getelementptr i8, ptr %slot, i64 4
  call void @llvm.lifetime.start.p0(ptr %half)
;                                       ^^^^^ error[invalid-intrinsic]: only the result of an `alloca` has a lifetime
  ret void
}

; === the thread's address of a parameter
define void @f(ptr %p) {
  %r = call ptr @llvm.threadlocal.address.p0(ptr %p)
;                                                ^^ error[invalid-intrinsic]: this must be a `thread_local` global
  ret void
}
