; === items as LLVM has them
%T = type { i32 }
@g = global i32 0
declare void @d()
define i32 @f(i32 %a) {
  ret i32 %a
}

; === a function without its sigil
define i32 f() {
;          ^ error[syntax]: `f` lacks its `@`, with which the name of a function starts
; | fix: Replace with `@f`
; |   - define i32 f() {
; |   + define i32 @f() {
  ret i32 0
}
@p = global ptr @f

; === a function with the sigil of a local
define i32 %f() {
;          ^^ error[syntax]: the name of a function starts with `@`, not `%`
; | fix: Replace with `@f`
; |   - define i32 %f() {
; |   + define i32 @f() {
  ret i32 0
}
@p = global ptr @f

; === a header of C
define int f(int a) {
;      ^^^ error[syntax]: LLVM has no type `int`: it writes `i32`
; | line 1, `f`: `f` lacks its `@`, with which the name of a function starts
; | line 1, `int`: LLVM has no type `int`: it writes `i32`
; | line 1, `a`: `a` lacks its `%`, with which the name of a parameter starts
; | fix: Rewrite as `define i32 @f(i32 %a) {`
; |   - define int f(int a) {
; |   + define i32 @f(i32 %a) {
  ret i32 %a
}

; === no type of the result
define @f(i32 %a) {
;      ^^ error[syntax]: this function's result lacks its type, `i32`
; | fix: Insert `i32`
; |   - define @f(i32 %a) {
; |   + define i32 @f(i32 %a) {
  ret i32 %a
}

; === None for the result
define None @f() {
;      ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a type
; | fix: Replace with `void`
; |   - define None @f() {
; |   + define void @f() {
  ret void
}

; === no type of a parameter
define i32 @f(%a) {
;             ^^ error[undefined-type]: this parameter lacks its type, `i32`
; | fix: Insert `i32`
; |   - define i32 @f(%a) {
; |   + define i32 @f(i32 %a) {
  ret i32 %a
}

; === no type of a parameter, above numbered values
define i32 @f(%a) {
;             ^^ error[undefined-type]: this parameter lacks its type, `i32`
; | fix: Insert `i32`
; |   - define i32 @f(%a) {
; |   + define i32 @f(i32 %a) {
entry:
  %0 = add i32 %a, 1
  ret i32 %0
}

; === a result's type from a call
declare @getchar()
;       ^^^^^^^^ error[syntax]: this function's result lacks its type, `i32`
; | fix: Insert `i32`
; |   - declare @getchar()
; |   + declare i32 @getchar()
define i32 @f() {
  %c = call i32 @getchar()
  ret i32 %c
}

; === a string's name without its sigil
  .str = constant i8 0
; ^^^^ error[syntax]: `.str` lacks its `@`, with which the name of a global starts
; | fix: Replace with `@.str`
; |   -   .str = constant i8 0
; |   +   @.str = constant i8 0
@p = global ptr @.str

; === void for the parameters
declare i32 @getchar(void)
;                    ^^^^ error[invalid-type]: a function without parameters has nothing in its `( )`
; | fix: Remove `void`
; |   - declare i32 @getchar(void)
; |   + declare i32 @getchar()

; === a parameter with its type last
define i32 @f(%a: i32) {
;             ^^^^^^^ error[syntax]: a parameter has its type first, and then its name
; | fix: Replace with `i32 %a`
; |   - define i32 @f(%a: i32) {
; |   + define i32 @f(i32 %a) {
  ret i32 %a
}

; === no keyword
  i32 @f() {
; ^^^ error[syntax]: a function's definition starts with `define`
; | fix: Insert `define`
; |   -   i32 @f() {
; |   +   define i32 @f() {
  ret i32 0
}

; === Python's keyword
  def i32 @f() {
; ^^^ error[syntax]: a function's definition starts with `define`
; | fix: Replace with `define`
; |   -   def i32 @f() {
; |   +   define i32 @f() {
  ret i32 0
}

; === a method's name
declare void @Shape::draw()
;            ^^^^^^^^^^^^ error[syntax]: `@Shape::draw` needs quotes: a plain name has only `a-z A-Z 0-9 _ . - $`, and no digit first
; | fix: Replace with `@"Shape::draw"`
; |   - declare void @Shape::draw()
; |   + declare void @"Shape::draw"()

; === no parentheses
define i32 @f {
;          ^^ error[syntax]: a function has its `( )`, even without parameters
; | fix: Insert `()`
; |   - define i32 @f {
; |   + define i32 @f() {
  ret i32 0
}

; === no opening brace
define i32 @f()
;             ^ error[syntax]: a `{` is missing before the body
; | fix: Insert `{`
; |   - define i32 @f()
; |   + define i32 @f() {
entry:
  ret i32 0
}

; === a colon for the opening brace
define i32 @f():
;              ^ error[syntax]: a function's body starts with `{`
; | fix: Replace with ` {`
; |   - define i32 @f():
; |   + define i32 @f() {
  ret i32 0
}

; === doubled braces
define i32 @f() {{
;                ^ error[syntax]: this brace is doubled, as in a format string
; | fix: Remove `{`
; |   - define i32 @f() {{
; |   + define i32 @f() {
  ret i32 0
}}
;^ error[syntax]: this brace is doubled, as in a format string
; | fix: Remove `}`
; |   - }}
; |   + }

; === a definition without a body
define i32 @f(i32)
;^^^^^ error[syntax]: a function without a body is written with `declare`
; | fix: Replace with `declare`
; |   - define i32 @f(i32)
; |   + declare i32 @f(i32)

; === a declaration with a body
declare i32 @f() {
;^^^^^^ error[syntax]: a function with a body is written with `define`
; | fix: Replace with `define`
; |   - declare i32 @f() {
; |   + define i32 @f() {
  ret i32 0
}

; === a global with the sigil of a local
%g = global i32 0
;^ error[syntax]: the name of a global starts with `@`, not `%`
; | fix: Replace with `@g`
; |   - %g = global i32 0
; |   + @g = global i32 0
@p = global ptr @g

; === a global without its keyword
@g = i32 0
;    ^^^ error[syntax]: a variable is defined with `global` or `constant`
; | fix: Insert `global`
; |   - @g = i32 0
; |   + @g = global i32 0
; | fix: Insert `constant`
; |   - @g = i32 0
; |   + @g = constant i32 0

; === a const
@g = const i32 = 1
;    ^^^^^ error[syntax]: LLVM writes `constant`, not `const`
; | line 1, `=`: no `=` stands before the initial value
; | fix: Rewrite as `@g = constant i32 1`
; |   - @g = const i32 = 1
; |   + @g = constant i32 1

; === a global without its type
@g = global 1.5
;           ^^^ error[syntax]: `1.5` lacks its type, `double`
; | fix: Insert `double`
; |   - @g = global 1.5
; |   + @g = global double 1.5

; === a string without its type
@g = constant "hi"
;             ^^^^ error[syntax]: `"hi"` lacks its type, `[3 x i8]`
; | fix: Rewrite as `@g = constant [3 x i8] c"hi\00"`
; |   - @g = constant "hi"
; |   + @g = constant [3 x i8] c"hi\00"

; === a global without a value
@g = global [4 x i32]
;                   ^ error[syntax]: this global needs an initial value, or `external` if it is defined elsewhere
; | fix: Insert `zeroinitializer`
; |   - @g = global [4 x i32]
; |   + @g = global [4 x i32] zeroinitializer

; === a type without its sigil
T = type { i32 }
;^ error[syntax]: `T` lacks its `%`, with which the name of a type starts
; | fix: Replace with `%T`
; |   - T = type { i32 }
; |   + %T = type { i32 }
@g = global %T zeroinitializer

; === a type without its keyword
%T = { i32 }
;    ^ error[syntax]: a type is defined with the word `type`
; | fix: Insert `type`
; |   - %T = { i32 }
; |   + %T = type { i32 }
