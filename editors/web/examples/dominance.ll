; LLVM says only "Instruction does not
; dominate all uses!". Every path to a use
; must pass the definition. The path that does
; not is red in the graph.

define i32 @magnitude(i32 %n) {
entry:
  %negative = icmp slt i32 %n, 0
  br i1 %negative, label %flip, label %join
flip:
  %flipped = sub i32 0, %n
  br label %join
join:
  ret i32 %flipped
}
