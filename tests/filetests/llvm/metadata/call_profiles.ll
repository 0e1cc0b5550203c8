; === profiles that are whole
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !prof !{!"VP", i32 0, i64 9, i64 1, i64 9}
  load i8, ptr %p, !prof !{!"VP", i32 2, i64 9, i64 1, i64 9}
  call ptr @g(), !prof !{!"unknown", !"inline"}
  call ptr @g(), !memprof !{!{!{i64 1}, !"cold", !{i64 1, i64 8}}}, !callsite !{i64 1}
  ret void
}

; === a value profile without values
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !prof !{!"VP", i32 0, i64 9}
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a value profile holds a kind from 0 to 2, a total, and one or more pairs of a value and a count
  ret void
}

; === a profile of callees on a load
define void @f(ptr %p) {
  load i8, ptr %p, !prof !{!"VP", i32 0, i64 9, i64 1, i64 9}
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: only a call has a value profile of the kind 0 or 1
  ret void
}

; === an unknown profile without its pass
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !prof !{!"unknown", !""}
;                ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!"unknown"` is followed by one string, which names the pass that lost the profile
  ret void
}

; === an empty call stack
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !callsite !{}
;                ^^^^^^^^^^^^^ error[invalid-metadata]: a call stack is one or more integers
  ret void
}

; === a memory profile without entries
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !memprof !{}
;                ^^^^^^^^^^^^ error[invalid-metadata]: `!memprof` holds one or more entries
  ret void
}

; === a size without its context
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !memprof !{!{!{i64 1}, !"cold", !{i64 8}}}
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: an entry of `!memprof` holds a call stack, a string, and then only pairs of integers
  ret void
}

; === a call stack on a load, before it had a meaning
; release: 14
define void @f(i8* %p) {
  load i8, i8* %p, !callsite !{}
  ret void
}

; === the origin of weights, before there was one
; release: 16
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !prof !{!"branch_weights", !"expected", i32 1}
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: there must be one branch weight for each way that the instruction can go
  ret void
}

; === an unknown profile as LLVM 21 writes it
; release: 21
; unjudged: that release has no package
define void @f() !prof !{!"unknown"} {
  call void @f(), !prof !{!"unknown"}
  ret void
}

; === the pass of an unknown profile, before it was named
; release: 21
; unjudged: that release has no package
define void @f() !prof !{!"unknown", !"inline"} {
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!"unknown"` stands alone
  ret void
}
