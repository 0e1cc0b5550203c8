; Declarations of intrinsics, their old forms, and the signatures of other releases.

; === a target's intrinsics with the right types
declare <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8>, <32 x i8>)
define void @f(<32 x i8> %a, <4 x i16> %h, <vscale x 4 x i32> %s, <vscale x 16 x i8> %b) {
  %sums = call <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
  %wide = call <4 x i32> @llvm.aarch64.neon.smull.v4i32(<4 x i16> %h, <4 x i16> %h)
  %dot = call <vscale x 4 x i32> @llvm.aarch64.sve.sdot.nxv4i32(<vscale x 4 x i32> %s, <vscale x 16 x i8> %b, <vscale x 16 x i8> %b)
  ret void
}

; === a wrong result, in the declaration and its calls
declare <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8>, <32 x i8>) nounwind
;       ^^^^^^^^^ error[invalid-intrinsic]: `@llvm.x86.avx2.psad.bw` returns `<4 x i64>`, not `<32 x i8>`: its type is `<4 x i64> (<32 x i8>, <32 x i8>)`
; | fix: Change type of `@llvm.x86.avx2.psad.bw` to `<4 x i64> (<32 x i8>, <32 x i8>)`
; |   - declare <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8>, <32 x i8>) nounwind
; |   + declare <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8>, <32 x i8>)
; |     define void @f(<32 x i8> %a) {
; |   -   %sums = call <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
; |   +   %sums = call <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
; |   ...
; |   -   %sums = call <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
; |   +   %sums = call <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
define void @f(<32 x i8> %a) {
  %sums = call <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
  ret void
}
define void @g(<32 x i8> %a) {
  %sums = call <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %a)
  ret void
}

; === a wrong declaration that nothing calls
declare <32 x i8> @llvm.x86.avx2.psad.bw(<32 x i8>, <32 x i8>)

; === a declaration that lacks a parameter
declare i32 @llvm.abs.i32(i32)
;           ^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.abs.i32` takes 2 arguments: its type is `i32 (i32, i1)`
; | fix: Change type of `@llvm.abs.i32` to `i32 (i32, i1)`
; |   - declare i32 @llvm.abs.i32(i32)
; |   + declare i32 @llvm.abs.i32(i32, i1)
; |     define void @f(i32 %n) {
; |   -   %r = call i32 @llvm.abs.i32(i32 %n)
; |   +   %r = call i32 @llvm.abs.i32(i32 %n, i1 false)
define void @f(i32 %n) {
  %r = call i32 @llvm.abs.i32(i32 %n)
  ret void
}

; === the name says which type is meant
declare i32 @llvm.smax.i64(i64, i64)
;       ^^^ error[invalid-intrinsic]: `@llvm.smax.i64` returns `i64`, not `i32`: its type is `i64 (i64, i64)`
; | fix: Change type of `@llvm.smax.i64` to `i64 (i64, i64)`
; |   - declare i32 @llvm.smax.i64(i64, i64)
; |   + declare i64 @llvm.smax.i64(i64, i64)
; |     define void @f(i64 %n) {
; |   -   %r = call i32 @llvm.smax.i64(i64 %n, i64 0)
; |   +   %r = call i64 @llvm.smax.i64(i64 %n, i64 0)
define void @f(i64 %n) {
  %r = call i32 @llvm.smax.i64(i64 %n, i64 0)
  ret void
}

; === the name and the call agree against the declaration
declare float @llvm.sqrt.f64(float)
define void @f(double %x) {
  %r = call double @llvm.sqrt.f64(double %x)
;           ^^^^^^ error[invalid-intrinsic]: `@llvm.sqrt.f64` is declared as `float (float)`, but called as `double (double)`
; | line 1, `@llvm.sqrt.f64`: declared here
; | fix: Change type of `@llvm.sqrt.f64` to `double (double)`
; |   - declare float @llvm.sqrt.f64(float)
; |   + declare double @llvm.sqrt.f64(double)
  ret void
}

; === lanes that are not half as wide
define void @f(<4 x i8> %v) {
  %r = call <4 x i32> @llvm.aarch64.neon.smull.v4i32(<4 x i8> %v, <4 x i8> %v)
;                                                    ^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.aarch64.neon.smull.v4i32` takes `<4 x i16>` here, not `<4 x i8>`: its type is `<4 x i32> (<4 x i16>, <4 x i16>)`
  ret void
}

