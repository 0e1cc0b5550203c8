; === labels as LLVM has them
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %m, label %next
m:
  %x = phi i32 [ 1, %entry ]
  ret i32 %x
next:
  ret i32 0
}

; === a target without label
define i32 @f() {
  br %next
;    ^^^^^ error[syntax]: `label` is missing before `%next`
; | fix: Insert `label`
; |   -   br %next
; |   +   br label %next
next:
  ret i32 0
}

; === targets without label
define i32 @f(i1 %c) {
  br i1 %c, %next, %other
;           ^^^^^ error[syntax]: `label` is missing before `%next`
; | line 2, `%other`: `label` is missing before `%other`
; | fix: Insert `label`
; |   -   br i1 %c, %next, %other
; |   +   br i1 %c, label %next, label %other
next:
  ret i32 0
other:
  ret i32 0
}

; === a condition without its type
define i32 @f(i1 %c) {
  br %c, label %next, label %other
;    ^^ error[syntax]: `%c` lacks its type, `i1`
; | fix: Insert `i1`
; |   -   br %c, label %next, label %other
; |   +   br i1 %c, label %next, label %other
next:
  ret i32 0
other:
  ret i32 0
}

; === label twice
define i32 @f() {
  br label label %next
;          ^^^^^ error[syntax]: `label` is written twice
; | fix: Remove `label`
; |   -   br label label %next
; |   +   br label %next
next:
  ret i32 0
}

; === void before a value
define i32 @f(i32 %a) {
  ret void %a
;     ^^^^ error[syntax]: this function returns `i32`, not `void`
; | fix: Replace with `i32`
; |   -   ret void %a
; |   +   ret i32 %a
}

; === a target with its colon
define i32 @f() {
  br label %next:
;               ^ error[syntax]: a block's name has its `:` only where the block starts
; | fix: Remove `:`
; |   -   br label %next:
; |   +   br label %next
next:
  ret i32 0
}

; === a goto
define i32 @f() {
  goto next
; ^^^^ error[syntax]: LLVM writes `br`, not `goto`
; | line 2, `next`: `label` is missing before `next`
; | line 2, `next`: `next` lacks its `%`, with which the name of a block starts
; | fix: Rewrite as `br label %next`
; |   -   goto next
; |   +   br label %next
next:
  ret i32 0
}

; === None for a target
define i32 @f() {
  br label None
;          ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a block
}

; === a label with a sigil
define i32 @f() {
  br label %m
%m:
;^^ error[syntax]: a block starts with its bare name and a `:`; only its uses have a `%`
; | fix: Replace with `m:`
; |   - %m:
; |   + m:
  ret i32 0
}

; === a label with a sigil takes no number
define i32 @f() {
%entry:
;^^^^^^ error[syntax]: a block starts with its bare name and a `:`; only its uses have a `%`
; | fix: Replace with `entry:`
; |   - %entry:
; |   + entry:
  %0 = add i32 1, 2
  br label %m
%m:
;^^ error[syntax]: a block starts with its bare name and a `:`; only its uses have a `%`
; | fix: Replace with `m:`
; |   - %m:
; |   + m:
  %1 = phi i32 [ %0, %entry ]
  ret i32 %1
}

; === a target with the sigil of a global is still an edge
define i32 @f() {
entry:
  br label @m
;          ^^ error[undefined-global]: there is no `@m`: `%m` is a block, whose name starts with `%`
; | fix: Replace with `%m`
; |   -   br label @m
; |   +   br label %m
m:
  %x = phi i32 [ 1, %entry ]
  ret i32 %x
}

; === a label with the keyword
define i32 @f() {
  br label %m
label m:
;^^^^^^^ error[syntax]: a block starts with its name and a `:`, without `label`
; | fix: Replace with `m:`
; |   - label m:
; |   + m:
  ret i32 0
}

; === a label without its colon
define i32 @f() {
  br label %m
m
;^ error[syntax]: a block's name is followed directly by a `:`
; | fix: Replace with `m:`
; |   - m
; |   + m:
  ret i32 0
}

; === cases without types, with commas
define i32 @f(i32 %a) {
  switch i32 %a, label %next [
  1, label %other,
; ^ error[syntax]: `1` lacks its type, `i32`
; | line 3, `,`: no `,` stands between the cases of a `switch`
; | line 4, `2`: `2` lacks its type, `i32`
; | fix: Insert `i32`, remove `,`
; |   -   1, label %other,
; |   -   2, label %other
; |   +   i32 1, label %other
; |   +   i32 2, label %other
  2, label %other
  ]
next:
  ret i32 0
other:
  ret i32 0
}

