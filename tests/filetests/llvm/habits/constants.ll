; === constants as LLVM spells them
@x = global double 1.0e-05
@s = constant [6 x i8] c"a\\n\0a\22\00"
@p = global ptr @s
@a = global [2 x i1] [i1 true, i1 false]

; === an exponent without a point
define i32 @f(double %d) {
  %x = fadd double %d, 1e-05
;                      ^^^^^ error[syntax]: a floating-point number needs its point, so `1e-05` is `1.0e-05`
; | fix: Replace with `1.0e-05`
; |   -   %x = fadd double %d, 1e-05
; |   +   %x = fadd double %d, 1.0e-05
  ret i32 0
}

; === an exponent without a point, which float cannot hold
define i32 @f() {
  %x = fadd float 1.0, 1e-05
;                      ^^^^^ error[syntax]: a floating-point number needs its point, so `1e-05` is `0x3EE4F8B580000000`
; | fix: Replace with `0x3EE4F8B580000000`
; |   -   %x = fadd float 1.0, 1e-05
; |   +   %x = fadd float 1.0, 0x3EE4F8B580000000
  ret i32 0
}

; === no digit before the point
define i32 @f(double %d) {
  %x = fadd double %d, -.5
;                      ^^^ error[syntax]: a floating-point number is written with plain digits, and one before its point, so `-.5` is `-0.5`
; | fix: Replace with `-0.5`
; |   -   %x = fadd double %d, -.5
; |   +   %x = fadd double %d, -0.5
  ret i32 0
}

; === a suffix
define i32 @f(double %d) {
  %x = fadd double %d, 1.5f
;                      ^^^^ error[syntax]: a number has no suffix: its type stands before it, so `1.5f` is `1.5`
; | fix: Replace with `1.5`
; |   -   %x = fadd double %d, 1.5f
; |   +   %x = fadd double %d, 1.5
  ret i32 0
}

; === infinity and NaN
define i32 @f() {
  %x = fadd double inf, nan
;                  ^^^ error[syntax]: infinity is written as its bits, so `inf` is `0x7FF0000000000000`
; | line 2, `nan`: a NaN is written as its bits, so `nan` is `0x7FF8000000000000`
; | fix: Rewrite as `%x = fadd double 0x7FF0000000000000, 0x7FF8000000000000`
; |   -   %x = fadd double inf, nan
; |   +   %x = fadd double 0x7FF0000000000000, 0x7FF8000000000000
  ret i32 0
}

; === all integers of a real type at once
@a = global [3 x double] [double 1, double 2, double 100000000000]
;                                ^ error[type-mismatch]: `1` is not a value of type `double`
; | line 1, `double`: `double` is written here
; | fix: Rewrite as `@a = global [3 x double] [double 1.0, double 2.0, double 100000000000.0]`
; |   - @a = global [3 x double] [double 1, double 2, double 100000000000]
; |   + @a = global [3 x double] [double 1.0, double 2.0, double 100000000000.0]

