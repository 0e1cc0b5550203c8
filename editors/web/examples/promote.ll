; Nothing is wrong here. Front ends keep
; variables in memory, and leave the phis to
; mem2reg. To see what it does, put the cursor
; on an alloca, and choose Actions, then
; Promote.

define i32 @factorial(i32 %n) {
entry:
  %product = alloca i32
  %left = alloca i32
  store i32 1, ptr %product
  store i32 %n, ptr %left
  br label %loop
loop:
  %k = load i32, ptr %left
  %more = icmp sgt i32 %k, 1
  br i1 %more, label %body, label %done
body:
  %old = load i32, ptr %product
  %new = mul i32 %old, %k
  store i32 %new, ptr %product
  %less = sub i32 %k, 1
  store i32 %less, ptr %left
  br label %loop
done:
  %result = load i32, ptr %product
  ret i32 %result
}
