; Each local name has one definition, and numbers rise.

; === numbers with a gap, and a name in quotes
define i32 @f(i32) {
  %2 = add i32 %0, 1
  %"sum" = add i32 %2, 1
  br label %7
7:
  ret i32 %sum
}

; === a misspelt value
define i32 @f(i32 %n) {
  %total = add i32 %n, 1
  ret i32 %totla
;         ^^^^^^ error[undefined-value]: `%totla` is not defined in this function
; | fix: Replace with `%total`
; |   -   ret i32 %totla
; |   +   ret i32 %total
; | fix: Rename the definition `%total` to `%totla`
; |   -   %total = add i32 %n, 1
; |   +   %totla = add i32 %n, 1
}

; === an undefined value is reported once
define void @f(ptr %p, ptr %q) {
  store i32 %lost, ptr %p
;           ^^^^^ error[undefined-value]: `%lost` is not defined in this function
; | line 3, `%lost`: also used here
  store i32 %lost, ptr %q
  ret void
}

; === a result that lost its name
define i32 @f(i32 %n) {
  add i32 %n, 1
  ret i32 %sum
;         ^^^^ error[undefined-value]: `%sum` is not defined in this function
; | fix: Name the unnamed result `%sum`
; |   -   add i32 %n, 1
; |   +   %sum = add i32 %n, 1
}

; === a global with a local's sigil
@count = global i32 0
define void @f() {
  store i32 1, ptr %count
;                  ^^^^^^ error[undefined-value]: there is no `%count`: `@count` is a global, whose name starts with `@`
; | fix: Replace with `@count`
; |   -   store i32 1, ptr %count
; |   +   store i32 1, ptr @count
  ret void
}

; === a block as a value
define void @f(ptr %p) {
entry:
  store i32 %entry, ptr %p
;           ^^^^^^ error[type-mismatch]: `%entry` is a block, but a value is needed here
; | line 2, `entry:`: the block
  ret void
}

; === a value as a block
define void @f(i32 %n) {
  br label %n
;          ^^ error[type-mismatch]: `%n` is a value, but a block's label is needed here
; | line 1, `%n`: the value
; | fix: Replace with `%next`
; |   -   br label %n
; |   +   br label %next
next:
  ret void
}

; === a misspelt label
define void @f() {
  br label %finnish
;          ^^^^^^^^ error[undefined-label]: no block of this function is labelled `%finnish`
; | fix: Replace with `%finish`
; |   -   br label %finnish
; |   +   br label %finish
; | fix: Rename the definition `%finish` to `%finnish`
; |   - finish:
; |   + finnish:
finish:
  ret void
}

; === a block that lost its label
define void @f(ptr %p) {
  br label %next
;          ^^^^^ error[undefined-label]: no block of this function is labelled `%next`
; | fix: Label the unnamed block `%next`
; |       br label %next
; |   + next:
  store i32 0, ptr %p
  ret void
}

; === a phi remembers a deleted block
define void @f() {
entry:
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %gone ]
;                                  ^^^^^ error[undefined-label]: no block of this function is labelled `%gone`
; | fix: Remove incoming from `%gone`
; |   -   %r = phi i32 [ 1, %entry ], [ 2, %gone ]
; |   +   %r = phi i32 [ 1, %entry ]
  ret void
}

; === a line that stands twice
define void @f(ptr %p, i32 %n) {
  %sum = add i32 %n, 1
  %sum = add i32 %n, 1
; ^^^^ error[duplicate-definition]: `%sum` is defined more than once
; | line 2, `%sum`: first defined here
; | fix: Remove the repeated definition
; |   -   %sum = add i32 %n, 1
; | fix: Convert to SSA
; |   -   %sum = add i32 %n, 1
; |   -   store i32 %sum, ptr %p
; |   +   %sum.1 = add i32 %n, 1
; |   +   store i32 %sum.1, ptr %p
; | fix: Rename the later definition of `%sum`
; |   -   %sum = add i32 %n, 1
; |   -   store i32 %sum, ptr %p
; |   +   %sum.1 = add i32 %n, 1
; |   +   store i32 %sum.1, ptr %p
  store i32 %sum, ptr %p
  ret void
}

