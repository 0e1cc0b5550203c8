; What the intrinsics of single targets demand beyond their signatures.

; === prefetches within their ranges
define void @f(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 1, i32 3, i32 1, i32 1)
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 1, i32 1, i64 0)
  ret void
}

; === a prefetch into a fifth level
define void @f(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 1, i32 4, i32 1, i32 1)
;                                                     ^ error[invalid-intrinsic]: this must be from 0 to 3
  ret void
}

; === a prefetch of a range with a third policy
define void @f(ptr %p) {
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 1, i32 2, i64 0)
;                                                           ^ error[invalid-intrinsic]: this must be from 0 to 1
  ret void
}

; === a whole number of registers
define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 32)
  ret void
}

; === an odd number of registers
define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 33)
;                                                          ^^ error[invalid-intrinsic]: the number of registers must be a multiple of 8
  ret void
}

; === an immediate outside the table's range
define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 8)
;                                                          ^ error[invalid-intrinsic]: this must be from 24 to 256
  ret void
}

; === an immediate outside the call's own range
define void @f() {
  call void @llvm.ubsantrap(i8 range(i8 0, 4) 4)
;                                             ^ error[invalid-intrinsic]: this must be from 0 to 3
  ret void
}

; === an immediate within a range that wraps
define void @f() {
  call void @llvm.ubsantrap(i8 range(i8 -2, 2) 255)
  ret void
}

; === a target's immediate that is computed
define void @f(i32 %n) {
  call void @llvm.amdgcn.s.sleep(i32 %n)
;                                    ^^ error[invalid-intrinsic]: this argument of `@llvm.amdgcn.s.sleep` must be a literal
  ret void
}

; === an address for an immediate
define void @f() {
  call void @llvm.amdgcn.s.sleep(i32 ptrtoint (ptr @f to i32))
;                                    ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this argument of `@llvm.amdgcn.s.sleep` must be a literal
  ret void
}

; === immarg on another argument
define void @f() {
  %r = call i32 @llvm.ctpop.i32(i32 immarg 1)
;                                   ^^^^^^ error[invalid-intrinsic]: this parameter of `@llvm.ctpop.i32` is no `immarg`
; | fix: Remove `immarg`
; |   -   %r = call i32 @llvm.ctpop.i32(i32 immarg 1)
; |   +   %r = call i32 @llvm.ctpop.i32(i32 1)
  ret void
}

; === immarg on a variable argument
define void @f() {
  call void (...) @llvm.fake.use(i32 immarg 1)
  ret void
}

; === a chain that ends its shader
define amdgpu_cs void @f(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0)
  unreachable
}

; === a chain from a plain function
define void @f(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0)
;                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the function that calls this must be one of amdgpu_cs, amdgpu_cs_chain, amdgpu_cs_chain_preserve, amdgpu_es, amdgpu_gs, amdgpu_hs, amdgpu_ls, amdgpu_vs
  unreachable
}

; === a chain without scalar registers
define amdgpu_cs void @f(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 0, i32 0, i32 0)
;                                                                                                  ^^^^^ error[invalid-intrinsic]: the arguments for scalar registers need `inreg`
; | fix: Add `inreg`
; |   -   call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 0, i32 0, i32 0)
; |   +   call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0)
  unreachable
}

; === a chain without vector registers
define amdgpu_cs void @f(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 inreg 0, i32 0)
;                                                                                                                   ^^^^^ error[invalid-intrinsic]: `i32` goes into vector registers, so it cannot be `inreg`
; | fix: Remove `inreg`
; |   -   call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 inreg 0, i32 0)
; |   +   call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0)
  unreachable
}

; === a chain that returns
define amdgpu_cs void @f(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0)
;                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this never returns, so `unreachable` must follow it
  ret void
}

; === parameters in the right registers
define amdgpu_cs_chain void @f(i32 inreg %count, i32 %lanes) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %count, i32 0)
  %r = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 0, i32 %lanes)
  ret void
}

; === inactive lanes from a scalar register
define amdgpu_cs_chain void @f(i32 inreg %lanes) {
  %r = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 0, i32 %lanes)
;                                                                  ^^^^^^ error[invalid-intrinsic]: this must be a parameter of the function, without `inreg`
  ret void
}

; === a count of lanes from a vector register
define void @f(i32 %count) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %count, i32 0)
;                                                 ^^^^^^ error[invalid-intrinsic]: this must be an `inreg` parameter of the function
  ret void
}

; === a call of a whole wave
declare amdgpu_gfx_whole_wave void @wave(i1, i32 inreg)
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave, i32 inreg 1)
  ret void
}

