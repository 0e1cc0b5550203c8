; Arithmetic, comparisons and `select`.

; === operations on the types that they suit
define void @f(ptr %p, i1 %c, float %x, <4 x i32> %v, <4 x i1> %k) {
  %1 = add nuw nsw <4 x i32> %v, %v
  %2 = fneg nnan float %x
  %3 = icmp eq ptr %p, null
  %4 = fcmp olt float %x, 1.0
  %5 = select nnan i1 %c, float %x, float %2
  %6 = select <4 x i1> %k, <4 x i32> %v, <4 x i32> %1
  ret void
}

; === add on floats
define void @f(float %x) {
  %r = add float %x, %x
;          ^^^^^ error[type-mismatch]: `add` works on integers, not on `float`
; | fix: Replace with `fadd`
; |   -   %r = add float %x, %x
; |   +   %r = fadd float %x, %x
  ret void
}

; === add on pointers
define void @f(ptr %p) {
  %r = add ptr %p, %p
;          ^^^ error[type-mismatch]: `add` works on integers, not on `ptr`
  ret void
}

; === fmul on integers
define void @f(i32 %n) {
  %r = fmul i32 %n, %n
;           ^^^ error[type-mismatch]: `fmul` works on floating-point values, not on `i32`
; | fix: Replace with `mul`
; |   -   %r = fmul i32 %n, %n
; |   +   %r = mul i32 %n, %n
  ret void
}

; === icmp on floats
define void @f(float %x) {
  %r = icmp eq float %x, %x
;              ^^^^^ error[type-mismatch]: `icmp` works on integers or pointers, not on `float`
; | fix: Replace with `fcmp oeq`
; |   -   %r = icmp eq float %x, %x
; |   +   %r = fcmp oeq float %x, %x
  ret void
}

; === fcmp on integers
define void @f(i32 %n) {
  %r = fcmp oeq i32 %n, %n
;               ^^^ error[type-mismatch]: `fcmp` works on floating-point values, not on `i32`
; | fix: Replace with `icmp eq`
; |   -   %r = fcmp oeq i32 %n, %n
; |   +   %r = icmp eq i32 %n, %n
  ret void
}

; === fast-math flags on an integer
define void @f(i1 %c) {
  %r = select fast i1 %c, i32 1, i32 2
;             ^^^^ error[invalid-operand]: `fast` needs a floating-point result, not `i32`
  ret void
}

; === fast-math flags on a call without a result
define void @f(ptr %p) {
  call nnan void %p()
;      ^^^^ error[invalid-operand]: `nnan` needs a floating-point result, not `void`
  ret void
}

; === choices of two types
define void @f(i32 %n, i1 %c, i64 %w) {
  %r = select i1 %c, i32 %n, i64 %w
;                            ^^^^^^ error[type-mismatch]: the second choice must be `i32`, but this is `i64`
; | line 2, `i32`: `i32` comes from here
; | fix: Insert conversion `trunc` from `i64` to `i32`
; |   -   %r = select i1 %c, i32 %n, i64 %w
; |   +   %w.conv = trunc i64 %w to i32
; |   +   %r = select i1 %c, i32 %n, i32 %w.conv
  ret void
}

; === a choice between tokens
define void @f(i1 %c) {
  %r = select i1 %c, token none, token none
;                    ^^^^^^^^^^ error[type-mismatch]: `select` chooses between ordinary values, but this is `token`
  ret void
}

; === a condition that is no bit
define void @f(i32 %n) {
  %r = select i32 %n, i32 1, i32 2
;             ^^^^^^ error[type-mismatch]: the condition must be `i1`, but this is `i32`
; | fix: Insert conversion: compare `%n` with zero
; |   -   %r = select i32 %n, i32 1, i32 2
; |   +   %n.nonzero = icmp ne i32 %n, 0
; |   +   %r = select i1 %n.nonzero, i32 1, i32 2
  ret void
}

; === a phi of tokens
define void @f() {
entry:
  br label %next
next:
  %r = phi token [ none, %entry ]
;          ^^^^^ error[invalid-type]: `phi` cannot give `token`
  ret void
}

; === a variable argument that is a function
define void @f(ptr %p) {
  %r = va_arg ptr %p, void ()
;                     ^^^^^^^ error[invalid-type]: `va_arg` cannot give `void ()`
  ret void
}
