; prints: 40 1 7 2.5 12 -3
; exits with: 13
@format = private constant [23 x i8] c"%ld %d %d %.1f %d %ld\0A\00"
@a = global i32 1
@b = global i32 2
@mask = global i32 or (i32 shl (i32 1, i32 3), i32 zext (i8 4 to i32))
@table = global { double, i64 } { double fadd (double sitofp (i32 2 to double), double 5.0e-01), i64 sext (i8 sdiv (i8 -7, i8 2) to i64) }
@chosen = global i32* select (i1 icmp slt (i32 -1, i32 0), i32* @a, i32* @b)

declare i32 @printf(i8*, ...)

define i32 @main() {
  %1 = add i64 mul (i64 ptrtoint (i32* getelementptr (i32, i32* null, i32 1) to i64), i64 10), 0
  switch i32 3, label %2 [
    i32 and (i32 7, i32 3), label %3
    i32 4, label %3
  ]

2:
  br label %3

3:
  %4 = phi i32 [ zext (i1 icmp ne (i32* @a, i32* @b) to i32), %0 ], [ zext (i1 icmp ne (i32* @a, i32* @b) to i32), %0 ], [ 0, %2 ]
  %5 = extractvalue { i32, i1 } { i32 add (i32 6, i32 zext (i1 icmp ne (i32* @a, i32* null) to i32)), i1 false }, 0
  %6 = load double, double* getelementptr ({ double, i64 }, { double, i64 }* @table, i32 0, i32 0)
  %7 = load i32, i32* @mask
  %8 = load i64, i64* getelementptr ({ double, i64 }, { double, i64 }* @table, i32 0, i32 1)
  %9 = call i32 (i8*, ...) @printf(i8* getelementptr ([23 x i8], [23 x i8]* @format, i32 0, i32 0), i64 %1, i32 %4, i32 %5, double %6, i32 %7, i64 %8)
  %10 = load i32*, i32** @chosen
  %11 = load i32, i32* %10
  %12 = add i32 %11, extractvalue ({ i32, i32 } { i32 0, i32 12 }, 1)
  ret i32 %12
}
