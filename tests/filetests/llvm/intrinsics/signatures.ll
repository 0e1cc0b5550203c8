; The names and types of intrinsics.

; === calls with the right types, declared or not
declare i32 @llvm.ctpop.i32(i32)
define void @f(i32 %n, <4 x i32> %v) {
  %bits = call i32 @llvm.ctpop.i32(i32 %n)
  %sum = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %n, i32 1)
  %size = call i32 @llvm.abs.i32(i32 %n, i1 true)
  %all = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
  %halves = call { <2 x i32>, <2 x i32> } @llvm.vector.deinterleave2.v4i32(<4 x i32> %v)
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 0, i32 0)
  ret void
}

; === an older form that LLVM upgrades
declare i32 @llvm.ctlz.i32(i32)
define void @f(i32 %n) {
  %r = call i32 @llvm.ctlz.i32(i32 %n)
  ret void
}

; === too many arguments
define void @f(i32 %n) {
  %r = call i32 @llvm.ctpop.i32(i32 %n, i32 %n)
;                              ^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.ctpop.i32` takes 1 argument: its type is `i32 (i32)`
; | fix: Change type of the call to `i32 (i32)`
; |   -   %r = call i32 @llvm.ctpop.i32(i32 %n, i32 %n)
; |   +   %r = call i32 @llvm.ctpop.i32(i32 %n)
  ret void
}

; === too few arguments before the variable ones
define void @f() {
  call void (i64, ...) @llvm.experimental.stackmap(i64 0)
;                                                 ^^^^^^^ error[invalid-intrinsic]: `@llvm.experimental.stackmap` takes 2 arguments, and then `...`: its type is `void (i64, i32, ...)`
; | fix: Change type of the call to `void (i64, i32, ...)`
; |   -   call void (i64, ...) @llvm.experimental.stackmap(i64 0)
; |   +   call void (i64, i32, ...) @llvm.experimental.stackmap(i64 0, i32 0)
  ret void
}

; === a variadic intrinsic without its type
define void @f() {
  call void @llvm.experimental.stackmap(i64 0, i32 0)
;      ^^^^ error[invalid-intrinsic]: `@llvm.experimental.stackmap` has variable arguments, so its type must be spelt out, with `...`: its type is `void (i64, i32, ...)`
; | fix: Change type of the call to `void (i64, i32, ...)`
; |   -   call void @llvm.experimental.stackmap(i64 0, i32 0)
; |   +   call void (i64, i32, ...) @llvm.experimental.stackmap(i64 0, i32 0)
  ret void
}

; === a result from an intrinsic that has none
define void @f() {
  %r = call i32 @llvm.trap()
;           ^^^ error[invalid-intrinsic]: `@llvm.trap` returns `void`, not `i32`: its type is `void ()`
  ret void
}

; === one result in the place of two
define void @f(i32 %n) {
  %r = call i32 @llvm.sadd.with.overflow.i32(i32 %n, i32 1)
;           ^^^ error[invalid-intrinsic]: `@llvm.sadd.with.overflow.i32` returns `{ i32, i1 }`, not `i32`: its type is `{ i32, i1 } (i32, i32)`
; | fix: Change type of the call to `{ i32, i1 } (i32, i32)`
; |   -   %r = call i32 @llvm.sadd.with.overflow.i32(i32 %n, i32 1)
; |   +   %r = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %n, i32 1)
  ret void
}

; === a float where integers are overloaded
define void @f(float %x) {
  %r = call float @llvm.ctpop.f32(float %x)
;           ^^^^^ error[invalid-intrinsic]: `@llvm.ctpop.f32` returns an integer, or a vector of integers here, not `float`
  ret void
}

; === an integer where floats are overloaded
define void @f(i32 %n) {
  %r = call i32 @llvm.sqrt.i32(i32 %n)
;           ^^^ error[invalid-intrinsic]: `@llvm.sqrt.i32` returns a floating-point type, or a vector of one here, not `i32`
  ret void
}

; === a scalar where vectors are overloaded
define void @f(i32 %n) {
  %r = call i32 @llvm.vector.reverse.i32(i32 %n)
;           ^^^ error[invalid-intrinsic]: `@llvm.vector.reverse.i32` returns a vector here, not `i32`
  ret void
}

; === an integer where pointers are overloaded
define void @f(i32 %n) {
  call void @llvm.va_end.i32(i32 %n)
;                            ^^^^^^ error[invalid-intrinsic]: `@llvm.va_end.i32` takes a pointer in any address space here, not `i32`
  ret void
}

; === too few pointers for a gather
define void @f(<4 x i32> %v, <2 x ptr> %ps, <4 x i1> %k) {
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v2p0(<2 x ptr> %ps, <4 x i1> %k, <4 x i32> %v)
;                                                    ^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.masked.gather.v4i32.v2p0` takes a vector with a pointer for each lane of the data here, not `<2 x ptr>`
  ret void
}

; === two types for one overload
define void @f(i32 %n, i64 %w) {
  %r = call i32 @llvm.smax.i32(i32 %n, i64 %w)
;                                      ^^^^^^ error[invalid-intrinsic]: `@llvm.smax.i32` takes `i32` here, not `i64`: its type is `i32 (i32, i32)`
; | fix: Insert conversion `trunc` from `i64` to `i32`
; |   -   %r = call i32 @llvm.smax.i32(i32 %n, i64 %w)
; |   +   %w.conv = trunc i64 %w to i32
; |   +   %r = call i32 @llvm.smax.i32(i32 %n, i32 %w.conv)
  ret void
}

