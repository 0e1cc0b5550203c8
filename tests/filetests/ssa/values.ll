; === a step that only the test reads closes the loop
define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%i` has no value for the edge from `%loop`
; | line 10, `%loop`: `%loop` branches here
; | fix: Insert missing incoming `[ %next, %loop ]`: computed from `%i`, and tested as `%i` is
; |   -   %i = phi i32 [ 0, %entry ]
; |   +   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; | fix: Insert missing incoming `[ %square, %loop ]`: computed from `%i`
; |   -   %i = phi i32 [ 0, %entry ]
; |   +   %i = phi i32 [ 0, %entry ], [ %square, %loop ]
; | fix: Insert missing incoming `[ poison, %loop ]`: if the value is never used
; |   -   %i = phi i32 [ 0, %entry ]
; |   +   %i = phi i32 [ 0, %entry ], [ poison, %loop ]
  %square = mul i32 %i, %i
  call void @show(i32 %square)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %square
}
declare void @show(i32)

; === a loop starts with the value that its guard has tested
define void @f(ptr %list, ptr %log) {
  %1 = load ptr, ptr %list
  %2 = load ptr, ptr %log
  store i8 1, ptr %2
  %3 = icmp eq ptr %1, null
  br i1 %3, label %8, label %4
4:
  %5 = phi ptr [ %6, %4 ]
; ^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%5` has no value for the edge from `%0`
; | line 6, `%4`: `%0` branches here
; | fix: Insert missing incoming `[ %1, %0 ]`: used as another entry's value is, and the branch tests it
; |   -   %5 = phi ptr [ %6, %4 ]
; |   +   %5 = phi ptr [ %6, %4 ], [ %1, %0 ]
; | fix: Insert missing incoming `[ %2, %0 ]`: computed like another entry's value
; |   -   %5 = phi ptr [ %6, %4 ]
; |   +   %5 = phi ptr [ %6, %4 ], [ %2, %0 ]
; | fix: Insert missing incoming `[ poison, %0 ]`: if the value is never used
; |   -   %5 = phi ptr [ %6, %4 ]
; |   +   %5 = phi ptr [ %6, %4 ], [ poison, %0 ]
  %6 = load ptr, ptr %5
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %4
8:
  ret void
}