; === lanes of a scalar
define void @f(i32 %n) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.sdot.nxv4i32(<vscale x 4 x i32> poison, i32 %n, i32 %n)
;                                                                                        ^^^^^^ error[invalid-intrinsic]: `@llvm.aarch64.sve.sdot.nxv4i32` takes `<vscale x 16 x i8>` here, not `i32`: its type is `<vscale x 4 x i32> (<vscale x 4 x i32>, <vscale x 16 x i8>, <vscale x 16 x i8>)`
  ret void
}

; === a name that only looks like an intrinsic, called with another type
declare void @llvm.mine(i32)
define void @f() {
  call void @llvm.mine(i8 1)
;                      ^^^^ error[invalid-intrinsic]: `@llvm.mine` is declared as `void (i32)`, but called as `void (i8)`
; | line 1, `@llvm.mine`: declared here
; | fix: Change type to `i32`
; |   -   call void @llvm.mine(i8 1)
; |   +   call void @llvm.mine(i32 1)
  ret void
}

; === old forms that LLVM upgrades
declare <4 x i32> @llvm.x86.sse41.pmaxsd(<4 x i32>, <4 x i32>)
declare <4 x float> @llvm.x86.sse41.dpps(<4 x float>, <4 x float>, i32)
declare <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32>, <4 x i32>, <4 x i32>)
declare i64 @llvm.x86.rdtscp(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i32, i1)
define void @f(<4 x i32> %v, <4 x float> %x, ptr %p) {
  %a = call <4 x i32> @llvm.x86.sse41.pmaxsd(<4 x i32> %v, <4 x i32> %v)
  %b = call <4 x float> @llvm.x86.sse41.dpps(<4 x float> %x, <4 x float> %x, i32 7)
  %c = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %v, <4 x i32> %v, <4 x i32> %v)
  %d = call i64 @llvm.x86.rdtscp(ptr %p)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 8, i32 4, i1 false)
  ret void
}

; === an old form with a wrong type
declare void @llvm.memset.p0.i64(ptr, i32, i64, i32, i1)
;                                     ^^^ error[invalid-intrinsic]: `@llvm.memset.p0.i64` takes `i8` here, not `i32`
define void @f(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i32 0, i64 8, i32 4, i1 false)
  ret void
}

; === a signature that came later
; release: 16
define void @f() {
  call void @llvm.xray.customevent(ptr null, i64 1)
  ret void
}
declare void @llvm.xray.customevent(ptr, i64)
;                                        ^^^ error[wrong-release]: LLVM 16 cannot read this signature of `@llvm.xray.customevent`: it came with LLVM 17
; | fix: Change type of `@llvm.xray.customevent` to `void (ptr, i32)`
; |   -   call void @llvm.xray.customevent(ptr null, i64 1)
; |   +   call void @llvm.xray.customevent(ptr null, i32 1)
; |       ret void
; |     }
; |   - declare void @llvm.xray.customevent(ptr, i64)
; |   + declare void @llvm.xray.customevent(ptr, i32)

; === an immediate that a later release freed
; release: 16
declare void @llvm.memcpy.inline.p0.p0.i64(ptr, ptr, i64, i1)
define void @f(ptr %p, i64 %n) {
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %p, i64 %n, i1 false)
;                                                             ^^ error[invalid-intrinsic]: this argument of `@llvm.memcpy.inline.p0.p0.i64` must be a literal
  ret void
}

