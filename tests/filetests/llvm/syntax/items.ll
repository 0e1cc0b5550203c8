; The grammar of a module's items.

; === items of every kind
source_filename = "a.c"
target triple = "x86_64-unknown-linux-gnu"
module asm "nop"
%T = type opaque
$g = comdat largest
@g = thread_local(localexec) unnamed_addr global i32 0, section "data", comdat, no_sanitize_address
@a = alias i8, getelementptr (i8, ptr @g, i64 1), partition "part"
define cc 10 void @f() #0 section "text" align 16 gc "shadow-stack" prefix i8 0 {
  ret void
}
attributes #0 = { nounwind alignstack=8 "key"="value" }
!named = !{! 0, !DIExpression()}
!0 = !{null, !"text", i32 1}

; === a summary
^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1)

; === a misspelt item
declar void @f()
;^^^^^ error[syntax]: expected a top-level item such as `define`, `declare` or `@name =`, found `declar`
; | fix: Replace with `declare`
; |   - declar void @f()
; |   + declare void @f()

; === more after an item
declare void @f() nounwnd
;                 ^^^^^^^ error[syntax]: expected the end of this item, found `nounwnd`
; | fix: Replace with `nounwind`
; |   - declare void @f() nounwnd
; |   + declare void @f() nounwind

; === a setting below an item
@g = global i32 0
target triple = "x86_64"
;^^^^^^^^^^^^^^^^^^^^^^^ error[syntax]: this must stand at the top of the module, above every other item

; === an unknown property of the target
target cpu = "x86_64"
;      ^^^ error[syntax]: expected a property of the target (triple, datalayout), found `cpu`

; === a setting without quotes
source_filename = a
;                 ^ error[syntax]: expected a quoted string, found `a`

; === module without asm
module "nop"
;      ^^^^^ error[syntax]: expected `asm`, found `"nop"`

; === a type without its keyword
%T = { i32 }
;    ^ error[syntax]: a type is defined with the word `type`
; | fix: Insert `type`
; |   - %T = { i32 }
; |   + %T = type { i32 }

; === an unknown kind of comdat
$g = comdat first
;           ^^^^^ error[syntax]: expected a way to select (any, exactmatch, largest, nodeduplicate, samesize), found `first`

; === a global without its keyword
@g = i32 0
;    ^^^ error[syntax]: a variable is defined with `global` or `constant`
; | fix: Insert `global`
; |   - @g = i32 0
; |   + @g = global i32 0
; | fix: Insert `constant`
; |   - @g = i32 0
; |   + @g = constant i32 0

; === a global without a value
@g = global i32
;           ^^^ error[syntax]: this global needs an initial value, or `external` if it is defined elsewhere
; | fix: Insert `0`
; |   - @g = global i32
; |   + @g = global i32 0

; === a global without an equals sign
@g global i32 0
;^ error[syntax]: an `=` is missing after the name
; | fix: Insert `=`
; |   - @g global i32 0
; |   + @g = global i32 0

; === an unknown model of thread-local storage
@g = thread_local(fast) global i32 0
;                 ^^^^ error[syntax]: expected a model of thread-local storage (localdynamic, initialexec, localexec), found `fast`

; === an unknown property of a global
@g = global i32 0, aligned 4
;                  ^^^^^^^ error[syntax]: expected a property such as `align`, `section` or `comdat`, found `aligned`

; === a comdat without its sigil
@g = global i32 0, comdat(g)
;                         ^ error[syntax]: expected a name that starts with `$`, found `g`

; === an alias with a section
@g = global i32 0
@a = alias i32, ptr @g, section "data"
;                       ^^^^^^^ error[syntax]: expected `partition`, found `section`

; === a closing brace too many
define void @f() {
  ret void
}
}
;^ error[syntax]: this `}` closes nothing

; === a label outside a function
entry:
;^^^^^ error[syntax]: this label is outside any function

; === an instruction outside a function
%r = add i32 1, 2
;^ error[syntax]: this instruction is outside any function

; === a function without its sigil
declare void f()
;            ^ error[syntax]: `f` lacks its `@`, with which the name of a function starts
; | fix: Replace with `@f`
; |   - declare void f()
; |   + declare void @f()

; === a parameter without its sigil
define void @f(i32 n) {
;                  ^ error[syntax]: `n` lacks its `%`, with which the name of a parameter starts
; | fix: Replace with `%n`
; |   - define void @f(i32 n) {
; |   + define void @f(i32 %n) {
  ret void
}

; === a parameter after the ellipsis
declare void @f(..., i32)
;                  ^ error[syntax]: expected `)`, found `,`

; === a misspelt attribute before the body
define void @f() nounwnd {
;                ^^^^^^^ error[syntax]: expected an attribute or `{`, found `nounwnd`
; | fix: Replace with `nounwind`
; |   - define void @f() nounwnd {
; |   + define void @f() nounwind {
  ret void
}

; === a definition without a body
define void @f()
;^^^^^ error[syntax]: a function without a body is written with `declare`
; | fix: Replace with `declare`
; |   - define void @f()
; |   + declare void @f()

; === an empty body
define void @f() {}
;                 ^ error[syntax]: a function's body needs at least one instruction; without a body, write `declare`

; === a function that is never closed
define void @f() {
  ret void
;     ^^^^ error[syntax]: this function is never closed: expected `}`
; | fix: Add the closing `}`
; |       ret void
; |   + }
define void @g() {
  ret void
}

; === a group without its number
attributes = { nounwind }
;          ^ error[syntax]: expected a group's number, such as `#0`, found `=`

; === an empty group
attributes #0 = { }
;                 ^ error[syntax]: an attribute group may not be empty

; === a misspelt attribute in a group
attributes #0 = { nounwnd }
;                 ^^^^^^^ error[syntax]: expected an attribute or `}`, found `nounwnd`
; | fix: Replace with `nounwind`
; |   - attributes #0 = { nounwnd }
; |   + attributes #0 = { nounwind }

; === an unknown kind of summary
^0 = modules: (path: "a.o")
;    ^^^^^^^^ error[syntax]: expected a kind of summary (module, gv, typeid, typeidCompatibleVTable, flags, blockcount), found `modules:`

; === a summary field without a value
^0 = gv: (guid: )
;               ^ error[syntax]: expected a value, found `)`
