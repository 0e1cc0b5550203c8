; Syntax that only some releases read.

; === typed pointers in LLVM 14
; release: 14
define i8 @f(i8* %p) {
  %r = load i8, i8* %p
  ret i8 %r
}

; === opaque pointers in LLVM 14
; release: 14
declare void @f(ptr)
;               ^^^ error[wrong-release]: LLVM 14 cannot read the opaque pointer type `ptr`: it came with LLVM 15
declare void @g(ptr)

; === a kind of unwind table in LLVM 14
; release: 14
declare void @f() uwtable(sync)
;                 ^^^^^^^^^^^^^ error[wrong-release]: LLVM 14 cannot read a kind after `uwtable`: it came with LLVM 15

; === the memory attribute in LLVM 15
; release: 15
declare void @f() memory(none)
;                 ^^^^^^ error[wrong-release]: LLVM 15 cannot read `memory`: it came with LLVM 16

; === a target type in LLVM 15
; release: 15
declare void @f(target("mine"))
;               ^^^^^^^^^^^^^^ error[wrong-release]: LLVM 15 cannot read `target` types: it came with LLVM 16

; === a named address space in LLVM 15
; release: 15
declare void @f(ptr addrspace("A"))
;                   ^^^^^^^^^^^^^^ error[wrong-release]: LLVM 15 cannot read a named address space: it came with LLVM 16

; === what came with LLVM 16, in LLVM 16
; release: 16
declare void @f(target("mine"), ptr addrspace("A")) memory(none) uwtable(sync)

; === a splat in LLVM 16
; release: 16
@g = global <2 x i8> splat (i8 1)
;                    ^^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read `splat` constants: it came with LLVM 18

; === a disjoint or in LLVM 16
; release: 16
define void @f(i32 %n) {
  %r = or disjoint i32 %n, 1
;         ^^^^^^^^ error[wrong-release]: LLVM 16 cannot read `or disjoint`: it came with LLVM 18
  ret void
}

; === a gap in the numbers in LLVM 16
; release: 16
define void @f(i32 %n) {
  %1 = add i32 %n, 1
  %3 = add i32 %1, 1
; ^^ error[numbering]: LLVM 16 needs `%2` here; a gap in the numbering is allowed since LLVM 18
; | fix: Renumber
; |   -   %3 = add i32 %1, 1
; |   +   %2 = add i32 %1, 1
  ret void
}

; === an undeclared intrinsic in LLVM 16
; release: 16
define void @f() {
  call void @llvm.trap()
;           ^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read a call of an intrinsic that is not declared: it came with LLVM 18
  ret void
}

; === a signed pointer in LLVM 16
; release: 16
@g = global ptr ptrauth (ptr @g, i32 0)
;               ^^^^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read `ptrauth` constants: it came with LLVM 19

; === inrange with bounds in LLVM 16
; release: 16
@g = global ptr getelementptr inrange(0, 8) (i8, ptr @g, i64 1)
;                             ^^^^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read `inrange` with bounds: it came with LLVM 19

; === what came with LLVM 18 and 19, in LLVM 19
; release: 19
@g = global <2 x i8> splat (i8 1)
@h = global ptr ptrauth (ptr @g, i32 0)
define void @f(i32 %n) {
  %3 = or disjoint i32 %n, 1
  call void @llvm.trap()
  ret void
}

; === a block comment in LLVM 19
; release: 19
@g = global /* none yet */ i32 0
;           ^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read `/* */` comments: it came with LLVM 20

; === ptrtoaddr in LLVM 19
; release: 19
define void @f(ptr %p) {
  %r = ptrtoaddr ptr %p to i64
;      ^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read `ptrtoaddr`: it came with LLVM 22
  ret void
}

; === the location errnomem in LLVM 19
; release: 19
declare void @f() memory(errnomem: read)
;                        ^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read `errnomem`: it came with LLVM 21

; === a byte type in LLVM 22
; release: 22
declare void @f(b8)
;               ^^ error[wrong-release]: LLVM 22 cannot read byte types: it came with LLVM 23

; === infinity by name in LLVM 22
; release: 22
@g = global float +inf
;                 ^^^^ error[wrong-release]: LLVM 22 cannot read this spelling of a floating-point constant: it came with LLVM 23
; | fix: Replace with `0x7FF0000000000000`
; |   - @g = global float +inf
; |   + @g = global float 0x7FF0000000000000

; === module assembly of two strings in LLVM 22
; release: 22
module asm "one" "two"
;^^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 22 cannot read `module asm` with several strings or with properties: it came with LLVM 23

; === a size after dead_on_return in LLVM 22
; release: 22
declare void @f(ptr dead_on_return(4))
;                   ^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 22 cannot read a size after `dead_on_return`: it came with LLVM 23

; === what came with LLVM 23, in LLVM 23
; release: 23
; unjudged: Debian has no llvm-as-23
module asm "one" "two"
@g = global float +inf
@h = global float 0.1
declare void @f(b8, ptr dead_on_return(4)) denormal_fpenv(ieee, float: preservesign|ieee)

; === what later releases removed, in LLVM 16
; release: 16
%T = type { %T }
@g = global i64 and (i64 ptrtoint (ptr @g to i64), i64 1)
@h = global ptr getelementptr ([2 x i8], ptr @g, i64 0, inrange i64 1)
declare void @f(x86_mmx)

; === a constant and
@g = global i64 and (i64 ptrtoint (ptr @g to i64), i64 1)
;               ^^^ error[wrong-release]: LLVM 22 cannot read `and` as a constant expression: it was removed in LLVM 18

; === a constant comparison
@g = global i1 icmp eq (ptr @g, ptr null)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `icmp` as a constant expression: it was removed in LLVM 19

; === inrange on an index
@g = global ptr getelementptr ([2 x i8], ptr @g, i64 0, inrange i64 1)
;                                                       ^^^^^^^ error[wrong-release]: LLVM 22 cannot read `inrange` on an index: it was removed in LLVM 19
; | fix: Remove `inrange`
; |   - @g = global ptr getelementptr ([2 x i8], ptr @g, i64 0, inrange i64 1)
; |   + @g = global ptr getelementptr ([2 x i8], ptr @g, i64 0, i64 1)

; === the type x86_mmx
declare void @f(x86_mmx)
;               ^^^^^^^ error[wrong-release]: LLVM 22 cannot read the type `x86_mmx`: it was removed in LLVM 20
; | fix: Change type to `<1 x i64>`
; |   - declare void @f(x86_mmx)
; |   + declare void @f(<1 x i64>)

; === a label as a parameter
declare void @f(label)
;               ^^^^^ error[wrong-release]: LLVM 22 cannot read a parameter of type `label`: it was removed in LLVM 21

; === a parameter of an opaque struct
%T = type opaque
declare void @f(%T)
;               ^^ error[wrong-release]: LLVM 22 cannot read a value of an opaque struct: it was removed in LLVM 21

; === a constant of an opaque struct
%T = type opaque
@g = global %T undef
;              ^^^^^ error[wrong-release]: LLVM 22 cannot read a value of an opaque struct: it was removed in LLVM 21

; === the ident of an old compiler excuses what was removed
; unjudged: it is for the release that it names, which llvm-as-22 is not
declare void @f(x86_mmx)
!llvm.ident = !{!0}
!0 = !{!"clang version 16.0.6"}
