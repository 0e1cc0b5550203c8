; === a global and a declaration inside a function
define i32 @main() {
  %slot = alloca { i32 }
  @s = constant [3 x i8] c"hi\00" ; greeting
; ^^ error[syntax]: a global cannot be defined inside a function
; | fix: Move it above the function
; |   + @s = constant [3 x i8] c"hi\00" ; greeting
; |     define i32 @main() {
; |       %slot = alloca { i32 }
; |   -   @s = constant [3 x i8] c"hi\00" ; greeting
  declare i32 @puts(ptr)
; ^^^^^^^ error[syntax]: a function cannot be declared inside a function
; | fix: Move it above the function
; |   + declare i32 @puts(ptr)
; |   ...
; |   -   declare i32 @puts(ptr)
  %1 = call i32 @puts(ptr @s)
  ret i32 %1
}

; === a type inside a function
define void @f() {
entry:
  %pair = type {
; ^^^^^ error[syntax]: a type cannot be defined inside a function
; | fix: Move it above the function
; |   + %pair = type {
; |   +   i32,
; |   +   i32
; |   + }
; |     define void @f() {
; |     entry:
; |   -   %pair = type {
; |   -     i32,
; |   -     i32
; |   -   }
    i32,
    i32
  }
  %p = alloca %pair
  ret void
}

; === a node at the end of a function
define void @f() {
  ret void, !note !0
!0 = !{}
;^ error[syntax]: a metadata node cannot be defined inside a function
; | fix: Move it above the function
; |   + !0 = !{}
; |     define void @f() {
; |       ret void, !note !0
; |   - !0 = !{}
}

; === a function inside a function
define i32 @outer() {
entry:
  define i32 @inner(i32 %n) {
; ^^^^^^ error[syntax]: a function cannot be defined inside a function
; | fix: Move it above the function
; |   + define i32 @inner(i32 %n) {
; |   + entry:
; |   +   ret i32 %n
; |   + }
; |     define i32 @outer() {
; |     entry:
; |   -   define i32 @inner(i32 %n) {
; |   -   entry:
; |   -     ret i32 %n
; |   -   }
  entry:
    ret i32 %n
  }
  %r = call i32 @inner(i32 1)
  ret i32 %r
}

; === a function that is only never closed
define void @f() {
  ret void
;     ^^^^ error[syntax]: this function is never closed: expected `}`
; | fix: Add the closing `}`
; |       ret void
; |   + }
@g = global { i8 } { i8 0 }
define void @h() {
  ret void
}

; === declared and then defined
declare i32 @f() ; ahead
@g = external global i32
%T = type opaque
define i32 @f() {
;          ^^ error[duplicate-definition]: `@f` is declared and then defined, but may be only one of the two
; | line 1, `@f`: remove this: a name may be used above its definition
; | fix: Remove the declaration
; |   - declare i32 @f() ; ahead
; |   +  ; ahead
  ret i32 0
}
@g = global i32 1
;^ error[duplicate-definition]: `@g` is declared and then defined, but may be only one of the two
; | line 2, `@g`: remove this: a name may be used above its definition
; | fix: Remove the declaration
; |   - @g = external global i32
%T = type { i32 }
;^ error[duplicate-definition]: `%T` is declared and then defined, but may be only one of the two
; | line 3, `%T`: remove this: a name may be used above its definition
; | fix: Remove the declaration
; |   - %T = type opaque

; === defined and then declared
@g = global i32 1
@g = external global i32
;^ error[duplicate-definition]: `@g` is defined twice
; | line 1, `@g`: first defined here
; | fix: Remove this declaration
; |   - @g = external global i32

; === a function and a variable are two things
declare i32 @f()
@f = global i32 1
;^ error[duplicate-definition]: `@f` is defined twice
; | line 1, `@f`: first defined here

; === the body of a loop with numbers for names
define void @f(ptr %i) {
  br label %1
1:
  %2 = load i32, ptr %i
  %3 = icmp slt i32 %2, 5
  br i1 %3, label %4, label %5
4:
  store i32 9, ptr %i
; ^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%4` ends without a terminator
; | line 9, `5:`: control does not fall through to the next block
; | fix: Add branch to `%1`
; |       store i32 9, ptr %i
; |   +   br label %1
; | fix: Add branch to `%5`
; |       store i32 9, ptr %i
; |   +   br label %5
; | fix: Add return
; |       store i32 9, ptr %i
; |   +   ret void
; | fix: Add unreachable
; |       store i32 9, ptr %i
; |   +   unreachable
5:
  ret void
}

; === the step of a for loop with two tests
define void @f(i1 %a, i1 %b) {
entry:
  br label %for.cond
for.cond:
  br i1 %a, label %land.rhs, label %land.end
land.rhs:
  br label %land.end
land.end:
  %both = phi i1 [ false, %for.cond ], [ %b, %land.rhs ]
  br i1 %both, label %for.body, label %for.end
for.body:
  br label %for.inc
for.inc:
;^^^^^^^ error[missing-terminator]: `%for.inc` is empty, but needs a terminator
; | line 14, `for.end:`: control does not fall through to the next block
; | fix: Add branch to `%for.cond`
; |     for.inc:
; |   +   br label %for.cond
; | fix: Add branch to `%for.end`
; |     for.inc:
; |   +   br label %for.end
; | fix: Add return
; |     for.inc:
; |   +   ret void
; | fix: Add unreachable
; |     for.inc:
; |   +   unreachable
for.end:
  ret void
}

; === the end of a body that stands below the loop's exit
define void @f(i1 %a, i1 %b) {
entry:
  br label %loop
loop:
  br i1 %a, label %body, label %after
body:
  br i1 %b, label %then, label %endif
after:
  ret void
then:
  br label %endif
endif:
;^^^^^ error[missing-terminator]: `%endif` is empty, but needs a terminator
; | fix: Add branch to `%loop`
; |     endif:
; |   +   br label %loop
; | fix: Add return
; |     endif:
; |   +   ret void
; | fix: Add unreachable
; |     endif:
; |   +   unreachable
}

; === an arm within a loop goes on to its join
define void @f(i1 %b) {
entry:
  br label %while.body
while.body:
  br i1 %b, label %if.then, label %if.end
if.then:
;^^^^^^^ error[missing-terminator]: `%if.then` is empty, but needs a terminator
; | line 7, `if.end:`: control does not fall through to the next block
; | fix: Add branch to `%if.end`
; |     if.then:
; |   +   br label %if.end
; | fix: Add branch to `%while.body`
; |     if.then:
; |   +   br label %while.body
; | fix: Add return
; |     if.then:
; |   +   ret void
; | fix: Add unreachable
; |     if.then:
; |   +   unreachable
if.end:
  br label %while.body
}

; === the test at the bottom of a loop
define void @f(i32 %n) {
entry:
  br label %do.body
do.body:
  br label %do.cond
do.cond:
  %again = icmp ne i32 %n, 0
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%do.cond` ends without a terminator
; | line 8, `do.end:`: control does not fall through to the next block
; | fix: Add branch on `%again` to `%do.body` or `%do.end`
; |       %again = icmp ne i32 %n, 0
; |   +   br i1 %again, label %do.body, label %do.end
; | fix: Add branch to `%do.end`
; |       %again = icmp ne i32 %n, 0
; |   +   br label %do.end
; | fix: Add return
; |       %again = icmp ne i32 %n, 0
; |   +   ret void
; | fix: Add unreachable
; |       %again = icmp ne i32 %n, 0
; |   +   unreachable
; | fix: Add branch to `%do.body`
; |       %again = icmp ne i32 %n, 0
; |   +   br label %do.body
do.end:
  ret void
}

; === the case, the entry and the value of a deleted block
define i32 @f(i32 %n) {
entry:
  switch i32 %n, label %done [ i32 1, label %case2 i32 2, label %case1 ]
;                                           ^^^^^^ error[undefined-label]: no block of this function is labelled `%case2`
; | line 7, `%case2`: also used here
; | fix: Remove the edge to `%case2`, and its incoming
; |   -   switch i32 %n, label %done [ i32 1, label %case2 i32 2, label %case1 ]
; |   +   switch i32 %n, label %done [ i32 2, label %case1 ]
; |   ...
; |   -   %r = phi i32 [ 0, %entry ], [ 1, %case1 ], [ %two, %case2 ]
; |   +   %r = phi i32 [ 0, %entry ], [ 1, %case1 ]
case1:
  br label %done
done:
  %r = phi i32 [ 0, %entry ], [ 1, %case1 ], [ %two, %case2 ]
  ret i32 %r
}

; === the arm of a deleted block
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %gone, label %done
;                 ^^^^^ error[undefined-label]: no block of this function is labelled `%gone`
; | line 5, `%gone`: also used here
; | fix: Remove the edge to `%gone`, and its incoming
; |   -   br i1 %c, label %gone, label %done
; |   +   br label %done
; |     done:
; |   -   %r = phi i32 [ 0, %entry ], [ 1, %gone ]
; |   +   %r = phi i32 [ 0, %entry ]
done:
  %r = phi i32 [ 0, %entry ], [ 1, %gone ]
  ret i32 %r
}

; === a misspelt case is no deleted one
define void @f(i32 %n) {
entry:
  switch i32 %n, label %done [
    i32 1, label %small
    i32 2, label %smal
;                ^^^^^ error[undefined-label]: no block of this function is labelled `%smal`
; | fix: Replace with `%small`
; |   -     i32 2, label %smal
; |   +     i32 2, label %small
; | fix: Remove the edge to `%smal`
; |   -     i32 2, label %smal
  ]
small:
  br label %done
done:
  ret void
}

; === items below a function that ends on the line of its last instruction
define void @f() {
  ret void }
%T = type {
  i32
}
@g = global %T zeroinitializer

; === items among the cases of a switch
define i32 @f(i32 %n) {
entry:
  switch i32 %n, label %other [
    i32 1, label %one
@u = constant [2 x i32] [
;^ error[syntax]: a global cannot be defined inside a function
; | fix: Move it above the function
; |   + @u = constant [2 x i32] [
; |   +   i32 1, i32 2
; |   + ]
; |   ...
; |   - @u = constant [2 x i32] [
; |   -   i32 1, i32 2
; |   - ]
  i32 1, i32 2
]
    i32 3, label %other
declare void @g()
;^^^^^^ error[syntax]: a function cannot be declared inside a function
; | fix: Move it above the function
; |   + declare void @g()
; |   ...
; |   - declare void @g()
  ]
one:
  call void @g()
  %v = load i32, ptr @u
  ret i32 %v
other:
  ret i32 0
}

; === items that are repeated inside a function
@s = constant [2 x i8] c"a\00"
@t = constant i8 1
declare void @g()
define void @f() {
@s = constant [2 x i8] c"a\00"
;^ error[duplicate-definition]: `@s` is defined twice
; | line 1, `@s`: first defined here
; | fix: Remove the repeated definition
; |   - @s = constant [2 x i8] c"a\00"
@t = constant i8 2
;^ error[duplicate-definition]: `@t` is defined twice
; | line 2, `@t`: first defined here
declare void @g()
;            ^^ error[duplicate-definition]: `@g` is defined twice
; | line 3, `@g`: first defined here
; | fix: Remove this declaration
; |   - declare void @g()
  ret void
}

; === an assignment to a global is no second global
@g = global i32 0
define void @f(i32 %n) {
  @g = i32 1
;      ^^^^^ error[syntax]: this name is a global's address, and `store` gives it a value
; | fix: Write a `store`
; |   -   @g = i32 1
; |   +   store i32 1, ptr @g
  @g = %n
;      ^^ error[syntax]: this name is a global's address, and `store` gives it a value
; | fix: Rewrite as `store i32 %n, ptr @g`
; |   -   @g = %n
; |   +   store i32 %n, ptr @g
  ret void
}

; === a global without its keyword inside a function
define i32 @f() {
  @g = i32 1
; ^^ error[syntax]: a global cannot be defined inside a function
; | fix: Move it above the function
; |   + @g = i32 1
; |     define i32 @f() {
; |   -   @g = i32 1
  %v = load i32, ptr @g
  ret i32 %v
}
