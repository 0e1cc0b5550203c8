; The tests of both editors run opt on this, and open the log.

define void @_Z4fillPiii(ptr %p, i32 %k, i32 %n) {
entry:
  %empty = icmp eq i32 %n, 0
  br i1 %empty, label %done, label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %0 = add i32 %k, 0
  %1 = mul i32 %k, 3
  %2 = getelementptr i32, ptr %p, i32 %i
  store volatile i32 %1, ptr %2
  %3 = xor i32 %i, 0
  store volatile i32 %i, ptr %2
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

define i32 @"$(eye) <b>b</b> **c** %{1+1}"(i32 %x) {
entry:
  %same = or i32 %x, 0
  ret i32 %same
}
