; === an address is never null
define i32 @f(ptr %p) {
  store i32 1, ptr None
;                  ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked an address
  %field = getelementptr i32, ptr %p, i32 1
  %v = load i32, ptr None
;                    ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked an address
; | fix: Replace with `%field`
; |   -   %v = load i32, ptr None
; |   +   %v = load i32, ptr %field
  ret i32 %v
}

; === several values in their order
define i32 @f(i32 %a, i32 %b) {
  %left = add i32 %a, 1
  %right = add i32 %b, 2
  %d = sub i32 None, None
;              ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a value
; | line 4, `None`: `None` is what Python prints for nothing: the code that wrote this line lacked a value
; | fix: Rewrite as `%d = sub i32 %left, %right`
; |   -   %d = sub i32 None, None
; |   +   %d = sub i32 %left, %right
  ret i32 %d
}
define i32 @g(i32 %d) {
  %x = add i32 %d, 1
  %y = add i32 %d, 2
  %r = call i32 @f(i32 %None, i32 %None)
;                      ^^^^^ error[undefined-value]: `None` is what Python prints for nothing: the code that wrote this line lacked a name
; | line 10, `%None`: also used here
; | fix: Replace each with a name that nothing else uses
; |   -   %r = call i32 @f(i32 %None, i32 %None)
; |   +   %r = call i32 @f(i32 %x, i32 %y)
  ret i32 %r
}
define i32 @h(i32 %r) {
  %z = add i32 %r, 1
  ret i32 (null)
;         ^^^^^^ error[syntax]: `(null)` is what C prints for nothing: the code that wrote this line lacked a value
; | fix: Replace with `%z`
; |   -   ret i32 (null)
; |   +   ret i32 %z
; | fix: Replace with `0`
; |   -   ret i32 (null)
; |   +   ret i32 0
}

; === too few values
define i32 @f(i32 %a) {
  %left = add i32 %a, 1
  %d = sub i32 None, None
;                    ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a value
; | line 3, `None`: `None` is what Python prints for nothing: the code that wrote this line lacked a value
  ret i32 %d
}

; === a block that nothing reaches
define void @f(i1 %c) {
entry:
  br i1 %c, label %one, label %None
;                             ^^^^^ error[undefined-label]: `None` is what Python prints for nothing: the code that wrote this line lacked a block
; | fix: Replace with `%other`
; |   -   br i1 %c, label %one, label %None
; |   +   br i1 %c, label %one, label %other
one:
  ret void
other:
  ret void
}
define void @g(i1 %c) {
entry:
  br i1 %c, label None, label None
;                 ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a block
; | line 11, `None`: `None` is what Python prints for nothing: the code that wrote this line lacked a block
; | fix: Rewrite as `br i1 %c, label %then, label %else`
; |   -   br i1 %c, label None, label None
; |   +   br i1 %c, label %then, label %else
then:
  ret void
else:
  ret void
}

; === the value of a phi's entry
define i32 @f(i32 %a) {
entry:
  %q = add i32 %a, 1
  br label %join
join:
  %m = phi i32 [ None, %entry ]
;                ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a value
; | fix: Replace with `%q`
; |   -   %m = phi i32 [ None, %entry ]
; |   +   %m = phi i32 [ %q, %entry ]
  ret i32 %m
}

; === the result of a call that has none
define void @f() {
  None = call void @f()
; ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a name
; | fix: Remove `None =`, since there is no result
; |   -   None = call void @f()
; |   +   call void @f()
  ret void
}

; === a value may be called None
define i32 @f() {
  %None = add i32 1, 2
  ret i32 %None
}
