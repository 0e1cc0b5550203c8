; Constants, and the types that they are written with.

; === literals of their types
@a = global { i8, i8, i1, i128 } { i8 255, i8 -128, i1 true, i128 u0xFFFFFFFFFFFFFFFFFF }
@b = global <{ float, double, half, ptr }> <{ float 0.5, double 0.1, half 0xH3C00, ptr null }>
@c = global [3 x i8] c"a\0A\00"
@d = global [1 x <2 x i8>] [<2 x i8> <i8 1, i8 2>]
@e = global <2 x i8> splat (i8 1)

; === constants that name globals
declare void @f()
@a = global ptr dso_local_equivalent @f
@b = global ptr no_cfi @f
@c = global ptr ptrauth (ptr @f, i32 0, i64 1, ptr @c)
@d = global i64 add (i64 ptrtoint (ptr @f to i64), i64 1)
@e = global ptr getelementptr inrange(0, 8) (i8, ptr @a, i64 1)

; === an integer too wide for its type
@g = global i8 300
;              ^^^ warning[literal-too-wide]: 300 does not fit in `i8`, so LLVM reads it as 44

; === zero as a pointer
@g = global ptr 0
;               ^ error[type-mismatch]: `0` is not a value of type `ptr`
; | line 1, `ptr`: `ptr` is written here
; | fix: Replace with `null`
; |   - @g = global ptr 0
; |   + @g = global ptr null

; === an integer as a float
@g = global float 1
;                 ^ error[type-mismatch]: `1` is not a value of type `float`
; | line 1, `float`: `float` is written here
; | fix: Replace with `1.0`
; |   - @g = global float 1
; |   + @g = global float 1.0

; === hexadecimal as an integer
@g = global i32 0xFF
;               ^^^^ error[type-mismatch]: LLVM reads `0x` as the bits of a float, and an integer in decimal, so `0xFF` is `255`
; | fix: Replace with `255`
; |   - @g = global i32 0xFF
; |   + @g = global i32 255

; === true as a byte
@g = global i8 true
;              ^^^^ error[type-mismatch]: `true` is not a value of type `i8`
; | line 1, `i8`: `i8` is written here
; | fix: Replace with `1`
; |   - @g = global i8 true
; |   + @g = global i8 1

; === a half's bits as a float
@g = global float 0xH3C00
;                 ^^^^^^^ error[type-mismatch]: `0xH3C00` is not a value of type `float`

; === a decimal that a float cannot hold
; release: 22
@g = global float 0.1
;                 ^^^ error[inexact-float]: `float` cannot hold 0.1 exactly, and only LLVM 23 and later round it
; | fix: Replace with `0x3FB99999A0000000`
; |   - @g = global float 0.1
; |   + @g = global float 0x3FB99999A0000000

; === an inexact decimal where no release is named
; unjudged: only LLVM 23 reads it, which is why it is a warning
@g = global float 0.1
;                 ^^^ warning[inexact-float]: `float` cannot hold 0.1 exactly, and only LLVM 23 and later round it
; | fix: Replace with `0x3FB99999A0000000`
; |   - @g = global float 0.1
; |   + @g = global float 0x3FB99999A0000000

; === a label as a constant
define void @f() {
  %r = freeze label undef
;             ^^^^^^^^^^^ error[invalid-type]: `label` has no constants
  ret void
}

; === inline assembly as a value
@g = global ptr asm "", ""
;               ^^^^^^^^^^ error[invalid-operand]: inline assembly can only be called

; === a global's name as its value
@g = global i32 0
@h = global i32 @g
;               ^^ error[type-mismatch]: `@g` has type `ptr`, but is used as `i32`
; | line 2, `i32`: `i32` is written here
; | line 1, `@g`: defined here
; | fix: Change type to `ptr`
; |   - @h = global i32 @g
; |   + @h = global ptr @g

; === a global in another address space
@g = addrspace(1) global i32 0
define void @f() {
  store i32 0, ptr @g
;                  ^^ error[type-mismatch]: `@g` has type `ptr addrspace(1)`, but is used as `ptr`
; | line 3, `ptr`: `ptr` is written here
; | line 1, `@g`: defined here
  ret void
}

; === the local equivalent of a variable
@g = global i32 0
@h = global ptr dso_local_equivalent @g
;               ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-operand]: `@g` is not a function

; === an expression of another type
@g = global i32 ptrtoint (ptr @g to i64)
;               ^^^^^^^^^^^^^^^^^^^^^^^^ error[type-mismatch]: this expression has type `i64`, but is used as `i32`
; | line 1, `i32`: `i32` is written here
; | fix: Change type to `i64`
; |   - @g = global i32 ptrtoint (ptr @g to i64)
; |   + @g = global i64 ptrtoint (ptr @g to i64)

; === an expression with operands of two types
@g = global i64 add (i64 1, i32 2)
;                           ^^^^^ error[type-mismatch]: the second operand must be `i64`, but this is `i32`
; | line 1, `i64`: `i64` comes from here
; | fix: Change type to `i64`
; |   - @g = global i64 add (i64 1, i32 2)
; |   + @g = global i64 add (i64 1, i64 2)

; === a string longer than its type
@g = global [2 x i8] c"hi\00"
;                    ^^^^^^^^ error[type-mismatch]: this has 3 bytes, but its type says 2
; | line 1, `[2 x i8]`: the type is written here
; | fix: Change type to `[3 x i8]`
; |   - @g = global [2 x i8] c"hi\00"
; |   + @g = global [3 x i8] c"hi\00"

