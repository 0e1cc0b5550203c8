; Branch weights and entry counts.

; === a weight for each way
define void @f(i1 %c, ptr %p) !prof !{!"function_entry_count", i64 9} {
  %r = select i1 %c, i8 1, i8 2, !prof !{!"branch_weights", i32 1, i32 2}
  call void %p(), !prof !{!"branch_weights", i32 1}
  br i1 %c, label %next, label %next, !prof !{!"branch_weights", !"expected", i32 1, i32 2}
next:
  ret void
}

; === a profile without a name
define void @f(ptr %p) {
  call void %p(), !prof !{i32 1, i32 2}
;                 ^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!prof` holds a name such as `!"branch_weights"`, and then its values
  ret void
}

; === a profile of an unknown kind
define void @f(ptr %p) {
  call void %p(), !prof !{!"guesses", i32 1}
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: an instruction's `!prof` begins with `!"branch_weights"` or `!"VP"`
  ret void
}

; === weights on arithmetic
define void @f(i32 %n) {
  %r = add i32 %n, 1, !prof !{!"branch_weights", i32 1}
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: only a branch, a `select` or a call has branch weights
  ret void
}

; === one weight for two ways
define void @f(i1 %c) {
  br i1 %c, label %next, label %next, !prof !{!"branch_weights", i32 1}
;                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: there must be one branch weight for each way that the instruction can go
next:
  ret void
}

; === a weight that is a float
define void @f(i1 %c) {
  %r = select i1 %c, i8 1, i8 2, !prof !{!"branch_weights", i32 1, float 2.0}
;                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a branch weight is an integer
  ret void
}

; === a profile of a declaration
declare !prof !{!"function_entry_count", i64 9} void @f()
;       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a function without a body has no profile

; === weights on a function
define void @f() !prof !{!"branch_weights", i32 1} {
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a function's `!prof` holds `!"function_entry_count"` and a number
  ret void
}

; === an entry count without a number
define void @f() !prof !{!"function_entry_count"} {
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!prof` needs a count
  ret void
}

; === three weights for an invoke
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad, !prof !{!"branch_weights", i32 1, i32 2, i32 3}
;                                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: there must be one branch weight for each way that the instruction can go
pad:
  %e = landingpad i32 cleanup
  ret void
done:
  ret void
}

; === one weight for a switch with a case
define void @f(i32 %n) {
  switch i32 %n, label %next [ i32 1, label %next ], !prof !{!"branch_weights", i32 1}
;                                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: there must be one branch weight for each way that the instruction can go
next:
  ret void
}
