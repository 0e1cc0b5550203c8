; Integers and reals are mixed without conversions.
; prints: 3.5
@fmt = constant [6 x i8] c"%.1f\0A\00"
declare i32 @printf(ptr, ...)

define double @half(i32 %n) {
  %r = fdiv double %n, 2
  ret double %r
}

define i32 @main() {
  %n = alloca i32
  store i32 7.0, ptr %n
  %h = call double @half(i32 %n)
  %same = bitcast double %h to double
  %wide = fpext double %same to double
  call i32 (ptr, ...) @printf(ptr @fmt, double %wide)
  ret i32 0
}