; === a whole wave through a pointer
define void @f(ptr %p) {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr %p)
;                                                                 ^^ error[invalid-intrinsic]: this must be a function, given by its name
  ret void
}

; === a whole wave of a plain function
declare void @wave(i1)
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave)
;                                                                 ^^^^^ error[invalid-intrinsic]: `@wave` must be an `amdgpu_gfx_whole_wave` function
  ret void
}

; === a whole wave without an argument
declare amdgpu_gfx_whole_wave void @wave(i1, i32)
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave)
;                                                                 ^^^^^ error[invalid-intrinsic]: after its `i1`, `@wave` takes 1 more, which must follow it here
  ret void
}

; === a whole wave with an argument in another register
declare amdgpu_gfx_whole_wave void @wave(i1, i32 inreg)
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave, i32 1)
;                                                                        ^^^^^ error[invalid-intrinsic]: `@wave` takes `i32 inreg` here
  ret void
}

; === a whole wave that is not told its lanes
declare amdgpu_gfx_whole_wave void @wave(i32)
;                                        ^^^ error[invalid-global]: `amdgpu_gfx_whole_wave` needs an `i1` as first parameter, for the active lanes
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave)
  ret void
}

; === a prefetch of constants
define void @f(ptr addrspace(4) %p) {
  call void @llvm.amdgcn.s.prefetch.data.p4(ptr addrspace(4) %p, i32 0)
  ret void
}

; === a prefetch of local memory
define void @f(ptr addrspace(3) %p) {
  call void @llvm.amdgcn.s.prefetch.data.p3(ptr addrspace(3) %p, i32 0)
;                                           ^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: only global or constant memory can be prefetched
  ret void
}

; === matrices that hold their formats
define void @f(<8 x i32> %a, <4 x i32> %b, <4 x float> %c) {
  %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v4i32(<8 x i32> %a, <4 x i32> %b, <4 x float> %c, i32 0, i32 4, i32 0, i32 0, i32 0, i32 0)
  ret void
}

; === a matrix too small for its format
define void @f(<8 x i32> %a, <4 x i32> %b, <4 x float> %c) {
  %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v4i32(<8 x i32> %a, <4 x i32> %b, <4 x float> %c, i32 0, i32 2, i32 0, i32 0, i32 0, i32 0)
;                                                                                              ^^^^^^^^^ error[invalid-intrinsic]: in its format, this matrix takes 6 `i32`s
  ret void
}

; === a matrix of no size that a format has
define void @f(<16 x i32> %a, <4 x i32> %b, <8 x float> %c) {
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v4i32(i32 0, <16 x i32> %a, i32 4, <4 x i32> %b, i16 0, <8 x float> %c)
;                                                                                                              ^^^^^^^^^ error[invalid-intrinsic]: this must be a vector of 8, 12 or 16 `i32`s
  ret void
}

; === a cooperative load
define void @f(ptr %p) {
  %r = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr %p, i32 0, metadata !{!"agent"})
  ret void
}

; === a cooperative load from local memory
define void @f(ptr addrspace(3) %p) {
  %r = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p3(ptr addrspace(3) %p, i32 0, metadata !{!"agent"})
;                                                             ^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this must point into address space 0 or 1
  ret void
}

; === a cooperative load without a scope
define void @f(ptr %p) {
  %r = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr %p, i32 0, metadata !{})
;                                                                                     ^^^ error[invalid-intrinsic]: a scope is a node that holds one string
  ret void
}

; === a kill that branches
declare void @llvm.amdgcn.kill(i1)
define void @f(i1 %c) {
  callbr void @llvm.amdgcn.kill(i1 %c) to label %next [label %dead]
dead:
  unreachable
next:
  ret void
}

; === a kill with nowhere to go
declare void @llvm.amdgcn.kill(i1)
define void @f(i1 %c) {
  callbr void @llvm.amdgcn.kill(i1 %c) to label %next []
;             ^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.amdgcn.kill` has exactly one indirect destination
next:
  ret void
}

; === a kill that goes on
declare void @llvm.amdgcn.kill(i1)
define void @f(i1 %c) {
  callbr void @llvm.amdgcn.kill(i1 %c) to label %next [label %dead]
;                                                            ^^^^^ error[invalid-intrinsic]: this block must start with `unreachable`
dead:
  ret void
next:
  ret void
}

; === a kill with a bundle
declare void @llvm.amdgcn.kill(i1)
define void @f(i1 %c) {
  callbr void @llvm.amdgcn.kill(i1 %c) [ "mine"() ] to label %next [label %dead]
;                                        ^^^^^^^^ error[invalid-intrinsic]: a `callbr` of an intrinsic takes no bundle
dead:
  unreachable
next:
  ret void
}
