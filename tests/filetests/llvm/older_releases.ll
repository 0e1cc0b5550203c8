; === a gap among numbered globals, in 16
; release: 16
@0 = global i8 0
@2 = global i8 0
;^ error[numbering]: LLVM 16 needs `@1` above this; a gap in the numbering of globals is allowed since LLVM 19

; === a gap among numbered globals, in 19
; release: 19
@0 = global i8 0
@2 = global i8 0

; === a gap among a declaration's parameters, in 16
; release: 16
declare void @g(i8 %0, i8 %2)
;                         ^^ error[wrong-release]: LLVM 16 cannot read a gap in the numbering: it came with LLVM 18

; === a gap among a declaration's parameters, in 19
; release: 19
declare void @g(i8 %0, i8 %2)

; === a number after an unnamed parameter, in 16
; release: 16
declare void @g(i8, i8 %1)
;                      ^^ error[wrong-release]: LLVM 16 cannot read a numbered parameter after a first one that has no name: it came with LLVM 18

; === a number after an unnamed parameter, in 19
; release: 19
declare void @g(i8, i8 %1)

; === a phi without entries, in 15
; release: 15
define void @f() {
  ret void
dead:
  %x = phi i32
;          ^^^ error[wrong-release]: LLVM 15 cannot read a phi without entries: it came with LLVM 16
  ret void
}

; === a phi without entries, in 16
; release: 16
define void @f() {
  ret void
dead:
  %x = phi i32
  ret void
}

; === an exchange of pointers, in 14
; release: 14
define void @f(i8** %p) {
  %x = atomicrmw xchg i8** %p, i8* null seq_cst
;                              ^^^ error[wrong-release]: LLVM 14 cannot read `atomicrmw xchg` of a pointer: it came with LLVM 15
  ret void
}

; === an exchange of pointers, in 15
; release: 15
define void @f(i8** %p) {
  %x = atomicrmw xchg i8** %p, i8* null seq_cst
  ret void
}

; === an atomic update of a vector, in 16
; release: 16
define void @f(ptr %p) {
  %x = atomicrmw fadd ptr %p, <2 x half> zeroinitializer seq_cst
;                             ^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read `atomicrmw` of a vector: it came with LLVM 19
  ret void
}

; === an atomic update of a vector, in 19
; release: 19
define void @f(ptr %p) {
  %x = atomicrmw fadd ptr %p, <2 x half> zeroinitializer seq_cst
  ret void
}

; === an atomic load of a vector, in 19
; release: 19
define void @f(ptr %p) {
  %x = load atomic <2 x i32>, ptr %p seq_cst, align 8
;                  ^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read an atomic load or store of a vector: it came with LLVM 22
  ret void
}

; === an atomic load of a vector, in 22
; release: 22
define void @f(ptr %p) {
  %x = load atomic <2 x i32>, ptr %p seq_cst, align 8
  ret void
}

; === a slot for a struct of scalable vectors, in 16
; release: 16
define void @f() {
  %x = alloca { <vscale x 1 x i8> }
;             ^^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read a struct of scalable vectors in memory: it came with LLVM 17
  ret void
}

; === a slot for a struct of scalable vectors, in 19
; release: 19
define void @f() {
  %x = alloca { <vscale x 1 x i8> }
  ret void
}

; === an array of scalable vectors, in 16
; release: 16
declare void @g([2 x <vscale x 1 x i8>])
;               ^^^^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read an array of scalable vectors: it came with LLVM 18

; === an array of scalable vectors, in 19
; release: 19
declare void @g([2 x <vscale x 1 x i8>])

; === a slot for a type of DirectX, in 19
; release: 19
define void @f() {
  %x = alloca target("dx.Buffer")
;             ^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read a `dx.` type in memory: it came with LLVM 20
  ret void
}

; === a slot for a type of DirectX, in 22
; release: 22
define void @f() {
  %x = alloca target("dx.Buffer")
  ret void
}

; === a vector of a target type, in 19
; release: 19
declare void @g(<2 x target("llvm.test.vectorelement")>)
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read a vector of a target type: it came with LLVM 21

; === a vector of a target type, in 22
; release: 22
declare void @g(<2 x target("llvm.test.vectorelement")>)

; === a very large vector as an argument, in 16
; release: 16
declare void @g(<8192 x float>)
define void @f() {
  call void @g(<8192 x float> undef)
;              ^^^^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read an argument or a result that is aligned to more than 16 KiB: it came with LLVM 19
  ret void
}