; === a variable assigned in both arms
define i32 @f(i1 %c, i32 %n) {
  br i1 %c, label %left, label %right
left:
  %x = add i32 %n, 1
  br label %join
right:
  %x = sub i32 %n, 1
; ^^ error[duplicate-definition]: `%x` is defined more than once
; | line 4, `%x`: first defined here
; | fix: Convert to SSA, with a phi in `%join`
; |   -   %x = sub i32 %n, 1
; |   +   %x.1 = sub i32 %n, 1
; |       br label %join
; |     join:
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ %x, %left ], [ %x.1, %right ]
; |   +   ret i32 %x.phi
; | fix: Rename the later definition of `%x`
; |   -   %x = sub i32 %n, 1
; |   +   %x.1 = sub i32 %n, 1
; |       br label %join
; |     join:
; |   -   ret i32 %x
; |   +   ret i32 %x.1
  br label %join
join:
  ret i32 %x
}

; === two blocks with one label
define void @f() {
  br label %next
next:
  ret void
next:
;^^^^ error[duplicate-definition]: two blocks are labelled `%next`
; | line 3, `next:`: first defined here
; | fix: Rename the later definition of `%next`
; |   - next:
; |   + next.1:
  ret void
}

; === a block and a value with one name
define void @f(i32 %n) {
  %next = add i32 %n, 1
  br label %next
next:
;^^^^ error[duplicate-definition]: `%next` names both a block and a value
; | line 2, `%next`: first defined here
; | fix: Rename the later definition of `%next`
; |   -   br label %next
; |   - next:
; |   +   br label %next.1
; |   + next.1:
  ret void
}

; === the entry block has taken the number
define i32 @f(i32 %0) {
  %1 = add i32 %0, 1
; ^^ error[numbering]: `%1` is out of order: the next free number is 2
; | line 2, `%1 = add i32 %0, 1`: the unlabelled entry block is `%1`
; | safe fix: Renumber the function
; |   -   %1 = add i32 %0, 1
; |   -   ret i32 %1
; |   +   %2 = add i32 %0, 1
; |   +   ret i32 %2
  ret i32 %1
}

; === an unnamed parameter has taken the number
define void @f(i32) {
0:
;^ error[numbering]: `%0` is out of order: the next free number is 1
; | line 1, ``: this unnamed parameter is `%0`
; | safe fix: Renumber the function
; |   - 0:
; |   + 1:
  ret void
}

; === an unnamed result has taken the number
define void @f(ptr %p, i32 %n) {
  call i32 %p()
  %1 = add i32 %n, 1
; ^^ error[numbering]: `%1` is out of order: the next free number is 2
; | line 2, `call i32 %p()`: this unnamed result is `%1`
; | safe fix: Renumber the function
; |   -   %1 = add i32 %n, 1
; |   +   %2 = add i32 %n, 1
  ret void
}

; === a block after a terminator has taken the number
define void @f() {
  br label %1
  ret void
; ^^^^^^^^ warning[code-after-terminator]: this code never runs: it follows the terminator of `%0`
; | line 2, `br label %1`: the block ends here
; | fix: Remove dead code
; |   -   ret void
1:
;^ error[numbering]: `%1` is out of order: the next free number is 2
; | line 3, `ret void`: code after a terminator opens an unnamed block, `%1`
; | fix: Remove dead code
; |   -   ret void
; | fix: Renumber the function
; |   -   br label %1
; |   +   br label %2
; |       ret void
; |   - 1:
; |   + 2:
  ret void
}

