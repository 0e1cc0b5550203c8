; Two slips of a code generator, each with only one sensible repair: an instruction above a phi,
; and a phi that names the block where an arm began instead of the one where it ends.
;
;   phiscope check --diff examples/broken/clamp.ll

define i32 @clamp_and_scale(i32 %n, i32 %limit) {
entry:
  %over = icmp sgt i32 %n, %limit
  br i1 %over, label %cap, label %join
cap:
  br label %cap.end
cap.end:
  br label %join
join:
  %scale = shl i32 %limit, 1
  %clamped = phi i32 [ %n, %entry ], [ %limit, %cap ]
  %result = mul i32 %clamped, %scale
  ret i32 %result
}
