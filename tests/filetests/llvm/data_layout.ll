; The string of `target datalayout`.

; === a layout with every kind of specification
target datalayout = "e-m:e-P1-A5-G1-S128-Fi8-p:64:64:64:32-pu2(heap):32:32-i8:8:32-f80:128-v64:64-a:0:64-n8:16-ni:3"

; === two dashes
target datalayout = "e--S128"
;                     ^ error[invalid-data-layout]: this `-` needs a specification on both sides

; === an unknown letter
target datalayout = "x8"
;                    ^^ error[invalid-data-layout]: no data layout specification starts with `x`

; === more after the byte order
target datalayout = "e8"
;                    ^^ error[invalid-data-layout]: expected `e`

; === an address space that is no number
target datalayout = "Aone"
;                    ^^^^ error[invalid-data-layout]: expected an address space from 0 to 16777215, not `one`

; === a stack alignment of twelve bits
target datalayout = "S12"
;                    ^^^ error[invalid-data-layout]: expected an alignment in bits (a power of two from 8 to 32768), not `12`

; === a stack without its alignment
target datalayout = "S"
;                    ^ error[invalid-data-layout]: expected an alignment in bits (a power of two from 8 to 32768)

; === function pointers without their kind
target datalayout = "F8"
;                    ^^ error[invalid-data-layout]: expected `Fi<alignment>` or `Fn<alignment>`

; === an unknown mangling
target datalayout = "m:z"
;                    ^^^ error[invalid-data-layout]: expected `m:` and one of the mangling styles a, e, l, m, o, w, x

; === address space 0 as non-integral
target datalayout = "ni:0"
;                    ^^^^ error[invalid-data-layout]: pointers in address space 0 are always integral

; === no non-integral address space
target datalayout = "ni"
;                    ^^ error[invalid-data-layout]: expected `ni:<address space>...`

; === a native integer of no bits
target datalayout = "n0"
;                    ^^ error[invalid-data-layout]: expected a size from 1 to 16777215 bits, not `0`

; === a byte aligned to two
target datalayout = "i8:16"
;                    ^^^^^ error[invalid-data-layout]: `i8` is the byte, so its alignment must be 8

; === an integer without its alignment
target datalayout = "i32"
;                    ^^^ error[invalid-data-layout]: expected `i<size>:<alignment>[:<preferred>]`

; === a preferred alignment below the required one
target datalayout = "i32:32:16"
;                    ^^^^^^^^^ error[invalid-data-layout]: the preferred alignment, 16, is below the required one, 32

; === aggregates with a size
target datalayout = "a8:8"
;                    ^^^^ error[invalid-data-layout]: `a` describes all aggregates, so it takes no size

; === aggregates without an alignment
target datalayout = "a"
;                    ^ error[invalid-data-layout]: expected `a:<alignment>[:<preferred>]`

; === a pointer without its alignment
target datalayout = "p:64"
;                    ^^^^ error[invalid-data-layout]: expected `p[<address space>]:<size>:<alignment>[:<preferred>[:<index size>]]`

; === an index wider than its pointer
target datalayout = "p:32:32:32:64"
;                    ^^^^^^^^^^^^^ error[invalid-data-layout]: an index of 64 bits does not fit in a pointer of 32

; === unstable pointers in address space 0
target datalayout = "pu:64:64"
;                    ^^^^^^^^ error[invalid-data-layout]: pointers in address space 0 take neither the `u` nor the `e` flag

; === an address space with an empty name
target datalayout = "p1():64:64"
;                    ^^^^^^^^^^ error[invalid-data-layout]: expected the address space's name between `(` and `)`

; === two address spaces of one name
target datalayout = "p1(heap):64:64-p2(heap):64:64"
;                                   ^^^^^^^^^^^^^^ error[invalid-data-layout]: `heap` already names an address space