; === a very large vector as an argument, in 19
; release: 19
declare void @g(<8192 x float>)
define void @f() {
  call void @g(<8192 x float> undef)
  ret void
}

; === a copy that is aligned very far, in 16
; release: 16
declare void @g(ptr byval(i8) align 32768)
;                             ^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read an argument or a result that is aligned to more than 16 KiB: it came with LLVM 19

; === a copy that is aligned very far, in 19
; release: 19
declare void @g(ptr byval(i8) align 32768)

; === fast-math flags on a struct, in 19
; release: 19
define void @f({ float, float } %a) {
  %x = select fast i1 true, { float, float } %a, { float, float } %a
;             ^^^^ error[wrong-release]: LLVM 19 cannot read a struct as a floating-point value: it came with LLVM 20
  ret void
}

; === fast-math flags on a struct, in 22
; release: 22
define void @f({ float, float } %a) {
  %x = select fast i1 true, { float, float } %a, { float, float } %a
  ret void
}

; === classes of floats on a struct, in 19
; release: 19
declare nofpclass(nan) { float, float } @g()
;       ^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read a struct as a floating-point value: it came with LLVM 20

; === classes of floats on a struct, in 22
; release: 22
declare nofpclass(nan) { float, float } @g()

; === metadata in a bundle, in 19
; release: 19
define void @f() {
  call void @f() [ "a"(metadata !"x") ]
;                      ^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read metadata in an operand bundle: it came with LLVM 20
  ret void
}

; === metadata in a bundle, in 22
; release: 22
define void @f() {
  call void @f() [ "a"(metadata !"x") ]
  ret void
}

; === a stack alignment on a result, in 19
; release: 19
declare alignstack(4) i8 @g()
;       ^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read `alignstack` on a result: it came with LLVM 21

; === a stack alignment on a result, in 22
; release: 22
declare alignstack(4) i8 @g()

; === two claims on memory, in 15
; release: 15
declare void @g() readnone readonly
;                          ^^^^^^^^ error[invalid-attribute]: in LLVM 15, `readonly` cannot stand beside `readnone`
; | fix: Remove `readonly`
; |   - declare void @g() readnone readonly
; |   + declare void @g() readnone

; === two claims on memory, in 16
; release: 16
declare void @g() readnone readonly

; === a reserved frame pointer, in 16
; release: 16
declare void @g() #0
;                 ^^ error[invalid-attribute]: in LLVM 16, `"frame-pointer"` takes one of `"all"`, `"non-leaf"`, `"none"`
; | line 2, `#0`: it is in this group
attributes #0 = { "frame-pointer"="reserved" }

; === a reserved frame pointer, in 19
; release: 19
declare void @g() #0
attributes #0 = { "frame-pointer"="reserved" }

; === a borrowed alias, in 15
; release: 15
@a = available_externally global i8 0
@b = available_externally alias i8, i8* @a
;    ^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 15 cannot read an `available_externally` alias: it came with LLVM 16

; === a borrowed alias, in 16
; release: 16
@a = available_externally global i8 0
@b = available_externally alias i8, i8* @a

; === metadata on an ifunc, in 19
; release: 19
@i = ifunc void (), ptr @r, !note !{}
;                           ^^^^^ error[wrong-release]: LLVM 19 cannot read metadata on an ifunc: it came with LLVM 22
define ptr @r() {
  ret ptr null
}

; === metadata on an ifunc, in 22
; release: 22
@i = ifunc void (), ptr @r, !note !{}
define ptr @r() {
  ret ptr null
}

; === a named address space in a layout, in 19
; release: 19
target datalayout = "p1(heap):64:64"
;                    ^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read a flag or a name after the `p` of a data layout: it came with LLVM 22

; === a named address space in a layout, in 22
; release: 22
target datalayout = "p1(heap):64:64"

; === a label constraint, in 14
; release: 14
define void @f() {
  callbr void asm "", "!i"() to label %a [label %b]
;                     ^^^^ error[wrong-release]: LLVM 14 cannot read the constraint `!i`: it came with LLVM 15
a:
  ret void
b:
  ret void
}

; === a label constraint, in 15
; release: 15
define void @f() {
  callbr void asm "", "!i"() to label %a [label %b]
a:
  ret void
b:
  ret void
}

