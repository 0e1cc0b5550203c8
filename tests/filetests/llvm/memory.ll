; Allocation, loads, stores and atomics.

; === plain and atomic accesses
define void @f(ptr %p, i64 %w) {
  %slot = alloca i32, i64 %w, align 4294967296, addrspace(1)
  %1 = load atomic volatile float, ptr %p syncscope("singlethread") acquire, align 4
  store atomic ptr %p, ptr %p release, align 8
  fence seq_cst
  %2 = cmpxchg weak ptr %p, i32 0, i32 1 acq_rel monotonic
  %3 = atomicrmw xchg ptr %p, ptr null monotonic
  %4 = atomicrmw fadd ptr %p, float %1 monotonic
  %5 = atomicrmw add ptr %p, i8 1 monotonic
  ret void
}

; === an alignment of three
define void @f(ptr %p) {
  %r = load i32, ptr %p, align 3
;                              ^ error[invalid-alignment]: an alignment must be a power of two
  ret void
}

; === an alignment above the largest
define void @f() {
  %slot = alloca i32, align 8589934592
;                           ^^^^^^^^^^ error[invalid-alignment]: an alignment may be at most 4294967296
  ret void
}

; === a slot for an opaque type
%T = type opaque
define void @f() {
  %slot = alloca %T
;                ^^ error[invalid-type]: `%T` has no size, so it cannot be allocated
  ret void
}

; === a float as a count
define void @f(float %x) {
  %slot = alloca i32, float %x
;                     ^^^^^^^^ error[type-mismatch]: a count is an integer, but this is `float`
  ret void
}

; === a load of a label
define void @f(ptr %p) {
  %r = load label, ptr %p
;           ^^^^^ error[invalid-type]: `label` has no size, so it cannot be loaded
  ret void
}

; === a store of a token
define void @f(ptr %p) {
  store token none, ptr %p
;       ^^^^^ error[invalid-type]: `token` has no size, so it cannot be stored
  ret void
}

; === a store with its operands swapped
define void @f(ptr %p, i32 %n) {
  store ptr %p, i32 %n
;               ^^^^^^ error[type-mismatch]: `store` takes the value first, and then the address
; | fix: Swap the operands
; |   -   store ptr %p, i32 %n
; |   +   store i32 %n, ptr %p
  ret void
}

; === a name for a store
define void @f(ptr %p, i32 %n) {
  %r = store i32 %n, ptr %p
; ^^ error[named-void]: `store` has no result, so there is no value to name
; | fix: Remove the name
; |   -   %r = store i32 %n, ptr %p
; |   +   store i32 %n, ptr %p
  ret void
}

; === an exchange of two types
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i64 1 seq_cst seq_cst
;                             ^^^^^ error[type-mismatch]: the new value must be `i32`, but this is `i64`
; | line 2, `i32`: `i32` comes from here
; | fix: Change type to `i32`
; |   -   %r = cmpxchg ptr %p, i32 0, i64 1 seq_cst seq_cst
; |   +   %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst
  ret void
}

; === an atomic load without an alignment
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p acquire
;           ^^^^^^ error[invalid-atomic]: an atomic `load` must state its alignment
  ret void
}

; === an atomic load of a struct
define void @f(ptr %p) {
  %r = load atomic { i32 }, ptr %p acquire, align 4
;                  ^^^^^^^ error[invalid-atomic]: this `load` works on an integer, a floating-point value, a pointer or a vector of them, not on `{ i32 }`
  ret void
}

; === an atomic store of one bit
define void @f(ptr %p, i1 %c) {
  store atomic i1 %c, ptr %p release, align 1
;              ^^ error[invalid-atomic]: `i1` cannot be accessed atomically: its size must be a power of two of at least 8 bits
  ret void
}

; === an exchange of an array
define void @f(ptr %p, [2 x i32] %a) {
  %r = atomicrmw xchg ptr %p, [2 x i32] %a monotonic
;                             ^^^^^^^^^ error[invalid-atomic]: this `atomicrmw` works on an integer, a floating-point value or a pointer, not on `[2 x i32]`
  ret void
}

; === an atomic fadd of an integer
define void @f(ptr %p, i32 %n) {
  %r = atomicrmw fadd ptr %p, i32 %n monotonic
;                             ^^^ error[invalid-atomic]: this `atomicrmw` works on a floating-point value, not on `i32`
  ret void
}

; === an atomic add of a float
define void @f(ptr %p, float %x) {
  %r = atomicrmw add ptr %p, float %x monotonic
;                            ^^^^^ error[invalid-atomic]: this `atomicrmw` works on an integer, not on `float`
  ret void
}

; === a cmpxchg of floats
define void @f(ptr %p, float %x) {
  %r = cmpxchg ptr %p, float %x, float %x seq_cst seq_cst
;                      ^^^^^ error[invalid-atomic]: this `cmpxchg` works on an integer or a pointer, not on `float`
  ret void
}

; === a load that releases
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p release, align 4
;                              ^^^^^^^ error[invalid-atomic]: a load cannot have the ordering `release`
  ret void
}

; === a store that acquires
define void @f(ptr %p, i32 %n) {
  store atomic i32 %n, ptr %p acquire, align 4
;                             ^^^^^^^ error[invalid-atomic]: a store cannot have the ordering `acquire`
  ret void
}

; === a monotonic fence
define void @f() {
  fence monotonic
;       ^^^^^^^^^ error[invalid-atomic]: a fence cannot have the ordering `monotonic`
  ret void
}

; === a failed cmpxchg that releases
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst release
;                                           ^^^^^^^ error[invalid-atomic]: a failed `cmpxchg` cannot have the ordering `release`
  ret void
}

; === an unordered update
define void @f(ptr %p) {
  %r = atomicrmw add ptr %p, i32 1 unordered
;                                  ^^^^^^^^^ error[invalid-atomic]: an atomic update cannot have the ordering `unordered`
  ret void
}
