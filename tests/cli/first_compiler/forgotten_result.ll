; The code for a product does not return the name of its result, and that for a statement is printed.
; prints: 13
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {{
entry:
  %x = alloca i32
  %t0 = mul i32 3, 4
  %t1 = add i32 None, 1
  store i32 %t1, ptr %x
None
  %t2 = load None, ptr %x
  %t3 = call i32 (ptr, ...) @printf(ptr @fmt, i32 %t2, )
  ret i32 None
}}
