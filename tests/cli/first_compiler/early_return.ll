; Each arm ends with a branch, even after a `return`, and the block after them is empty.
; prints: 9
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @max(i32 %a, i32 %b) {
entry:
  %1 = icmp sgt i32 %a, i32 %b
  br i1 %1, label %then, label %else
then:
  ret %a
  br label %end
else:
  ret %b
  br label %end
end:
}

define i32 @main() {
entry:
  %2 = call i32 @max(i32 4, i32 9)
  call i32 (ptr, ...) @printf(ptr @fmt, i32 %2)
  ret i32 0
}