; === a case with a colon
define i32 @f(i32 %a) {
  switch i32 %a, label %next [ i32 1: label %other ]
;                                   ^ error[syntax]: a `,` stands between a case and its block
; | fix: Replace with `,`
; |   -   switch i32 %a, label %next [ i32 1: label %other ]
; |   +   switch i32 %a, label %next [ i32 1, label %other ]
next:
  ret i32 0
other:
  ret i32 0
}

; === a switch without cases
define i32 @f(i32 %a) {
  switch i32 %a, label %next
;                      ^^^^^ error[syntax]: a `switch` has its cases in `[ ]`, even if there are none
; | fix: Insert `[]`
; |   -   switch i32 %a, label %next
; |   +   switch i32 %a, label %next []
next:
  ret i32 0
}

; === a comma before the cases
define i32 @f(i32 %a) {
  switch i32 %a, label %next, [ i32 1, label %other ]
;                           ^ error[syntax]: no `,` stands before the cases
; | fix: Remove `,`
; |   -   switch i32 %a, label %next, [ i32 1, label %other ]
; |   +   switch i32 %a, label %next [ i32 1, label %other ]
next:
  ret i32 0
other:
  ret i32 0
}

; === a phi without its type
define i32 @f(i32 %a) {
entry:
  br label %m
m:
  %x = phi [ %a, %entry ]
;          ^ error[syntax]: this phi lacks its type, `i32`
; | fix: Insert `i32`
; |   -   %x = phi [ %a, %entry ]
; |   +   %x = phi i32 [ %a, %entry ]
  ret i32 %x
}

; === a phi with types and label in its entries
define i32 @f() {
entry:
  br label %m
m:
  %x = phi i32, [ i32 1, label %entry ]
;             ^ error[syntax]: no `,` stands before the first entry
; | line 5, `i32`: a phi has one type, written before its entries
; | line 5, `label`: a phi names its blocks without `label`
; | fix: Rewrite as `%x = phi i32 [ 1, %entry ]`
; |   -   %x = phi i32, [ i32 1, label %entry ]
; |   +   %x = phi i32 [ 1, %entry ]
  ret i32 %x
}

; === an entry the wrong way round
define i32 @f(i32 %a) {
entry:
  br label %m
m:
  %x = phi i32 [ %entry, %a ]
;                ^^^^^^^^^^ error[type-mismatch]: an entry has its value first, and then its block
; | fix: Swap the value and the block
; |   -   %x = phi i32 [ %entry, %a ]
; |   +   %x = phi i32 [ %a, %entry ]
  ret i32 %x
}

; === a bare ret in a function without a result
define void @f() {
  ret
; ^^^ error[syntax]: `ret` needs `void` where it gives no value
; | fix: Insert `void`
; |   -   ret
; |   +   ret void
}

; === a value in a function without a result
define void @f() {
  ret void 0
;     ^^^^^^ error[syntax]: this function returns `void`, so `ret` gives no value
; | fix: Replace with `void`
; |   -   ret void 0
; |   +   ret void
}

; === a bare ret in a function with a result
define i32 @f(i32 %a) {
  %x = add i32 %a, 1
  ret
; ^^^ error[syntax]: this function returns `i32`, so `ret` needs a value
; | fix: Return `%x`
; |   -   ret
; |   +   ret i32 %x
; | fix: Return `0`
; |   -   ret
; |   +   ret i32 0
}

; === a return
define i32 @f(i32 %a) {
  return %a
; ^^^^^^ error[syntax]: LLVM writes `ret`, not `return`
; | line 2, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `ret i32 %a`
; |   -   return %a
; |   +   ret i32 %a
}

; === tuples in a phi, and a numbered block without its sigil
define i32 @f(i1 %0) {
  br i1 %0, label 2, label 3
;                 ^ error[type-mismatch]: `2` lacks its `%`, with which the name of a block starts
; | line 2, `3`: `3` lacks its `%`, with which the name of a block starts
; | fix: Rewrite as `br i1 %0, label %2, label %3`
; |   -   br i1 %0, label 2, label 3
; |   +   br i1 %0, label %2, label %3
2:
  br label %3
3:
  ret i32 0
}
define i32 @g(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %m = phi i32 (1, %entry), (2, %then)
;              ^ error[syntax]: a phi's entry is written in `[ ]`
; | line 14, `(`: a phi's entry is written in `[ ]`
; | fix: Write `[ ]`
; |   -   %m = phi i32 (1, %entry), (2, %then)
; |   +   %m = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %m
}
