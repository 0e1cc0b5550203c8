; === globals named by their own types
; release: 14
@s = constant [3 x i8] c"hi\00"
@p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0, i32 0)
@a = alias [3 x i8], [3 x i8]* @s
@b = alias i8, bitcast ([3 x i8]* @s to i8*)
@i = ifunc void (), void ()* ()* @resolve
@label = global i8* blockaddress(@f, %a)
@llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 1, void ()* @f, i8* null }]
define void ()* @resolve() {
  ret void ()* @f
}
define void @f() {
  br label %a
a:
  ret void
}

; === an array as the initialiser of a pointer
; release: 14
@s = constant [3 x i8] c"hi\00"
@p = global i8* @s
;               ^^ error[type-mismatch]: `@s` has type `[3 x i8]*`, but is used as `i8*`
; | line 2, `i8*`: `i8*` is written here
; | line 1, `@s`: defined here
; | fix: Insert conversion: `getelementptr` to the first element of `@s`
; |   - @p = global i8* @s
; |   + @p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0, i32 0)
; | fix: Change type to `[3 x i8]*`
; |   - @p = global i8* @s
; |   + @p = global [3 x i8]* @s
; | fix: Insert conversion `bitcast` from `[3 x i8]*` to `i8*`
; |   - @p = global i8* @s
; |   + @p = global i8* bitcast ([3 x i8]* @s to i8*)

; === a function in a table of bytes
; release: 14
declare void @g()
@table = global [1 x i8*] [i8* @g]
;                              ^^ error[type-mismatch]: `@g` has type `void ()*`, but is used as `i8*`
; | line 2, `i8*`: `i8*` is written here
; | line 1, `@g`: defined here
; | fix: Insert conversion `bitcast` from `void ()*` to `i8*`
; |   - @table = global [1 x i8*] [i8* @g]
; |   + @table = global [1 x i8*] [i8* bitcast (void ()* @g to i8*)]

; === a base that is not named by its own type
; release: 14
@s = constant [3 x i8] c"hi\00"
@p = global i8* getelementptr ([3 x i8], i8* @s, i32 0, i32 0)
;                                            ^^ error[type-mismatch]: `@s` has type `[3 x i8]*`, but is used as `i8*`
; | line 2, `i8*`: `i8*` is written here
; | line 1, `@s`: defined here
; | fix: Change type to `[3 x i8]*`
; |   - @p = global i8* getelementptr ([3 x i8], i8* @s, i32 0, i32 0)
; |   + @p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0, i32 0)

; === a length that is out of date
; release: 14
@s = constant [3 x i8] c"hi\00"
@p = global i8* getelementptr ([4 x i8], [4 x i8]* @s, i32 0, i32 0)
;                                                  ^^ error[type-mismatch]: `@s` has type `[3 x i8]*`, but is used as `[4 x i8]*`
; | line 2, `[4 x i8]*`: `[4 x i8]*` is written here
; | line 1, `@s`: defined here
; | fix: Change type to `[3 x i8]`
; |   - @p = global i8* getelementptr ([4 x i8], [4 x i8]* @s, i32 0, i32 0)
; |   + @p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0, i32 0)
; | fix: Insert conversion `bitcast` from `[3 x i8]*` to `[4 x i8]*`
; |   - @p = global i8* getelementptr ([4 x i8], [4 x i8]* @s, i32 0, i32 0)
; |   + @p = global i8* getelementptr ([4 x i8], [4 x i8]* bitcast ([3 x i8]* @s to [4 x i8]*), i32 0, i32 0)

; === a miscounted string is one error
; release: 14
@s = constant [4 x i8] c"hi\00"
;                      ^^^^^^^^ error[type-mismatch]: this has 3 bytes, but its type says 4
; | line 1, `[4 x i8]`: the type is written here
; | fix: Change type to `[3 x i8]`
; |   - @s = constant [4 x i8] c"hi\00"
; |   + @s = constant [3 x i8] c"hi\00"
@p = global [3 x i8]* @s

