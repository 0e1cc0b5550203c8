; Calls, their callees and their arguments.

; === calls that agree with their callees
declare i32 @print(ptr, ...)
declare void @unprototyped(...)
define void @f(ptr %p, i32 %n, float %x) {
  %count = call i32 (ptr, ...) @print(ptr %p, i32 %n)
  call void @unprototyped(i32 %n)
  %r = tail call fast float %p(float %x)
  ret void
}

; === fewer arguments than the written type has
define void @f(ptr %p, i32 %n) {
  call void (i32, i32) %p(i32 %n)
;                        ^^^^^^^^ error[invalid-call]: `void (i32, i32)` takes 2 arguments, but this call passes 1
  ret void
}

; === fewer arguments than a variadic type needs
define void @f(ptr %p) {
  call void (i32, ...) %p()
;                        ^^ error[invalid-call]: `void (i32, ...)` takes at least 1 argument, but this call passes 0
  ret void
}

; === an argument that differs from the written type
define void @f(ptr %p, i32 %n) {
  call void (i64) %p(i32 %n)
;                    ^^^^^^ error[type-mismatch]: this argument must be `i64`, but this is `i32`
; | line 2, `void (i64)`: `i64` comes from here
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   call void (i64) %p(i32 %n)
; |   +   %n.conv = sext i32 %n to i64
; |   +   call void (i64) %p(i64 %n.conv)
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   call void (i64) %p(i32 %n)
; |   +   %n.conv = zext i32 %n to i64
; |   +   call void (i64) %p(i64 %n.conv)
  ret void
}

; === a function type as an argument
define void @f(ptr %p) {
  call void %p(void () undef)
;              ^^^^^^^ error[invalid-type]: an argument cannot be `void ()`
  ret void
}

; === a call that returns a label
define void @f(ptr %p) {
  %r = call label %p()
;           ^^^^^ error[invalid-type]: a call cannot return `label`
  ret void
}

; === another result than the callee's
declare i32 @g()
define void @f() {
  %r = call i64 @g()
;           ^^^ warning[call-signature]: `@g` returns `i32`, but this call expects `i64`
; | line 1, `@g`: declared here
; | fix: Change type to `i32`
; |   -   %r = call i64 @g()
; |   +   %r = call i32 @g()
  ret void
}

; === more arguments than the callee takes
declare void @g(i32)
define void @f() {
  call void @g(i32 1, i32 2)
;             ^^^^^^^^^^^^^^ warning[call-signature]: `@g` takes 1 argument, but this call passes 2
; | line 1, `@g`: declared here
  ret void
}

; === another argument than the callee takes
declare void @g(i64)
define void @f(i32 %n) {
  call void @g(i32 %n)
;              ^^^^^^ warning[call-signature]: `@g` takes `i64` here, but this call passes `i32`
; | line 1, `@g`: declared here
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   call void @g(i32 %n)
; |   +   %n.conv = sext i32 %n to i64
; |   +   call void @g(i64 %n.conv)
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   call void @g(i32 %n)
; |   +   %n.conv = zext i32 %n to i64
; |   +   call void @g(i64 %n.conv)
  ret void
}

; === a variadic callee without its type
declare i32 @print(ptr, ...)
define void @f(ptr %p, i32 %n) {
  %r = call i32 @print(ptr %p, i32 %n)
;           ^^^ warning[call-signature]: `@print` has variable arguments, so its call must spell out its type, `i32 (ptr, ...)`
; | line 1, `@print`: declared here
; | fix: Change type to `i32 (ptr, ...)`
; |   -   %r = call i32 @print(ptr %p, i32 %n)
; |   +   %r = call i32 (ptr, ...) @print(ptr %p, i32 %n)
  ret void
}

; === a name for a call that returns nothing
define void @f(ptr %p) {
  %r = call void %p()
; ^^ error[named-void]: this call returns `void`, so there is no value to name
; | fix: Remove the name
; |   -   %r = call void %p()
; |   +   call void %p()
  ret void
}

; === a call of a kernel
declare amdgpu_kernel void @g()
define void @f() {
  call amdgpu_kernel void @g()
;      ^^^^^^^^^^^^^ error[invalid-call]: a function that is `amdgpu_kernel` is an entry point, not a callee
  ret void
}

; === a token from an indirect call
define void @f(ptr %p) {
  %r = call token %p()
;           ^^^^^ error[invalid-type]: only an intrinsic can take or return `token`
  ret void
}

; === a vector too large to pass
define void @f(ptr %p) {
  call void %p(<2147483648 x i64> poison)
;              ^^^^^^^^^^^^^^^^^^ error[invalid-type]: `<2147483648 x i64>` is too large to be passed
  ret void
}

; === a callee in another address space
declare void @g() addrspace(1)
define void @f() {
  call void @g()
;           ^^ error[type-mismatch]: `@g` has type `ptr addrspace(1)`, but is used as `ptr`
; | line 1, `@g`: defined here
  ret void
}

; === an integer as the callee
define void @f(i32 %n) {
  call void %n()
;           ^^ error[type-mismatch]: `%n` has type `i32`, but is used as `ptr`
; | line 1, `%n`: defined here, as `i32`
; | fix: Insert conversion `inttoptr` from `i32` to `ptr`
; |   -   call void %n()
; |   +   %n.conv = inttoptr i32 %n to ptr
; |   +   call void %n.conv()
; | fix: Change type of `%n` to `ptr`
; |   - define void @f(i32 %n) {
; |   + define void @f(ptr %n) {
  ret void
}
