; Operand bundles.

; === bundles with the operands that they need
define void @f(ptr %p, i64 %w) {
  call void %p() [ "deopt"(i32 1), "kcfi"(i32 7), "mine"(), "mine"() ]
  call void %p() [ "ptrauth"(i32 0, i64 %w) ]
  call void %p() [ "cfguardtarget"(ptr %p) ]
  ret void
}

; === two deopt bundles
define void @f(ptr %p) {
  call void %p() [ "deopt"(), "deopt"() ]
;                             ^^^^^^^^^ error[invalid-call]: a call can have only one `"deopt"` bundle
  ret void
}

; === a funclet bundle without a pad
define void @f(ptr %p) {
  call void %p() [ "funclet"(i32 0) ]
;                  ^^^^^^^^^^^^^^^^ error[invalid-call]: a `"funclet"` bundle holds the token of a `catchpad` or a `cleanuppad`
  ret void
}

; === a cfguardtarget bundle without a target
define void @f(ptr %p) {
  call void %p() [ "cfguardtarget"() ]
;                  ^^^^^^^^^^^^^^^^^ error[invalid-call]: a `"cfguardtarget"` bundle holds one operand
  ret void
}

; === a kcfi hash that is computed
define void @f(ptr %p, i32 %n) {
  call void %p() [ "kcfi"(i32 %n) ]
;                  ^^^^^^^^^^^^^^ error[invalid-call]: a `"kcfi"` bundle holds one `i32` constant
  ret void
}

; === a ptrauth bundle without a discriminator
define void @f(ptr %p) {
  call void %p() [ "ptrauth"(i32 0) ]
;                  ^^^^^^^^^^^^^^^^ error[invalid-call]: a `"ptrauth"` bundle holds an `i32` constant and an `i64`
  ret void
}

; === a ptrauth bundle on a direct call
declare void @g()
define void @f() {
  call void @g() [ "ptrauth"(i32 0, i64 0) ]
;                  ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: a direct call has no pointer to authenticate
  ret void
}

; === an attached call of nothing
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"() ]
;                      ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: a `"clang.arc.attachedcall"` bundle holds one function, such as `@llvm.objc.retainAutoreleasedReturnValue`
  ret void
}

; === LLVM 15 knows no kcfi bundle
; release: 15
define void @f(ptr %p, i32 %n) {
  call void %p() [ "kcfi"(i32 %n) ]
  ret void
}
