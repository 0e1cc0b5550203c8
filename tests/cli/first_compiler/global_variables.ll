; Every variable is written with `%`, whether it is global or not.
; prints: 11
%total = global i32 5
@step = global i32
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define void %add_step() {
  %t0 = load i32, ptr %total
  %t1 = add i32 %t0, %step
  store i32 %t1, ptr %total
  ret void
}

define i32 @main() {
  store i32 %6, ptr %step
  call void %add_step()
  %t2 = load i32, ptr %total
  %t3 = call i32 (ptr, ...) %printf(ptr %fmt, i32 %t2)
  ret i32 0
}
