; Which types there are, what they may hold, and where they must be defined.

; === types of every shape
%List = type { i8388608, ptr, [2 x <2 x half>], <{ bfloat, fp128 }> }
declare void @f(%List, ptr addrspace(1), i8*, void (i32, ...) addrspace(1)*)

; === a void field
%T = type { void }
;           ^^^^ error[invalid-type]: only a function's result can be `void`

; === an integer of no bits
%T = type i0
;         ^^ error[invalid-type]: an integer type has from 1 to 8388608 bits

; === a pointer to ptr
declare void @f(ptr*)
;               ^^^^ error[invalid-type]: `ptr` points to anything, and takes no `*`
; | fix: Change type to `ptr`
; |   - declare void @f(ptr*)
; |   + declare void @f(ptr)

; === a pointer to void
declare void @f(void*)
;               ^^^^^ error[invalid-type]: there is no pointer to `void`; write `ptr`, or `i8*` with typed pointers
; | fix: Change type to `i8*`
; |   - declare void @f(void*)
; |   + declare void @f(i8*)

; === a pointer to a label
declare void @f(label*)
;               ^^^^^^ error[invalid-type]: nothing can point to this type

; === a vector of no elements
%T = type <0 x i32>
;          ^ error[invalid-type]: a vector needs at least one element

; === a vector of arrays
%T = type <2 x [2 x i32]>
;              ^^^^^^^^^ error[invalid-type]: a vector holds integers, floats or pointers, not `[2 x i32]`

; === a vector of a named struct
%T = type { i32 }
%U = type { <2 x %T> }
;^ error[invalid-type]: a vector holds integers, floats or pointers, not `%T`

; === an array of labels
%T = type [2 x label]
;              ^^^^^ error[invalid-type]: an array cannot hold `label`

; === an array of tiles
%T = type [2 x x86_amx]
;              ^^^^^^^ error[invalid-type]: an array cannot hold `x86_amx`

; === a struct of metadata
%T = type { metadata }
;           ^^^^^^^^ error[invalid-type]: a struct cannot hold `metadata`

; === a function that returns a label
declare label @f()
;       ^^^^^ error[invalid-type]: a function cannot return `label`

; === a void parameter
declare void @f(void)
;               ^^^^ error[invalid-type]: a function without parameters has nothing in its `( )`
; | fix: Remove `void`
; |   - declare void @f(void)
; |   + declare void @f()

; === a function as a parameter
declare void @f(void ())
;               ^^^^^^^ error[invalid-type]: a parameter cannot be `void ()`

; === a struct that contains itself
%T = type { i32, %U }
;^ error[invalid-type]: `%T` contains itself, so it has no size
%U = type { [1 x %T] }

; === a struct may be named above its definition
@g = external global %T
define void @f() {
  %slot = alloca %T, align 4
  ret void
}
%T = type { i32 }

; === an alias named above its definition
@g = external global %T
;                    ^^ error[invalid-type]: `%T` must be defined above this: only a struct can be named before its definition
; | line 2, `%T`: move this up
%T = type i32

; === a struct whose size is needed above its definition
define void @f() {
  %slot = alloca %T
;                ^^ error[invalid-type]: `%T` must be defined above this: LLVM needs its fields here
; | line 5, `%T`: move this up
  ret void
}
%T = type { i32 }

; === a struct whose fields are needed above its definition
@g = global %T { i32 1 }
;           ^^ error[invalid-type]: `%T` must be defined above this: LLVM needs its fields here
; | line 2, `%T`: move this up
%T = type { i32 }

; === target types with their parameters
declare void @f(target("aarch64.svcount"), target("riscv.vector.tuple", <vscale x 8 x i8>, 2), target("mine", i8, 1))

; === a known target type with other parameters
declare void @f(target("aarch64.svcount", i8))
;       ^^^^ error[invalid-type]: `aarch64.svcount` takes 0 types and 0 numbers

; === named address spaces that the layout has
target datalayout = "A5-p3(local):32:32"
declare void @f(ptr addrspace("A"), ptr addrspace("local"))

; === a named address space that the layout lacks
declare void @f(ptr addrspace("local"))
;                             ^^^^^^^ error[invalid-type]: the data layout has no address space of this name

; === a slot for a tile
define void @f() {
  %slot = alloca x86_amx
;                ^^^^^^^ error[invalid-type]: `x86_amx` has no layout in memory that `alloca` could use
  ret void
}

; === a load of an unknown target type
define void @f(ptr %p) {
  %r = load target("mine"), ptr %p
;           ^^^^^^^^^^^^^^ error[invalid-type]: `target("mine")` has no layout in memory that `load` could use
  ret void
}

; === a slot for a struct of one scalable type
define void @f() {
  %slot = alloca { <vscale x 4 x i32>, <vscale x 4 x i32> }
  ret void
}

; === a slot for a struct that is partly scalable
define void @f() {
  %slot = alloca { i32, <vscale x 4 x i32> }
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: `{ i32, <vscale x 4 x i32> }` has no layout in memory that `alloca` could use
  ret void
}

; === an array of a struct is indexed above the struct's definition
define void @f(ptr %p) {
  %r = getelementptr [2 x %T], ptr %p, i64 1
;                    ^^^^^^^^ error[invalid-type]: `%T` must be defined above this: LLVM needs its fields here
; | line 5, `%T`: move this up
  ret void
}
%T = type { i32 }

; === a vector of a target type
%T = type <2 x target("mine")>
;^ error[invalid-type]: a vector holds integers, floats or pointers, not `target("mine")`
