; === room for one argument
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  %a = call ptr @llvm.call.preallocated.arg(token %s, i32 0) preallocated(i8)
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %s) ]
  call void @llvm.call.preallocated.teardown(token %s)
  ret void
}

; === an argument beyond the room
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  %a = call ptr @llvm.call.preallocated.arg(token %s, i32 1) preallocated(i8)
;                                                         ^ error[invalid-intrinsic]: there is room for 1 argument, counted from 0, so there is no argument 1
; | line 4, `1`: as set here
  ret void
}

; === a variable index
; release: 19
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  %a = call ptr @llvm.call.preallocated.arg(token %s, i32 %n) preallocated(i8)
;                                                         ^^ error[invalid-intrinsic]: this index must be a literal
  ret void
}

; === a variable count
; release: 19
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 %n)
;                                                   ^^ error[invalid-intrinsic]: the number of arguments must be a literal
  ret void
}

; === an argument of no setup
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %a = call ptr @llvm.call.preallocated.arg(token none, i32 0) preallocated(i8)
;                                                 ^^^^ error[invalid-call]: this must be the token of `@llvm.call.preallocated.setup`
  ret void
}

; === room for two
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 2)
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %s) ]
;                                                              ^^ error[invalid-call]: this call has 1 `preallocated` argument, but its setup makes room for 2
; | line 4, `2`: as set here
  ret void
}

; === one setup for two calls
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %s) ]
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %s) ]
;                                                              ^^ error[invalid-call]: `%s` makes room for only one call
; | line 5, `%s`: this one has it
  ret void
}

; === the token in another bundle
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  call void @plain(ptr %p) [ "deopt"(token %s) ]
;                                          ^^ error[invalid-call]: `%s` can only be passed on in a `"preallocated"` bundle
  ret void
}

; === a bundle without an argument
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  call void @plain(ptr %p) [ "preallocated"(token %s) ]
;                            ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: this call has no `preallocated` argument for this bundle
  ret void
}

; === only the callee says preallocated
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  call void @g(ptr %p)
;              ^^^^^^ error[invalid-call]: a `preallocated` argument needs a `"preallocated"` bundle, or `musttail`
  ret void
}

; === preallocated on a whole call
declare void @g(ptr preallocated(i8))
declare void @plain(ptr)
define void @f(ptr %p, i32 %n) {
  call void @plain(ptr %p) preallocated(i8)
;                          ^^^^^^^^^^^^^^^^ error[invalid-attribute]: `preallocated` describes an argument, or a call of `@llvm.call.preallocated.arg`
; | fix: Remove `preallocated(i8)`
; |   -   call void @plain(ptr %p) preallocated(i8)
; |   +   call void @plain(ptr %p)
  ret void
}

; === musttail passes the room on
define void @f(ptr preallocated(i8) %p) {
  musttail call void @f(ptr preallocated(i8) %p)
  ret void
}

; === musttail with a bundle
define void @f(ptr preallocated(i8) %p) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  musttail call void @f(ptr preallocated(i8) %p) [ "preallocated"(token %s) ]
;                                                  ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: a `musttail` call passes on its caller's room, and takes no bundle
  ret void
}

; === a slot is recovered
declare void @d()
define void @f() {
  %slot = alloca i8
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}
define void @handler(ptr %frame) {
  %slot = call ptr @llvm.localrecover(ptr @f, ptr %frame, i32 0)
  ret void
}

; === a slot that did not escape
declare void @d()
define void @f() {
  %slot = alloca i8
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}
define void @handler(ptr %frame) {
  %slot = call ptr @llvm.localrecover(ptr @f, ptr %frame, i32 1)
;                                                             ^ error[invalid-intrinsic]: `@f` passes 1 slot to `@llvm.localescape`, counted from 0, so there is no 1
; | line 2, `@f`: defined here
  ret void
}

; === the frame of a declaration
declare void @d()
define void @f() {
  %slot = alloca i8
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}
define void @handler(ptr %frame) {
  %slot = call ptr @llvm.localrecover(ptr @d, ptr %frame, i32 0)
;                                         ^^ error[invalid-intrinsic]: this must be a function that is defined in this module
  ret void
}

; === the parts of a split coroutine
@parts = private constant [1 x ptr] [ptr @f]
define void @f() {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr @f, ptr @parts)
  ret void
}

; === parts that may change
@parts = global [1 x ptr] [ptr @f]
define void @f() {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr @f, ptr @parts)
;                                                             ^^^^^^ error[invalid-intrinsic]: this must be `null`, or a `constant` array or struct of functions that the linker cannot replace
  ret void
}

; === two deoptimizers of one convention
declare void @llvm.experimental.deoptimize.isVoid(...)
declare cc 0 i8 @llvm.experimental.deoptimize.i8(...)

; === two deoptimizers of two conventions
declare void @llvm.experimental.deoptimize.isVoid(...)
declare cc 40 i8 @llvm.experimental.deoptimize.i8(...)
;       ^^^^^ error[invalid-intrinsic]: this must have the calling convention of `@llvm.experimental.deoptimize.isVoid`, which is `ccc`
