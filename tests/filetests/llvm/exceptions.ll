; Landing pads, funclets, and the edges that lead to them.

; === an invoke, its landing pad and a resume
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %e
}

; === a catch funclet and a cleanup funclet
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %clean
handler:
  %catch = catchpad within %switch [ptr null]
  call void @g() [ "funclet"(token %catch) ]
  catchret from %catch to label %done
clean:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller
done:
  ret void
}

; === a resume without a personality
declare i32 @__gxx_personality_v0(...)
define void @f() {
;           ^^ error[exception-handling]: `resume` needs a `personality` on its function, and `@f` has none
; | line 3, `resume`: this needs one
; | fix: Add `personality ptr @__gxx_personality_v0`
; |   - define void @f() {
; |   + define void @f() personality ptr @__gxx_personality_v0 {
  resume i32 0
}

; === a personality on a declaration
declare void @f() personality ptr null
;                 ^^^^^^^^^^^^^^^^^^^^ error[exception-handling]: a function without a body has no personality
; | fix: Remove `personality ptr null`
; |   - declare void @f() personality ptr null
; |   + declare void @f()

; === a landing pad in the entry block
declare i32 @personality(...)
define void @f() personality ptr @personality {
  %e = landingpad i32 cleanup
;      ^^^^^^^^^^ error[exception-handling]: nothing can unwind to the entry block, so it cannot hold `landingpad`
  ret void
}

; === a landing pad below another instruction
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
pad:
  call void @g()
; ^^^^^^^^^^^^^^ error[exception-handling]: this instruction stands above the `landingpad`, which must come first in `%pad`
; | line 7, `%e = landingpad i32 cleanup`: only phis may precede this
; | fix: Move `landingpad` to the top of its block
; |     pad:
; |   +   %e = landingpad i32 cleanup
; |       call void @g()
; |   -   %e = landingpad i32 cleanup
  %e = landingpad i32 cleanup
  ret void
done:
  ret void
}

; === two landing pads in one block
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad i32 cleanup
  %again = landingpad i32 cleanup
;          ^^^^^^^^^^ error[exception-handling]: `landingpad` must come first in its block, after any phis
  ret void
done:
  ret void
}

; === a catchswitch below another instruction
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %dispatch
dispatch:
  call void @g()
  %switch = catchswitch within none [label %handler] unwind to caller
;           ^^^^^^^^^^^ error[exception-handling]: `catchswitch` must come first in its block, after any phis
handler:
  %catch = catchpad within %switch []
  unreachable
done:
  ret void
}

; === a landing pad without a clause
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad i32
;      ^^^^^^^^^^ error[exception-handling]: `landingpad` needs `cleanup`, a `catch` or a `filter`
  ret void
done:
  ret void
}

; === a catch of an integer
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad i32 catch i32 0
;                           ^^^^^ error[type-mismatch]: `catch` takes a pointer, not `i32`
  ret void
done:
  ret void
}

; === a filter of a pointer
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad i32 filter ptr null
;                            ^^^^^^^^ error[type-mismatch]: `filter` takes an array, not `ptr`
  ret void
done:
  ret void
}

; === a resume of another type than the pad
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad i32 cleanup
  resume i64 0
;        ^^^ error[exception-handling]: this exception is `i64`, but the function's others are `i32`
; | line 6, `i32`: as here
done:
  ret void
}

; === a catchpad within none
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
handler:
  %catch = catchpad within none []
;                          ^^^^ error[exception-handling]: `catchpad` needs a `catchswitch` here
  unreachable
}

; === a catchret from a cleanuppad
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
clean:
  %cleanup = cleanuppad within none []
  catchret from %cleanup to label %done
;               ^^^^^^^^ error[exception-handling]: `catchret` needs a `catchpad` here
done:
  ret void
}

; === a cleanupret from none
declare i32 @personality(...)
define void @f() personality ptr @personality {
  cleanupret from none unwind to caller
;                 ^^^^ error[exception-handling]: `cleanupret` needs a `cleanuppad` here
}

; === a cleanuppad within a catchswitch
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch []
  unreachable
clean:
  %cleanup = cleanuppad within %switch []
;                              ^^^^^^^ error[exception-handling]: `cleanuppad` needs `none`, a `catchpad` or a `cleanuppad` here
  unreachable
}

; === a handler without a catchpad
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
;                                          ^^^^^^^^ error[exception-handling]: `%handler` is a handler, so it must begin with `catchpad`
; | line 6, `handler:`: it begins here
handler:
  ret void
}

; === an invoke that unwinds to a plain block
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %plain
;                                              ^^^^^^ error[exception-handling]: `%plain` is unwound to, so it must begin with a pad such as `landingpad`
; | line 5, `plain:`: it begins here
plain:
  ret void
done:
  ret void
}

; === a cleanupret that unwinds to a plain block
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
clean:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind label %plain
;                                       ^^^^^^ error[exception-handling]: `%plain` is unwound to, so it must begin with a pad such as `cleanuppad`
; | line 7, `plain:`: it begins here
plain:
  ret void
}

; === a catchswitch that unwinds to a plain block
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %plain
;                                                                 ^^^^^^ error[exception-handling]: `%plain` is unwound to, so it must begin with a pad such as `cleanuppad`
; | line 9, `plain:`: it begins here
handler:
  %catch = catchpad within %switch []
  unreachable
plain:
  ret void
}

; === a handler of another catchswitch
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
first:
  %one = catchswitch within none [label %handler] unwind to caller
second:
  %two = catchswitch within none [label %handler] unwind to caller
;                                       ^^^^^^^^ error[exception-handling]: `%handler` begins with `catchpad`, so only the `catchswitch` that it names may lead there
; | line 8, `handler:`: it begins here
handler:
  %catch = catchpad within %one []
  unreachable
}

; === an invoke that unwinds to a catchpad
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  ret void
try:
  invoke void @g() to label %done unwind label %handler
;                                              ^^^^^^^^ error[exception-handling]: `%handler` begins with `catchpad`, so only the handler list of its `catchswitch` may lead there
; | line 9, `handler:`: it begins here
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch []
  unreachable
done:
  ret void
}

; === a branch to a landing pad
declare i32 @personality(...)
define void @f() personality ptr @personality {
  br label %pad
;          ^^^^ error[exception-handling]: `%pad` begins with `landingpad`, so only the `unwind` edge of an `invoke` may lead there
; | line 4, `pad:`: it begins here
pad:
  %e = landingpad i32 cleanup
  ret void
}

; === a branch to a cleanuppad
declare i32 @personality(...)
define void @f() personality ptr @personality {
  br label %clean
;          ^^^^^^ error[exception-handling]: `%clean` begins with `cleanuppad`, so only an `unwind` edge may lead there
; | line 4, `clean:`: it begins here
clean:
  %cleanup = cleanuppad within none []
  unreachable
}