; === a mistyped number
define i32 @f(i32 %n) {
  %1 = add i32 %n, 1
  %1 = add i32 %n, 2
; ^^ error[numbering]: `%1` is out of order: the next free number is 2
; | line 2, `%1`: it comes after `%1`
; | fix: Renumber `%1` as `%2`
; |   -   %1 = add i32 %n, 2
; |   +   %2 = add i32 %n, 2
; | fix: Renumber the function
; |   -   %1 = add i32 %n, 2
; |   +   %2 = add i32 %n, 2
  ret i32 %2
}

; === a variable assigned three times, in a loop
define void @f(ptr %p, i32 %n, i1 %c) {
entry:
  %i = add i32 %n, 0
  br label %loop
loop:
  br i1 %c, label %arm, label %latch
arm:
  %i = add i32 %i, 1
; ^^ error[duplicate-definition]: `%i` is defined more than once
; | line 3, `%i`: first defined here
; | fix: Convert to SSA, with 2 phis
; |     loop:
; |   +   %i.phi = phi i32 [ %i, %entry ], [ %i.phi.1, %latch ]
; |       br i1 %c, label %arm, label %latch
; |     arm:
; |   -   %i = add i32 %i, 1
; |   +   %i.1 = add i32 %i.phi, 1
; |       br label %latch
; |     latch:
; |   -   store i32 %i, ptr %p
; |   +   %i.phi.1 = phi i32 [ %i.phi, %loop ], [ %i.1, %arm ]
; |   +   store i32 %i.phi.1, ptr %p
; |       br i1 %c, label %loop, label %exit
; |     exit:
; |   -   %i = add i32 %n, 2
; |   +   %i.2 = add i32 %n, 2
; | fix: Rename the later definitions of `%i`
; |   -   %i = add i32 %i, 1
; |   +   %i.1 = add i32 %i, 1
; |   ...
; |   -   %i = add i32 %n, 2
; |   +   %i.2 = add i32 %n, 2
  br label %latch
latch:
  store i32 %i, ptr %p
  br i1 %c, label %loop, label %exit
exit:
  %i = add i32 %n, 2
; ^^ error[duplicate-definition]: `%i` is defined more than once
; | line 3, `%i`: first defined here
; | fix: Convert to SSA, with 2 phis
; |     loop:
; |   +   %i.phi = phi i32 [ %i, %entry ], [ %i.phi.1, %latch ]
; |       br i1 %c, label %arm, label %latch
; |     arm:
; |   -   %i = add i32 %i, 1
; |   +   %i.1 = add i32 %i.phi, 1
; |       br label %latch
; |     latch:
; |   -   store i32 %i, ptr %p
; |   +   %i.phi.1 = phi i32 [ %i.phi, %loop ], [ %i.1, %arm ]
; |   +   store i32 %i.phi.1, ptr %p
; |       br i1 %c, label %loop, label %exit
; |     exit:
; |   -   %i = add i32 %n, 2
; |   +   %i.2 = add i32 %n, 2
; | fix: Rename the later definitions of `%i`
; |   -   %i = add i32 %i, 1
; |   +   %i.1 = add i32 %i, 1
; |   ...
; |   -   %i = add i32 %n, 2
; |   +   %i.2 = add i32 %n, 2
  ret void
}

; === a misspelt value in a phi
define void @f(i32 %n) {
entry:
  %total = add i32 %n, 1
  br label %join
join:
  %r = phi i32 [ %totla, %entry ]
;                ^^^^^^ error[undefined-value]: `%totla` is not defined in this function
; | fix: Replace with `%total`
; |   -   %r = phi i32 [ %totla, %entry ]
; |   +   %r = phi i32 [ %total, %entry ]
; | fix: Rename the definition `%total` to `%totla`
; |   -   %total = add i32 %n, 1
; |   +   %totla = add i32 %n, 1
  ret void
}

; === a parameter that lost its name
define i32 @f(i32) {
  ret i32 %n
;         ^^ error[undefined-value]: `%n` is not defined in this function
; | fix: Replace with `%0`
; |   -   ret i32 %n
; |   +   ret i32 %0
; | fix: Name the unnamed result `%n`
; |   - define i32 @f(i32) {
; |   + define i32 @f(i32 %n) {
}
