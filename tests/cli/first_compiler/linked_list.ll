; Pointers are typed as in C, and null is a zero.
; prints: 2
%Node = type { i32, Node* }
@fmt = constant [4 x i8] c"%d\0A\00"
declare void* @malloc(size_t)
declare i32 @printf(char*, ...)

define %Node* @push(%Node* %rest) {
  %raw = call i8* @malloc(16)
  %node = cast i8* %raw to %Node*
  %next = getelementptr %Node, %Node* %node, i32 0, i32 1
  store %Node* %rest, %Node* %next
  ret %Node* %node
}

define i32 @length(%Node* %list) {
entry:
  %empty = icmp eq %Node* %list, 0
  br i1 %empty, label %none, label %some
none:
  ret i32 0
some:
  %next = getelementptr %Node, %Node* %list, i32 0, i32 1
  %rest = load %Node*, %next
  %n = call i32 @length(%rest)
  %r = add i32 %n, 1
  ret i32 %r
}

define i32 @main() {
  %one = call %Node* @push(%Node* NULL)
  %two = call %Node* @push(%one)
  %n = call i32 @length(%Node* %two)
  %f = getelementptr [4 x i8], [4 x i8]* @fmt, i32 0, i32 0
  %r = call i32 (i8*, ...) @printf(i8* %f, i32 %n)
  ret i32 0
}
