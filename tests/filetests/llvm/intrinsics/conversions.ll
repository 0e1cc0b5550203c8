; The intrinsics that convert each lane, as a cast does.

; === conversions that fit
define void @f(<2 x i8> %v, <2 x i1> %m, <2 x double> %d) {
  %a = call <2 x i32> @llvm.vp.zext.v2i32.v2i8(<2 x i8> %v, <2 x i1> %m, i32 2)
  %b = call <2 x float> @llvm.experimental.constrained.fptrunc.v2f32.v2f64(<2 x double> %d, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %c = call <2 x i64> @llvm.lround.v2i64.v2f64(<2 x double> %d)
  ret void
}

; === a truncation that widens
define void @f(<2 x i8> %v, <2 x i1> %m) {
  %r = call <2 x i32> @llvm.vp.trunc.v2i32.v2i8(<2 x i8> %v, <2 x i1> %m, i32 2)
;                                               ^^^^^^^^ error[invalid-intrinsic]: this must be wider than the result, `<2 x i32>`
  ret void
}

; === an extension that keeps the width
define void @f(double %d) {
  %r = call double @llvm.experimental.constrained.fpext.f64.f64(double %d, metadata !"fpexcept.strict")
;                                                               ^^^^^^ error[invalid-intrinsic]: this must be narrower than the result, `double`
  ret void
}

; === a conversion from the wrong kind
define void @f(<2 x i8> %v, <2 x i1> %m) {
  %r = call <2 x i32> @llvm.vp.fptosi.v2i32.v2i8(<2 x i8> %v, <2 x i1> %m, i32 2)
;                                                ^^^^^^^^ error[invalid-intrinsic]: `@llvm.vp.fptosi` converts floating-point numbers to integers
  ret void
}

; === a scalar from a vector
define void @f(<2 x i32> %v) {
  %r = call float @llvm.experimental.constrained.sitofp.f32.v2i32(<2 x i32> %v, metadata !"round.dynamic", metadata !"fpexcept.strict")
;                                                                 ^^^^^^^^^ error[invalid-intrinsic]: this must have as many lanes as the result, `float`
  ret void
}

; === constrained rounding of a vector
define void @f(<2 x float> %v) {
  %r = call <2 x i32> @llvm.experimental.constrained.lround.v2i32.v2f32(<2 x float> %v, metadata !"fpexcept.strict")
;                                                                       ^^^^^^^^^^^ error[invalid-intrinsic]: in LLVM 22, `@llvm.experimental.constrained.lround` takes no vectors
  ret void
}

; === a misspelt rounding mode
define void @f(double %d) {
  %r = call float @llvm.fptrunc.round.f32.f64(double %d, metadata !"round.upwards")
;                                                                 ^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this must be a string with one of round.tonearest, round.downward, round.upward, round.towardzero, round.tonearestaway
; | fix: Replace with `!"round.upward"`
; |   -   %r = call float @llvm.fptrunc.round.f32.f64(double %d, metadata !"round.upwards")
; |   +   %r = call float @llvm.fptrunc.round.f32.f64(double %d, metadata !"round.upward")
  ret void
}
