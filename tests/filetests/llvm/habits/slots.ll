; === values that are loaded and stored
@g = global i32 0
define i32 @f() {
  %s = alloca i32
  %x = load i32, ptr %s
;                    ^^ warning[uninitialised-load]: nothing is ever stored in `%s`, so this reads garbage
; | line 3, `%s = alloca i32`: a new slot holds no value
; | fix: Initialise `%s` with `0`
; |       %s = alloca i32
; |   +   store i32 0, ptr %s
  %y = add i32 %x, 1
  store i32 %y, ptr @g
  ret i32 0
}

; === a slot in arithmetic
define i32 @f() {
  %s = alloca i32
  %x = add i32 %s, 1
;              ^^ error[type-mismatch]: `%s` is the slot that holds the `i32`, and not the value itself
; | line 2, `%s`: defined here
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   %x = add i32 %s, 1
; |   +   %s.value = load i32, ptr %s
; |   +   %x = add i32 %s.value, 1
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   %x = add i32 %s, 1
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   %x = add i32 %s.conv, 1
  ret i32 0
}

; === a slot and a global in one instruction
@g = global i32 0
define i32 @f() {
  %s = alloca i32
  %x = add i32 %s, @g
;              ^^ error[type-mismatch]: `%s` is the slot that holds the `i32`, and not the value itself
; | line 3, `%s`: defined here
; | line 4, `@g`: so is this
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   %x = add i32 %s, @g
; |   +   %s.value = load i32, ptr %s
; |   +   %g.value = load i32, ptr @g
; |   +   %x = add i32 %s.value, %g.value
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   %x = add i32 %s, @g
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   %g.value = load i32, ptr @g
; |   +   %x = add i32 %s.conv, %g.value
  ret i32 0
}

; === a slot that is written as a pointer
define i32 @f() {
  %s = alloca i32
  %x = add ptr %s, 1
;              ^^ error[type-mismatch]: `%s` is the slot that holds the `i32`, and not the value itself
; | line 2, `%s`: defined here
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   %x = add ptr %s, 1
; |   +   %s.value = load i32, ptr %s
; |   +   %x = add i32 %s.value, 1
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   %x = add ptr %s, 1
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   %x = add i32 %s.conv, 1
  ret i32 %x
}

; === a slot compared with zero
define i32 @f() {
  %s = alloca i32
  %x = icmp eq ptr %s, 0
;                  ^^ error[type-mismatch]: `%s` is the slot that holds the `i32`, and not the value itself
; | line 2, `%s`: defined here
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   %x = icmp eq ptr %s, 0
; |   +   %s.value = load i32, ptr %s
; |   +   %x = icmp eq i32 %s.value, 0
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   %x = icmp eq ptr %s, 0
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   %x = icmp eq i32 %s.conv, 0
  ret i32 0
}

; === an element's address
@g = global i32 0
define i32 @f() {
  %arr = alloca [4 x i32]
  %e = getelementptr [4 x i32], ptr %arr, i32 0, i32 1
  store i32 %e, ptr @g
;           ^^ error[type-mismatch]: `%e` is the address that holds the `i32`, and not the value itself
; | fix: Load the `i32` from `%e`
; |   -   store i32 %e, ptr @g
; |   +   %e.value.1 = load i32, ptr %e
; |   +   store i32 %e.value.1, ptr @g
  ret i32 0
}

; === a pointer that is stored through
define i32 @f(ptr %p) {
  store i32 1, ptr %p
  ret i32 %p
;         ^^ error[type-mismatch]: `%p` is the address that holds the `i32`, and not the value itself
; | line 1, `%p`: defined here
; | fix: Insert conversion: `load` the `i32` that `%p` points to
; |   -   ret i32 %p
; |   +   %p.value = load i32, ptr %p
; |   +   ret i32 %p.value
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   ret i32 %p
; |   +   %p.conv = ptrtoint ptr %p to i32
; |   +   ret i32 %p.conv
}

; === a slot for a condition
define i32 @f() {
  %s = alloca i32
  br i1 %s, label %next, label %other
;       ^^ error[type-mismatch]: `%s` is the slot that holds the `i32`, and not the value itself
; | line 2, `%s`: defined here
; | fix: Insert conversion: `load` the `i32` that `%s` points to, then `icmp ne`
; |   -   br i1 %s, label %next, label %other
; |   +   %s.value = load i32, ptr %s
; |   +   %s.nonzero = icmp ne i32 %s.value, 0
; |   +   br i1 %s.nonzero, label %next, label %other
; | fix: Insert conversion: compare `%s` with zero
; |   -   br i1 %s, label %next, label %other
; |   +   %s.nonzero = icmp ne ptr %s, null
; |   +   br i1 %s.nonzero, label %next, label %other
next:
  ret i32 0
other:
  ret i32 0
}

