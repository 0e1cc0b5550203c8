; Written as if LLVM had variables. In SSA
; each name has one definition, and a phi
; merges the values where paths meet.

declare void @tick(i32)

define void @countdown(i32 %seconds) {
entry:
  %left = mul i32 %seconds, 10
  br label %loop
loop:
  call void @tick(i32 %left)
  %left = sub i32 %left, 1
  %more = icmp sgt i32 %left, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}
