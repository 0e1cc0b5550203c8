; Labels are defined as they are used, and operators keep the names that they have in the source.
; prints: 6
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
%entry:
  %a = alloca i32
  %b = alloca i32
  store i32 54, ptr %a
  store i32 24, ptr %b
  br %loop
%loop:
  %0 = load i32, ptr %b
  %1 = icmp neq i32 %0, 0
  br i1 %1, %body, %done
%body:
  %2 = load i32, ptr %a
  %3 = mod i32 %2, %0
  store i32 %0, ptr %a
  store i32 %3, ptr %b
  br %loop
%done:
  %4 = call i32 (ptr, ...) @printf(ptr @fmt, i32 %a)
  ret i32 0
}
