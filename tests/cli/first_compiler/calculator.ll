; Each literal is assigned to a numbered temporary.
; prints: 14
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %1 = i32 2
  %2 = i32 3
  %3 = i32 4
  %4 = mul i32 %2, %3
  %5 = add i32 %1, %4
  %6 = call i32 (ptr, ...) @printf(ptr @fmt, i32 %5)
  ret i32 0
}
