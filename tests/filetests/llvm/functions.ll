; The headers of functions.

; === headers that suit their conventions
declare amdgpu_kernel void @kernel()
declare fastcc void @fast(i32)
declare x86_intrcc void @handler(ptr byval(i64))
declare extern_weak void @optional()
define internal void @bare(i32 %n) naked {
  unreachable
}

; === an intrinsic with a body
define void @llvm.donothing() {
;           ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.` names an intrinsic, which has no body
  ret void
}

; === a token as a parameter
declare void @f(token)
;               ^^^^^ error[invalid-type]: only an intrinsic can take or return `token`

; === a kernel with a result
declare amdgpu_kernel i32 @f()
;       ^^^^^^^^^^^^^ error[invalid-global]: a function that is `amdgpu_kernel` must return `void`

; === a variadic fastcc function
declare fastcc void @f(...)
;       ^^^^^^ error[invalid-global]: a function with variable arguments cannot be `fastcc`
; | fix: Remove `fastcc`
; |   - declare fastcc void @f(...)
; |   + declare void @f(...)

; === an interrupt handler without byval
declare x86_intrcc void @f(ptr)
;                          ^^^ error[invalid-attribute]: an interrupt handler's first parameter must be `byval`

; === a naked function that reads its parameter
define i32 @f(i32 %n) naked {
  ret i32 %n
;         ^^ error[invalid-operand]: a `naked` function cannot read its parameters
}

; === a common function
define common void @f() {
;      ^^^^^^ error[invalid-global]: a function cannot be `common`
; | fix: Remove `common`
; |   - define common void @f() {
; |   + define void @f() {
  ret void
}

; === an extern_weak function with a body
define extern_weak void @f() {
;      ^^^^^^^^^^^ error[invalid-global]: a function with a body cannot be `extern_weak`
; | fix: Remove `extern_weak`
; |   - define extern_weak void @f() {
; |   + define void @f() {
  ret void
}

; === an internal declaration
declare internal void @f()
;       ^^^^^^^^ error[invalid-global]: a function that is only declared cannot be `internal`
; | fix: Remove `internal`
; |   - declare internal void @f()
; |   + declare void @f()
