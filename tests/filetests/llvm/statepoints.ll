; === a statepoint with its result and a relocation
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ]
  %r = call i8 @llvm.experimental.gc.result.i8(token %t)
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  ret void
}

; === it is said to read only
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) readonly
;                                                                                                                                                                   ^^^^^^^^ error[invalid-intrinsic]: a collector may write any memory at a statepoint, which this denies
  ret void
}

; === a negative patch
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 -1, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0)
;                                                                                               ^^ error[invalid-intrinsic]: the number of bytes to patch cannot be negative
  ret void
}

; === unknown flags
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) null, i32 0, i32 4, i32 0, i32 0)
;                                                                                                                                            ^ error[invalid-intrinsic]: the flags of a statepoint are 0 to 3
  ret void
}

; === no function type
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8) null, i32 0, i32 0, i32 0, i32 0)
;                                                                                                      ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this must be the type of the function to call, not `i8`
  ret void
}

; === a wrong count
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) null, i32 2, i32 0, i8 7, i32 0, i32 0)
;                                                                                                                                       ^ error[invalid-intrinsic]: `void (i8)` takes 1 argument, but this counts 2
; | line 2, `elementtype(void (i8))`: its type is here
; | fix: Replace with `1`
; |   -   %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) null, i32 2, i32 0, i8 7, i32 0, i32 0)
; |   +   %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0)
  ret void
}

; === state among the arguments
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) null, i32 0, i32 0, i32 0, i32 1, i8 7)
;                                                                                                                                                          ^ error[invalid-intrinsic]: this must be 0: what it used to count now goes in a `"deopt"` bundle
  ret void
}

; === live values among the arguments
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) null, i32 0, i32 0, i32 0, i32 0, ptr %q)
;                                                                                                                                                             ^^^^^^ error[invalid-intrinsic]: after its flags, this statepoint takes 0 arguments and two zeros, but has 3 operands there
  ret void
}

; === an argument of another type
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) null, i32 1, i32 0, i16 7, i32 0, i32 0)
;                                                                                                                                                 ^^^^^ error[type-mismatch]: this argument must be `i8`, but this is `i16`
; | line 2, `elementtype(void (i8))`: `i8` comes from here
; | fix: Change type to `i8`
; |   -   %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) null, i32 1, i32 0, i16 7, i32 0, i32 0)
; |   +   %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0)
  ret void
}

; === a variadic callee with a result
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (...)) null, i32 0, i32 0, i32 0, i32 0)
;                                                                                                      ^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: a statepoint can call a variadic function only if it is `void`
  ret void
}

; === a variadic callee with sret
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (ptr, ...)) null, i32 1, i32 0, ptr sret(i8) %q, i32 0, i32 0)
;                                                                                                                                                           ^^^^^^^^ error[invalid-attribute]: a statepoint cannot pass `sret` to a variadic function
; | fix: Remove `sret(i8)`
; |   -   %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (ptr, ...)) null, i32 1, i32 0, ptr sret(i8) %q, i32 0, i32 0)
; |   +   %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (ptr, ...)) null, i32 1, i32 0, ptr %q, i32 0, i32 0)
  ret void
}

; === a variadic callee
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (ptr, ...)) null, i32 2, i32 0, ptr %q, i8 7, i32 0, i32 0)
  ret void
}

; === the token in a bundle
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0)
  call void %q() [ "deopt"(token %t) ]
;                                ^^ error[invalid-intrinsic]: `%t` is the token of a statepoint, which only `gc.result` and `gc.relocate` can take
  ret void
}

; === a result of another type
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0)
  %r = call i16 @llvm.experimental.gc.result.i16(token %t)
;           ^^^ error[invalid-intrinsic]: the statepoint's callee returns `i8`, not `i16`
; | line 2, `elementtype(i8 (i8))`: its type is here
  ret void
}

; === a result of no statepoint
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %r = call i8 @llvm.experimental.gc.result.i8(token none)
;                                                    ^^^^ error[invalid-intrinsic]: this must be the token of a statepoint
  ret void
}

; === a statepoint that was optimised away
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token poison, i32 0, i32 0)
  ret void
}

; === an index beyond the live values
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 3)
;                                                                                       ^ error[invalid-intrinsic]: the statepoint keeps 3 values live, counted from 0, so there is no 3
; | line 2, `"gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n)`: in this statepoint
  ret void
}

; === an integer is relocated
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 2)
;                                                                                       ^ error[invalid-intrinsic]: only a pointer can be relocated, but this index chooses `i32`
; | line 2, `i32 %n`: in this statepoint
  ret void
}

; === a pointer that the collector does not manage
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ]
  %moved = call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 1, i32 1)
;                                                                   ^ error[invalid-intrinsic]: `"statepoint-example"` moves only pointers in `addrspace(1)`, but this chooses `ptr`
; | line 2, `ptr %q`: in this statepoint
  ret void
}

; === a relocation changes the address space
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ]
  %moved = call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 0, i32 0)
;               ^^^ error[invalid-intrinsic]: `gc.relocate` cannot turn `ptr addrspace(1)` into `ptr`
; | line 2, `ptr addrspace(1) %p`: this is what it relocates
  ret void
}

; === a relocation gives an integer
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ]
  %moved = call i8 @llvm.experimental.gc.relocate.i8(token %t, i32 0, i32 0)
;               ^^ error[invalid-intrinsic]: `gc.relocate` gives pointers, not `i8`
  ret void
}

; === a relocation in the landing pad
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ] to label %done unwind label %pad
pad:
  %e = landingpad token cleanup
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %e, i32 0, i32 0)
  unreachable
done:
  ret void
}

; === the landing pad of an ordinary call
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  invoke void %q() to label %done unwind label %pad
pad:
  %e = landingpad token cleanup
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %e, i32 0, i32 0)
;                                                                        ^^ error[invalid-intrinsic]: no statepoint unwinds to `%e`
  unreachable
done:
  ret void
}

; === a landing pad of two statepoints
define void @f(ptr addrspace(1) %p, ptr %q, i32 %n) gc "statepoint-example" personality ptr null {
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ] to label %next unwind label %pad
next:
  %u = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (i8)) null, i32 1, i32 0, i8 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr %q, i32 %n) ] to label %done unwind label %pad
pad:
  %e = landingpad token cleanup
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %e, i32 0, i32 0)
;                                                                        ^^ error[invalid-intrinsic]: several blocks unwind to `%e`, so it is no one statepoint's
  unreachable
done:
  ret void
}