; === a global in a phi
@g = global i32 0
define i32 @f() {
entry:
  br label %m
m:
  %x = phi i32 [ @g, %entry ]
;                ^^ error[type-mismatch]: `@g` is the address that holds the `i32`, and not the value itself
; | line 1, `@g`: defined here
; | fix: Insert conversion: `load` the `i32` that `@g` points to
; |     entry:
; |   +   %g.value = load i32, ptr @g
; |       br label %m
; |     m:
; |   -   %x = phi i32 [ @g, %entry ]
; |   +   %x = phi i32 [ %g.value, %entry ]
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   %x = phi i32 [ @g, %entry ]
; |   +   %x = phi i32 [ ptrtoint (ptr @g to i32), %entry ]
  ret i32 %x
}

; === a slot as an argument
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)
define i32 @f() {
  %s = alloca i32
  call i32 (ptr, ...) @printf(ptr @fmt, i32 %s)
;                                           ^^ error[type-mismatch]: `%s` is the slot that holds the `i32`, and not the value itself
; | line 4, `%s`: defined here
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   call i32 (ptr, ...) @printf(ptr @fmt, i32 %s)
; |   +   %s.value = load i32, ptr %s
; |   +   call i32 (ptr, ...) @printf(ptr @fmt, i32 %s.value)
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   call i32 (ptr, ...) @printf(ptr @fmt, i32 %s)
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   call i32 (ptr, ...) @printf(ptr @fmt, i32 %s.conv)
  ret i32 0
}

; === a slot that scanf is to fill
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @scanf(ptr, ...)
define i32 @f() {
  %s = alloca i32
  call i32 (ptr, ...) @scanf(ptr @fmt, i32 %s)
;                                          ^^ error[type-mismatch]: `%s` has type `ptr`, but is used as `i32`
; | line 5, `i32`: `i32` is written here
; | line 4, `%s`: defined here, as `ptr`
; | fix: Change type to `ptr`
; |   -   call i32 (ptr, ...) @scanf(ptr @fmt, i32 %s)
; |   +   call i32 (ptr, ...) @scanf(ptr @fmt, ptr %s)
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   call i32 (ptr, ...) @scanf(ptr @fmt, i32 %s)
; |   +   %s.value = load i32, ptr %s
; |   +   call i32 (ptr, ...) @scanf(ptr @fmt, i32 %s.value)
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   call i32 (ptr, ...) @scanf(ptr @fmt, i32 %s)
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   call i32 (ptr, ...) @scanf(ptr @fmt, i32 %s.conv)
  ret i32 0
}

; === a slot for a parameter that is a number
declare void @take(i32)
define void @f() {
  %s = alloca i32
  call void @take(ptr %s)
;                 ^^^^^^ warning[call-signature]: `@take` takes `i32` here, but this call passes `ptr`
; | line 1, `@take`: declared here
; | fix: Insert conversion: `load` the `i32` that `%s` points to
; |   -   call void @take(ptr %s)
; |   +   %s.value = load i32, ptr %s
; |   +   call void @take(i32 %s.value)
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   call void @take(ptr %s)
; |   +   %s.conv = ptrtoint ptr %s to i32
; |   +   call void @take(i32 %s.conv)
  ret void
}

; === a slot without its sigil
define i32 @f() {
  %s = alloca i32
  %x = add i32 s, 1
;              ^ error[syntax]: `%s` is the address that holds the `i32`, and not the value itself
; | fix: Load the `i32` from `%s`
; |   -   %x = add i32 s, 1
; |   +   %s.value.1 = load i32, ptr %s
; |   +   %x = add i32 %s.value.1, 1
  ret i32 0
}

; === an address with the type of its value
define i32 @f() {
  %s = alloca i32
  store i32 7, i32 %s
;                  ^^ error[type-mismatch]: `%s` has type `ptr`, but is used as `i32`
; | line 3, `i32`: `i32` is written here
; | line 2, `%s`: defined here, as `ptr`
; | fix: Change type to `ptr`
; |   -   store i32 7, i32 %s
; |   +   store i32 7, ptr %s
  ret i32 0
}

; === a global's address with the type of its value
@fmt = constant [4 x i8] c"%d\0A\00"
define i32 @f() {
  %x = getelementptr [4 x i8], [4 x i8] @fmt, i32 0, i32 0
;                              ^^^^^^^^^^^^^ error[type-mismatch]: `getelementptr` starts from a pointer, but this is `[4 x i8]`
; | fix: Change type to `ptr`
; |   -   %x = getelementptr [4 x i8], [4 x i8] @fmt, i32 0, i32 0
; |   +   %x = getelementptr [4 x i8], ptr @fmt, i32 0, i32 0
  ret i32 0
}

