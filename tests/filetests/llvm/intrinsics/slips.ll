; === a wrong declaration is blamed, and not its right calls
; release: 14
declare void @llvm.lifetime.end.p0i8(i64, i8)
;                                         ^^ error[invalid-intrinsic]: `@llvm.lifetime.end.p0i8` takes `i8*` here, not `i8`: its type is `void (i64, i8*)`
; | fix: Change type of `@llvm.lifetime.end.p0i8` to `void (i64, i8*)`
; |   - declare void @llvm.lifetime.end.p0i8(i64, i8)
; |   + declare void @llvm.lifetime.end.p0i8(i64, i8*)
define void @f(i8* %p) {
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %p)
  ret void
}

; === the types show which argument is missing
declare void @llvm.memset.p0.i64(ptr, i64, i1)
;            ^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.memset.p0.i64` takes 4 arguments: its type is `void (ptr, i8, i64, i1)`
; | fix: Change type of `@llvm.memset.p0.i64` to `void (ptr, i8, i64, i1)`
; |   - declare void @llvm.memset.p0.i64(ptr, i64, i1)
; |   + declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
; |     define void @f(ptr %p, i64 %n) {
; |   -   call void @llvm.memset.p0.i64(ptr %p, i64 %n, i1 false)
; |   +   call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
define void @f(ptr %p, i64 %n) {
  call void @llvm.memset.p0.i64(ptr %p, i64 %n, i1 false)
  ret void
}

; === a near miss that is declared
declare i32 @llvm.nvvm.read.ptx.sreg.tidx()
;           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[invalid-intrinsic]: LLVM 22 has no intrinsic `@llvm.nvvm.read.ptx.sreg.tidx`, so nothing defines it
; | fix: Replace with `@llvm.nvvm.read.ptx.sreg.tid.x`
; |   - declare i32 @llvm.nvvm.read.ptx.sreg.tidx()
; |   + declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
; |     declare float @llvm.sqtr.f32(float)
; |     define i32 @f() {
; |   -   %r = call i32 @llvm.nvvm.read.ptx.sreg.tidx()
; |   +   %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare float @llvm.sqtr.f32(float)
;             ^^^^^^^^^^^^^^ warning[invalid-intrinsic]: LLVM 22 has no intrinsic `@llvm.sqtr.f32`, so nothing defines it
; | fix: Replace with `@llvm.sqrt.f32`
; |   - declare float @llvm.sqtr.f32(float)
; |   + declare float @llvm.sqrt.f32(float)
; |     define i32 @f() {
; |       %r = call i32 @llvm.nvvm.read.ptx.sreg.tidx()
; |   -   %s = call float @llvm.sqtr.f32(float 2.0)
; |   +   %s = call float @llvm.sqrt.f32(float 2.0)
define i32 @f() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tidx()
  %s = call float @llvm.sqtr.f32(float 2.0)
  ret i32 %r
}

; === a name that is like no intrinsic of its type
declare void @llvm.my.own()
declare void @llvm.sqtr.f32(ptr, ptr)
