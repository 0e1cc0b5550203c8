; The grammar of types, values, attributes and metadata.

; === compound attributes
declare void @f(float nofpclass(3), ptr align(8) captures(none)) memory(read, argmem : write) uwtable(async)

; === a misspelt type
@g = global flaot 0.0
;           ^^^^^ error[syntax]: expected a type, found `flaot`
; | fix: Replace with `float`
; |   - @g = global flaot 0.0
; |   + @g = global float 0.0

; === an array without its x
%T = type [2 i32]
;            ^^^ error[syntax]: expected `x`, found `i32`

; === an array of negative length
%T = type [-1 x i32]
;          ^^ error[syntax]: expected a number, found `-1`

; === an array that is never closed
%T = type [2 x i32
;              ^^^ error[syntax]: expected `]` after `i32`

; === a vector closed by a bracket
%T = type <2 x i32]
;                 ^ error[syntax]: expected `>`, found `]`

; === an address space too large
declare void @f(ptr addrspace(16777216))
;                             ^^^^^^^^ error[syntax]: this number may be at most 16777215

; === an address space without its star
declare void @f(i8 addrspace(1))
;                              ^ error[syntax]: expected `*`, found `)`

; === a misspelt constant
@g = global ptr nul
;               ^^^ error[syntax]: expected a value, found `nul`
; | fix: Replace with `null`
; |   - @g = global ptr nul
; |   + @g = global ptr null

; === a block address without its label
@g = global ptr blockaddress(@g, 1)
;                                ^ error[syntax]: expected a name that starts with `%`, found `1`

; === byval without its type
declare void @f(ptr byval)
;                   ^^^^^ error[syntax]: `byval` needs the type that the pointer points to, as in `byval(i32)`

; === a range without its bounds
declare void @f(i8 range(i8))
;                          ^ error[syntax]: expected an integer, found `)`

; === an unknown kind of unwind table
declare void @f() uwtable(fast)
;                         ^^^^ error[syntax]: expected a kind of unwind table (sync, async), found `fast`

; === an unknown class of floats
declare void @f(float nofpclass(big))
;                               ^^^ error[syntax]: expected a class of floating-point values (all, nan, snan, qnan, inf, ninf, pinf, norm, nnorm, pnorm, sub, nsub, psub, zero, nzero, pzero), found `big`

; === an unknown capture
declare void @f(ptr captures(all))
;                            ^^^ error[syntax]: expected what is captured (none, address, address_is_null, provenance, read_provenance), found `all`

; === an unknown access
declare void @f() memory(modify)
;                        ^^^^^^ error[syntax]: expected a kind of access (none, read, write, readwrite), found `modify`

; === the default access after a location
declare void @f() memory(argmem: read, write)
;                                      ^^^^^ error[syntax]: the access to all other memory comes first, before any location

; === a location without its colon
declare void @f() memory(argmem read)
;                               ^^^^ error[syntax]: expected `:`, found `read`

; === an unknown denormal mode
declare void @f() denormal_fpenv(flush)
;                                ^^^^^ error[syntax]: expected a denormal mode (ieee, preservesign, positivezero, dynamic), found `flush`

; === a bang without a number
! = !{}
; ^ error[syntax]: expected a metadata node's number or name, found `=`

; === a numbered string
!0 = !"text"
;    ^ error[syntax]: a numbered node is a list such as `!{...}`, or a specialised node such as `!DIFile(...)`

; === a node without its bang
!0 = { i32 1 }
;    ^ error[syntax]: expected a metadata node, found `{`

; === a named list without its bang
!named = { }
;        ^ error[syntax]: expected `!`, found `{`

; === a string in a named list
!named = !{!"text"}
;          ^ error[syntax]: expected a numbered node such as `!0`, found `!`

; === a number without its type in a node
!0 = !{1}
;      ^ error[syntax]: expected metadata, found `1`

; === a field without a value
!0 = !DIBasicType(name: )
;                       ^ error[syntax]: expected a value, found `)`

; === a bar without a flag
!0 = !DIBasicType(flags: DIFlagPublic | )
;                                       ^ error[syntax]: expected a flag, found `)`

; === a type nested too deep
; unjudged: the limit is phiscope's own, and LLVM has none
%T = type i8
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
****************************************************************************************************
*
;^ error[limit]: this is nested more than 1000 levels deep

; === a named list without braces
!named = !(!0)
;         ^ error[syntax]: expected `{`, found `(`
