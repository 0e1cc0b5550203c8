; A block's phis take their values all at
; once, as control comes in. So nothing may
; stand above them.

define i32 @clamp_and_scale(i32 %n, i32 %limit) {
entry:
  %over = icmp sgt i32 %n, %limit
  br i1 %over, label %cap, label %join
cap:
  br label %join
join:
  %scale = shl i32 %limit, 1
  %clamped = phi i32 [ %n, %entry ], [ %limit, %cap ]
  %result = mul i32 %clamped, %scale
  ret i32 %result
}
