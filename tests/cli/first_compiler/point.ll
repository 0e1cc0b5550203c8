; A struct is declared and filled as in C.
; prints: 7
Point = type { int, int }
@origin = global %Point { 3, 4 }
declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  %p = alloca Point
  store %Point @origin, ptr %p
  %x = getelementptr %Point, ptr %p, 0, 0
  %y = getelementptr %Point, ptr %p, i32 0, i64 1
  %sum = add i32 %x, %y
  call i32 (ptr, ...) @printf(ptr c"%d\0A\00", i32 %sum)
  ret i32 0
}
