; === an unknown target type deep in a global
%inner = type { target("mine") }
%outer = type { %inner }
@g = external global %outer
;                    ^^^^^^ error[invalid-type]: a global variable cannot hold `%outer`

; === target types where they may be
@g = global target("dx.Texture") poison
@z = global target("spirv.Event") zeroinitializer

; === a zero handle
@g = global { target("spirv.Image") } { target("spirv.Image") zeroinitializer }
;                                                             ^^^^^^^^^^^^^^^ error[invalid-type]: `target("spirv.Image")` has no zero value

; === a handle is passed
declare void @f(target("dx.Texture"))
;               ^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: only an intrinsic can take or return `target("dx.Texture")`

; === a barrier on the stack
define void @f(ptr %p) {
  %a = alloca target("amdgcn.named.barrier", 0)
;             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: `target("amdgcn.named.barrier", 0)` cannot lie on the stack
  ret void
}

; === scalable structs within each other
define void @f(ptr %p) {
  %a = alloca { { <vscale x 1 x i8> } }
;             ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: `{ { <vscale x 1 x i8> } }` has no layout in memory that `alloca` could use
  ret void
}

; === a name for a type that no struct can hold
%t = type token
%s = type { %t }
;^ error[invalid-type]: a struct cannot hold `token`

; === an alloca on AMDGPU
target triple = "amdgcn-amd-amdhsa"
define void @f(ptr %p) {
  %a = alloca i8, addrspace(5)
  ret void
}

; === an alloca on AMDGPU in the flat space
target triple = "amdgcn-amd-amdhsa"
define void @f(ptr %p) {
  %a = alloca i8
;      ^^^^^^ error[invalid-operand]: on AMDGPU, an `alloca` must be in `addrspace(5)`
  ret void
}

; === three pointers at once
define void @f(ptr %p) {
  %a = load atomic <3 x ptr>, ptr %p seq_cst, align 32
;                  ^^^^^^^^^ error[invalid-atomic]: `<3 x ptr>` cannot be accessed atomically: its size must be a power of two of at least 8 bits
  ret void
}

; === a struct is loaded above its definition
define void @f(ptr %p) {
  %a = load %t, ptr %p, align 1
;           ^^ error[invalid-type]: `%t` must be defined above this: LLVM needs its fields here
; | line 5, `%t`: move this up
  ret void
}
%t = type { i8 }

; === lanes choose different fields
define void @f(ptr %p) {
  %a = getelementptr { i8, i8 }, ptr %p, i32 0, <2 x i32> <i32 0, i32 1>
;                                                         ^^^^^^^^^^^^^^ error[invalid-operand]: a vector that chooses a struct's field has a fixed length, and one number in every lane
  ret void
}

; === lanes choose one field
define void @f(ptr %p) {
  %a = getelementptr { i8, i8 }, ptr %p, i32 0, <2 x i32> <i32 1, i32 1>
  ret void
}

; === fast math on an array of integers
define void @f(ptr %p) {
  %a = call fast [2 x i32] %p()
;           ^^^^ error[invalid-operand]: `fast` needs a floating-point result, not `[2 x i32]`
  ret void
}

; === a common global starts as 256
@g = common global i32 256
;                      ^^^ error[invalid-global]: a `common` global must start as zero

; === a common global wraps round to zero
@g = common global i8 256
;                     ^^^ warning[literal-too-wide]: 256 does not fit in `i8`, so LLVM reads it as 0

; === constructors in another address space
@llvm.global_ctors = external global [1 x { i32, ptr addrspace(1), ptr }]
;                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-global]: `@llvm.global_ctors` is an array of `{ i32, ptr, ptr }`

; === an offset is used
@g = global i16 0
@llvm.used = appending global [1 x ptr] [ptr getelementptr (i8, ptr @g, i32 1)]
;                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-global]: each member of `@llvm.used` is a global with a name

; === an ifunc is used
define ptr @r() {
  ret ptr null
}
@i = ifunc void (), ptr @r
@llvm.used = appending global [1 x ptr] [ptr @i]
;                                            ^^ error[invalid-global]: `@llvm.used` cannot list an ifunc

; === a resolver by way of an alias
define ptr @r() {
  ret ptr null
}
@a = alias i8, ptr @r
@i = ifunc void (), ptr @a

; === a resolver that is an ifunc
@i = ifunc void (), ptr @i
;                       ^^ error[invalid-global]: `@i` is an ifunc, but an ifunc's resolver is a function
; | line 1, `@i`: it is here

; === an ifunc with a profile
define ptr @r() {
  ret ptr null
}
@i = ifunc void (), ptr @r, !prof !{}
;                           ^^^^^ error[invalid-global]: an ifunc cannot have `!prof`

; === an offset from a weak alias
@g = global i16 0
@w = weak alias i16, ptr @g
@a = alias i8, ptr getelementptr (i8, ptr @w, i32 1)

; === a private comdat on Windows
target triple = "x86_64-pc-windows-msvc"
$g = comdat any
@g = private global i8 0, comdat
;    ^^^^^^^ error[invalid-global]: `@g` names the comdat `$g`, so on Windows it cannot be `private`
; | line 2, `$g`: the comdat is here
; | fix: Replace with `internal`
; |   - @g = private global i8 0, comdat
; |   + @g = internal global i8 0, comdat

; === a private comdat on Linux
target triple = "x86_64-pc-linux-gnu"
$g = comdat any
@g = private global i8 0, comdat

; === a deactivation symbol
@g = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr @g)

; === an undefined deactivation symbol
@g = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr undef)
;                                                            ^^^^^ error[invalid-operand]: the deactivation symbol must be a global or `null`

; === a constant of a vector that cannot be
%t = type {}
define void @f() {
  %a = freeze <2 x %t> poison
;             ^^^^^^^^ error[invalid-type]: a vector holds integers, floats or pointers, not `%t`
  ret void
}

; === an intrinsic in a bundle
declare void @llvm.trap()
define void @f() {
  call void @f() [ "mine"(ptr @llvm.trap) ]
;                             ^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.trap` has no address: it can only be called
  ret void
}

; === only metadata has the address of an entry block
!list = !{!0}
!0 = !{ptr blockaddress(@f, %entry)}
define void @f() {
entry:
  ret void
}