; === an expression of another type
; release: 14
@s = constant [3 x i8] c"hi\00"
@p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0)
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[type-mismatch]: this expression has type `[3 x i8]*`, but is used as `i8*`
; | line 2, `i8*`: `i8*` is written here
; | fix: Insert conversion: `getelementptr` to the first element of `getelementptr ([3 x i8], [3 x i8]* @s, i32 0)`
; |   - @p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0)
; |   + @p = global i8* getelementptr ([3 x i8], [3 x i8]* getelementptr ([3 x i8], [3 x i8]* @s, i32 0), i32 0, i32 0)
; | fix: Change type to `[3 x i8]*`
; |   - @p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0)
; |   + @p = global [3 x i8]* getelementptr ([3 x i8], [3 x i8]* @s, i32 0)
; | fix: Insert conversion `bitcast` from `[3 x i8]*` to `i8*`
; |   - @p = global i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0)
; |   + @p = global i8* bitcast ([3 x i8]* getelementptr ([3 x i8], [3 x i8]* @s, i32 0) to i8*)

; === a block's address points to bytes
; release: 14
@label = global i32* blockaddress(@f, %a)
;                    ^^^^^^^^^^^^^^^^^^^^ error[type-mismatch]: `blockaddress(@f, %a)` has type `i8*`, but is used as `i32*`
; | line 1, `i32*`: `i32*` is written here
; | fix: Change type to `i8*`
; |   - @label = global i32* blockaddress(@f, %a)
; |   + @label = global i8* blockaddress(@f, %a)
; | fix: Insert conversion `bitcast` from `i8*` to `i32*`
; |   - @label = global i32* blockaddress(@f, %a)
; |   + @label = global i32* bitcast (i8* blockaddress(@f, %a) to i32*)
define void @f() {
  br label %a
a:
  ret void
}

; === a global in metadata
; release: 14
@g = global i32 0
!list = !{!0}
!0 = !{i8* @g}
;          ^^ error[type-mismatch]: `@g` has type `i32*`, but is used as `i8*`
; | line 3, `i8*`: `i8*` is written here
; | line 1, `@g`: defined here
; | fix: Change type to `i32*`
; |   - !0 = !{i8* @g}
; |   + !0 = !{i32* @g}
; | fix: Insert conversion `bitcast` from `i32*` to `i8*`
; |   - !0 = !{i8* @g}
; |   + !0 = !{i8* bitcast (i32* @g to i8*)}

; === an alias of another type
; release: 14
@g = global i32 0
@a = alias i8, i32* @g
;              ^^^^^^^ error[type-mismatch]: this points to `i32`, but `@a` is an alias of `i8`
; | line 2, `i8`: `i8` is written here
; | fix: Change type to `i32`
; |   - @a = alias i8, i32* @g
; |   + @a = alias i32, i32* @g
; | fix: Insert conversion `bitcast` from `i32*` to `i8*`
; |   - @a = alias i8, i32* @g
; |   + @a = alias i8, i8* bitcast (i32* @g to i8*)

; === a resolver that returns bytes
; release: 14
@i = ifunc void (), i8* ()* @resolve
;                   ^^^^^^^^^^^^^^^^ error[type-mismatch]: the resolver of `@i` must be `void ()* ()`, but this is `i8* ()`
; | line 1, `void ()`: `void ()` is written here
; | fix: Insert conversion `bitcast` from `i8* ()*` to `void ()* ()*`
; |   - @i = ifunc void (), i8* ()* @resolve
; |   + @i = ifunc void (), void ()* ()* bitcast (i8* ()* @resolve to void ()* ()*)
define i8* @resolve() {
  ret i8* null
}

; === constructors that are no functions
; release: 14
@llvm.global_ctors = appending global [0 x { i32, i8*, i8* }] []
;                                     ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-global]: `@llvm.global_ctors` is an array of `{ i32, void ()*, i8* }`
