; Quotes, comments, numbers, and characters that LLVM cannot read.

; === quoted names, escapes and comments
@"a b\22" = global [2 x i8] c";\\" ; a comment with a " in it
@g = global /* a block */ double 1.0e-05

; === a quote that is never closed
@g = global [2 x i8] c"hi
;                     ^^^ error[syntax]: this quote is never closed

; === a comment that is never closed
@g = global i32 0 /* zero
;                 ^^^^^^^ error[syntax]: this comment is never closed

; === a comment in the style of C++
@g = global i32 0 // zero
;                 ^^ error[syntax]: a comment starts with `;`, not `//`
; | fix: Replace with `;`
; |   - @g = global i32 0 // zero
; |   + @g = global i32 0 ; zero

; === an exponent without a point
@g = global double 1e-05
;                  ^^^^^ error[syntax]: a floating-point number needs its point, so `1e-05` is `1.0e-05`
; | fix: Replace with `1.0e-05`
; |   - @g = global double 1e-05
; |   + @g = global double 1.0e-05

; === a NUL in a global's name
@"a\00b" = global i32 0
;^^^^^^^ error[syntax]: a name may not hold a NUL character

; === a NUL in a local's name
define void @f(i32 %n) {
  %"a\00b" = add i32 %n, 1
; ^^^^^^^^ error[syntax]: a name may not hold a NUL character
  ret void
}

; === a number too large for a value
define void @f(i32 %n) {
  %4294967296 = add i32 %n, 1
; ^^^^^^^^^^^ error[numbering]: this number is too large
  ret void
}

; === a no-break space
@g = global i32 0
;              ^ error[not-text]: LLVM cannot read a no-break space
; | fix: Replace with a plain space
; |   - @g = global i32 0
; |   + @g = global i32 0

; === a zero-width space
@g = global i32 ​0
;               ^ error[not-text]: LLVM cannot read a zero-width space
; | fix: Remove the zero-width space
; |   - @g = global i32 ​0
; |   + @g = global i32 0

; === a string that spans lines, an empty name, and other spellings of numbers
@g = global [3 x i8] c"a
b", section "data"
define cc10 void @f([u0x2 x i8] %a) {
  %"" = add i32 1, 1
  ret void
}

; === an open quote does not run on to the next one
@g = global [2 x i8] c"hi
;                     ^^^ error[syntax]: this quote is never closed
@h = global [2 x i8] c"ho"

; === a long token is cut short
@g = global i32 a_word_that_is_far_too_long_to_be_shown_in_a_message
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[syntax]: `a_word_that_is_far_too_long_to_be_shown_in_a_mes…` is no value: it has no `%` or `@`, and nothing has that name

; === a byte order mark
﻿@g = global i32 0
;^ error[not-text]: LLVM cannot read a byte order mark
; | fix: Remove the byte order mark
; |   - ﻿@g = global i32 0
; |   + @g = global i32 0
