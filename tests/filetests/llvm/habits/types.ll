; === every type in its place
declare i64 @two(i64, double)
define i32 @f(i1 %c) {
  %s = alloca i32
  %x = select i1 %c, i32 1, i32 2
  store i32 %x, ptr %s
  %y = call i64 @two(i64 1, double 2.0)
  ret i32 0
}

; === no type in arithmetic
define i32 @f(i32 %a) {
  %x = add %a, 1
;          ^^ error[syntax]: `%a` lacks its type, `i32`
; | fix: Insert `i32`
; |   -   %x = add %a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === a type from the reader of the result
define i32 @f(ptr %p) {
  %x = add 1, 2
;          ^ error[syntax]: `1` lacks its type, `i64`
; | fix: Insert `i64`
; |   -   %x = add 1, 2
; |   +   %x = add i64 1, 2
  store i64 %x, ptr %p
  ret i32 0
}

; === a type from a line that is broken too
define i32 @f(double %d) {
  %x = fadd %d, 1.0
;           ^^ error[syntax]: `%d` lacks its type, `double`
; | fix: Insert `double`
; |   -   %x = fadd %d, 1.0
; |   +   %x = fadd double %d, 1.0
  %y = fmul %x, %x
;           ^^ error[syntax]: `%x` lacks its type, `double`
; | fix: Insert `double`
; |   -   %y = fmul %x, %x
; |   +   %y = fmul double %x, %x
  ret i32 0
}

; === a type twice
define i32 @f(i32 %a, i32 %b) {
  %x = add i32 %a, i32 %b
;                  ^^^ error[syntax]: `add` has one type, written before the first operand
; | fix: Remove `i32`
; |   -   %x = add i32 %a, i32 %b
; |   +   %x = add i32 %a, %b
  ret i32 0
}

; === a type from the template and one from the value
define i32 @f(i32 %a, ptr %p) {
  store i32 i32 %a, ptr ptr %p
;           ^^^ error[syntax]: the type `i32` is written twice
; | line 2, `ptr`: the type `ptr` is written twice
; | fix: Rewrite as `store i32 %a, ptr %p`
; |   -   store i32 i32 %a, ptr ptr %p
; |   +   store i32 %a, ptr %p
  ret i32 0
}

; === a call that is never closed
declare i32 @puts(ptr)
define i32 @f(ptr %p) {
  call i32 @puts(ptr %p
;                    ^^ error[syntax]: a `)` is missing after this
; | fix: Insert `)`
; |   -   call i32 @puts(ptr %p
; |   +   call i32 @puts(ptr %p)
  ret i32 0
}

; === Python's list for the arguments
declare i64 @two(i64, double)
define i32 @f() {
  %x = call i64 @two(['i64 1', 'double 2.0'])
;                    ^^^^^^^^^^^^^^^^^^^^^^^ error[syntax]: this is how Python prints a list: its items should have been joined with `, `
; | fix: Remove the brackets and the quotes
; |   -   %x = call i64 @two(['i64 1', 'double 2.0'])
; |   +   %x = call i64 @two(i64 1, double 2.0)
  ret i32 0
}

; === two types that differ
define i32 @f(i32 %a, double %d) {
  %x = add i32 %a, double %d
;                  ^^^^^^ error[syntax]: `add` has one type, written before the first operand, so `double` must be converted to `i32`
  ret i32 0
}

; === a comma after the type
define i32 @f(i32 %a, i32 %b) {
  %x = add i32, %a, %b
;             ^ error[syntax]: no `,` stands between a type and its value
; | fix: Remove `,`
; |   -   %x = add i32, %a, %b
; |   +   %x = add i32 %a, %b
  ret i32 0
}

; === None for a type
define i32 @f() {
  %s = alloca i32
  %x = load None, ptr %s
;           ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a type
; | fix: Replace with `i32`
; |   -   %x = load None, ptr %s
; |   +   %x = load i32, ptr %s
  ret i32 0
}

; === no type of an address
define i32 @f() {
  %s = alloca i32
  store i32 7, %s
;              ^^ error[syntax]: `%s` lacks its type, `ptr`
; | fix: Insert `ptr`
; |   -   store i32 7, %s
; |   +   store i32 7, ptr %s
  ret i32 0
}

; === no type of what is stored
define i32 @f() {
  %s = alloca i32
  store 7, ptr %s
;       ^ error[syntax]: `7` lacks its type, `i32`
; | fix: Insert `i32`
; |   -   store 7, ptr %s
; |   +   store i32 7, ptr %s
  ret i32 0
}

; === a store to an address
define i32 @f() {
  %s = alloca i32
  store i32 7 to ptr %s
;             ^^ error[syntax]: a `,` stands between the value and its address
; | fix: Replace with `,`
; |   -   store i32 7 to ptr %s
; |   +   store i32 7, ptr %s
  ret i32 0
}

; === a load of a bare name
define i32 @f() {
  %s = alloca i32
  %x = load %s
;           ^^ error[syntax]: the type that is loaded is missing: it stands before the pointer
; | fix: Rewrite as `%x = load i32, ptr %s`
; |   -   %x = load %s
; |   +   %x = load i32, ptr %s
  ret i32 0
}

; === a load that nothing tells the type of
define i32 @f(ptr %p) {
  %x = load %p
;           ^^ error[syntax]: the type that is loaded is missing: it stands before the pointer
  ret i32 0
}

; === no comma before the alignment
define i32 @f() {
  %s = alloca i32
  store i32 7, ptr %s align 4
;                     ^^^^^ error[syntax]: a `,` is missing before `align`
; | fix: Insert `,`
; |   -   store i32 7, ptr %s align 4
; |   +   store i32 7, ptr %s, align 4
  ret i32 0
}

; === an address in another space
define void @f(ptr addrspace(1) %p) {
  store i32 7, %p
;              ^^ error[syntax]: `%p` lacks its type, `ptr addrspace(1)`
; | fix: Insert `ptr addrspace(1)`
; |   -   store i32 7, %p
; |   +   store i32 7, ptr addrspace(1) %p
  ret void
}

; === indices without types
define i32 @f(i32 %a) {
  %arr = alloca [4 x i32]
  %x = getelementptr [4 x i32], ptr %arr, 0, %a
;                                         ^ error[syntax]: `0` lacks its type, `i32`
; | line 3, `%a`: `%a` lacks its type, `i32`
; | fix: Insert `i32`
; |   -   %x = getelementptr [4 x i32], ptr %arr, 0, %a
; |   +   %x = getelementptr [4 x i32], ptr %arr, i32 0, i32 %a
  ret i32 0
}

; === indices without types in a constant
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @puts(ptr)
define i32 @f() {
  call i32 @puts(ptr getelementptr ([4 x i8], ptr @fmt, 0, 0))
;                                                       ^ error[syntax]: `0` lacks its type, `i32`
; | line 4, `0`: `0` lacks its type, `i32`
; | fix: Insert `i32`
; |   -   call i32 @puts(ptr getelementptr ([4 x i8], ptr @fmt, 0, 0))
; |   +   call i32 @puts(ptr getelementptr ([4 x i8], ptr @fmt, i32 0, i32 0))
  ret i32 0
}

; === an index of a field with a type
%P = type { i32, double }
define i32 @f() {
  %x = extractvalue %P undef, i32 0
;                             ^^^ error[syntax]: the indices of `extractvalue` have no type
; | fix: Remove `i32`
; |   -   %x = extractvalue %P undef, i32 0
; |   +   %x = extractvalue %P undef, 0
  ret i32 0
}

; === a select without types
define i32 @f(i32 %a, i1 %c) {
  %x = select %c, 1, %a
;             ^^ error[syntax]: `%c` lacks its type, `i1`
; | line 2, `1`: `1` lacks its type, `i32`
; | line 2, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%x = select i1 %c, i32 1, i32 %a`
; |   -   %x = select %c, 1, %a
; |   +   %x = select i1 %c, i32 1, i32 %a
  ret i32 0
}

; === a call without types
declare i64 @two(i64, double)
define i32 @f() {
  %x = call @two(1, 2)
;           ^^^^ error[syntax]: this call's result lacks its type, `i64`
; | line 3, `1`: `1` lacks its type, `i64`
; | line 3, `2`: `2` lacks its type, `double`
; | line 3, `2`: a floating-point number needs its point, so `2` is `2.0`
; | fix: Rewrite as `%x = call i64 @two(i64 1, double 2.0)`
; |   -   %x = call @two(1, 2)
; |   +   %x = call i64 @two(i64 1, double 2.0)
  ret i32 0
}

; === a call with variable arguments without types
@fmt = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)
define i32 @f(i32 %a) {
  call @printf(@fmt, %a)
;      ^^^^^^^ error[syntax]: this call's result lacks its type, `i32 (ptr, ...)`
; | line 4, `@fmt`: `@fmt` lacks its type, `ptr`
; | line 4, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `call i32 (ptr, ...) @printf(ptr @fmt, i32 %a)`
; |   -   call @printf(@fmt, %a)
; |   +   call i32 (ptr, ...) @printf(ptr @fmt, i32 %a)
  ret i32 0
}

; === a call without parentheses
declare void @nop()
define i32 @f() {
  call void @nop
;           ^^^^ error[syntax]: a call has its `( )`, even without arguments
; | fix: Insert `()`
; |   -   call void @nop
; |   +   call void @nop()
  ret i32 0
}

; === a call with void for its arguments
declare void @nop()
define i32 @f() {
  call void @nop(void)
;                ^^^^ error[syntax]: a call without arguments has nothing in its `( )`
; | fix: Remove `void`
; |   -   call void @nop(void)
; |   +   call void @nop()
  ret i32 0
}

; === a comma after the last argument
declare i32 @puts(ptr)
define i32 @f(ptr %p) {
  call i32 @puts(ptr %p, )
;                      ^ error[syntax]: a list does not end with a `,`
; | fix: Remove `,`
; |   -   call i32 @puts(ptr %p, )
; |   +   call i32 @puts(ptr %p)
  ret i32 0
}

; === a comma before the first argument
declare i32 @puts(ptr)
define i32 @f(ptr %p) {
  call i32 @puts(, ptr %p)
;                ^ error[syntax]: a list does not start with a `,`
; | fix: Remove `,`
; |   -   call i32 @puts(, ptr %p)
; |   +   call i32 @puts(ptr %p)
  ret i32 0
}

; === a comma after the last operand
define i32 @f(i32 %a) {
  %x = add i32 %a, 1,
;                   ^ error[syntax]: nothing follows this `,`
; | fix: Remove `,`
; |   -   %x = add i32 %a, 1,
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === two commas
define i32 @f(i32 %a) {
  %x = add i32 %a,, 1
;                 ^ error[syntax]: this `,` has nothing before it
; | fix: Remove `,`
; |   -   %x = add i32 %a,, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === a type of C
define i32 @f() {
  %x = alloca unsigned long
;             ^^^^^^^^^^^^^ error[syntax]: LLVM has no type `unsigned long`: it writes `i64`
; | fix: Replace with `i64`
; |   -   %x = alloca unsigned long
; |   +   %x = alloca i64
  ret i32 0
}

; === an array of C
define i32 @f() {
  %x = alloca int[2][3]
;             ^^^^^^^^^ error[syntax]: an array is written `[length x type]`, and one of any length is a pointer
; | fix: Replace with `[2 x [3 x i32]]`
; |   -   %x = alloca int[2][3]
; |   +   %x = alloca [2 x [3 x i32]]
  ret i32 0
}

; === an array with its length last
define i32 @f() {
  %x = alloca [i32 x 10]
;             ^^^^^^^^^^ error[syntax]: an array is written `[length x type]`
; | fix: Replace with `[10 x i32]`
; |   -   %x = alloca [i32 x 10]
; |   +   %x = alloca [10 x i32]
  ret i32 0
}

; === a star before its type
define i32 @f() {
  %x = alloca *i32
;             ^^^^ error[syntax]: a `*` does not stand before a type
; | fix: Replace with `ptr`
; |   -   %x = alloca *i32
; |   +   %x = alloca ptr
  ret i32 0
}

; === a pointer to void among other slips
define i32 @f(ptr %p) {
  store void* %p, %p
;       ^^^^^ error[syntax]: there is no pointer to `void`
; | line 2, `%p`: `%p` lacks its type, `ptr`
; | fix: Rewrite as `store ptr %p, ptr %p`
; |   -   store void* %p, %p
; |   +   store ptr %p, ptr %p
  ret i32 0
}

; === a typed pointer is written as its neighbours are
define void @f(i32* %p) {
  store i32 7, %p
;              ^^ error[syntax]: `%p` lacks its type, `i32*`
; | fix: Insert `i32*`
; |   -   store i32 7, %p
; |   +   store i32 7, i32* %p
  ret void
}

; === a load with only the type of its pointer
define i32 @f() {
  %s = alloca i32
  %x = load ptr %s
;               ^^ error[syntax]: the type that is loaded is missing: it stands before the pointer
; | fix: Insert `i32,`
; |   -   %x = load ptr %s
; |   +   %x = load i32, ptr %s
  ret i32 %x
}

; === a slot without a type among variable arguments
declare i32 @printf(ptr, ...)
declare i32 @scanf(ptr, ...)
define void @f(ptr %format) {
  %s = alloca i32
  call i32 (ptr, ...) @scanf(ptr %format, %s)
;                                         ^^ error[syntax]: `%s` lacks its type, `ptr`
; | fix: Insert `ptr`
; |   -   call i32 (ptr, ...) @scanf(ptr %format, %s)
; |   +   call i32 (ptr, ...) @scanf(ptr %format, ptr %s)
  call i32 (ptr, ...) @printf(ptr %format, %s)
;                                          ^^ error[syntax]: `%s` lacks its type, `i32`
; | fix: Insert `i32`, load the `i32` from `%s`
; |   -   call i32 (ptr, ...) @printf(ptr %format, %s)
; |   +   %s.value.1 = load i32, ptr %s
; |   +   call i32 (ptr, ...) @printf(ptr %format, i32 %s.value.1)
  ret void
}

; === the type of a variadic call
declare i32 @printf(ptr, ...)
define void @f(ptr %s) {
  %a = call int (ptr, ...) @printf(ptr %s)
;           ^^^ error[syntax]: LLVM has no type `int`: it writes `i32`
; | fix: Replace with `i32`
; |   -   %a = call int (ptr, ...) @printf(ptr %s)
; |   +   %a = call i32 (ptr, ...) @printf(ptr %s)
  %b = call (ptr, ...) @printf(ptr %s)
;           ^ error[syntax]: this call's result lacks its type, `i32`
; | fix: Insert `i32`
; |   -   %b = call (ptr, ...) @printf(ptr %s)
; |   +   %b = call i32 (ptr, ...) @printf(ptr %s)
  %c = call i32 (ptr, ...) @printf("hi")
;                                  ^^^^ error[syntax]: a string is no pointer: it needs a global of its own, whose address stands here
; | fix: Insert `ptr`, move the string into a global, `@.str.f.1`
; |     declare i32 @printf(ptr, ...)
; |   + @.str.f.1 = private unnamed_addr constant [3 x i8] c"hi\00"
; |   +
; |   ...
; |   -   %c = call i32 (ptr, ...) @printf("hi")
; |   +   %c = call i32 (ptr, ...) @printf(ptr @.str.f.1)
  ret void
}
