; Valid IR to explore in an editor: hover over a label, a value or a phi.
;
;   phiscope cfg examples/gcd.ll --function gcd

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define i32 @gcd(i32 %m, i32 %n) {
entry:
  br label %loop

loop:
  ; A block's phis are read together, so %a takes the %b of the last round.
  %a = phi i32 [ %m, %entry ], [ %b, %step ]
  %b = phi i32 [ %n, %entry ], [ %rest, %step ]
  %finished = icmp eq i32 %b, 0
  br i1 %finished, label %done, label %step

step:
  %rest = urem i32 %a, %b
  br label %loop

done:
  ret i32 %a
}

define i32 @main() {
entry:
  %answer = call i32 @gcd(i32 84, i32 126)
  %printed = call i32 (ptr, ...) @printf(ptr @format, i32 %answer)
  ret i32 0
}
