; A parameter is treated as a variable, and `printf` gets its format as a string.
; prints: 120
declare i32 @printf(ptr, ...)

define i32 @fact(i32 %n) {
entry:
  %r = alloca i32
  store i32 1, ptr %r
  br label %cond
cond:
  %t0 = load i32, ptr %n
  %t1 = icmp gt i32 %t0, 1
  br i1 %t1, label %body, label %end
body:
  %t2 = load i32, ptr %n
  %t3 = mul i32 %r, %t2
  store i32 %t3, ptr %r
  %t4 = sub i32 %t2, 1
  store i32 %t4, ptr %n
  br label %cond
end:
  ret i32 %r
}

define i32 @main() {
entry:
  %t0 = call i32 @fact(5)
  call i32 (ptr, ...) @printf(ptr "%d\n", i32 %t0)
  ret i32 0
}