; === an argument with the type of what it points to
@g = global i32 0
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)
define i32 @f() {
  call i32 (ptr, ...) @printf(ptr @fmt, [4 x i8] @g)
;                                                ^^ error[type-mismatch]: `@g` has type `ptr`, but is used as `[4 x i8]`
; | line 5, `[4 x i8]`: `[4 x i8]` is written here
; | line 1, `@g`: defined here
; | fix: Change type to `ptr`
; |   -   call i32 (ptr, ...) @printf(ptr @fmt, [4 x i8] @g)
; |   +   call i32 (ptr, ...) @printf(ptr @fmt, ptr @g)
  ret i32 0
}

; === an assignment's order, without types
define i32 @f() {
  %s = alloca i32
  store %s, 5
;       ^^^^^ error[syntax]: `store` takes the value first, and then the address
; | fix: Swap the operands
; |   -   store %s, 5
; |   +   store i32 5, ptr %s
  ret i32 0
}

; === an assignment's order, with the types in place
define i32 @f(i32 %a) {
  %s = alloca i32
  store i32 %s, ptr %a
;       ^^^^^^^^^^^^^^ error[type-mismatch]: `store` takes the value first, and then the address
; | fix: Swap the operands
; |   -   store i32 %s, ptr %a
; |   +   store i32 %a, ptr %s
  ret i32 0
}

; === a parameter for a slot
define i32 @f(i32 %a) {
  %x = load i32, ptr %a
;                    ^^ error[type-mismatch]: `%a` is the `i32` itself, and not a slot that holds one
; | line 1, `%a`: defined here, as `i32`
; | line 3, `%a`: also used so here
; | fix: Insert conversion: give `%a` a slot with `alloca`
; |   -   %x = load i32, ptr %a
; |   -   store i32 7, ptr %a
; |   +   %a.addr = alloca i32
; |   +   store i32 %a, ptr %a.addr
; |   +   %x = load i32, ptr %a.addr
; |   +   store i32 7, ptr %a.addr
  store i32 7, ptr %a
  ret i32 0
}

; === a loaded value for its slot
define i32 @f() {
  %s = alloca i32
  %x = load i32, ptr %s
  store i32 7, ptr %x
;                  ^^ error[type-mismatch]: `%x` is the `i32` itself, and not a slot that holds one
; | line 3, `%x`: defined here, as `i32`
; | fix: Replace with `%s`, from which `%x` was loaded
; |   -   store i32 7, ptr %x
; |   +   store i32 7, ptr %s
; | fix: Insert conversion: give `%x` a slot with `alloca`
; |     define i32 @f() {
; |   +   %x.addr = alloca i32
; |       %s = alloca i32
; |       %x = load i32, ptr %s
; |   -   store i32 7, ptr %x
; |   +   store i32 %x, ptr %x.addr
; |   +   store i32 7, ptr %x.addr
  ret i32 0
}

; === a star too many on a slot
; release: 14
define void @f() {
  %i = alloca i32*
  store i32 0, i32* %i
;                   ^^ error[type-mismatch]: `%i` has type `i32**`, but is used as `i32*`
; | line 3, `i32*`: `i32*` is written here
; | line 2, `%i`: defined here, as `i32**`
; | fix: Change type of `%i` to `i32*`
; |   -   %i = alloca i32*
; |   +   %i = alloca i32
; | fix: Insert conversion: `load` the `i32*` that `%i` points to
; |   -   store i32 0, i32* %i
; |   +   %i.value = load i32*, i32** %i
; |   +   store i32 0, i32* %i.value
; | fix: Insert conversion `bitcast` from `i32**` to `i32*`
; |   -   store i32 0, i32* %i
; |   +   %i.conv = bitcast i32** %i to i32*
; |   +   store i32 0, i32* %i.conv
  ret void
}

; === a star too many on what is indexed
%P = type { i32, i32 }
define void @f(%P* %p) {
  %y = getelementptr %P*, %P* %p, i32 0, i32 1
;                    ^^^ error[type-mismatch]: `%p` points to `%P`, but this indexes `%P*`
; | line 3, `i32 1`: one index too many: `%P*` has no parts
; | fix: Change type to `%P`
; |   -   %y = getelementptr %P*, %P* %p, i32 0, i32 1
; |   +   %y = getelementptr %P, %P* %p, i32 0, i32 1
  ret void
}

; === an element's type for that of its array
define i32 @f() {
  %arr = alloca [4 x i32]
  %e = getelementptr i32, ptr %arr, i32 0, i32 1
;                    ^^^ error[type-mismatch]: `%arr` points to `[4 x i32]`, but this indexes `i32`
; | line 3, `i32 1`: one index too many: `i32` has no parts
; | fix: Change type to `[4 x i32]`
; |   -   %e = getelementptr i32, ptr %arr, i32 0, i32 1
; |   +   %e = getelementptr [4 x i32], ptr %arr, i32 0, i32 1
  ret i32 0
}
