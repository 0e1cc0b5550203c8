; Aliases and ifuncs, and what they may stand for.

; === aliases of definitions, and an ifunc with a resolver
@g = global i32 0
@a = alias i32, ptr @g
@b = weak alias i32, ptr @a
@i = ifunc void (), ptr @resolver
define ptr @resolver() {
  ret ptr null
}

; === an alias of null
@a = alias i32, ptr null
;                   ^^^^ error[invalid-global]: this must be a global

; === two aliases of each other
@a = alias i32, ptr @b
;                   ^^ error[invalid-global]: `@a` is an alias of itself, by way of `@b`
@b = alias i32, ptr @a

; === an available_externally alias of an ordinary definition
@g = global i32 0
@a = available_externally alias i32, ptr @g
;                                        ^^ error[invalid-global]: `@g` must be `available_externally`, as its alias is
; | line 1, `@g`: it is here

; === an available_externally alias of its like
@g = available_externally global i32 0
@a = available_externally alias i32, ptr @g

; === an alias of a declaration
@g = external global i32
@a = alias i32, ptr @g
;                   ^^ error[invalid-global]: `@g` is not defined in this module, so it cannot have an alias
; | line 1, `@g`: it is here

; === an alias of a weak alias
@g = global i32 0
@a = weak alias i32, ptr @g
@b = alias i32, ptr @a
;                   ^^ error[invalid-global]: `@a` is an alias that the linker may replace, so it cannot have an alias itself
; | line 2, `@a`: it is here

; === a common alias
@g = global i32 0
@a = common alias i32, ptr @g
;    ^^^^^^ error[invalid-global]: an alias cannot be `common`
; | fix: Remove `common`
; |   - @a = common alias i32, ptr @g
; |   + @a = alias i32, ptr @g

; === a variable as resolver
@g = global i32 0
@i = ifunc void (), ptr @g
;                       ^^ error[invalid-global]: `@g` is a variable, but an ifunc's resolver is a function
; | line 1, `@g`: it is here

; === a resolver without a body
declare ptr @resolver()
@i = ifunc void (), ptr @resolver
;                       ^^^^^^^^^ error[invalid-global]: `@resolver` is not defined in this module, so it cannot be a resolver
; | line 1, `@resolver`: it is here

; === a resolver that returns an integer
@i = ifunc void (), ptr @resolver
;                       ^^^^^^^^^ error[invalid-global]: `@resolver` is a resolver, so it must return a pointer
; | line 2, `@resolver`: it is here
define i32 @resolver() {
  ret i32 0
}

; === an appending ifunc
@i = appending ifunc void (), ptr @resolver
;    ^^^^^^^^^ error[invalid-global]: an ifunc cannot be `appending`
; | fix: Remove `appending`
; |   - @i = appending ifunc void (), ptr @resolver
; |   + @i = ifunc void (), ptr @resolver
define ptr @resolver() {
  ret ptr null
}

; === an alias of a cast, in the cast's address space
@g = global i32 0
@a = alias i32, addrspacecast (ptr @g to ptr addrspace(1))
@h = global ptr addrspace(1) @a