; === a string as an integer
@g = global i32 c"hi"
;               ^^^^^ error[type-mismatch]: this constant has type `[2 x i8]`, but is used as `i32`
; | line 1, `i32`: `i32` is written here
; | fix: Change type to `[2 x i8]`
; |   - @g = global i32 c"hi"
; |   + @g = global [2 x i8] c"hi"

; === an array shorter than its type
@g = global [3 x i8] [i8 1, i8 2]
;                    ^^^^^^^^^^^^ error[type-mismatch]: this has 2 elements, but its type says 3
; | line 1, `[3 x i8]`: the type is written here
; | fix: Change type to `[2 x i8]`
; |   - @g = global [3 x i8] [i8 1, i8 2]
; |   + @g = global [2 x i8] [i8 1, i8 2]

; === an element of another type
@g = global [2 x i8] [i8 1, i32 2]
;                           ^^^^^ error[type-mismatch]: each element must be `i8`, but this is `i32`
; | line 1, `[2 x i8]`: `i8` comes from here
; | fix: Change type to `i8`
; |   - @g = global [2 x i8] [i8 1, i32 2]
; |   + @g = global [2 x i8] [i8 1, i8 2]

; === a vector shorter than its type
@g = global <3 x i8> <i8 1, i8 2>
;                    ^^^^^^^^^^^^ error[type-mismatch]: this constant has type `<2 x i8>`, but is used as `<3 x i8>`
; | line 1, `<3 x i8>`: `<3 x i8>` is written here
; | fix: Change type to `<2 x i8>`
; |   - @g = global <3 x i8> <i8 1, i8 2>
; |   + @g = global <2 x i8> <i8 1, i8 2>

; === a splat of another type
@g = global <2 x i8> splat (i32 1)
;                           ^^^^^ error[type-mismatch]: the element of this splat must be `i8`, but this is `i32`
; | line 1, `<2 x i8>`: `i8` comes from here
; | fix: Change type to `i8`
; |   - @g = global <2 x i8> splat (i32 1)
; |   + @g = global <2 x i8> splat (i8 1)

; === a struct with too few fields
@g = global { i8, i8 } { i8 1 }
;                      ^^^^^^^^ error[type-mismatch]: this has 1 field, but `{ i8, i8 }` has 2

; === a packed struct in plain braces
@g = global <{ i8 }> { i8 1 }
;                    ^^^^^^^^ error[type-mismatch]: a constant of `<{ i8 }>` is written in `<{ }>`

; === a field of another type
@g = global { float } { double 1.0 }
;                       ^^^^^^^^^^ error[type-mismatch]: this field must be `float`, but this is `double`
; | line 1, `{ float }`: `float` comes from here
; | fix: Change type to `float`
; |   - @g = global { float } { double 1.0 }
; |   + @g = global { float } { float 1.0 }

; === an array as a struct
@g = global { i8 } [i8 1]
;                  ^^^^^^ error[type-mismatch]: `[i8 1]` is not a value of type `{ i8 }`
; | line 1, `{ i8 }`: `{ i8 }` is written here

; === a local value within a constant
define void @f(ptr %p, i32 %n) {
  store [1 x i32] [i32 %n], ptr %p
;                      ^^ error[invalid-operand]: `%n` is a local value, but only a constant may stand here
  ret void
}

; === a signed pointer without a key
@g = global ptr ptrauth (ptr @g)
;               ^^^^^^^^^^^^^^^^ error[invalid-operand]: `ptrauth` takes a pointer, a key and up to three more operands

; === a key of 64 bits
@g = global ptr ptrauth (ptr @g, i64 0)
;                                ^^^^^ error[type-mismatch]: this operand of `ptrauth` must be `i32`, but this is `i64`
; | fix: Change type to `i32`
; |   - @g = global ptr ptrauth (ptr @g, i64 0)
; |   + @g = global ptr ptrauth (ptr @g, i32 0)

; === a key that is undefined
@g = global ptr ptrauth (ptr @g, i32 undef)
;                                    ^^^^^ error[invalid-operand]: this must be a plain integer

; === an inrange that ends before it starts
@g = global ptr getelementptr inrange(8, 0) (i8, ptr @g, i64 1)
;                             ^^^^^^^^^^^^^ error[invalid-operand]: this range must end after it starts

; === a constant that indexes a scalable vector
@g = global ptr getelementptr (<vscale x 4 x i32>, ptr null, i64 1)
;                              ^^^^^^^^^^^^^^^^^^ error[invalid-type]: a constant cannot index `<vscale x 4 x i32>`, whose size is not fixed

; === a wrong constant within metadata
!0 = !{ptr 1}
;          ^ error[type-mismatch]: `1` is not a value of type `ptr`
; | line 1, `ptr`: `ptr` is written here

; === a plain struct in angle brackets
@g = global { i8 } <{ i8 1 }>
;                  ^^^^^^^^^^ error[type-mismatch]: a constant of `{ i8 }` is written in `{ }`

; === signed hexadecimal too wide for its type
@g = global i8 s0x1000
;              ^^^^^^^ warning[literal-too-wide]: -4096 does not fit in `i8`, so LLVM reads it as 0

; === an expression on the line below its type
@g = global i64
  ptrtoint (ptr @g to i64)
