; A definition dominates its uses.

; === a value from above the fork is used after the join
define i32 @f(i1 %c, i32 %n) {
entry:
  %x = add i32 %n, 1
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  ret i32 %x
}

; === dead code may read anything
define void @f() {
  ret void
dead:
  %early = add i32 %late, 1
  %late = add i32 %early, 1
  ret void
}

; === a value from one arm is used after the join
define i32 @f(i1 %c, i32 %n) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %x = add i32 %n, 1
  br label %join
join:
  ret i32 %x
;         ^^ error[use-not-dominated]: `%x` is not defined on every path to this use
; | line 5, `%x`: defined here, in `%arm`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Hoist definition into `%entry`
; |     entry:
; |   +   %x = add i32 %n, 1
; |       br i1 %c, label %arm, label %join
; |     arm:
; |   -   %x = add i32 %n, 1
; | fix: Insert phi in `%join`, with `%n` where `%x` is not defined: the variable's latest value
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ %n, %entry ], [ %x, %arm ]
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `0` where `%x` is not defined: the usual default
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ 0, %entry ], [ %x, %arm ]
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `1` where `%x` is not defined: a common constant
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ 1, %entry ], [ %x, %arm ]
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `-1` where `%x` is not defined: a common constant
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ -1, %entry ], [ %x, %arm ]
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `poison` where `%x` is not defined: if the value is never used
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ poison, %entry ], [ %x, %arm ]
; |   +   ret i32 %x.phi
}

; === a value needs another from its arm
define void @f(ptr %p, i32 %n, i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %sum = add i32 %n, 1
  %twice = shl i32 %sum, 1
  br label %join
join:
  store i32 %twice, ptr %p
;           ^^^^^^ error[use-not-dominated]: `%twice` is not defined on every path to this use
; | line 6, `%twice`: defined here, in `%arm`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Hoist definition into `%entry`, with the instruction that it needs
; |     entry:
; |   +   %sum = add i32 %n, 1
; |   +   %twice = shl i32 %sum, 1
; |       br i1 %c, label %arm, label %join
; |     arm:
; |   -   %sum = add i32 %n, 1
; |   -   %twice = shl i32 %sum, 1
; | fix: Insert phi in `%join`, with `0` where `%twice` is not defined: the usual default
; |   -   store i32 %twice, ptr %p
; |   +   %twice.phi = phi i32 [ 0, %entry ], [ %twice, %arm ]
; |   +   store i32 %twice.phi, ptr %p
; | fix: Move this use into `%arm`
; |       %twice = shl i32 %sum, 1
; |   +   store i32 %twice, ptr %p
; |       br label %join
; |     join:
; |   -   store i32 %twice, ptr %p
; | fix: Insert phi in `%join`, with `1` where `%twice` is not defined: a common constant
; |   -   store i32 %twice, ptr %p
; |   +   %twice.phi = phi i32 [ 1, %entry ], [ %twice, %arm ]
; |   +   store i32 %twice.phi, ptr %p
; | fix: Insert phi in `%join`, with `-1` where `%twice` is not defined: a common constant
; |   -   store i32 %twice, ptr %p
; |   +   %twice.phi = phi i32 [ -1, %entry ], [ %twice, %arm ]
; |   +   store i32 %twice.phi, ptr %p
; | fix: Insert phi in `%join`, with `%n` where `%twice` is not defined: defined shortly before
; |   -   store i32 %twice, ptr %p
; |   +   %twice.phi = phi i32 [ %n, %entry ], [ %twice, %arm ]
; |   +   store i32 %twice.phi, ptr %p
; | fix: Insert phi in `%join`, with `poison` where `%twice` is not defined: if the value is never used
; |   -   store i32 %twice, ptr %p
; |   +   %twice.phi = phi i32 [ poison, %entry ], [ %twice, %arm ]
; |   +   store i32 %twice.phi, ptr %p
  ret void
}

