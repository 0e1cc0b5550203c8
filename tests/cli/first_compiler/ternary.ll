; A phi is written from memory.
; prints: 5
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @abs_of(i32 %n) {
entry:
  %less = icmp < i32 %n, 0
  br i1 %less, label %flip, label %merge
flip:
  %minus = neg i32 %n
  br label %merge
merge:
  %r = phi i32 [i32 %minus, label %flip] [i32 %n, label %entry]
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @abs_of(i32 -5)
  %n = call i32 (ptr, ...) @printf(ptr @fmt, i32 %r)
  ret i32 0
}
