; What `musttail` demands.

; === a musttail call like its caller
define i32 @f(ptr %p, i32 inreg %n) {
  %r = musttail call i32 %p(ptr %p, i32 inreg %n)
  ret i32 %r
}

; === a musttail call that forwards variable arguments
define void @f(ptr %p, ...) {
  musttail call void (ptr, ...) %p(ptr %p, ...)
  ret void
}

; === tailcc frees the parameters to differ
define tailcc void @f(ptr %p) {
  musttail call tailcc void %p(i32 1, i32 2)
  ret void
}

; === a bitcast between the call and its ret
define ptr @f(ptr %p) {
  %r = musttail call ptr %p(ptr %p)
  %same = bitcast ptr %r to ptr
  ret ptr %same
}

; === an ordinary call that forwards
define void @f(ptr %p, ...) {
  call void (ptr, ...) %p(ptr %p, ...)
;                                 ^^^ error[invalid-call]: only a `musttail` call in a variadic function can pass on `...`
  ret void
}

; === a variadic caller that does not forward
define void @f(ptr %p, ...) {
  musttail call void (ptr, ...) %p(ptr %p)
;                                 ^^^^^^^^ error[invalid-call]: in a variadic function, a `musttail` call must end in `...`
  ret void
}

; === inline assembly as the callee
define void @f() {
  musttail call void asm "", ""()
; ^^^^^^^^ error[invalid-call]: a `musttail` call must call a function
; | line 2, `asm "", ""`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void asm "", ""()
; |   +   tail call void asm "", ""()
  ret void
}

; === another result than the caller's
define void @f(ptr %p) {
  %r = musttail call i32 %p(ptr %p)
;      ^^^^^^^^ error[invalid-call]: a `musttail` call must return the same type as its caller
; | line 1, `void`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   %r = musttail call i32 %p(ptr %p)
; |   +   %r = tail call i32 %p(ptr %p)
  ret void
}

; === only the callee is variadic
define void @f(ptr %p) {
  musttail call void (ptr, ...) %p(ptr %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must take variable arguments only if its caller does
; | line 1, `@f`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void (ptr, ...) %p(ptr %p)
; |   +   tail call void (ptr, ...) %p(ptr %p)
  ret void
}

; === another calling convention
define void @f(ptr %p) {
  musttail call fastcc void %p(ptr %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must have its caller's calling convention
; | line 1, `@f`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call fastcc void %p(ptr %p)
; |   +   tail call fastcc void %p(ptr %p)
  ret void
}

; === fewer parameters than the caller
define void @f(ptr %p) {
  musttail call void %p()
; ^^^^^^^^ error[invalid-call]: a `musttail` call must have as many parameters as its caller
; | line 1, `@f`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void %p()
; |   +   tail call void %p()
  ret void
}

; === a parameter passed in another way
define void @f(ptr %p) {
  musttail call void %p(ptr inreg %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must pass each parameter as its caller got it
; | line 1, `ptr`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void %p(ptr inreg %p)
; |   +   tail call void %p(ptr inreg %p)
  ret void
}

; === an instruction between the call and its ret
define void @f(ptr %p) {
  musttail call void %p(ptr %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must be followed at once by a `ret` of its result
; | line 3, `store i8 0, ptr %p`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void %p(ptr %p)
; |   +   tail call void %p(ptr %p)
  store i8 0, ptr %p
  ret void
}

; === a ret of another value than the call's
define i32 @f(ptr %p) {
  %r = musttail call i32 %p(ptr %p)
;      ^^^^^^^^ error[invalid-call]: a `musttail` call must be followed at once by a `ret` of its result
; | line 3, `ret i32 0`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   %r = musttail call i32 %p(ptr %p)
; |   +   %r = tail call i32 %p(ptr %p)
  ret i32 0
}
