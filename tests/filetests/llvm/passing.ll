; === only the callee says inalloca, and the slot does not
declare void @g(ptr inalloca(ptr))
define void @f(ptr %p) {
  %slot = alloca ptr
  call void @g(ptr %slot)
;                  ^^^^^ error[invalid-call]: `@g` takes this as `inalloca`, so it must be a value that is defined as `inalloca` too
  ret void
}

; === only the callee and the slot say inalloca
declare void @g(ptr inalloca(ptr))
define void @f(ptr %p) {
  %slot = alloca inalloca ptr
  call void @g(ptr %slot)
  ret void
}

; === only the callee says swifterror, and the slot does not
declare void @g(ptr swifterror)
define void @f(ptr %p) {
  %slot = alloca ptr
  call void @g(ptr %slot)
;                  ^^^^^ error[invalid-call]: `@g` takes this as `swifterror`, so it must be a value that is defined as `swifterror` too
  ret void
}

; === only the callee and the slot say swifterror
declare void @g(ptr swifterror)
define void @f(ptr %p) {
  %slot = alloca swifterror ptr
  call void @g(ptr %slot)
  ret void
}

; === inalloca through an offset
define void @f(ptr %p) {
  %slot = alloca [2 x i8]
  %part = getelementptr inbounds i8, ptr %slot, i32 1
  call void %p(ptr inalloca(i8) %part)
;                  ^^^^^^^^^^^^ error[invalid-attribute]: `inalloca` needs a value that is defined as `inalloca` too
; | fix: Remove `inalloca(i8)`
; |   -   call void %p(ptr inalloca(i8) %part)
; |   +   call void %p(ptr %part)
  ret void
}

; === a constant as swifterror
define void @f(ptr %p) {
  call void %p(ptr swifterror null)
;                  ^^^^^^^^^^ error[invalid-attribute]: `swifterror` needs a value that is defined as `swifterror` too
; | fix: Remove `swifterror`
; |   -   call void %p(ptr swifterror null)
; |   +   call void %p(ptr null)
  ret void
}

; === a swifterror slot at the wrong position
declare void @g(ptr swifterror, ptr)
define void @f(ptr %p) {
  %slot = alloca swifterror ptr
  call void @g(ptr %slot, ptr %slot)
;                             ^^^^^ error[invalid-operand]: `%slot` can only be loaded from, stored to, or passed as `swifterror`
  ret void
}

; === a literal for an immarg
declare void @llvm.mine(i8 immarg range(i8 0, 4), i8)
define void @f(i8 %n) {
  call void @llvm.mine(i8 3, i8 %n)
  ret void
}

; === a variable for an immarg
declare void @llvm.mine(i8 immarg range(i8 0, 4), i8)
define void @f(i8 %n) {
  call void @llvm.mine(i8 %n, i8 0)
;                         ^^ error[invalid-intrinsic]: this argument is `immarg`, so it must be a literal number
  ret void
}

; === an immarg beyond its range
declare void @llvm.mine(i8 immarg range(i8 0, 4), i8)
define void @f(i8 %n) {
  call void @llvm.mine(i8 4, i8 0)
;                         ^ error[invalid-intrinsic]: this argument must be at least 0 and below 4
  ret void
}

; === immarg only on the call
declare void @llvm.mine(i8 immarg range(i8 0, 4), i8)
define void @f(i8 %n) {
  call void @llvm.mine(i8 0, i8 immarg 0)
;                               ^^^^^^ error[invalid-attribute]: `immarg` needs the callee's parameter to be `immarg` too
; | fix: Remove `immarg`
; |   -   call void @llvm.mine(i8 0, i8 immarg 0)
; |   +   call void @llvm.mine(i8 0, i8 0)
  ret void
}

; === variable arguments are held to less
define void @f(ptr %p) {
  call void (ptr, ...) %p(ptr swiftself %p, ptr swiftself %p, i8 immarg 0)
  ret void
}

; === a token for assembly
define void @f(ptr %p) {
  call void asm "", "r"(token none)
;                       ^^^^^ error[invalid-type]: only an intrinsic can take or return `token`
  ret void
}

; === a label as an argument
define void @f(ptr %p) {
  call void %p(label %next)
;              ^^^^^ error[wrong-release]: LLVM 22 cannot read a parameter of type `label`: it was removed in LLVM 21
  br label %next
next:
  ret void
}

; === an opaque result
%t = type opaque
define void @f(ptr %p) {
  %r = call %t %p()
;           ^^ error[wrong-release]: LLVM 22 cannot read a value of an opaque struct: it was removed in LLVM 21
  ret void
}

; === a kernel is called by its number
define void @f(ptr %p) {
  call cc 91 void %p()
;      ^^^^^ error[invalid-call]: a function that is `amdgpu_kernel` is an entry point, not a callee
  ret void
}

; === a huge vector within a struct
define void @f(ptr %p) {
  call void %p({ <1073741824 x i64> } poison)
;              ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: `{ <1073741824 x i64> }` is too large to be passed
  ret void
}

; === musttail with the same copy
define void @f(ptr byval(i8) align 4 %p) {
  musttail call void %p(ptr byval(i8) align 4 %p)
  ret void
}

