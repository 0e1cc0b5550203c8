; === every sigil in its place
@g = global i32 0
define i32 @f(i32 %a) {
  %x = add i32 %a, 1
  store i32 %x, ptr @g
  br label %next
next:
  ret i32 0
}

; === an operand without its sigil
define i32 @f(i32 %a) {
  %x = add i32 a, 1
;              ^ error[syntax]: `a` lacks its `%`, with which the name of a local value starts
; | fix: Replace with `%a`
; |   -   %x = add i32 a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === lines without any sigil are one error each
@g = global i32 0
define i32 @f(i32 %a) {
  x = add i32 a, 1
; ^ error[syntax]: `x` lacks its `%`, with which the name of a result starts
; | line 3, `a`: `a` lacks its `%`, with which the name of a local value starts
; | fix: Rewrite as `%x = add i32 %a, 1`
; |   -   x = add i32 a, 1
; |   +   %x = add i32 %a, 1
  y = mul i32 x, x
; ^ error[syntax]: `y` lacks its `%`, with which the name of a result starts
; | line 4, `x`: `x` lacks its `%`, with which the name of a local value starts
; | line 4, `x`: `x` lacks its `%`, with which the name of a local value starts
; | fix: Rewrite as `%y = mul i32 %x, %x`
; |   -   y = mul i32 x, x
; |   +   %y = mul i32 %x, %x
  store i32 y, ptr g
;           ^ error[syntax]: `y` lacks its `%`, with which the name of a local value starts
; | line 5, `g`: `g` lacks its `@`, with which the name of a global or a function starts
; | fix: Rewrite as `store i32 %y, ptr @g`
; |   -   store i32 y, ptr g
; |   +   store i32 %y, ptr @g
  ret i32 0
}

; === a name with a dot, without its sigil
define i32 @f() {
  n.addr = alloca i32
; ^^^^^^ error[syntax]: `n.addr` lacks its `%`, with which the name of a result starts
; | fix: Replace with `%n.addr`
; |   -   n.addr = alloca i32
; |   +   %n.addr = alloca i32
  store i32 1, ptr %n.addr
  ret i32 0
}

; === a word that names nothing
define i32 @f() {
  %x = add i32 total, 1
;              ^^^^^ error[syntax]: `total` is no value: it has no `%` or `@`, and nothing has that name
  ret i32 0
}

; === a name that is also a type of C
define i32 @f(i32 %long) {
  %x = add i32 1, long
;                 ^^^^ error[syntax]: `long` lacks its `%`, with which the name of a local value starts
; | fix: Replace with `%long`
; |   -   %x = add i32 1, long
; |   +   %x = add i32 1, %long
  ret i32 %x
}

; === a sigil too many
define i32 @f(i32 %a) {
  %x = add i32 %%a, 1
;              ^^^ error[syntax]: `%%a` has two sigils, but the name of a local value has one `%`
; | fix: Replace with `%a`
; |   -   %x = add i32 %%a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === a name that needs quotes
define i32 @f(i32 %a) {
  %1st = add i32 %a, 1
; ^^^^ error[syntax]: `%1st` needs quotes: a plain name has only `a-z A-Z 0-9 _ . - $`, and no digit first
; | fix: Replace with `%"1st"`
; |   -   %1st = add i32 %a, 1
; |   +   %"1st" = add i32 %a, 1
  ret i32 0
}

; === no equals sign
define i32 @f(i32 %a) {
  %x add i32 %a, 1
; ^^ error[syntax]: an `=` is missing after the result's name
; | fix: Insert `=`
; |   -   %x add i32 %a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === a local with the sigil of a global
define i32 @f(i32 %a) {
  %x = add i32 @a, @a
;              ^^ error[undefined-global]: there is no `@a`: `%a` is a local value, whose name starts with `%`
; | fix: Replace with `%a`
; |   -   %x = add i32 @a, @a
; |   +   %x = add i32 %a, %a
  ret i32 0
}

; === a block with the sigil of a global
define i32 @f() {
  br label @next
;          ^^^^^ error[undefined-global]: there is no `@next`: `%next` is a block, whose name starts with `%`
; | fix: Replace with `%next`
; |   -   br label @next
; |   +   br label %next
next:
  ret i32 0
}

; === an assignment to a global
@g = global i32 0
define i32 @f(i32 %a) {
  @g = add i32 %a, 1
; ^^ error[syntax]: `@g` is a global's address, and only `store` gives it a value
; | fix: Store the result in `@g`
; |   -   @g = add i32 %a, 1
; |   +   %g.new.1 = add i32 %a, 1
; |   +   store i32 %g.new.1, ptr @g
  ret i32 0
}

; === a global with the sigil of a local
@g = global i32 0
define i32 @f() {
  store i32 1, ptr %g
;                  ^^ error[undefined-value]: there is no `%g`: `@g` is a global, whose name starts with `@`
; | fix: Replace with `@g`
; |   -   store i32 1, ptr %g
; |   +   store i32 1, ptr @g
  ret i32 0
}

; === a global with the sigil of a local, for its value
@g = global i32 0
define i32 @f() {
  %x = add i32 %g, 1
;              ^^ error[undefined-value]: there is no `%g`: `@g` is a global, whose name starts with `@`
; | line 4, `%g`: also used here
; | fix: Replace with `@g`, and `load` its value
; |   -   %x = add i32 %g, 1
; |   -   store i32 %x, ptr %g
; |   +   %g.value = load i32, ptr @g
; |   +   %x = add i32 %g.value, 1
; |   +   store i32 %x, ptr @g
  store i32 %x, ptr %g
  ret i32 0
}

; === an integer with a sigil
define i32 @f(i32 %a) {
  %x = add i32 %a, %5
;                  ^^ error[undefined-value]: `%5` is not defined: the constant `5` is written without a `%`
; | fix: Replace with `5`
; |   -   %x = add i32 %a, %5
; |   +   %x = add i32 %a, 5
  ret i32 0
}

; === a real number with a sigil
define i32 @f(double %d) {
  %x = fadd double %d, %1.5
;                      ^^^^ error[syntax]: a constant is written without a sigil
; | fix: Replace with `1.5`
; |   -   %x = fadd double %d, %1.5
; |   +   %x = fadd double %d, 1.5
  ret i32 0
}

; === a truth value with a sigil
define i32 @f(i1 %c) {
  %x = and i1 %c, %true
;                 ^^^^^ error[undefined-value]: `%true` is not defined: the constant `true` is written without a `%`
; | fix: Replace with `true`
; |   -   %x = and i1 %c, %true
; |   +   %x = and i1 %c, true
  ret i32 0
}

; === a name made of None
define i32 @f() {
  %x = add i32 %None, 1
;              ^^^^^ error[undefined-value]: `None` is what Python prints for nothing: the code that wrote this line lacked a name
  ret i32 0
}

; === None for a result's name
define i32 @f(i32 %a) {
  None = add i32 %a, 1
; ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked a name
  ret i32 0
}

; === a callee without its sigil
declare void @nop()
define i32 @f() {
  call void nop()
;           ^^^ error[syntax]: `nop` lacks its `@`, with which the name of a function starts
; | fix: Replace with `@nop`
; |   -   call void nop()
; |   +   call void @nop()
  ret i32 0
}

; === a named type without its sigil
%P = type { i32, double }
define i32 @f() {
  %x = alloca P
;             ^ error[syntax]: `P` lacks its `%`, with which the name of a type starts
; | fix: Replace with `%P`
; |   -   %x = alloca P
; |   +   %x = alloca %P
  ret i32 0
}

; === a named type as C writes it
%P = type { i32, double }
define i32 @f() {
  %x = alloca struct P
;             ^^^^^^^^ error[syntax]: a named type is written with `%`, and without `struct`
; | fix: Replace with `%P`
; |   -   %x = alloca struct P
; |   +   %x = alloca %P
  ret i32 0
}

; === a local of another function
define void @first() {
  %n = alloca i32
  ret void
}
define void @second() {
  %i = alloca i32
  store i32 0, ptr %i
  store i32 1, ptr %n
;                  ^^ error[undefined-value]: `%n` is a local of `@first`, and does not exist in this function
; | line 1, `@first`: `%n` belongs to this function
  ret void
}

; === a slip that gives a name of another function
define i32 @first(i32 %sum) {
  ret i32 %sum
}
define i32 @second(i32 %n) {
  %sum2 = add i32 %n, 1
  ret i32 %sum
;         ^^^^ error[undefined-value]: `%sum` is a local of `@first`, and does not exist in this function
; | line 1, `@first`: `%sum` belongs to this function
; | fix: Replace with `%sum2`
; |   -   ret i32 %sum
; |   +   ret i32 %sum2
; | fix: Rename the definition `%sum2` to `%sum`
; |   -   %sum2 = add i32 %n, 1
; |   +   %sum = add i32 %n, 1
}

; === llvmlite's names without their sigils
declare void @"g"(i32 %".1")
define i32 @"f"(i32 %"n")
{
entry:
  %".3" = add i32 %"n", 1
  call void g(i32 ".3")
;           ^ error[syntax]: `g` lacks its `@`, with which the name of a function starts
; | line 6, `".3"`: `".3"` lacks its `%`, with which the name of a local value starts
; | fix: Rewrite as `call void @"g"(i32 %".3")`
; |   -   call void g(i32 ".3")
; |   +   call void @"g"(i32 %".3")
  ret i32 n
;         ^ error[syntax]: `n` lacks its `%`, with which the name of a local value starts
; | fix: Replace with `%"n"`
; |   -   ret i32 n
; |   +   ret i32 %"n"
}

; === a number of another function is no constant
define i32 @first() {
  %1 = add i32 1, 2
  ret i32 %1
}
define i32 @second() {
entry:
  ret i32 %1
;         ^^ error[undefined-value]: `%1` is not defined in this function
}
