; 1 + 2 + ... + n. A phi needs a value for
; each edge into its block, and the first one
; lacks the edge from %latch.

define i32 @sum(i32 %n) {
entry:
  br label %loop
loop:
  %total = phi i32 [ 0, %entry ]
  %i = phi i32 [ 1, %entry ], [ %step, %latch ]
  %more = icmp sle i32 %i, %n
  br i1 %more, label %latch, label %done
latch:
  %next = add i32 %total, %i
  %step = add i32 %i, 1
  br label %loop
done:
  ret i32 %total
}
