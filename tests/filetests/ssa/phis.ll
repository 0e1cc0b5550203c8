; A phi stands at the top of its block, with one entry for each edge.

; === an entry for each edge, and phis that swap round a loop
define void @f(i1 %c) {
entry:
  br i1 %c, label %loop, label %loop
loop:
  %one = phi i32 [ 1, %entry ], [ 1, %entry ], [ %two, %loop ]
  %two = phi i32 [ 2, %entry ], [ 2, %entry ], [ %one, %loop ]
  br label %loop
}

; === equal constants that are spelt differently
define void @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %int = phi i8 [ -1, %entry ], [ 255, %entry ]
  %real = phi float [ 1.0, %entry ], [ 0x3FF0000000000000, %entry ]
  %lanes = phi <2 x i8> [ <i8 0, i8 0>, %entry ], [ zeroinitializer, %entry ]
  ret void
}

; === no entry for one edge
define void @f(i32 %n, i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %sum = add i32 %n, 1
  br label %join
join:
  %r = phi i32 [ %n, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%r` has no value for the edge from `%arm`
; | line 6, `%join`: `%arm` branches here
; | fix: Insert missing incoming `[ %sum, %arm ]`: unused, and computed from a value of `%r`
; |   -   %r = phi i32 [ %n, %entry ]
; |   +   %r = phi i32 [ %n, %entry ], [ %sum, %arm ]
; | fix: Insert missing incoming `[ poison, %arm ]`: if the value is never used
; |   -   %r = phi i32 [ %n, %entry ]
; |   +   %r = phi i32 [ %n, %entry ], [ poison, %arm ]
  ret void
}

; === no entry for the back edge
define void @f() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%i` has no value for the edge from `%loop`
; | line 7, `%loop`: `%loop` branches here
; | fix: Insert missing incoming `[ %next, %loop ]`: unused, and computed from `%i`
; |   -   %i = phi i32 [ 0, %entry ]
; |   +   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; | fix: Insert missing incoming `[ poison, %loop ]`: if the value is never used
; |   -   %i = phi i32 [ 0, %entry ]
; |   +   %i = phi i32 [ 0, %entry ], [ poison, %loop ]
  %next = add i32 %i, 1
  br label %loop
}

; === no entry for two edges
define void @f(i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %r = phi i1
; ^^^^^^^^^^^ error[phi-missing-incoming]: `%r` has no value for the edges from `%entry` and `%arm`
; | line 3, `%join`: `%entry` branches here
; | line 5, `%join`: `%arm` branches here
; | fix: Insert missing incoming `[ false, %entry ]` and `[ false, %arm ]`
; |   -   %r = phi i1
; |   +   %r = phi i1 [ false, %entry ], [ false, %arm ]
; | fix: Insert missing incoming `[ true, %entry ]` and `[ true, %arm ]`
; |   -   %r = phi i1
; |   +   %r = phi i1 [ true, %entry ], [ true, %arm ]
; | fix: Insert missing incoming `[ %c, %entry ]` and `[ %c, %arm ]`
; |   -   %r = phi i1
; |   +   %r = phi i1 [ %c, %entry ], [ %c, %arm ]
; | fix: Insert missing incoming `[ poison, %entry ]` and `[ poison, %arm ]`
; |   -   %r = phi i1
; |   +   %r = phi i1 [ poison, %entry ], [ poison, %arm ]
  ret void
}

; === one entry for two cases of a switch
define void @f(i32 %n) {
entry:
  switch i32 %n, label %exit [ i32 1, label %join i32 2, label %join ]
join:
  %r = phi i32 [ %n, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%r` needs an entry for each of the 2 edges from `%entry`, but has 1
; | line 3, `%join`: `%entry` branches here
; | safe fix: Insert missing incoming `[ %n, %entry ]`
; |   -   %r = phi i32 [ %n, %entry ]
; |   +   %r = phi i32 [ %n, %entry ], [ %n, %entry ]
  ret void
exit:
  ret void
}

; === no entry for a branch that follows a terminator
define void @f() {
entry:
  br label %join
  br label %join
; ^^^^^^^^^^^^^^ warning[code-after-terminator]: this code never runs: it follows the terminator of `%entry`
; | line 3, `br label %join`: the block ends here
; | fix: Remove dead code
; |   -   br label %join
join:
  %r = phi i32 [ 1, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%r` has no value for the edge from `%0`
; | line 4, `%join`: this branch follows a terminator, so it forms a block of its own, `%0`
; | fix: Remove dead code
; |   -   br label %join
; | fix: Insert missing incoming `[ poison, %0 ]`: if the value is never used
; |   -   %r = phi i32 [ 1, %entry ]
; |   +   %r = phi i32 [ 1, %entry ], [ poison, %0 ]
; | fix: Insert missing incoming `[ 0, %0 ]`: the usual default
; |   -   %r = phi i32 [ 1, %entry ]
; |   +   %r = phi i32 [ 1, %entry ], [ 0, %0 ]
  ret void
}

; === two phis lack the same edge
define void @f(i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %one = phi i32 [ 1, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%one` has no value for the edge from `%arm`
; | line 5, `%join`: `%arm` branches here
; | fix: Insert missing incoming `[ 0, %arm ]`: next to the other numbers, and the usual default
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ 0, %arm ]
; | fix: Insert missing incoming `[ 2, %arm ]`: next to the other numbers
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ 2, %arm ]
; | fix: Insert missing incoming `[ -1, %arm ]`: a common constant
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ -1, %arm ]
; | fix: Insert missing incoming `[ poison, %arm ]`: if the value is never used
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ poison, %arm ]
; | fix: Mend all 2 phis of `%join`
; |   -   %one = phi i32 [ 1, %entry ]
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ 0, %arm ]
; |   +   %two = phi i32 [ 2, %entry ], [ 1, %arm ]
  %two = phi i32 [ 2, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%two` has no value for the edge from `%arm`
; | line 5, `%join`: `%arm` branches here
; | fix: Insert missing incoming `[ 1, %arm ]`: next to the other numbers
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %two = phi i32 [ 2, %entry ], [ 1, %arm ]
; | fix: Insert missing incoming `[ 3, %arm ]`: next to the other numbers
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %two = phi i32 [ 2, %entry ], [ 3, %arm ]
; | fix: Insert missing incoming `[ 0, %arm ]`: the usual default
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %two = phi i32 [ 2, %entry ], [ 0, %arm ]
; | fix: Insert missing incoming `[ -1, %arm ]`: a common constant
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %two = phi i32 [ 2, %entry ], [ -1, %arm ]
; | fix: Insert missing incoming `[ poison, %arm ]`: if the value is never used
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %two = phi i32 [ 2, %entry ], [ poison, %arm ]
; | fix: Mend all 2 phis of `%join`
; |   -   %one = phi i32 [ 1, %entry ]
; |   -   %two = phi i32 [ 2, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ 0, %arm ]
; |   +   %two = phi i32 [ 2, %entry ], [ 1, %arm ]
  ret void
}

; === an entry for a block that does not branch here
define void @f(i1 %c) {
entry:
  br i1 %c, label %exit, label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %exit ]
;                             ^^^^^^^^^^^^ error[phi-extra-incoming]: `%r` has an entry for `%exit`, which does not branch to `%join`
; | line 8, `ret void`: `%exit` ends here
; | fix: Remove incoming `[ 2, %exit ]`
; |   -   %r = phi i32 [ 1, %entry ], [ 2, %exit ]
; |   +   %r = phi i32 [ 1, %entry ]
  ret void
exit:
  ret void
}

; === two entries for one edge
define void @f() {
entry:
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 1, %entry ]
;                             ^^^^^^^^^^^^^ error[phi-extra-incoming]: `%r` has 2 entries for `%entry`, which branches to `%join` only once
; | line 3, `br label %join`: `%entry` ends here
; | fix: Remove incoming `[ 1, %entry ]`
; |   -   %r = phi i32 [ 1, %entry ], [ 1, %entry ]
; |   +   %r = phi i32 [ 1, %entry ]
  ret void
}

; === three entries for two edges
define void @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %r = phi i32 [ 1, %entry ], [ 1, %entry ], [ 1, %entry ]
;                                            ^^^^^^^^^^^^^ error[phi-extra-incoming]: `%r` has 3 entries for `%entry`, which branches to `%join` only 2 times
; | line 3, `br i1 %c, label %join, label %join`: `%entry` ends here
; | fix: Remove incoming `[ 1, %entry ]`
; |   -   %r = phi i32 [ 1, %entry ], [ 1, %entry ], [ 1, %entry ]
; |   +   %r = phi i32 [ 1, %entry ], [ 1, %entry ]
  ret void
}

