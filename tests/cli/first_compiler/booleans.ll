; Truth values are Python's, and a comparison is stored and tested as an integer.
; prints: yes
declare i32 @puts(ptr)

define i32 @main() {
entry:
  %flag = alloca i1
  %n = alloca i32
  store i1 False, ptr %flag
  %t0 = load i1, ptr %flag
  %t1 = not i1 %t0
  %t2 = and i1 %t1, True
  store i32 %t2, ptr %n
  %t3 = load i32, ptr %n
  br i1 %t3, label %then, label %else
then:
  call i32 @puts("yes")
  br label %end
else:
  call i32 @puts("no")
  br label %end
end:
  ret i32 0
}
