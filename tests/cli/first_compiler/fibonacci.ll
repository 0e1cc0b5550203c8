; The names of temporaries are made without their sigil.
; prints: 55
@fmt = constant [4 x i8] c"%d\n\00"
declare i32 @printf(i8*, ...)

define i32 @fib(i32 n) {
entry:
  t1 = icmp lt i32 n, 2
  br i1 t1, label L1, label L2
L1:
  ret i32 n
L2:
  t2 = sub i32 n, 1
  t3 = call i32 fib(i32 t2)
  t4 = sub i32 n, 2
  t5 = call i32 fib(i32 t4)
  t6 = add i32 t3, t5
  ret i32 t6
}

define i32 @main() {
entry:
  t7 = call i32 fib(i32 10)
  t8 = getelementptr [4 x i8], [4 x i8]* fmt, i32 0, i32 0
  t9 = call i32 (i8*, ...) printf(i8* t8, i32 t7)
  ret i32 0
}
