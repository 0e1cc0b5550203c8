; The operands of `ret`, `br`, `switch` and `indirectbr`.

; === terminators with the operands that they need
define i32 @f(i1 %c, i32 %n, ptr %p) {
  br i1 %c, label %choose, label %jump
choose:
  switch i32 %n, label %done [ i32 1, label %jump i32 2, label %jump ]
jump:
  indirectbr ptr %p, [label %done]
done:
  ret i32 %n
}

; === a result of another type
define i64 @f(i32 %n) {
  ret i32 %n
;     ^^^^^^ error[type-mismatch]: this returns `i32`, but the function returns `i64`
; | line 1, `i64`: `i64` is written here
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   ret i32 %n
; |   +   %n.conv = sext i32 %n to i64
; |   +   ret i64 %n.conv
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   ret i32 %n
; |   +   %n.conv = zext i32 %n to i64
; |   +   ret i64 %n.conv
; | fix: Change type of the function's result to `i32`
; |   - define i64 @f(i32 %n) {
; |   + define i32 @f(i32 %n) {
}

; === no result where one is due
define i32 @f() {
  ret void
; ^^^ error[type-mismatch]: this returns `void`, but the function returns `i32`
; | line 1, `i32`: `i32` is written here
; | fix: Change type of the function's result to `void`
; |   - define i32 @f() {
; |   + define void @f() {
; | fix: Return `0`
; |   -   ret void
; |   +   ret i32 0
}

; === a result where none is due
define void @f() {
  ret i32 0
;     ^^^^^ error[type-mismatch]: this returns `i32`, but the function returns `void`
; | line 1, `void`: `void` is written here
; | fix: Change type of the function's result to `i32`
; |   - define void @f() {
; |   + define i32 @f() {
; | fix: Return nothing
; |   -   ret i32 0
; |   +   ret void
}

; === every ret disagrees with the header
define i64 @f(i1 %c) {
  br i1 %c, label %one, label %two
one:
  ret i32 1
;     ^^^^^ error[type-mismatch]: this returns `i32`, but the function returns `i64`
; | line 1, `i64`: `i64` is written here
; | fix: Change type to `i64`
; |   -   ret i32 1
; |   +   ret i64 1
; | fix: Change type of the function's result to `i32`
; |   - define i64 @f(i1 %c) {
; |   + define i32 @f(i1 %c) {
two:
  ret i32 2
}

; === one ret disagrees with the header
define i64 @f(i1 %c) {
  br i1 %c, label %one, label %two
one:
  ret i64 1
two:
  ret i32 2
;     ^^^^^ error[type-mismatch]: this returns `i32`, but the function returns `i64`
; | line 1, `i64`: `i64` is written here
; | fix: Change type to `i64`
; |   -   ret i32 2
; |   +   ret i64 2
}

; === a branch on an integer
define void @f(i32 %n) {
  br i32 %n, label %next, label %next
;    ^^^^^^ error[type-mismatch]: a branch's condition must be `i1`, but this is `i32`
; | fix: Insert conversion: compare `%n` with zero
; |   -   br i32 %n, label %next, label %next
; |   +   %n.nonzero = icmp ne i32 %n, 0
; |   +   br i1 %n.nonzero, label %next, label %next
next:
  ret void
}

; === a branch on a float
define void @f(float %x) {
  br float %x, label %next, label %next
;    ^^^^^^^^ error[type-mismatch]: a branch's condition must be `i1`, but this is `float`
; | fix: Insert conversion: compare `%x` with zero
; |   -   br float %x, label %next, label %next
; |   +   %x.nonzero = fcmp une float %x, 0.0
; |   +   br i1 %x.nonzero, label %next, label %next
next:
  ret void
}

; === a destination that is no label
define void @f(i1 %c) {
  br i1 %c, label %next, ptr null
;                        ^^^^^^^^ error[type-mismatch]: a destination must be `label`, but this is `ptr`
next:
  ret void
}

; === an indirect branch to an integer
define void @f(i64 %w) {
  indirectbr i64 %w, [label %next]
;            ^^^^^^ error[type-mismatch]: `indirectbr` jumps to a pointer, but this is `i64`
next:
  ret void
}

; === a switch on a pointer
define void @f(ptr %p) {
  switch ptr %p, label %next []
;        ^^^^^^ error[type-mismatch]: `switch` tests an integer, but this is `ptr`
next:
  ret void
}

; === a case of another type
define void @f(i32 %n) {
  switch i32 %n, label %next [ i8 1, label %next ]
;                              ^^^^ error[type-mismatch]: each case must be `i32`, but this is `i8`
; | line 2, `i32`: `i32` comes from here
; | fix: Change type to `i32`
; |   -   switch i32 %n, label %next [ i8 1, label %next ]
; |   +   switch i32 %n, label %next [ i32 1, label %next ]
next:
  ret void
}

; === a case that is computed
define void @f(i32 %n, i32 %m) {
  switch i32 %n, label %next [ i32 %m, label %next ]
;                                  ^^ error[invalid-operand]: a case must be a constant integer
next:
  ret void
}

; === two cases with the same bits
define void @f(i8 %b) {
  switch i8 %b, label %next [
    i8 255, label %next
    i8 -1, label %next
;   ^^^^^ error[duplicate-case]: this `switch` already has a case for -1
; | line 3, `i8 255`: the first is here
; | fix: Remove the repeated case
; |   -     i8 -1, label %next
  ]
next:
  ret void
}
