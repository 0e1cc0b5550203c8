; Floating-point literals in each format.

; === the bits of each format
@a = global bfloat 0xR3F80
@b = global x86_fp80 0xK3FFF8000000000000000
@c = global fp128 0xL00000000000000003FFF000000000000
@d = global ppc_fp128 0xM3FF00000000000000000000000000000
@e = global float 0x7FF8000000000000
@f = global half 5.9604644775390625e-8

; === a decimal that a half cannot hold
; release: 22
@g = global half 0.1
;                ^^^ error[inexact-float]: `half` cannot hold 0.1 exactly, and only LLVM 23 and later round it
; | fix: Replace with `0xH2E66`
; |   - @g = global half 0.1
; |   + @g = global half 0xH2E66

; === a decimal that a bfloat cannot hold
; release: 22
@g = global bfloat 0.1
;                  ^^^ error[inexact-float]: `bfloat` cannot hold 0.1 exactly, and only LLVM 23 and later round it
; | fix: Replace with `0xR3DCD`
; |   - @g = global bfloat 0.1
; |   + @g = global bfloat 0xR3DCD

; === a double's bits that a float cannot hold
; release: 22
@g = global float 0x3FB999999999999A
;                 ^^^^^^^^^^^^^^^^^^ error[type-mismatch]: `0x3FB999999999999A` is not a value of type `float`

; === a decimal as an fp128
; release: 22
@g = global fp128 1.0
;                 ^^^ error[wrong-release]: LLVM 22 cannot read this spelling of a floating-point constant: it came with LLVM 23

; === plain bits in LLVM 22
; release: 22
@a = global double f0x3FF0000000000000
;                  ^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 22 cannot read this spelling of a floating-point constant: it came with LLVM 23
; | fix: Replace with `0x3FF0000000000000`
; |   - @a = global double f0x3FF0000000000000
; |   + @a = global double 0x3FF0000000000000
@b = global x86_fp80 f0x3FFF8000000000000000

; === plain bits of another width
@g = global double f0x3F800000
;                  ^^^^^^^^^^^ error[type-mismatch]: `f0x3F800000` is not a value of type `double`

; === C's hexadecimal in LLVM 22
; release: 22
@g = global double 0x1.8p1
;                  ^^^^^^^ error[wrong-release]: LLVM 22 cannot read this spelling of a floating-point constant: it came with LLVM 23

; === a NaN with a payload in LLVM 22
; release: 22
@g = global double +snan(0x1)
;                  ^^^^^^^^^^ error[wrong-release]: LLVM 22 cannot read this spelling of a floating-point constant: it came with LLVM 23
; | fix: Replace with `0x7FF0000000000001`
; |   - @g = global double +snan(0x1)
; |   + @g = global double 0x7FF0000000000001