; === a callbr's result at an indirect destination, in 16
; release: 16
define void @f() {
  %x = callbr i32 asm "", "=r,!i"() to label %a [label %b]
a:
  ret void
b:
  %y = add i32 %x, 1
;              ^^ error[wrong-release]: LLVM 16 cannot read the result of a `callbr` on the way to an indirect destination: it came with LLVM 17
  ret void
}

; === a callbr's result at an indirect destination, in 19
; release: 19
define void @f() {
  %x = callbr i32 asm "", "=r,!i"() to label %a [label %b]
a:
  ret void
b:
  %y = add i32 %x, 1
  ret void
}

; === an index wider than its pointer, in 19
; release: 19
target datalayout = "p:32:32:32:64"
;                    ^^^^^^^^^^^^^ error[invalid-data-layout]: an index of 64 bits does not fit in a pointer of 32

; === an index wider than its pointer, in 16
; release: 16
target datalayout = "p:32:32:32:64"

; === a byte that is aligned further, in 16
; release: 16
target datalayout = "i8:16"
;                    ^^^^^ error[invalid-data-layout]: `i8` is the byte, so its alignment must be 8

; === a byte that is aligned further, in 15
; release: 15
target datalayout = "i8:16"

; === a stack alignment of zero, in 22
; release: 22
target datalayout = "e-S0"
;                      ^^ error[invalid-data-layout]: expected an alignment in bits (a power of two from 8 to 32768), not `0`

; === a stack alignment of zero, in 19
; release: 19
target datalayout = "e-S0"

; === a very high address space, in 16
; release: 16
@g = global i8 addrspace(16777216)* null
;                        ^^^^^^^^ error[syntax]: this number may be at most 16777215

; === a very high address space, in 15
; release: 15
@g = global i8 addrspace(16777216)* null

; === a global with a scalable field
; release: 16
@g = external global { <vscale x 1 x i8> }
;                    ^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: a global variable needs a fixed size, which `{ <vscale x 1 x i8> }` lacks

; === a global with such a field within an array
; release: 16
@g = external global [2 x { <vscale x 1 x i8> }]

; === a callbr that passes its destination
; release: 14
define void @f() {
  callbr void asm "", "X"(i8* blockaddress(@f, %b)) to label %a [label %b]
a:
  ret void
b:
  ret void
}

; === a callbr that does not pass its destination
; release: 14
define void @f() {
  callbr void asm "", ""() to label %a [label %b]
;                                             ^^ error[invalid-call]: in LLVM 14, a `callbr` that may go here must pass `blockaddress(@f, %b)`
a:
  ret void
b:
  ret void
}

; === a callbr that names a block twice
; release: 14
define void @f() {
  callbr void asm "", "X"(i8* blockaddress(@f, %b)) to label %b [label %b]
;                                                                      ^^ error[wrong-release]: LLVM 14 cannot read a `callbr` that names a block twice: it came with LLVM 15
b:
  ret void
}

; === a slot for a struct that contains itself
; release: 14
%node = type { i8, %node }
define void @f() {
  %a = alloca %node, align 8
;             ^^^^^ error[invalid-type]: `%node` has no size: it or a part contains itself
; | line 1, `%node`: a type can refer to itself only through a pointer
  ret void
}

; === a pointer to a struct that contains itself
; release: 14
%node = type { i8, %node }
define void @f() {
  %a = alloca %node*, align 8
  ret void
}

; === a deactivation symbol, in 19
; release: 19
@g = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr @g)
;                                                        ^^^^^^ error[wrong-release]: LLVM 19 cannot read a fifth operand of `ptrauth`: it came with LLVM 22

; === a pointer as a filter, in 19
; release: 19
define void @f() personality ptr null {
  invoke void @f() to label %a unwind label %b
a:
  ret void
b:
  %x = landingpad i8 filter ptr null
  ret void
}

; === a resolver that is only declared, in 14
; release: 14
declare i8* @r()
@i = ifunc i8, i8* ()* @r

; === a swifterror slot for an integer, in 14
; release: 14
define void @f() {
  %a = alloca swifterror i8
  ret void
}

; === a repeated `inbounds`, in 16
; release: 16
define void @f(ptr %p) {
  %q = getelementptr inbounds inbounds i8, ptr %p, i64 1
;                             ^^^^^^^^ error[wrong-release]: LLVM 16 cannot read a second flag on `getelementptr`: it came with LLVM 19
  ret void
}

; === a repeated `inbounds`, in 19
; release: 19
define void @f(ptr %p) {
  %q = getelementptr inbounds inbounds i8, ptr %p, i64 1
  ret void
}
