; The statements are those of a textbook's three-address code.
; prints: 15
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  // sum = 0; i = 1
  %sum = 0
  %i = 1
  goto top
top:
  %more = %i <= 5
  br %more, body, done
body:
  %sum = %sum + %i
  %i = %i + 1
  goto top
done:
  call @printf(@fmt, %sum)
  ret 0
}