; === an intrinsic that a release does not know yet
; release: 14
declare i8 @llvm.exp10.i8(i8)
define void @f() {
  %r = call i8 @llvm.exp10.i8(i8 1)
  ret void
}

; === a typed pointer to something other than bytes
; release: 14
declare void @llvm.va_end(i32*)
;                         ^^^^ error[wrong-release]: LLVM 14 cannot read this signature of `@llvm.va_end`: it came with LLVM 19
; | fix: Change type of `@llvm.va_end` to `void (i8*)`
; |   - declare void @llvm.va_end(i32*)
; |   + declare void @llvm.va_end(i8*)
; |     define void @f() {
; |   -   call void @llvm.va_end(i32* null)
; |   +   call void @llvm.va_end(i8* null)
define void @f() {
  call void @llvm.va_end(i32* null)
  ret void
}

; === a misspelt intrinsic of a target
; release: 22
define void @f() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tdi.x()
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[undefined-global]: `@llvm.nvvm.read.ptx.sreg.tdi.x` is not declared, and LLVM 22 has no such intrinsic
; | fix: Replace with `@llvm.nvvm.read.ptx.sreg.tid.x`
; |   -   %r = call i32 @llvm.nvvm.read.ptx.sreg.tdi.x()
; |   +   %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret void
}

; === a misspelt intrinsic among retired ones
; release: 22
define void @f(<8 x i16> %v) {
  %old = call <8 x i16> @llvm.x86.sse2.pmaxs.w(<8 x i16> %v, <8 x i16> %v)
  %r = call <4 x i32> @llvm.x86.sse2.pmadd.dw(<8 x i16> %v, <8 x i16> %v)
;                     ^^^^^^^^^^^^^^^^^^^^^^^ error[undefined-global]: `@llvm.x86.sse2.pmadd.dw` is not declared, and LLVM 22 has no such intrinsic
; | fix: Replace with `@llvm.x86.sse2.pmadd.wd`
; |   -   %r = call <4 x i32> @llvm.x86.sse2.pmadd.dw(<8 x i16> %v, <8 x i16> %v)
; |   +   %r = call <4 x i32> @llvm.x86.sse2.pmadd.wd(<8 x i16> %v, <8 x i16> %v)
  ret void
}

; === an old name that is not declared, before LLVM upgraded those
; release: 19
define void @f() {
  %r = call i32 @llvm.flt.rounds()
;               ^^^^^^^^^^^^^^^^ error[undefined-global]: `@llvm.flt.rounds` is not declared, and LLVM 19 has no such intrinsic
  ret void
}

; === old masked forms that LLVM can hand on
define void @f(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.x86.avx512.mask.pternlog.d.128(<4 x i32> %v, <4 x i32> %v, <4 x i32> %v, i32 1, i8 -1)
  ret void
}

; === an old masked form on a vector that x86 lacks
declare <4 x i32> @llvm.x86.avx512.mask.vpermi2var.d.128(<4 x i32>, <4 x i24>, <4 x i32>, i8)
define void @f(<4 x i32> %v, <4 x i24> %w) {
  %r = call <4 x i32> @llvm.x86.avx512.mask.vpermi2var.d.128(<4 x i32> %v, <4 x i24> %w, <4 x i32> %v, i8 -1)
;                                                                          ^^^^^^^^^ error[invalid-intrinsic]: `@llvm.x86.avx512.mask.vpermi2var.d.128` takes a vector that fills one of x86's registers here, not `<4 x i24>`
  ret void
}

; === an old masked form with a computed immediate
define void @f(<4 x i32> %v, i32 %n) {
  %r = call <4 x i32> @llvm.x86.avx512.mask.pternlog.d.128(<4 x i32> %v, <4 x i32> %v, <4 x i32> %v, i32 %n, i8 -1)
;                                                                                                        ^^ error[invalid-intrinsic]: this argument of `@llvm.x86.avx512.mask.pternlog.d.128` must be a literal
  ret void
}

