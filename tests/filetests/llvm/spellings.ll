; === a comment that ends in two stars
/** a **/
;^^^^^^^^ error[syntax]: this comment is never closed: LLVM does not see the end in `**/`
@g = global i8 0

; === a comment that ends in three
/** a ***/
@g = global i8 0

; === a string over two lines touches a group
declare void @f() "a
b"#0
attributes #0 = { nounwind }

; === an escaped address space
@g = addrspace("\47") global i8 0

; === an empty name for no result
define void @f(ptr %p) {
  %"" = call void %p()
  ret void
}

; === a number in a function type
define void @f(ptr %p) {
  call void (i8 %0) %p(i8 1)
  ret void
}

; === a declaration names two parameters alike
declare void @f(i8 %a, i8 %a)
;                         ^^ error[duplicate-definition]: two parameters are called `%a`

; === a declaration's numbers fall
declare void @f(i8 %1, i8 %0)
;                         ^^ error[numbering]: numbers must rise, so this parameter must be `%2` or higher

; === a declaration's numbers leave one out
declare void @f(i8, i8 %0)
;                      ^^ error[wrong-release]: LLVM 22 cannot read a numbering that leaves out unnamed parameters: it was removed in LLVM 18

; === a declaration's numbers rise
declare void @f(i8, i8 %a, i8 %1)

; === an escape in the kind of a node
!list = !{!\44IExpression(), !0}
!0 = !\44IFile(filename: "a.c", directory: "")

; === the address space without a name, and the count that is left out
@g = addrspace("") global i32 0
declare ptr @f(i32) allocsize(0, 4294967295)
