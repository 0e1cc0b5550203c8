; === funclets within each other, whose exits agree
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @g() [ "funclet"(token %a) ] to label %next unwind label %inner
next:
  cleanupret from %a unwind label %last
inner:
  %b = cleanuppad within %a []
  cleanupret from %b unwind label %last
last:
  %c = cleanuppad within none []
  cleanupret from %c unwind to caller
}

; === two exits of one cleanup
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @g() [ "funclet"(token %a) ] to label %next unwind label %last
next:
  cleanupret from %a unwind to caller
; ^^^^^^^^^^ error[exception-handling]: this unwinds out of `%a` to the caller, but another edge leaves it to `%last`
; | line 9, `%last`: all must go where this does
last:
  %c = cleanuppad within none []
  unreachable
}

; === an exit by way of an inner cleanup
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @g() [ "funclet"(token %a) ] to label %next unwind label %inner
next:
  cleanupret from %a unwind label %last
inner:
  %b = cleanuppad within %a []
  cleanupret from %b unwind to caller
; ^^^^^^^^^^ error[exception-handling]: this unwinds out of `%a` to the caller, but another edge leaves it to `%last`
; | line 11, `%last`: all must go where this does
last:
  %c = cleanuppad within none []
  unreachable
}

; === an inner catchswitch may unwind to the caller
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @g() [ "funclet"(token %a) ] to label %next unwind label %inner
next:
  cleanupret from %a unwind label %last
inner:
  %s = catchswitch within %a [label %catch] unwind to caller
catch:
  %b = catchpad within %s []
  unreachable
last:
  %c = cleanuppad within none []
  unreachable
}

; === a catch unwinds elsewhere than its catchswitch
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %switch
done:
  ret void
switch:
  %s = catchswitch within none [label %catch] unwind to caller
catch:
  %b = catchpad within %s []
  invoke void @g() [ "funclet"(token %b) ] to label %next unwind label %last
;                                                                      ^^^^^ error[exception-handling]: this unwinds out of `%b` to `%last`, but its `catchswitch` unwinds to the caller
; | line 8, `catchswitch`: all must go where this does
next:
  unreachable
last:
  %c = cleanuppad within none []
  unreachable
}

; === an invoke without its bundle enters two pads
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @g() to label %next unwind label %inner
;                                              ^^^^^^ error[exception-handling]: `%b` lies within `%a`, and this `invoke` does not: an unwind edge enters only one pad
; | line 15, `%b = cleanuppad within %a []`: the pad is here
next:
  invoke void @g() to label %end unwind label %inner
end:
  unreachable
inner:
  %b = cleanuppad within %a []
  unreachable
}

; === an intrinsic that never unwinds may enter two
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @llvm.donothing() to label %next unwind label %inner
next:
  unreachable
inner:
  %b = cleanuppad within %a []
  unreachable
}

; === a pad handles its own exception
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  invoke void @g() [ "funclet"(token %a) ] to label %next unwind label %outer
;                                                                      ^^^^^^ error[exception-handling]: this exception arises within `%a`, so that pad cannot handle it
; | line 8, `%a = cleanuppad within none []`: the pad is here
next:
  unreachable
}

; === a cleanupret stays in its cleanup
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  cleanupret from %a unwind label %inner
;                                 ^^^^^^ error[exception-handling]: `cleanupret` leaves `%a`, so it cannot unwind to a pad within it
; | line 11, `%b = cleanuppad within %a []`: the pad is here
inner:
  %b = cleanuppad within %a []
  unreachable
}

; === siblings unwind to each other
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  cleanupret from %a unwind label %other
;                                 ^^^^^^ error[exception-handling]: `%a` unwinds to `%b`, from which unwinding leads back to it
other:
  %b = cleanuppad within none []
  cleanupret from %b unwind label %outer
}

; === a pad within itself
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
one:
  %a = cleanuppad within %b []
;                        ^^ error[exception-handling]: by way of this parent, `%a` lies within itself
  unreachable
other:
  %b = cleanuppad within %a []
  unreachable
}

; === a token is frozen
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  %t = freeze token %a
;                   ^^ error[exception-handling]: `%a` is the token of a funclet, which `freeze` cannot take
  unreachable
}

; === a runtime call without its bundle
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
done:
  ret void
outer:
  %a = cleanuppad within none []
  call void @llvm.objc.release(ptr null) nounwind
;           ^^^^^^^^^^^^^^^^^^ error[exception-handling]: this call is within `%a`, so it needs the bundle `"funclet"(token %a)`
; | line 8, `%a = cleanuppad within none []`: the funclet begins here
; | fix: Add `"funclet"(token %a)`
; |   -   call void @llvm.objc.release(ptr null) nounwind
; |   +   call void @llvm.objc.release(ptr null) nounwind [ "funclet"(token %a) ]
  cleanupret from %a unwind to caller
}

; === runtime calls with a bundle, and after the catch
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %switch
switch:
  %s = catchswitch within none [label %catch] unwind to caller
catch:
  %b = catchpad within %s []
  call void @llvm.objc.release(ptr null) [ "funclet"(token %b) ]
  catchret from %b to label %done
done:
  call void @llvm.objc.release(ptr null)
  ret void
}

; === an empty filter in brackets
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad i8 filter [0 x ptr] []
;                                     ^^ error[exception-handling]: `filter` takes an array of pointers, or `zeroinitializer`
  unreachable
}

; === an empty filter
declare i32 @__CxxFrameHandler3(...)
declare void @g()
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad i8 filter [0 x ptr] zeroinitializer
  unreachable
}