; === musttail with a copy of another type
define void @f(ptr byval(i8) %p) {
  musttail call void %p(ptr byval(i16) %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must pass each parameter as its caller got it
; | line 1, `ptr`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void %p(ptr byval(i16) %p)
; |   +   tail call void %p(ptr byval(i16) %p)
  ret void
}

; === musttail with a copy of another alignment
define void @f(ptr byval(i8) align 4 %p) {
  musttail call void %p(ptr byval(i8) align 8 %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must pass each parameter as its caller got it
; | line 1, `ptr`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call void %p(ptr byval(i8) align 8 %p)
; |   +   tail call void %p(ptr byval(i8) align 8 %p)
  ret void
}

; === tailcc with a copy
define tailcc void @f(ptr %p) {
  musttail call tailcc void %p(ptr byval(i8) %p)
  ret void
}

; === tailcc with inreg
define tailcc void @f(ptr inreg %p) {
  musttail call tailcc void %p(ptr inreg %p)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must do without `inalloca`, `inreg`, `swifterror`, `preallocated` and `byref` in this calling convention
; | line 1, `inreg`: this is in its way
; | fix: Replace with `tail`, which is only a hint
; |   -   musttail call tailcc void %p(ptr inreg %p)
; |   +   tail call tailcc void %p(ptr inreg %p)
  ret void
}

; === tailcc with variable arguments
define tailcc void @f(ptr %p, ...) {
  musttail call tailcc void (ptr, ...) %p(ptr %p, ...)
; ^^^^^^^^ error[invalid-call]: a `musttail` call must do without `...` in this calling convention
; | line 1, `@f`: this is in its way
  ret void
}

; === musttail with a convention by its number
define fastcc void @f(ptr %p) {
  musttail call cc 8 void %p(ptr %p)
  ret void
}

; === attached calls
declare ptr @objc_retainAutoreleasedReturnValue(ptr)
declare void @exit() noreturn
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ]
  call void @exit() [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ]
  ret void
}

; === an attached call without a result
declare ptr @objc_retainAutoreleasedReturnValue(ptr)
declare void @exit() noreturn
define void @f(ptr %p) {
  call void %p() [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ]
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: a call with this bundle returns a pointer, or is `void` and `noreturn`
  ret void
}

; === another function is attached
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"(ptr @f) ]
;                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-call]: a `"clang.arc.attachedcall"` bundle holds one function, such as `@llvm.objc.retainAutoreleasedReturnValue`
  ret void
}

; === a ptrauth bundle on a call of another type
define void @f(ptr %p) {
  call void @f() [ "ptrauth"(i32 0, i64 0) ]
;             ^^ warning[call-signature]: `@f` takes 1 argument, but this call passes 0
; | line 1, `@f`: declared here
  ret void
}

; === a kernel with a copy
declare amdgpu_kernel void @f(ptr byval(i8))
;                                 ^^^^^^^^^ error[invalid-attribute]: a function that is `amdgpu_kernel` cannot have a parameter with `byval`
; | fix: Remove `byval(i8)`
; |   - declare amdgpu_kernel void @f(ptr byval(i8))
; |   + declare amdgpu_kernel void @f(ptr)

; === a kernel with sret
declare spir_kernel void @f(ptr sret(i8))
;                               ^^^^^^^^ error[invalid-attribute]: a function that is `spir_kernel` cannot have a parameter with `sret`
; | fix: Remove `sret(i8)`
; |   - declare spir_kernel void @f(ptr sret(i8))
; |   + declare spir_kernel void @f(ptr)

; === a kernel with a reference to the stack
declare amdgpu_kernel void @f(ptr byref(i8))
;                                 ^^^^^^^^^ error[invalid-attribute]: a function that is `amdgpu_kernel` cannot have a parameter with `byref` in the address space of the stack
; | fix: Remove `byref(i8)`
; |   - declare amdgpu_kernel void @f(ptr byref(i8))
; |   + declare amdgpu_kernel void @f(ptr)

; === kernels with what they can take
declare amdgpu_kernel void @f(ptr addrspace(4) byref(i8))
declare spir_kernel void @g(ptr byval(i8))

; === a whole wave
declare amdgpu_gfx_whole_wave void @f(i1)

; === a whole wave without its mask
declare amdgpu_gfx_whole_wave void @f(i32)
;                                     ^^^ error[invalid-global]: `amdgpu_gfx_whole_wave` needs an `i1` as first parameter, for the active lanes

; === a whole wave with its mask in a register
declare amdgpu_gfx_whole_wave void @f(i1 inreg)
;                                        ^^^^^ error[invalid-attribute]: with `amdgpu_gfx_whole_wave`, the first parameter cannot be `inreg`
; | fix: Remove `inreg`
; |   - declare amdgpu_gfx_whole_wave void @f(i1 inreg)
; |   + declare amdgpu_gfx_whole_wave void @f(i1)

; === a length of vector registers
declare riscv_vls_cc(128) void @f()

; === an odd length of vector registers
declare riscv_vls_cc(100) void @f()
;                    ^^^ error[syntax]: the length of a vector register is a power of two from 32 to 65536

; === no length of vector registers
declare riscv_vls_cc void @f()
;                    ^^^^ error[syntax]: expected `(`, found `void`