; === an old form's wide immediate is an immediate still
declare <4 x float> @llvm.x86.sse41.dpps(<4 x float>, <4 x float>, i32)
define void @f(<4 x float> %x, i32 %n) {
  %r = call <4 x float> @llvm.x86.sse41.dpps(<4 x float> %x, <4 x float> %x, i32 %n)
;                                                                                ^^ error[invalid-intrinsic]: this argument of `@llvm.x86.sse41.dpps` must be a literal
  ret void
}

; === a load of a tuple under its own name
declare { <vscale x 4 x i32>, <vscale x 4 x i32> } @llvm.aarch64.sve.ld2.sret.nxv4i32(<vscale x 4 x i1>, ptr)
define void @f(<vscale x 4 x i1> %m, ptr %p) {
  %r = call { <vscale x 4 x i32>, <vscale x 4 x i32> } @llvm.aarch64.sve.ld2.sret.nxv4i32(<vscale x 4 x i1> %m, ptr %p)
  ret void
}

; === a load of a tuple under the name of another
declare { <vscale x 4 x i32>, <vscale x 4 x i32> } @llvm.aarch64.sve.ld2.sret.nxv4f32(<vscale x 4 x i1>, ptr)
;                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: with these types, the name must be `@llvm.aarch64.sve.ld2.sret.nxv4i32`
define void @f(<vscale x 4 x i1> %m, ptr %p) {
  %r = call { <vscale x 4 x i32>, <vscale x 4 x i32> } @llvm.aarch64.sve.ld2.sret.nxv4f32(<vscale x 4 x i1> %m, ptr %p)
  ret void
}

; === old forms with their masks, carries and address spaces
declare ptr addrspace(3) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3), i32)
declare i32 @llvm.amdgcn.atomic.inc.i32.p0(ptr, i32, i32, i32, i1)
define void @f(<16 x i8> %v, i16 %mask, ptr %p, ptr addrspace(3) %shared) {
  %a = call <16 x i8> @llvm.x86.avx512.mask.padd.b.128(<16 x i8> %v, <16 x i8> %v, <16 x i8> %v, i16 %mask)
  %b = call i8 @llvm.x86.addcarry.u32(i8 0, i32 1, i32 2, ptr %p)
  %c = call ptr addrspace(3) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %shared, i32 0)
  %d = call i32 @llvm.amdgcn.atomic.inc.i32.p0(ptr %p, i32 1, i32 0, i32 0, i1 false)
  ret void
}

; === an old form with too short a mask
define void @f(<16 x i8> %v, i8 %mask) {
  %r = call <16 x i8> @llvm.x86.avx512.mask.padd.b.128(<16 x i8> %v, <16 x i8> %v, <16 x i8> %v, i8 %mask)
;                                                                                                ^^ error[invalid-intrinsic]: `@llvm.x86.avx512.mask.padd.b.128` takes `i16` here, not `i8`
  ret void
}

; === an old carry of another width than its name
define void @f(ptr %p) {
  %r = call i8 @llvm.x86.addcarry.u32(i8 0, i64 1, i64 2, ptr %p)
;                                           ^^^ error[invalid-intrinsic]: `@llvm.x86.addcarry.u32` takes `i32` here, not `i64`
  ret void
}

; === an old atomic of three bytes
define void @f(ptr %p) {
  %r = call i24 @llvm.amdgcn.atomic.inc.i24.p0(ptr %p, i24 1, i32 0, i32 0, i1 false)
;                                                      ^^^ error[invalid-intrinsic]: `@llvm.amdgcn.atomic.inc.i24.p0` takes a number of bytes that is a power of two here, not `i24`
  ret void
}

; === a vector of zeros for a declared immediate
declare void @llvm.mine(<2 x i32> immarg)
define void @f() {
  call void @llvm.mine(<2 x i32> zeroinitializer)
;                                ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this argument is `immarg`, so it must be a literal number
  ret void
}
