; Every call gets a name, and the end of `main` is left to itself.
; prints: hello
@text = constant [5 x i8] c"hello\00"
declare i32 @puts(ptr)

define None @greet() {
entry:
  %t0 = call i32 @puts(ptr @text)
  ret None
}

define i32 @main() {
entry:
  %t1 = call void @greet()
}