; === a value needs two others from its arm, which forks
define void @f(ptr %p, i32 %n, i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %one = add i32 %n, 1
  %two = add i32 %one, 1
  %three = add i32 %two, 1
  br i1 %c, label %join, label %exit
join:
  store i32 %three, ptr %p
;           ^^^^^^ error[use-not-dominated]: `%three` is not defined on every path to this use
; | line 7, `%three`: defined here, in `%arm`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Hoist definition into `%entry`, with the 2 instructions that it needs
; |   -   br i1 %c, label %arm, label %join
; |   - arm:
; |   ...
; |       %three = add i32 %two, 1
; |   +   br i1 %c, label %arm, label %join
; |   + arm:
; | fix: Insert phi in `%join`, with `0` where `%three` is not defined: the usual default
; |   -   store i32 %three, ptr %p
; |   +   %three.phi = phi i32 [ 0, %entry ], [ %three, %arm ]
; |   +   store i32 %three.phi, ptr %p
; | fix: Move this use onto the edge from `%arm`
; |   -   br i1 %c, label %join, label %exit
; |   +   br i1 %c, label %edge, label %exit
; |   + edge:
; |   +   store i32 %three, ptr %p
; |   +   br label %join
; |     join:
; |   -   store i32 %three, ptr %p
; | fix: Insert phi in `%join`, with `1` where `%three` is not defined: a common constant
; |   -   store i32 %three, ptr %p
; |   +   %three.phi = phi i32 [ 1, %entry ], [ %three, %arm ]
; |   +   store i32 %three.phi, ptr %p
; | fix: Insert phi in `%join`, with `-1` where `%three` is not defined: a common constant
; |   -   store i32 %three, ptr %p
; |   +   %three.phi = phi i32 [ -1, %entry ], [ %three, %arm ]
; |   +   store i32 %three.phi, ptr %p
; | fix: Insert phi in `%join`, with `%n` where `%three` is not defined: defined shortly before
; |   -   store i32 %three, ptr %p
; |   +   %three.phi = phi i32 [ %n, %entry ], [ %three, %arm ]
; |   +   store i32 %three.phi, ptr %p
; | fix: Insert phi in `%join`, with `poison` where `%three` is not defined: if the value is never used
; |   -   store i32 %three, ptr %p
; |   +   %three.phi = phi i32 [ poison, %entry ], [ %three, %arm ]
; |   +   store i32 %three.phi, ptr %p
  ret void
exit:
  ret void
}

; === the other arm has a value that nothing uses
define i32 @f(i1 %c, ptr %p) {
  br i1 %c, label %left, label %right
left:
  %x = load i32, ptr %p
  br label %join
right:
  %y = add i32 1, 2
  br label %join
join:
  ret i32 %x
;         ^^ error[use-not-dominated]: `%x` is not defined on every path to this use
; | line 4, `%x`: defined here, in `%left`
; | line 2, `%right`: `%0` can go on to `%right`
; | fix: Insert phi in `%join`, with `%y` where `%x` is not defined: unused
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ %x, %left ], [ %y, %right ]
; |   +   ret i32 %x.phi
; | fix: Hoist definition into `%0`
; |     define i32 @f(i1 %c, ptr %p) {
; |   +   %x = load i32, ptr %p
; |       br i1 %c, label %left, label %right
; |     left:
; |   -   %x = load i32, ptr %p
; | fix: Insert phi in `%join`, with `0` where `%x` is not defined: the usual default
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ %x, %left ], [ 0, %right ]
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `poison` where `%x` is not defined: if the value is never used
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ %x, %left ], [ poison, %right ]
; |   +   ret i32 %x.phi
}

; === a phi merges the value already
define i32 @f(i1 %c, i32 %n) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %x = add i32 %n, 1
  br label %join
join:
  %merged = phi i32 [ %x, %arm ], [ 0, %entry ]
  ret i32 %x
;         ^^ error[use-not-dominated]: `%x` is not defined on every path to this use
; | line 5, `%x`: defined here, in `%arm`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Use `%merged`, the phi that merges `%x`
; |   -   ret i32 %x
; |   +   ret i32 %merged
; | fix: Hoist definition into `%entry`
; |     entry:
; |   +   %x = add i32 %n, 1
; |       br i1 %c, label %arm, label %join
; |     arm:
; |   -   %x = add i32 %n, 1
; | fix: Insert phi in `%join`, with `0` where `%x` is not defined: phis join it with `%x`, and as in the phi beside it
; |     join:
; |   +   %x.phi = phi i32 [ 0, %entry ], [ %x, %arm ]
; |       %merged = phi i32 [ %x, %arm ], [ 0, %entry ]
; |   -   ret i32 %x
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `%n` where `%x` is not defined: the variable's latest value
; |     join:
; |   +   %x.phi = phi i32 [ %n, %entry ], [ %x, %arm ]
; |       %merged = phi i32 [ %x, %arm ], [ 0, %entry ]
; |   -   ret i32 %x
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `1` where `%x` is not defined: a common constant
; |     join:
; |   +   %x.phi = phi i32 [ 1, %entry ], [ %x, %arm ]
; |       %merged = phi i32 [ %x, %arm ], [ 0, %entry ]
; |   -   ret i32 %x
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `-1` where `%x` is not defined: a common constant
; |     join:
; |   +   %x.phi = phi i32 [ -1, %entry ], [ %x, %arm ]
; |       %merged = phi i32 [ %x, %arm ], [ 0, %entry ]
; |   -   ret i32 %x
; |   +   ret i32 %x.phi
; | fix: Insert phi in `%join`, with `poison` where `%x` is not defined: if the value is never used
; |     join:
; |   +   %x.phi = phi i32 [ poison, %entry ], [ %x, %arm ]
; |       %merged = phi i32 [ %x, %arm ], [ 0, %entry ]
; |   -   ret i32 %x
; |   +   ret i32 %x.phi
}

