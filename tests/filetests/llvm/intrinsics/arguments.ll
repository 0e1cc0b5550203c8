; The values that particular intrinsics accept.

; === scalar arguments within their bounds
define void @f(ptr %p, i32 %n, float %x, double %d) {
  %swapped = call i32 @llvm.bswap.i32(i32 %n)
  %order = call i2 @llvm.scmp.i2.i32(i32 %n, i32 0)
  call void @llvm.prefetch.p0(ptr %p, i32 1, i32 3, i32 1)
  %class = call i1 @llvm.is.fpclass.f32(float %x, i32 1023)
  %fixed = call i32 @llvm.smul.fix.i32(i32 %n, i32 %n, i32 31)
  %short = call float @llvm.fptrunc.round.f32.f64(double %d, metadata !"round.upward")
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret void
}

; === vector arguments within their bounds
define void @f(<4 x i32> %v, <4 x i1> %k) {
  %half = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 2)
  %whole = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %v, <2 x i32> %half, i64 0)
  %steps = call <4 x i8> @llvm.stepvector.v4i8()
  %turned = call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %v, i32 2, i32 2)
  %square = call <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32> %v, <4 x i32> %v, i32 2, i32 2, i32 2)
  %less = call <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32> %v, <4 x i32> %v, metadata !"slt", <4 x i1> %k, i32 4)
  ret void
}

; === fewer lanes in the result
define void @f(<4 x i32> %v) {
  %r = call <2 x i32> @llvm.scmp.v2i32.v4i32(<4 x i32> %v, <4 x i32> %v)
;                                            ^^^^^^^^^ error[invalid-intrinsic]: this must have as many lanes as the result, `<2 x i32>`
  ret void
}

; === a byte swap of one byte
define void @f(i8 %b) {
  %r = call i8 @llvm.bswap.i8(i8 %b)
;                             ^^ error[invalid-intrinsic]: `@llvm.bswap` needs an even number of bytes
  ret void
}

; === a three-way comparison in one bit
define void @f(i32 %n) {
  %r = call i1 @llvm.ucmp.i1.i32(i32 %n, i32 0)
;              ^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the result needs two bits to hold -1, 0 and 1
  ret void
}

; === a prefetch with a locality of four
define void @f(ptr %p) {
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 4, i32 1)
;                                                ^ error[invalid-intrinsic]: this must be from 0 to 3
  ret void
}

; === a class of floats that does not exist
define void @f(float %x) {
  %r = call i1 @llvm.is.fpclass.f32(float %x, i32 1024)
;                                                 ^^^^ error[invalid-intrinsic]: this must be from 0 to 1023
  ret void
}

; === a vector length with a factor of zero
define void @f(i32 %n) {
  %r = call i32 @llvm.experimental.get.vector.length.i32(i32 %n, i32 0, i1 true)
;                                                                    ^ error[invalid-intrinsic]: this must be from 1 to 2147483647
  ret void
}

; === a signed scale as wide as its type
define void @f(i32 %n) {
  %r = call i32 @llvm.smul.fix.i32(i32 %n, i32 %n, i32 32)
;                                                      ^^ error[invalid-intrinsic]: this must be from 0 to 31
  ret void
}

; === a truncation that rounds dynamically
define void @f(double %d) {
  %r = call float @llvm.fptrunc.round.f32.f64(double %d, metadata !"round.dynamic")
;                                                                 ^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this must be a string with one of round.tonearest, round.downward, round.upward, round.towardzero, round.tonearestaway
  ret void
}

; === a float predicate for integers
define void @f(<4 x i32> %v, <4 x i1> %k) {
  %r = call <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32> %v, <4 x i32> %v, metadata !"olt", <4 x i1> %k, i32 4)
;                                                                             ^^^^^^ error[invalid-intrinsic]: this must be a string with one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge
; | fix: Replace with `!"slt"`
; |   -   %r = call <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32> %v, <4 x i32> %v, metadata !"olt", <4 x i1> %k, i32 4)
; |   +   %r = call <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32> %v, <4 x i32> %v, metadata !"slt", <4 x i1> %k, i32 4)
  ret void
}

; === an integer predicate for floats
define void @f(<4 x i1> %k, <4 x float> %xs) {
  %r = call <4 x i1> @llvm.vp.fcmp.v4f32(<4 x float> %xs, <4 x float> %xs, metadata !"slt", <4 x i1> %k, i32 4)
;                                                                                   ^^^^^^ error[invalid-intrinsic]: this must be a string with one of oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno
; | fix: Replace with `!"olt"`
; |   -   %r = call <4 x i1> @llvm.vp.fcmp.v4f32(<4 x float> %xs, <4 x float> %xs, metadata !"slt", <4 x i1> %k, i32 4)
; |   +   %r = call <4 x i1> @llvm.vp.fcmp.v4f32(<4 x float> %xs, <4 x float> %xs, metadata !"olt", <4 x i1> %k, i32 4)
  ret void
}

