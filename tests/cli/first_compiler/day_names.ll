; The cases of a `switch` are joined with commas, and strings are results.
; prints: Tuesday
declare i32 @puts(i8*)

define i8* @day(i32 %n) {
entry:
  switch i32 %n, label %other [
    1, label %one,
    2, label %two
  ]
one:
  ret i8* "Monday"
two:
  ret i8* "Tuesday"
other:
  ret i8* None
}

define i32 @main() {
  %name = call i8* @day(i32 2)
  call i32 @puts(i8* %name)
  ret i32 0
}