; === an entry for the block above the predecessor
define void @f() {
entry:
  br label %middle
middle:
  br label %join
join:
  %r = phi i32 [ 1, %entry ]
;                   ^^^^^^ error[phi-wrong-predecessor]: `%entry` is not a predecessor of `%join`, and `%r` has no value for the edge from `%middle`
; | line 5, `%join`: `%middle` branches here
; | safe fix: Retarget incoming from `%entry` to `%middle`
; |   -   %r = phi i32 [ 1, %entry ]
; |   +   %r = phi i32 [ 1, %middle ]
  ret void
}

; === one predecessor is named in the place of another
define void @f(i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %entry ]
;                                  ^^^^^^ error[phi-wrong-predecessor]: `%r` names `%entry` once too often, and has no value for the edge from `%arm`
; | line 5, `%join`: `%arm` branches here
; | fix: Retarget incoming from `%entry` to `%arm`
; |   -   %r = phi i32 [ 1, %entry ], [ 2, %entry ]
; |   +   %r = phi i32 [ 1, %entry ], [ 2, %arm ]
  ret void
}

; === a branch goes to the wrong one of two joins
define void @f(i1 %c) {
entry:
  br i1 %c, label %arm, label %first
arm:
  br label %first
first:
  %one = phi i32 [ 1, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%one` has no value for the edge from `%arm`
; | line 5, `%first`: `%arm` branches here
; | fix: Branch from `%arm` to `%second` instead
; |   -   br label %first
; |   +   br label %second
; | fix: Insert missing incoming `[ 0, %arm ]`: next to the other numbers, and the usual default
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ 0, %arm ]
; | fix: Insert missing incoming `[ 2, %arm ]`: phis join it with `%one`, and next to the other numbers
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ 2, %arm ]
; | fix: Insert missing incoming `[ -1, %arm ]`: a common constant
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ -1, %arm ]
; | fix: Insert missing incoming `[ poison, %arm ]`: if the value is never used
; |   -   %one = phi i32 [ 1, %entry ]
; |   +   %one = phi i32 [ 1, %entry ], [ poison, %arm ]
  br label %second
second:
  %two = phi i32 [ %one, %first ], [ 2, %arm ]
;                                  ^^^^^^^^^^^ error[phi-extra-incoming]: `%two` has an entry for `%arm`, which does not branch to `%second`
; | line 5, `br label %first`: `%arm` ends here
; | fix: Branch from `%arm` to `%second` instead
; |   -   br label %first
; |   +   br label %second
; | fix: Remove incoming `[ 2, %arm ]`
; |   -   %two = phi i32 [ %one, %first ], [ 2, %arm ]
; |   +   %two = phi i32 [ %one, %first ]
  ret void
}

; === two values from one block
define void @f(i32 %n, i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %r = phi i32 [ 1, %entry ], [ %n, %entry ]
;                             ^^^^^^^^^^^^^^ error[phi-conflicting-incoming]: `%r` takes both `1` and `%n` from `%entry`
; | line 5, `[ 1, %entry ]`: the first entry for that block
; | fix: Use one value on every edge from `%entry`: `1`
; |   -   %r = phi i32 [ 1, %entry ], [ %n, %entry ]
; |   +   %r = phi i32 [ 1, %entry ], [ 1, %entry ]
; | fix: Use one value on every edge from `%entry`: `%n`
; |   -   %r = phi i32 [ 1, %entry ], [ %n, %entry ]
; |   +   %r = phi i32 [ %n, %entry ], [ %n, %entry ]
  ret void
}

; === two vectors from one block
define void @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %r = phi <2 x i8> [ <i8 1, i8 2>, %entry ], [ splat (i8 1), %entry ]
;                                             ^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-conflicting-incoming]: `%r` takes both `<i8 1, i8 2>` and `splat (i8 1)` from `%entry`
; | line 5, `[ <i8 1, i8 2>, %entry ]`: the first entry for that block
; | fix: Use one value on every edge from `%entry`: `<i8 1, i8 2>`
; |   -   %r = phi <2 x i8> [ <i8 1, i8 2>, %entry ], [ splat (i8 1), %entry ]
; |   +   %r = phi <2 x i8> [ <i8 1, i8 2>, %entry ], [ <i8 1, i8 2>, %entry ]
; | fix: Use one value on every edge from `%entry`: `splat (i8 1)`
; |   -   %r = phi <2 x i8> [ <i8 1, i8 2>, %entry ], [ splat (i8 1), %entry ]
; |   +   %r = phi <2 x i8> [ splat (i8 1), %entry ], [ splat (i8 1), %entry ]
  ret void
}

; === an instruction above a phi
define void @f(i32 %n) {
entry:
  br label %join
join:
  %sum = add i32 %n, 1
; ^^^^^^^^^^^^^^^^^^^^ error[phi-not-at-top]: `%sum` stands above a phi, but the phis of `%join` must come first
; | line 6, `%r = phi i32 [ 1, %entry ]`: the phi below it
; | safe fix: Move after phis
; |     join:
; |   +   %r = phi i32 [ 1, %entry ]
; |       %sum = add i32 %n, 1
; |   -   %r = phi i32 [ 1, %entry ]
  %r = phi i32 [ 1, %entry ]
  ret void
}

; === a phi reads the instruction above it
define void @f(i32 %n) {
entry:
  br label %join
join:
  %sum = add i32 %n, 1
; ^^^^^^^^^^^^^^^^^^^^ error[phi-not-at-top]: `%sum` stands above a phi, but the phis of `%join` must come first
; | line 6, `%r = phi i32 [ %sum, %entry ]`: the phi below it
; | fix: Move into predecessor `%entry`
; |     entry:
; |   +   %sum = add i32 %n, 1
; |       br label %join
; |     join:
; |   -   %sum = add i32 %n, 1
; | fix: Move after phis
; |     join:
; |   +   %r = phi i32 [ %sum, %entry ]
; |       %sum = add i32 %n, 1
; |   -   %r = phi i32 [ %sum, %entry ]
  %r = phi i32 [ %sum, %entry ]
  ret void
}

; === a phi reads another before it has a value
define void @f(i32 %n) {
entry:
  br label %join
join:
  %one = phi i32 [ %n, %entry ]
  %two = phi i32 [ %one, %entry ]
;                  ^^^^ error[phi-reads-phi]: `%one` is a phi of the same block, and has no value yet on the edge from `%entry`
; | line 5, `%one`: the phis of a block take their values together
; | safe fix: Use the value from that edge, `%n`
; |   -   %two = phi i32 [ %one, %entry ]
; |   +   %two = phi i32 [ %n, %entry ]
  ret void
}

; === a phi reads itself on the way in
define void @f() {
entry:
  br label %join
join:
  %r = phi i32 [ %r, %entry ]
;                ^^ error[phi-reads-phi]: `%r` reads itself on the edge from `%entry`, before it has a value
; | fix: Use `0` on the edge from `%entry`: the usual default
; |   -   %r = phi i32 [ %r, %entry ]
; |   +   %r = phi i32 [ 0, %entry ]
; | fix: Use `1` on the edge from `%entry`: a common constant
; |   -   %r = phi i32 [ %r, %entry ]
; |   +   %r = phi i32 [ 1, %entry ]
; | fix: Use `-1` on the edge from `%entry`: a common constant
; |   -   %r = phi i32 [ %r, %entry ]
; |   +   %r = phi i32 [ -1, %entry ]
; | fix: Use `poison` on the edge from `%entry`: if the value is never used
; |   -   %r = phi i32 [ %r, %entry ]
; |   +   %r = phi i32 [ poison, %entry ]
  ret void
}

; === equal strings and lists from one block
define void @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %text = phi [1 x i8] [ c"a", %entry ], [ c"a", %entry ]
  %list = phi [1 x ptr] [ [ptr @f], %entry ], [ [ptr @f], %entry ]
  %lanes = phi <2 x i8> [ splat (i8 0), %entry ], [ zeroinitializer, %entry ]
  ret void
}

; === undef and poison from one block
define void @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %r = phi i32 [ undef, %entry ], [ poison, %entry ]
;                                 ^^^^^^^^^^^^^^^^^^ error[phi-conflicting-incoming]: `%r` takes both `undef` and `poison` from `%entry`
; | line 5, `[ undef, %entry ]`: the first entry for that block
; | fix: Use one value on every edge from `%entry`: `undef`
; |   -   %r = phi i32 [ undef, %entry ], [ poison, %entry ]
; |   +   %r = phi i32 [ undef, %entry ], [ undef, %entry ]
; | fix: Use one value on every edge from `%entry`: `poison`
; |   -   %r = phi i32 [ undef, %entry ], [ poison, %entry ]
; |   +   %r = phi i32 [ poison, %entry ], [ poison, %entry ]
  ret void
}

; === no entry for an entry block without a label
define void @f(i1 %c) {
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %r = phi i32 [ 1, %arm ]
; ^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%r` has no value for the edge from `%0`
; | line 2, `%join`: `%0` branches here
; | fix: Insert missing incoming `[ 0, %0 ]`: next to the other numbers, and the usual default
; |   -   %r = phi i32 [ 1, %arm ]
; |   +   %r = phi i32 [ 1, %arm ], [ 0, %0 ]
; | fix: Insert missing incoming `[ 2, %0 ]`: next to the other numbers
; |   -   %r = phi i32 [ 1, %arm ]
; |   +   %r = phi i32 [ 1, %arm ], [ 2, %0 ]
; | fix: Insert missing incoming `[ poison, %0 ]`: if the value is never used
; |   -   %r = phi i32 [ 1, %arm ]
; |   +   %r = phi i32 [ 1, %arm ], [ poison, %0 ]
  ret void
}

; === the first entry is the one too many
define void @f(i1 %c) {
entry:
  br i1 %c, label %exit, label %join
join:
  %r = phi i32 [ 2, %exit ], [ 1, %entry ]
;              ^^^^^^^^^^^^ error[phi-extra-incoming]: `%r` has an entry for `%exit`, which does not branch to `%join`
; | line 8, `ret void`: `%exit` ends here
; | fix: Remove incoming `[ 2, %exit ]`
; |   -   %r = phi i32 [ 2, %exit ], [ 1, %entry ]
; |   +   %r = phi i32 [ 1, %entry ]
  ret void
exit:
  ret void
}

; === no entry for five edges
define void @f(i1 %c) {
entry:
  br i1 %c, label %one, label %join
one:
  br i1 %c, label %two, label %join
two:
  br i1 %c, label %three, label %join
three:
  br i1 %c, label %four, label %join
four:
  br label %join
join:
  %r = phi i32
; ^^^^^^^^^^^^ error[phi-missing-incoming]: `%r` has no value for the edges from `%entry`, `%one`, `%two` and 2 more
; | line 3, `%join`: `%entry` branches here
; | line 5, `%join`: `%one` branches here
; | line 7, `%join`: `%two` branches here
; | line 9, `%join`: `%three` branches here
; | line 11, `%join`: `%four` branches here
; | fix: Insert missing incoming `[ 0, %entry ]`, `[ 0, %one ]`, `[ 0, %two ]` and 2 more
; |   -   %r = phi i32
; |   +   %r = phi i32 [ 0, %entry ], [ 0, %one ], [ 0, %two ], [ 0, %three ], [ 0, %four ]
; | fix: Insert missing incoming `[ 1, %entry ]`, `[ 1, %one ]`, `[ 1, %two ]` and 2 more
; |   -   %r = phi i32
; |   +   %r = phi i32 [ 1, %entry ], [ 1, %one ], [ 1, %two ], [ 1, %three ], [ 1, %four ]
; | fix: Insert missing incoming `[ -1, %entry ]`, `[ -1, %one ]`, `[ -1, %two ]` and 2 more
; |   -   %r = phi i32
; |   +   %r = phi i32 [ -1, %entry ], [ -1, %one ], [ -1, %two ], [ -1, %three ], [ -1, %four ]
; | fix: Insert missing incoming `[ poison, %entry ]`, `[ poison, %one ]`, `[ poison, %two ]` and 2 more
; |   -   %r = phi i32
; |   +   %r = phi i32 [ poison, %entry ], [ poison, %one ], [ poison, %two ], [ poison, %three ], [ poison, %four ]
  ret void
}