; === an unknown exception behaviour
define void @f(float %x) {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"strict")
;                                                                                                                 ^^^^^^^^^ error[invalid-intrinsic]: this must be a string with one of fpexcept.ignore, fpexcept.maytrap, fpexcept.strict
  ret void
}

; === a pattern without a size
define void @f(ptr %p) {
  call void @llvm.experimental.memset.pattern.p0.tmine.i64(ptr %p, target("mine") poison, i64 1, i1 false)
;                                                                  ^^^^^^^^^^^^^^ error[invalid-intrinsic]: a pattern needs a size
  ret void
}

; === a part with other elements
define void @f(<4 x i32> %v) {
  %r = call <2 x i8> @llvm.vector.extract.v2i8.v4i32(<4 x i32> %v, i64 0)
;                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: `<2 x i8>` cannot be a part of `<4 x i32>`
  ret void
}

; === a part at an odd index
define void @f(<4 x i32> %v) {
  %r = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 1)
;                                                                        ^ error[invalid-intrinsic]: this index must be a multiple of 2
  ret void
}

; === a part past the end
define void @f(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %v, <2 x i32> poison, i64 4)
;                                                                                         ^ error[invalid-intrinsic]: from this index, `<2 x i32>` runs past the end of `<4 x i32>`
  ret void
}

; === steps of one bit
define void @f() {
  %r = call <4 x i1> @llvm.stepvector.v4i1()
;                    ^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the steps are integers of at least 8 bits
  ret void
}

; === an integer reduction of floats
define void @f(<4 x float> %xs) {
  %r = call float @llvm.vector.reduce.add.v4f32(<4 x float> %xs)
;                                               ^^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.vector.reduce.add` does not work on `float`
  ret void
}

; === atomic elements of three bytes
define void @f(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 %p, i8 0, i32 12, i32 3)
;                                                                                          ^ error[invalid-intrinsic]: this must be a literal power of two
  ret void
}

; === a matrix with too many cells
define void @f(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %v, i32 2, i32 3)
;                                                                    ^^^^^^^^ error[invalid-intrinsic]: so many rows and columns do not make `<4 x i32>`
  ret void
}

; === a stored matrix with too few cells
define void @f(ptr %p, <4 x i32> %v) {
  call void @llvm.matrix.column.major.store.v4i32.i64(<4 x i32> %v, ptr %p, i64 2, i1 false, i32 1, i32 2)
;                                                                                                ^^^^^^^^ error[invalid-intrinsic]: so many rows and columns do not make `<4 x i32>`
  ret void
}

; === the older masked load
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <4 x i1>, <4 x i32>)
define void @f(ptr %p, <4 x i32> %v, <4 x i1> %k) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> %k, <4 x i32> %v)
  ret void
}

; === the older masked load with a short mask
; release: 19
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <2 x i1>, <4 x i32>)
;                                                      ^^^^^^^^ error[invalid-intrinsic]: `@llvm.masked.load.v4i32.p0` takes `<4 x i1>` here, not `<2 x i1>`: its type is `<4 x i32> (ptr, i32, <4 x i1>, <4 x i32>)`
; | fix: Change type of `@llvm.masked.load.v4i32.p0` to `<4 x i32> (ptr, i32, <4 x i1>, <4 x i32>)`
; |   - declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <2 x i1>, <4 x i32>)
; |   + declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <4 x i1>, <4 x i32>)
; |     define void @f(ptr %p, <4 x i32> %v) {
; |   -   %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <2 x i1> poison, <4 x i32> %v)
; |   +   %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> poison, <4 x i32> %v)
define void @f(ptr %p, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <2 x i1> poison, <4 x i32> %v)
  ret void
}

; === the older masked store aligned to three
; release: 19
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr, i32, <4 x i1>)
define void @f(ptr %p, <4 x i32> %v, <4 x i1> %k) {
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 3, <4 x i1> %k)
;                                                                 ^ error[invalid-intrinsic]: this must be a literal power of two
  ret void
}

; === a splice past the end
declare <4 x i32> @llvm.vector.splice.v4i32(<4 x i32>, <4 x i32>, i32)
define void @f(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 5)
;                                                                               ^ error[invalid-intrinsic]: this offset lies outside `<4 x i32>`: use -4 to 3
  ret void
}

; === a splice within its vectors
declare <4 x i32> @llvm.vector.splice.v4i32(<4 x i32>, <4 x i32>, i32)
define void @f(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 -4)
  ret void
}

; === a node as a rounding mode
define void @f(float %x) {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !{}, metadata !"fpexcept.strict")
;                                                                                      ^^^ error[invalid-intrinsic]: this must be a string with one of round.dynamic, round.tonearest, round.downward, round.upward, round.towardzero, round.tonearestaway
  ret void
}
