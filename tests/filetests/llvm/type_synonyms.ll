; === other names for types that are no structs
%list = type { %list* }
%link = type %list*
%unused = type %list
@head = external global %link

; === another name for a struct
%pair = type { i8, i8 }
%couple = type %pair
@g = external global %couple
;                    ^^^^^^^ error[invalid-type]: a struct has only one name, so LLVM does not take `%couple` for `%pair`
; | line 2, `%couple`: this defines nothing
; | fix: Replace with `%pair`
; |   - @g = external global %couple
; |   + @g = external global %pair

; === a pointer to itself
%link = type %link*
;^^^^ error[invalid-type]: `%link` points to itself, which only a struct can do
