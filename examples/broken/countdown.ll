; Written as if LLVM had variables: %left is assigned twice. The fix builds the phi.
;
;   phiscope check --diff --unsafe-fixes examples/broken/countdown.ll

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
