; The address of a field is computed in one arm, and used in the other too.
;
;   phiscope check examples/broken/pair.ll

define void @set_first(ptr %pair, i1 %clear, i32 %n) {
entry:
  br i1 %clear, label %left, label %right

left:
  %field = getelementptr { i32, i32 }, ptr %pair, i32 0, i32 0
  store i32 0, ptr %field
  ret void
right:
  store i32 %n, ptr %field
  ret void
}