; === a whole real for an integer
define i32 @f(i32 %a) {
  %x = add i32 %a, 2.0
;                  ^^^ error[type-mismatch]: `2.0` is not a value of type `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Replace with `2`
; |   -   %x = add i32 %a, 2.0
; |   +   %x = add i32 %a, 2
  ret i32 0
}

; === an integer of another language
define i32 @f() {
  %x = add i64 0b101, 1_000L
;              ^^^^^ error[syntax]: an integer is written in plain decimal digits, so `0b101` is `5`
; | line 2, `1_000L`: an integer is written in plain decimal digits, so `1_000L` is `1000`
; | fix: Rewrite as `%x = add i64 5, 1000`
; |   -   %x = add i64 0b101, 1_000L
; |   +   %x = add i64 5, 1000
  ret i32 0
}

; === a character
define i32 @f() {
  %x = add i8 'a', '\n'
;             ^^^ error[syntax]: a character is written as its code, so `'a'` is `97`
; | line 2, `'\n'`: a character is written as its code, so `'\n'` is `10`
; | fix: Rewrite as `%x = add i8 97, 10`
; |   -   %x = add i8 'a', '\n'
; |   +   %x = add i8 97, 10
  ret i32 0
}

; === Python's truth
define i32 @f() {
  %x = select i1 True, i32 False, i32 2
;                ^^^^ error[syntax]: LLVM writes `True` as `true` for `i1`
; | line 2, `False`: LLVM writes `False` as `0` for `i32`
; | fix: Rewrite as `%x = select i1 true, i32 0, i32 2`
; |   -   %x = select i1 True, i32 False, i32 2
; |   +   %x = select i1 true, i32 0, i32 2
  ret i32 0
}

; === C's null
define i32 @f(ptr %p) {
  %x = icmp eq ptr %p, NULL
;                      ^^^^ error[syntax]: LLVM writes `NULL` as `null` for `ptr`
; | fix: Replace with `null`
; |   -   %x = icmp eq ptr %p, NULL
; |   +   %x = icmp eq ptr %p, null
  ret i32 0
}

; === None for a pointer
define i32 @f(ptr %p) {
  %x = icmp eq ptr %p, None
;                      ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a value
; | fix: Replace with `null`
; |   -   %x = icmp eq ptr %p, None
; |   +   %x = icmp eq ptr %p, null
  ret i32 0
}

; === None for a value that nothing reads
@g = global i32 0
define i32 @f(i32 %a) {
  %x = mul i32 %a, 2
  store i32 None, ptr @g
;           ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a value
; | fix: Replace with `%x`
; |   -   store i32 None, ptr @g
; |   +   store i32 %x, ptr @g
  ret i32 0
}

; === None for a value that is not there
define i32 @f(i32 %a) {
  %x = add i32 %a, None
;                  ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a value
  ret i32 0
}

; === an object
define i32 @f() {
  %x = add i32 <Number object at 0x7f3a>, 1
;              ^^^^^^^^^^^^^^^^^^^^^^^^^ error[syntax]: `<Number object at 0x7f3a>` is how Python prints an object, and not the name of its value
  ret i32 0
}

; === a tuple
define i32 @f(i32 %a) {
  %x = add i32 %a, ('i32', '%b')
;                  ^^^^^^^^^^^^^ error[syntax]: `('i32', '%b')` is how Python prints a tuple, and not one of its parts
  ret i32 0
}

; === a number in quotes
define i32 @f(i32 %a) {
  %x = add i32 %a, "1"
;                  ^^^ error[syntax]: a number is written without quotes
; | fix: Replace with `1`
; |   -   %x = add i32 %a, "1"
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === quotes within a string
@s = constant [9 x i8] c"say "hi"\00"
;                      ^^^^^^^^^^^^^^ error[syntax]: a quote within a string is written `\22`
; | fix: Replace with `c"say \22hi\22\00"`
; |   - @s = constant [9 x i8] c"say "hi"\00"
; |   + @s = constant [9 x i8] c"say \22hi\22\00"

; === a placeholder
define i32 @f() {
  %x = add i32 {left}, 1
;              ^^^^^^ error[syntax]: `{left}` is a template's placeholder that was never filled in
  ret i32 0
}

; === an escape of C that spoils the length
@s = constant [4 x i8] c"hi\n\0"
;                      ^^^^^^^^^ error[type-mismatch]: LLVM has no escape `\n`: it writes a byte as `\` and two hex digits
; | fix: Replace with `c"hi\0A\00"`
; |   - @s = constant [4 x i8] c"hi\n\0"
; |   + @s = constant [4 x i8] c"hi\0A\00"

; === an escape of C that LLVM accepts
@s = constant [5 x i8] c"hi\n\00"
;                      ^^^^^^^^^^ warning[foreign-escape]: LLVM has no escape `\n`, and reads it as a backslash and what follows
; | fix: Write the escapes in hex
; |   - @s = constant [5 x i8] c"hi\n\00"
; |   + @s = constant [5 x i8] c"hi\0A\00\00"

; === an escaped quote
@s = constant [5 x i8] c"\"hi\"\00"
;                      ^^^^^^^^^^^^ error[syntax]: LLVM has no escape `\"`: it writes a byte as `\` and two hex digits
; | fix: Replace with `c"\22hi\22\00"`
; |   - @s = constant [5 x i8] c"\"hi\"\00"
; |   + @s = constant [5 x i8] c"\22hi\22\00"

; === a string without its letter
@s = constant [3 x i8] "hi"
;                      ^^^^ error[syntax]: a string is written `c"..."`, with its final `\00`
; | fix: Replace with `c"hi\00"`
; |   - @s = constant [3 x i8] "hi"
; |   + @s = constant [3 x i8] c"hi\00"

; === Python's bytes
@s = constant [3 x i8] b'hi\x00'
;                      ^^^^^^^^^ error[syntax]: a string is written `c"..."`, with its final `\00`
; | fix: Replace with `c"hi\00"`
; |   - @s = constant [3 x i8] b'hi\x00'
; |   + @s = constant [3 x i8] c"hi\00"

; === a string without its NUL
@s = constant [3 x i8] c"hi"
;                      ^^^^^ error[type-mismatch]: this has 2 bytes, but its type says 3: LLVM adds no final `\00`
; | fix: Insert `\00`
; |   - @s = constant [3 x i8] c"hi"
; |   + @s = constant [3 x i8] c"hi\00"
; | fix: Change type to `[2 x i8]`
; |   - @s = constant [3 x i8] c"hi"
; |   + @s = constant [2 x i8] c"hi"

; === strings as arguments
declare i32 @printf(ptr, ...)
define i32 @f() {
  call i32 (ptr, ...) @printf(ptr "%.9s\n", ptr "hi")
;                                 ^^^^^^^^ error[syntax]: a string is no pointer: it needs a global of its own, whose address stands here
; | line 3, `"hi"`: a string is no pointer: it needs a global of its own, whose address stands here
; | fix: Move the string into a global, `@.str.f.1`, move the string into a global, `@.str.f.2`
; |     declare i32 @printf(ptr, ...)
; |   + @.str.f.1 = private unnamed_addr constant [6 x i8] c"%.9s\0A\00"
; |   +
; |   + @.str.f.2 = private unnamed_addr constant [3 x i8] c"hi\00"
; |   +
; |     define i32 @f() {
; |   -   call i32 (ptr, ...) @printf(ptr "%.9s\n", ptr "hi")
; |   +   call i32 (ptr, ...) @printf(ptr @.str.f.1, ptr @.str.f.2)
  ret i32 0
}

; === an array of bytes as an argument
declare i32 @puts(ptr)
define i32 @f() {
  call i32 @puts(ptr c"hi\00")
;                    ^^^^^^^^ error[type-mismatch]: a string is no pointer: it needs a global of its own, whose address stands here
; | fix: Move the string into a global, `@.str.f.1`
; |     declare i32 @puts(ptr)
; |   + @.str.f.1 = private unnamed_addr constant [3 x i8] c"hi\00"
; |   +
; |     define i32 @f() {
; |   -   call i32 @puts(ptr c"hi\00")
; |   +   call i32 @puts(ptr @.str.f.1)
  ret i32 0
}

; === a string for a typed pointer, beside llvmlite's names
@".str.f.1" = constant i8 0
define i8* @"f"(i8* %"p") {
  store i8 0, i8* %"p"
  ret i8* "hi"
;         ^^^^ error[syntax]: a string is no pointer: it needs a global of its own, whose address stands here
; | fix: Move the string into a global, `@".str.f.2"`
; |     @".str.f.1" = constant i8 0
; |   + @".str.f.2" = private unnamed_addr constant [3 x i8] c"hi\00"
; |   +
; |     define i8* @"f"(i8* %"p") {
; |       store i8 0, i8* %"p"
; |   -   ret i8* "hi"
; |   +   ret i8* getelementptr ([3 x i8], [3 x i8]* @".str.f.2", i32 0, i32 0)
}

; === a string as a global's value
@s = global ptr "hi"
;               ^^^^ error[syntax]: a string is no pointer: it needs a global of its own, whose address stands here
; | fix: Move the string into a global, `@.str.s.1`
; |   - @s = global ptr "hi"
; |   + @.str.s.1 = private unnamed_addr constant [3 x i8] c"hi\00"
; |   + @s = global ptr @.str.s.1

; === elements without types, in braces
@a = global [2 x i32] {1, 2}
;                     ^ error[syntax]: an array is written in `[ ]`
; | line 1, `1`: `1` lacks its type, `i32`
; | line 1, `2`: `2` lacks its type, `i32`
; | fix: Rewrite as `@a = global [2 x i32] [i32 1, i32 2]`
; |   - @a = global [2 x i32] {1, 2}
; |   + @a = global [2 x i32] [i32 1, i32 2]

; === fields without types
%P = type { i32, [2 x i32] }
@p = global %P { 1, 0 }
;                ^ error[syntax]: `1` lacks its type, `i32`
; | line 2, `0`: `0` lacks its type, `[2 x i32]`
; | line 2, `0`: the zero of `[2 x i32]` is written `zeroinitializer`
; | fix: Rewrite as `@p = global %P { i32 1, [2 x i32] zeroinitializer }`
; |   - @p = global %P { 1, 0 }
; |   + @p = global %P { i32 1, [2 x i32] zeroinitializer }

; === octal escapes
@c = constant [5 x i8] c"\033[m\n\0"
;                      ^^^^^^^^^^^^^ error[type-mismatch]: LLVM has no escape `\033`: it writes a byte as `\` and two hex digits
; | fix: Replace with `c"\1B[m\0A\00"`
; |   - @c = constant [5 x i8] c"\033[m\n\0"
; |   + @c = constant [5 x i8] c"\1B[m\0A\00"
@plain = constant [4 x i8] "\033[m"
;                          ^^^^^^^^ error[syntax]: a string is written `c"..."`, with its final `\00`
; | fix: Replace with `c"\1B[m\00"`
; |   - @plain = constant [4 x i8] "\033[m"
; |   + @plain = constant [4 x i8] c"\1B[m\00"
@hex = constant [5 x i8] c"\221\0A\n\00"
;                        ^^^^^^^^^^^^^^^ error[type-mismatch]: LLVM has no escape `\n`: it writes a byte as `\` and two hex digits
; | fix: Replace with `c"\221\0A\0A\00"`
; |   - @hex = constant [5 x i8] c"\221\0A\n\00"
; |   + @hex = constant [5 x i8] c"\221\0A\0A\00"

; === an integer in hex
@g = global i32 0x1F
;               ^^^^ error[type-mismatch]: LLVM reads `0x` as the bits of a float, and an integer in decimal, so `0x1F` is `31`
; | fix: Replace with `31`
; |   - @g = global i32 0x1F
; |   + @g = global i32 31
