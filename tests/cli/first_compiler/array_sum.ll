; Elements and indices lack their types, and an element's address stands for the element.
; prints: 10
@data = global [4 x i32] [1, 2, 3, 4]
@fmt = constant [4 x i8] c"%d\0A"
declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  %i = alloca i32
  %sum = alloca i32
  store i32 0, %i
  store i32 0, %sum
  br label %cond
cond:
  %t0 = icmp slt i32 %i, 4
  br i1 %t0, label %body, label %end
body:
  %t1 = getelementptr [4 x i32], ptr @data, i32 0, i32 %i
  %t2 = add i32 %sum, %t1
  store i32 %t2, ptr %sum
  %t3 = add i32 %i, 1
  store i32 %t3, ptr %i
  br label %cond
end:
  %t4 = load i32, ptr %sum
  %t5 = call i32 (ptr, ...) @printf(ptr @fmt, i32 %t4)
  ret i32 0
}