; === a wrong declaration is reported once
declare void @llvm.assume(i32)
;                         ^^^ error[invalid-intrinsic]: `@llvm.assume` takes `i1` here, not `i32`: its type is `void (i1)`
; | fix: Change type of `@llvm.assume` to `void (i1)`
; |   - declare void @llvm.assume(i32)
; |   + declare void @llvm.assume(i1)
; |     define void @f(i32 %n) {
; |   -   call void @llvm.assume(i32 %n)
; |   -   call void @llvm.assume(i32 %n)
; |   +   call void @llvm.assume(i1 %n)
; |   +   call void @llvm.assume(i1 %n)
define void @f(i32 %n) {
  call void @llvm.assume(i32 %n)
  call void @llvm.assume(i32 %n)
  ret void
}

; === a call that differs from its declaration
declare i32 @llvm.ctpop.i32(i32)
define void @f(i64 %w) {
  %r = call i64 @llvm.ctpop.i32(i64 %w)
;           ^^^ error[invalid-intrinsic]: `@llvm.ctpop.i32` is declared as `i32 (i32)`, but called as `i64 (i64)`
; | line 1, `@llvm.ctpop.i32`: declared here
; | fix: Replace with `@llvm.ctpop.i64`
; |   + declare i64 @llvm.ctpop.i64(i64)
; |     declare i32 @llvm.ctpop.i32(i32)
; |     define void @f(i64 %w) {
; |   -   %r = call i64 @llvm.ctpop.i32(i64 %w)
; |   +   %r = call i64 @llvm.ctpop.i64(i64 %w)
  ret void
}

; === a computed immediate
define void @f(i32 %n, i1 %c) {
  %r = call i32 @llvm.abs.i32(i32 %n, i1 %c)
;                                        ^^ error[invalid-intrinsic]: this argument of `@llvm.abs.i32` must be a literal
  ret void
}

; === a signature that a later release changed
; release: 22
declare void @llvm.xray.customevent(ptr, i32)
;                                        ^^^ error[wrong-release]: LLVM 22 cannot read this signature of `@llvm.xray.customevent`: it was removed in LLVM 17
; | fix: Change type of `@llvm.xray.customevent` to `void (ptr, i64)`
; |   - declare void @llvm.xray.customevent(ptr, i32)
; |   + declare void @llvm.xray.customevent(ptr, i64)
; |     define void @f(ptr %p, i32 %n) {
; |   -   call void @llvm.xray.customevent(ptr %p, i32 %n)
; |   +   call void @llvm.xray.customevent(ptr %p, i64 %n)
define void @f(ptr %p, i32 %n) {
  call void @llvm.xray.customevent(ptr %p, i32 %n)
  ret void
}

; === that signature in its own release
; release: 16
declare void @llvm.xray.customevent(ptr, i32)
define void @f(ptr %p, i32 %n) {
  call void @llvm.xray.customevent(ptr %p, i32 %n)
  ret void
}

; === a misspelt intrinsic
; release: 22
define void @f(i32 %n) {
  %r = call i32 @llvm.ctpip.i32(i32 %n)
;               ^^^^^^^^^^^^^^^ error[undefined-global]: `@llvm.ctpip.i32` is not declared, and LLVM 22 has no such intrinsic
; | fix: Replace with `@llvm.ctpop.i32`
; |   -   %r = call i32 @llvm.ctpip.i32(i32 %n)
; |   +   %r = call i32 @llvm.ctpop.i32(i32 %n)
  ret void
}

; === an exclusive load without elementtype
declare i64 @llvm.aarch64.ldxr.p0(ptr)
define void @f(ptr %p) {
  %r = call i64 @llvm.aarch64.ldxr.p0(ptr %p)
;                                     ^^^^^^ error[invalid-intrinsic]: this argument needs `elementtype(...)` after its type
  ret void
}

; === an exclusive load with elementtype
declare i64 @llvm.aarch64.ldxr.p0(ptr)
define void @f(ptr %p) {
  %r = call i64 @llvm.aarch64.ldxr.p0(ptr elementtype(i32) %p)
  ret void
}

; === a constant tile
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
define void @f(ptr %p) {
  call void @llvm.x86.tilestored64.internal(i16 1, i16 1, ptr %p, i64 1, x86_amx undef)
;                                                                                ^^^^^ error[invalid-intrinsic]: an argument of type `x86_amx` cannot be a constant
  ret void
}

; === an older name is judged as the intrinsic that replaces it
declare i32 @llvm.experimental.vector.reverse.i32(i32)
;       ^^^ error[invalid-intrinsic]: `@llvm.experimental.vector.reverse.i32` returns a vector here, not `i32`
define void @f(i32 %n) {
  %r = call i32 @llvm.experimental.vector.reverse.i32(i32 %n)
  ret void
}

; === a declaration with more parameters than the call
declare i32 @llvm.ctpop.i32(i32, i32)
;           ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.ctpop.i32` takes 1 argument: its type is `i32 (i32)`
; | fix: Change type of `@llvm.ctpop.i32` to `i32 (i32)`
; |   - declare i32 @llvm.ctpop.i32(i32, i32)
; |   + declare i32 @llvm.ctpop.i32(i32)
define void @f(i32 %n) {
  %r = call i32 @llvm.ctpop.i32(i32 %n)
  ret void
}

; === an exclusive store without elementtype
declare i32 @llvm.arm.strex.p0(i32, ptr)
define void @f(ptr %p, i32 %n) {
  %r = call i32 @llvm.arm.strex.p0(i32 %n, ptr %p)
;                                          ^^^^^^ error[invalid-intrinsic]: this argument needs `elementtype(...)` after its type
  ret void
}
