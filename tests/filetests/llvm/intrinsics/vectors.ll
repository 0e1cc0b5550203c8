; Vectors that must fit each other.

; === vectors that fit
define void @f(<4 x i32> %v, <8 x i8> %b, <8 x i1> %m) {
  %a = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 0, i32 3)
  %c = call <4 x i32> @llvm.vector.partial.reduce.add.v4i32.v8i8(<4 x i32> %v, <8 x i8> %b)
  %d = call <8 x i1> @llvm.experimental.vector.match.v8i8.v8i8(<8 x i8> %b, <8 x i8> %b, <8 x i1> %m)
  %e = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %v, <4 x i32> %v, i32 4)
  ret void
}

; === a mask of integers
define void @f() {
  %r = call <4 x i32> @llvm.get.active.lane.mask.v4i32.i32(i32 0, i32 3)
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the result must be a vector of `i1`
  ret void
}

; === a partial reduction with lanes left over
define void @f(<4 x i32> %v, <6 x i32> %w) {
  %r = call <4 x i32> @llvm.vector.partial.reduce.add.v4i32.v6i32(<4 x i32> %v, <6 x i32> %w)
;                                                                               ^^^^^^^^^ error[invalid-intrinsic]: the number of lanes must be a multiple of 4
  ret void
}

; === a match of floats
define void @f(<4 x float> %v, <4 x i1> %m) {
  %r = call <4 x i1> @llvm.experimental.vector.match.v4f32.v4f32(<4 x float> %v, <4 x float> %v, <4 x i1> %m)
;                                                                ^^^^^^^^^^^ error[invalid-intrinsic]: only integers can be matched
  ret void
}

; === a match against other integers
define void @f(<4 x i8> %v, <4 x i16> %w, <4 x i1> %m) {
  %r = call <4 x i1> @llvm.experimental.vector.match.v4i8.v4i16(<4 x i8> %v, <4 x i16> %w, <4 x i1> %m)
;                                                                            ^^^^^^^^^ error[invalid-intrinsic]: this must be a vector of `i8` with a fixed length
  ret void
}

; === a splice past the last lane
define void @f(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %v, <4 x i32> %v, i32 4)
;                                                                                    ^ error[invalid-intrinsic]: this offset lies outside `<4 x i32>`: use 0 to 3
  ret void
}

; === a scalable splice within the least scale
define void @f(<vscale x 2 x i8> %v) vscale_range(2,16) {
  %r = call <vscale x 2 x i8> @llvm.vector.splice.left.nxv2i8(<vscale x 2 x i8> %v, <vscale x 2 x i8> %v, i32 3)
  ret void
}

; === a scalable splice beyond it
define void @f(<vscale x 2 x i8> %v) vscale_range(2,16) {
  %r = call <vscale x 2 x i8> @llvm.vector.splice.left.nxv2i8(<vscale x 2 x i8> %v, <vscale x 2 x i8> %v, i32 4)
;                                                                                                             ^ error[invalid-intrinsic]: this offset lies outside `<vscale x 2 x i8>`: use 0 to 3
  ret void
}

; === a predicated splice before the first lane
define void @f(<2 x i8> %v, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.experimental.vp.splice.v2i8(<2 x i8> %v, <2 x i8> %v, i32 -3, <2 x i1> %m, i32 2, i32 2)
;                                                                                    ^^ error[invalid-intrinsic]: this offset lies outside `<2 x i8>`: use -2 to 1
  ret void
}

; === matrices that fit
define void @f(<6 x float> %a, ptr %p) {
  %r = call <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> %a, <6 x float> %a, i32 2, i32 3, i32 2)
  call void @llvm.matrix.column.major.store.v4f32.i64(<4 x float> %r, ptr %p, i64 2, i1 false, i32 2, i32 2)
  ret void
}

; === a factor of another shape
define void @f(<4 x float> %a, <6 x float> %b) {
  %r = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v6f32(<4 x float> %a, <6 x float> %b, i32 2, i32 2, i32 2)
;                                                                                                          ^^^^^^^^ error[invalid-intrinsic]: so many rows and columns do not make `<6 x float>`
  ret void
}

; === a factor of other numbers
define void @f(<4 x float> %a, <4 x i32> %b) {
  %r = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4i32(<4 x float> %a, <4 x i32> %b, i32 2, i32 2, i32 2)
;                                                                               ^^^^^^^^^ error[invalid-intrinsic]: this must be a matrix of `float`, as the result is
  ret void
}

; === a matrix of pointers
define void @f(<4 x ptr> %a) {
  %r = call <4 x ptr> @llvm.matrix.transpose.v4p0(<4 x ptr> %a, i32 2, i32 2)
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: a matrix holds numbers, which `<4 x ptr>` does not
  ret void
}

; === columns that overlap
define void @f(ptr %p) {
  %r = call <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr %p, i64 1, i1 false, i32 2, i32 2)
;                                                                            ^ error[invalid-intrinsic]: the stride must be at least 2, the number of rows
  ret void
}

; === a stride that is too wide
define void @f(ptr %p) {
  %r = call <4 x float> @llvm.matrix.column.major.load.v4f32.i128(ptr %p, i128 2, i1 false, i32 2, i32 2)
;                                                                         ^^^^ error[invalid-intrinsic]: a stride has at most 64 bits
  ret void
}
