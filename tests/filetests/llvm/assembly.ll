; Inline assembly: its constraints, and the calls that must suit them.

; === outputs, tied and indirect inputs, and clobbers
define void @f(ptr %p, i32 %n) {
  %one = call i32 asm "", "=&r,0,~{memory}"(i32 %n)
  %two = call { i32, i32 } asm "", "=r,={eax},%r,r"(i32 %n, i32 %n)
  call void asm sideeffect "", "=*m"(ptr elementtype(i32) %p)
  %alt = call i32 asm "", "=r|m,0|0"(i32 %n)
  call void asm "", "^Yz,@3abc"(i32 %n, i32 %n)
  ret void
}

; === variable arguments
define void @f() {
  call void (...) asm "", ""()
;      ^^^^^^^^^^ error[invalid-call]: inline assembly cannot take variable arguments
  ret void
}

; === a single output may go without a result
define void @f() {
  call void asm "", "=r"()
  ret void
}

; === a result with no output
define void @f() {
  %r = call i32 asm "", ""()
;           ^^^ error[invalid-call]: the constraints give 0 outputs, which `i32` cannot hold
  ret void
}

; === two outputs in one integer
define void @f() {
  %r = call i32 asm "", "=r,=r"()
;           ^^^ error[invalid-call]: the constraints give 2 outputs, which `i32` cannot hold
  ret void
}

; === fewer arguments than inputs
define void @f(i32 %n) {
  call void asm "", "r,r"(i32 %n)
;                   ^^^^^ error[invalid-call]: these constraints take 2 arguments, but the call passes 1
  ret void
}

; === an indirect operand that is no pointer
define void @f(i32 %n) {
  call void asm "", "*m"(i32 %n)
;                        ^^^^^^ error[invalid-call]: its constraint has a `*`, so this must be a pointer
; | line 2, `*m`: the constraint
  ret void
}

; === an indirect operand without elementtype
define void @f(ptr %p) {
  call void asm "", "*m"(ptr %p)
;                        ^^^^^^ error[invalid-call]: its constraint has a `*`, so this needs `elementtype(...)`
; | line 2, `*m`: the constraint
  ret void
}

; === a direct operand with elementtype
define void @f(ptr %p) {
  call void asm "", "r"(ptr elementtype(i32) %p)
;                       ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: its constraint has no `*`, so this takes no `elementtype`
; | line 2, `r`: the constraint
  ret void
}

; === a callbr with a label for its destination
define void @f() {
  callbr void asm "", "!i"() to label %next [label %other]
next:
  ret void
other:
  ret void
}

; === a callbr without a label for its destination
define void @f() {
  callbr void asm "", ""() to label %next [label %other]
;                     ^^ error[invalid-call]: each indirect destination of a `callbr` has one `!i`, but here are 0 label constraints for 1 destination
next:
  ret void
other:
  ret void
}

; === a callbr that unwinds
define void @f() {
  callbr void asm unwind "", ""() to label %next []
;             ^^^^^^^^^^^^^^^^^ error[invalid-call]: the assembly of a `callbr` cannot `unwind`
next:
  ret void
}

; === a callbr of a function
; unjudged: llvm-as-22 crashes on it
declare void @g()
define void @f() {
  callbr void @g() to label %next []
;             ^^ error[invalid-call]: `callbr` calls inline assembly
next:
  ret void
}

; === an empty constraint
define void @f(i32 %n) {
  call void asm "", "r,,r"(i32 %n, i32 %n)
;                     ^ error[invalid-call]: this comma needs a constraint on both sides
  ret void
}

; === a clobber without braces
define void @f() {
  call void asm "", "~memory"()
;                    ^^^^^^^ error[invalid-call]: a clobber is written in braces, as in `~{memory}`
  ret void
}

; === an unclosed register name
define void @f(i32 %n) {
  call void asm "", "{eax"(i32 %n)
;                    ^^^^ error[invalid-call]: this register name lacks its closing `}`
  ret void
}

; === an output tied to an output
define void @f() {
  %r = call { i32, i32 } asm "", "=r,=0"()
;                                    ^^ error[invalid-call]: only an input can be tied to an output by its number
  ret void
}

; === an input tied to nothing
define void @f(i32 %n) {
  %r = call i32 asm "", "=r,1"(i32 %n)
;                           ^ error[invalid-call]: a number must be the position of an earlier output, counted from 0
  ret void
}

; === a tied input with more alternatives than its output
define void @f(i32 %n) {
  %r = call i32 asm "", "=r,0|0"(i32 %n)
;                           ^^^ error[invalid-call]: this input has more `|` alternatives than the output that it is tied to
  ret void
}

; === two inputs tied to one output
define void @f(i32 %n) {
  %r = call i32 asm "", "=r,0,0"(i32 %n, i32 %n)
;                             ^ error[invalid-call]: that output is already tied to an input
  ret void
}

; === an output after an input
define void @f(i32 %n) {
  %r = call i32 asm "", "r,=r"(i32 %n)
;                          ^^ error[invalid-call]: outputs must come before inputs, labels and clobbers
  ret void
}

; === an input after a clobber
define void @f(i32 %n) {
  call void asm "", "~{memory},r"(i32 %n)
;                              ^ error[invalid-call]: inputs must come before clobbers
  ret void
}

; === a label after a clobber
define void @f() {
  callbr void asm "", "~{memory},!i"() to label %next [label %other]
;                                ^^ error[invalid-call]: labels must come before clobbers
next:
  ret void
other:
  ret void
}

; === an early-clobber input
define void @f(i32 %n) {
  call void asm "", "&r"(i32 %n)
;                    ^^ error[invalid-call]: only an output can be marked `&`
  ret void
}

; === a modifier given twice
define void @f() {
  %r = call i32 asm "", "=&&r"()
;                        ^^^^ error[invalid-call]: `&` and `%` may each be given once
  ret void
}

; === a constraint without a code
define void @f() {
  %r = call i32 asm "", "="()
;                        ^ error[invalid-call]: this constraint lacks a code, such as `r` or `{eax}`
  ret void
}

; === a star after a modifier
define void @f(ptr %p) {
  call void asm "", "=&*m"(ptr elementtype(i32) %p)
;                    ^^^^ error[invalid-call]: `*` may stand only once, before any `&` or `%`
  ret void
}

; === GCC's comment modifier
define void @f(i32 %n) {
  call void asm "", "#r"(i32 %n)
;                    ^^ error[invalid-call]: LLVM does not support GCC's `#` modifier
  ret void
}