; === a phi reads a value on the wrong edge
define void @f(i32 %n, i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %sum = add i32 %n, 1
  br label %join
join:
  %r = phi i32 [ %sum, %arm ], [ %sum, %entry ]
;                                ^^^^ error[use-not-dominated]: `%sum` is not defined on every path to the edge from `%entry`
; | line 5, `%sum`: defined here, in `%arm`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Hoist definition into `%entry`
; |     entry:
; |   +   %sum = add i32 %n, 1
; |       br i1 %c, label %arm, label %join
; |     arm:
; |   -   %sum = add i32 %n, 1
; | fix: Use `0` on the edge from `%entry`: the usual default
; |   -   %r = phi i32 [ %sum, %arm ], [ %sum, %entry ]
; |   +   %r = phi i32 [ %sum, %arm ], [ 0, %entry ]
; | fix: Use `1` on the edge from `%entry`: a common constant
; |   -   %r = phi i32 [ %sum, %arm ], [ %sum, %entry ]
; |   +   %r = phi i32 [ %sum, %arm ], [ 1, %entry ]
; | fix: Use `%n` on the edge from `%entry`: defined shortly before
; |   -   %r = phi i32 [ %sum, %arm ], [ %sum, %entry ]
; |   +   %r = phi i32 [ %sum, %arm ], [ %n, %entry ]
; | fix: Use `-1` on the edge from `%entry`: a common constant
; |   -   %r = phi i32 [ %sum, %arm ], [ %sum, %entry ]
; |   +   %r = phi i32 [ %sum, %arm ], [ -1, %entry ]
; | fix: Use `poison` on the edge from `%entry`: if the value is never used
; |   -   %r = phi i32 [ %sum, %arm ], [ %sum, %entry ]
; |   +   %r = phi i32 [ %sum, %arm ], [ poison, %entry ]
  ret void
}

; === a use above its definition
define void @f(i32 %n) {
  %twice = shl i32 %sum, 1
;                  ^^^^ error[use-not-dominated]: `%sum` is used before it is defined
; | line 3, `%sum`: defined here, further down
; | safe fix: Move definition above its use
; |     define void @f(i32 %n) {
; |   +   %sum = add i32 %n, 1
; |       %twice = shl i32 %sum, 1
; |   -   %sum = add i32 %n, 1
  %sum = add i32 %n, 1
  ret void
}

; === a use in its own definition
define void @f() {
  %sum = add i32 %sum, 1
;                ^^^^ error[use-not-dominated]: `%sum` is used in its own definition
  ret void
}

; === a definition that control never reaches
define i32 @f(i32 %n) {
  br label %exit
dead:
  %x = add i32 %n, 1
  br label %exit
exit:
  ret i32 %x
;         ^^ error[use-not-dominated]: `%x` is not defined on every path to this use
; | line 4, `%x`: defined here, in `%dead`, which control never reaches
; | line 2, `%exit`: `%0` can go on to `%exit`
; | fix: Move definition above its use
; |   -   %x = add i32 %n, 1
; |       br label %exit
; |     exit:
; |   +   %x = add i32 %n, 1
}

; === an invoke's result in its landing pad
declare i32 @personality(...)
define void @f(ptr %p) personality ptr @personality {
  %r = invoke i32 %p() to label %done unwind label %pad
pad:
  %e = landingpad i32 cleanup
  resume i32 %r
;            ^^ error[use-not-dominated]: `%r` is not defined on every path to this use
; | line 3, `%r`: defined here, and only on the edge that a normal return takes
; | line 3, `%pad`: `%0` can go on to `%pad`
done:
  ret void
}

; === a typed pointer from one of three ways
; release: 14
define i8* @f(i32 %n, i8* %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %one i32 2, label %two ]
one:
  %next = getelementptr i8, i8* %p, i64 1
  br label %join
two:
  br label %join
join:
  ret i8* %next
;         ^^^^^ error[use-not-dominated]: `%next` is not defined on every path to this use
; | line 5, `%next`: defined here, in `%one`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Hoist definition into `%entry`
; |     entry:
; |   +   %next = getelementptr i8, i8* %p, i64 1
; |       switch i32 %n, label %join [ i32 1, label %one i32 2, label %two ]
; |     one:
; |   -   %next = getelementptr i8, i8* %p, i64 1
; | fix: Insert phi in `%join`, with `null` where `%next` is not defined: the usual default
; |   -   ret i8* %next
; |   +   %next.phi = phi i8* [ null, %entry ], [ %next, %one ], [ null, %two ]
; |   +   ret i8* %next.phi
; | fix: Insert phi in `%join`, with `%p` where `%next` is not defined: the variable's latest value
; |   -   ret i8* %next
; |   +   %next.phi = phi i8* [ %p, %entry ], [ %next, %one ], [ %p, %two ]
; |   +   ret i8* %next.phi
; | fix: Insert phi in `%join`, with `poison` where `%next` is not defined: if the value is never used
; |   -   ret i8* %next
; |   +   %next.phi = phi i8* [ poison, %entry ], [ %next, %one ], [ poison, %two ]
; |   +   ret i8* %next.phi
}