; === what was stored needs no second load
define i32 @f(ptr %p, i1 %c, i32 %a, i32 %b) {
entry:
  store i32 %a, ptr %p
  br i1 %c, label %change, label %join
change:
  call void @touch(ptr %p, i32 %b)
  %again = load i32, ptr %p
  br label %join
join:
  %now = phi i32 [ %again, %change ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%now` has no value for the edge from `%entry`
; | line 4, `%join`: `%entry` branches here
; | fix: Insert missing incoming `[ %a, %entry ]`: stored where another entry's value is loaded from
; |   -   %now = phi i32 [ %again, %change ]
; |   +   %now = phi i32 [ %again, %change ], [ %a, %entry ]
; | fix: Insert missing incoming `[ 0, %entry ]`: the usual default
; |   -   %now = phi i32 [ %again, %change ]
; |   +   %now = phi i32 [ %again, %change ], [ 0, %entry ]
; | fix: Insert missing incoming `[ 1, %entry ]`: a common constant
; |   -   %now = phi i32 [ %again, %change ]
; |   +   %now = phi i32 [ %again, %change ], [ 1, %entry ]
; | fix: Insert missing incoming `[ %b, %entry ]`: defined shortly before
; |   -   %now = phi i32 [ %again, %change ]
; |   +   %now = phi i32 [ %again, %change ], [ %b, %entry ]
; | fix: Insert missing incoming `[ -1, %entry ]`: a common constant
; |   -   %now = phi i32 [ %again, %change ]
; |   +   %now = phi i32 [ %again, %change ], [ -1, %entry ]
  ret i32 %now
}
declare void @touch(ptr, i32)

; === a case of the switch on the phi is offered
define void @f(i1 %c) {
entry:
  br i1 %c, label %early, label %late
early:
  br label %cleanup
late:
  br label %cleanup
cleanup:
  %where = phi i32 [ 7, %early ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%where` has no value for the edge from `%late`
; | line 7, `%cleanup`: `%late` branches here
; | fix: Insert missing incoming `[ 6, %late ]`: next to the other numbers
; |   -   %where = phi i32 [ 7, %early ]
; |   +   %where = phi i32 [ 7, %early ], [ 6, %late ]
; | fix: Insert missing incoming `[ 8, %late ]`: next to the other numbers
; |   -   %where = phi i32 [ 7, %early ]
; |   +   %where = phi i32 [ 7, %early ], [ 8, %late ]
; | fix: Insert missing incoming `[ 0, %late ]`: the usual default
; |   -   %where = phi i32 [ 7, %early ]
; |   +   %where = phi i32 [ 7, %early ], [ 0, %late ]
; | fix: Insert missing incoming `[ 1, %late ]`: a common constant
; |   -   %where = phi i32 [ 7, %early ]
; |   +   %where = phi i32 [ 7, %early ], [ 1, %late ]
; | fix: Insert missing incoming `[ 12, %late ]`: `%where` is compared with it
; |   -   %where = phi i32 [ 7, %early ]
; |   +   %where = phi i32 [ 7, %early ], [ 12, %late ]
  switch i32 %where, label %out [ i32 7, label %entry.again i32 12, label %out ]
entry.again:
  br label %out
out:
  ret void
}

; === two phis that lack one edge take different values
define i32 @f(i1 %c, i32 %n) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %0 = add i32 %n, 1
  %1 = mul i32 %n, 3
  br label %join
join:
  %2 = phi i32 [ 4, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%2` has no value for the edge from `%arm`
; | line 7, `%join`: `%arm` branches here
; | fix: Insert missing incoming `[ %0, %arm ]`: unused
; |   -   %2 = phi i32 [ 4, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ %0, %arm ]
; | fix: Insert missing incoming `[ %1, %arm ]`: defined on this path
; |   -   %2 = phi i32 [ 4, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ %1, %arm ]
; | fix: Insert missing incoming `[ 5, %arm ]`: next to the other numbers
; |   -   %2 = phi i32 [ 4, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ 5, %arm ]
; | fix: Insert missing incoming `[ 0, %arm ]`: the usual default
; |   -   %2 = phi i32 [ 4, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ 0, %arm ]
; | fix: Insert missing incoming `[ %n, %arm ]`: defined shortly before
; |   -   %2 = phi i32 [ 4, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ %n, %arm ]
; | fix: Mend all 2 phis of `%join`
; |   -   %2 = phi i32 [ 4, %entry ]
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ %0, %arm ]
; |   +   %3 = phi i32 [ 5, %entry ], [ %1, %arm ]
  %3 = phi i32 [ 5, %entry ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%3` has no value for the edge from `%arm`
; | line 7, `%join`: `%arm` branches here
; | fix: Insert missing incoming `[ %1, %arm ]`: unused
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %3 = phi i32 [ 5, %entry ], [ %1, %arm ]
; | fix: Insert missing incoming `[ %0, %arm ]`: unused
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %3 = phi i32 [ 5, %entry ], [ %0, %arm ]
; | fix: Insert missing incoming `[ 0, %arm ]`: the usual default
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %3 = phi i32 [ 5, %entry ], [ 0, %arm ]
; | fix: Insert missing incoming `[ %n, %arm ]`: defined shortly before
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %3 = phi i32 [ 5, %entry ], [ %n, %arm ]
; | fix: Insert missing incoming `[ poison, %arm ]`: if the value is never used
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %3 = phi i32 [ 5, %entry ], [ poison, %arm ]
; | fix: Mend all 2 phis of `%join`
; |   -   %2 = phi i32 [ 4, %entry ]
; |   -   %3 = phi i32 [ 5, %entry ]
; |   +   %2 = phi i32 [ 4, %entry ], [ %0, %arm ]
; |   +   %3 = phi i32 [ 5, %entry ], [ %1, %arm ]
  %4 = sub i32 %2, %3
  ret i32 %4
}

; === a float is spelt as its neighbours are
define double @f(i1 %c) {
entry:
  br label %loop
loop:
  %sum = phi double [ %next, %loop ]
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[phi-missing-incoming]: `%sum` has no value for the edge from `%entry`
; | line 3, `%loop`: `%entry` branches here
; | fix: Insert missing incoming `[ 0.000000e+00, %entry ]`: the usual default
; |   -   %sum = phi double [ %next, %loop ]
; |   +   %sum = phi double [ %next, %loop ], [ 0.000000e+00, %entry ]
; | fix: Insert missing incoming `[ 1.000000e+00, %entry ]`: a common constant
; |   -   %sum = phi double [ %next, %loop ]
; |   +   %sum = phi double [ %next, %loop ], [ 1.000000e+00, %entry ]
; | fix: Insert missing incoming `[ poison, %entry ]`: if the value is never used
; |   -   %sum = phi double [ %next, %loop ]
; |   +   %sum = phi double [ %next, %loop ], [ poison, %entry ]
  %next = fadd double %sum, 2.500000e+00
  br i1 %c, label %loop, label %exit
exit:
  ret double %next
}

; === a forgotten phi in a loop takes this round's value
define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %x = phi i32 [ 1, %entry ], [ %doubled, %join ]
  %odd = trunc i32 %x to i1
  br i1 %odd, label %arm, label %join
arm:
  %less = sub i32 %x, 3
  br label %join
join:
  %doubled = shl i32 %less, 1
;                    ^^^^^ error[use-not-dominated]: `%less` is not defined on every path to this use
; | line 9, `%less`: defined here, in `%arm`
; | line 7, `%join`: `%loop` can go on to `%join`
; | fix: Insert phi in `%join`, with `%x` where `%less` is not defined: `%less` is computed from it, and it merges an update of `%less`
; |   -   %doubled = shl i32 %less, 1
; |   +   %less.phi = phi i32 [ %x, %loop ], [ %less, %arm ]
; |   +   %doubled = shl i32 %less.phi, 1
; | fix: Hoist definition into `%loop`
; |       %odd = trunc i32 %x to i1
; |   +   %less = sub i32 %x, 3
; |       br i1 %odd, label %arm, label %join
; |     arm:
; |   -   %less = sub i32 %x, 3
; | fix: Insert phi in `%loop` and `%join`, with `0` where `%less` is not defined: the usual default
; |     loop:
; |   +   %less.phi = phi i32 [ 0, %entry ], [ %less.phi.1, %join ]
; |   ...
; |   -   %doubled = shl i32 %less, 1
; |   +   %less.phi.1 = phi i32 [ %less.phi, %loop ], [ %less, %arm ]
; |   +   %doubled = shl i32 %less.phi.1, 1
; | fix: Insert phi in `%join`, with `0` where `%less` is not defined: the usual default
; |   -   %doubled = shl i32 %less, 1
; |   +   %less.phi = phi i32 [ 0, %loop ], [ %less, %arm ]
; |   +   %doubled = shl i32 %less.phi, 1
; | fix: Insert phi in `%join`, with `%n` where `%less` is not defined: defined shortly before
; |   -   %doubled = shl i32 %less, 1
; |   +   %less.phi = phi i32 [ %n, %loop ], [ %less, %arm ]
; |   +   %doubled = shl i32 %less.phi, 1
; | fix: Insert phi in `%join`, with `poison` where `%less` is not defined: if the value is never used
; |   -   %doubled = shl i32 %less, 1
; |   +   %less.phi = phi i32 [ poison, %loop ], [ %less, %arm ]
; |   +   %doubled = shl i32 %less.phi, 1
  %more = icmp slt i32 %doubled, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %doubled
}
