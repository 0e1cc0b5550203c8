; A `store` is written like an assignment, and its left side is loaded first.
; prints: 42
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(i8*, ...)

define i32 @main() {
entry:
  %x = alloca i32
  store i32* %x, i32 40
  %t0 = load i32, i32* %x
  %t1 = load i32, i32* %x
  %t2 = add i32 %t1, 2
  store i32 %t2, i32* %t0
  %t3 = load i32, i32 %x
  %t4 = call i32 (i8*, ...) @printf(i8* @fmt, i32 %t3)
  ret i32 0
}
