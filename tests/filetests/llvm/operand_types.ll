; A local value is used with the type of its definition, and one slip draws one error.

; === uses with the types of their definitions
define i64 @f(i32 %n) {
  %wide = sext i32 %n to i64
  %sum = add i64 %wide, 1
  ret i64 %sum
}

; === a parameter stored as another type
define void @f(ptr %p, i32 %n) {
  store i64 %n, ptr %p
;           ^^ error[type-mismatch]: `%n` has type `i32`, but is used as `i64`
; | line 2, `i64`: `i64` is written here
; | line 1, `%n`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   store i64 %n, ptr %p
; |   +   store i32 %n, ptr %p
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   store i64 %n, ptr %p
; |   +   %n.conv = sext i32 %n to i64
; |   +   store i64 %n.conv, ptr %p
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   store i64 %n, ptr %p
; |   +   %n.conv = zext i32 %n to i64
; |   +   store i64 %n.conv, ptr %p
; | fix: Change type of `%n` to `i64`
; |   - define void @f(ptr %p, i32 %n) {
; |   + define void @f(ptr %p, i64 %n) {
  ret void
}

; === a load that every use disagrees with
define void @f(ptr %p, ptr %q) {
  %r = load i32, ptr %p
  store i8 %r, ptr %p
;          ^^ error[type-mismatch]: `%r` has type `i32`, but is used as `i8`
; | line 3, `i8`: `i8` is written here
; | line 2, `%r`: defined here, as `i32`
; | line 4, `%r`: also used as that here
; | fix: Change type to `i32`
; |   -   store i8 %r, ptr %p
; |   +   store i32 %r, ptr %p
; | fix: Change type of `%r` to `i8`
; |   -   %r = load i32, ptr %p
; |   +   %r = load i8, ptr %p
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |   -   store i8 %r, ptr %p
; |   +   %r.conv = trunc i32 %r to i8
; |   +   store i8 %r.conv, ptr %p
  store i8 %r, ptr %q
  ret void
}

; === an instruction that disagrees with its operand and its user
define i32 @f(i32 %n) {
  %sum = add i64 %n, 1
;                ^^ error[type-mismatch]: `%n` has type `i32`, but is used as `i64`
; | line 2, `i64`: `i64` is written here
; | line 1, `%n`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %sum = add i64 %n, 1
; |   +   %sum = add i32 %n, 1
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   %sum = add i64 %n, 1
; |   +   %n.conv = sext i32 %n to i64
; |   +   %sum = add i64 %n.conv, 1
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   %sum = add i64 %n, 1
; |   +   %n.conv = zext i32 %n to i64
; |   +   %sum = add i64 %n.conv, 1
  ret i32 %sum
}

; === a loop's increment disagrees with its phi
define void @f() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
;                 ^^ error[type-mismatch]: `%i` has type `i32`, but is used as `i64`
; | line 6, `i64`: `i64` is written here
; | line 5, `%i`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %next = add i64 %i, 1
; |   +   %next = add i32 %i, 1
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   %next = add i64 %i, 1
; |   +   %i.conv = sext i32 %i to i64
; |   +   %next = add i64 %i.conv, 1
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   %next = add i64 %i, 1
; |   +   %i.conv = zext i32 %i to i64
; |   +   %next = add i64 %i.conv, 1
  br label %loop
}

; === an integer used as a condition
define void @f(i32 %n) {
  %sum = add i32 %n, 1
  br i1 %sum, label %next, label %next
;       ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i1`
; | line 3, `i1`: `i1` is written here
; | line 2, `%sum`: defined here, as `i32`
; | fix: Insert conversion: compare `%sum` with zero
; |   -   br i1 %sum, label %next, label %next
; |   +   %sum.nonzero = icmp ne i32 %sum, 0
; |   +   br i1 %sum.nonzero, label %next, label %next
next:
  ret void
}

; === a comparison at another width
define void @f(i32 %n) {
  %sum = add i32 %n, 1
  %r = icmp eq i8 %sum, 0
;                 ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i8`
; | line 3, `i8`: `i8` is written here
; | line 2, `%sum`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %r = icmp eq i8 %sum, 0
; |   +   %r = icmp eq i32 %sum, 0
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |   -   %r = icmp eq i8 %sum, 0
; |   +   %sum.conv = trunc i32 %sum to i8
; |   +   %r = icmp eq i8 %sum.conv, 0
  ret void
}

; === an index at another width
define void @f(ptr %p, i32 %n) {
  %sum = add i32 %n, 1
  %r = getelementptr i8, ptr %p, i64 %sum
;                                    ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i64`
; | line 3, `i64`: `i64` is written here
; | line 2, `%sum`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %r = getelementptr i8, ptr %p, i64 %sum
; |   +   %r = getelementptr i8, ptr %p, i32 %sum
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   %r = getelementptr i8, ptr %p, i64 %sum
; |   +   %sum.conv = sext i32 %sum to i64
; |   +   %r = getelementptr i8, ptr %p, i64 %sum.conv
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   %r = getelementptr i8, ptr %p, i64 %sum
; |   +   %sum.conv = zext i32 %sum to i64
; |   +   %r = getelementptr i8, ptr %p, i64 %sum.conv
  ret void
}

; === a cast from another width
define void @f(i32 %n) {
  %sum = add i32 %n, 1
  %r = trunc i64 %sum to i8
;                ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i64`
; | line 3, `i64`: `i64` is written here
; | line 2, `%sum`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %r = trunc i64 %sum to i8
; |   +   %r = trunc i32 %sum to i8
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   %r = trunc i64 %sum to i8
; |   +   %sum.conv = sext i32 %sum to i64
; |   +   %r = trunc i64 %sum.conv to i8
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   %r = trunc i64 %sum to i8
; |   +   %sum.conv = zext i32 %sum to i64
; |   +   %r = trunc i64 %sum.conv to i8
  ret void
}

; === an argument of the callee's type, written as another
declare void @g(i32)
define void @f(i32 %n) {
  %sum = add i32 %n, 1
  call void @g(i8 %sum)
;                 ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i8`
; | line 4, `i8`: `i8` is written here
; | line 3, `%sum`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   call void @g(i8 %sum)
; |   +   call void @g(i32 %sum)
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |   -   call void @g(i8 %sum)
; |   +   %sum.conv = trunc i32 %sum to i8
; |   +   call void @g(i8 %sum.conv)
  ret void
}

; === a result of the function's type, written as another
define i32 @f(i32 %n) {
  %sum = add i32 %n, 1
  ret i8 %sum
;        ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i8`
; | line 3, `i8`: `i8` is written here
; | line 2, `%sum`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   ret i8 %sum
; |   +   ret i32 %sum
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |   -   ret i8 %sum
; |   +   %sum.conv = trunc i32 %sum to i8
; |   +   ret i8 %sum.conv
}

; === a phi's entry is converted in its predecessor
define void @f(i32 %n) {
entry:
  %sum = add i32 %n, 1
  br label %next
next:
  %r = phi i8 [ %sum, %entry ]
;               ^^^^ error[type-mismatch]: `%sum` has type `i32`, but is used as `i8`
; | line 6, `i8`: `i8` is written here
; | line 3, `%sum`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %r = phi i8 [ %sum, %entry ]
; |   +   %r = phi i32 [ %sum, %entry ]
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |       %sum = add i32 %n, 1
; |   +   %sum.conv = trunc i32 %sum to i8
; |       br label %next
; |     next:
; |   -   %r = phi i8 [ %sum, %entry ]
; |   +   %r = phi i8 [ %sum.conv, %entry ]
  ret void
}

; === a value as metadata, with another type
declare void @llvm.mine(metadata)
define void @f(i32 %n) {
  call void @llvm.mine(metadata i64 %n)
;                                   ^^ error[type-mismatch]: `%n` has type `i32`, but is used as `i64`
; | line 3, `i64`: `i64` is written here
; | line 2, `%n`: defined here, as `i32`
; | fix: Change type of `%n` to `i64`
; |   - define void @f(i32 %n) {
; |   + define void @f(i64 %n) {
  ret void
}

; === a float literal lets the type change
define void @f(float %x) {
  %sum = fadd float %x, %x
  %r = fcmp olt double %sum, 1.0
;                      ^^^^ error[type-mismatch]: `%sum` has type `float`, but is used as `double`
; | line 3, `double`: `double` is written here
; | line 2, `%sum`: defined here, as `float`
; | fix: Change type to `float`
; |   -   %r = fcmp olt double %sum, 1.0
; |   +   %r = fcmp olt float %sum, 1.0
; | fix: Insert conversion `fpext` from `float` to `double`
; |   -   %r = fcmp olt double %sum, 1.0
; |   +   %sum.conv = fpext float %sum to double
; |   +   %r = fcmp olt double %sum.conv, 1.0
  ret void
}

; === null lets the address space change
define void @f() {
  %slot = alloca i8
  %r = icmp eq ptr addrspace(1) %slot, null
;                               ^^^^^ error[type-mismatch]: `%slot` has type `ptr`, but is used as `ptr addrspace(1)`
; | line 3, `ptr addrspace(1)`: `ptr addrspace(1)` is written here
; | line 2, `%slot`: defined here, as `ptr`
; | fix: Change type to `ptr`
; |   -   %r = icmp eq ptr addrspace(1) %slot, null
; |   +   %r = icmp eq ptr %slot, null
; | fix: Insert conversion `addrspacecast` from `ptr` to `ptr addrspace(1)`
; |   -   %r = icmp eq ptr addrspace(1) %slot, null
; |   +   %slot.conv = addrspacecast ptr %slot to ptr addrspace(1)
; |   +   %r = icmp eq ptr addrspace(1) %slot.conv, null
  ret void
}

; === an invoke's result cannot be converted on its own edge
declare i32 @personality(...)
define void @f(ptr %p) personality ptr @personality {
entry:
  %r = invoke i32 %p() to label %done unwind label %pad
pad:
  %e = landingpad i32 cleanup
  ret void
done:
  %narrow = phi i8 [ %r, %entry ]
;                    ^^ error[type-mismatch]: `%r` has type `i32`, but is used as `i8`
; | line 9, `i8`: `i8` is written here
; | line 4, `%r`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   %narrow = phi i8 [ %r, %entry ]
; |   +   %narrow = phi i32 [ %r, %entry ]
  ret void
}

; === aliases of types and named address spaces are seen through
target datalayout = "A5-G1"
%Int = type i32
define void @f([1 x %Int] %a, { %Int } %s, ptr addrspace("A") %p, ptr addrspace("G") %q) {
  store [1 x i32] %a, ptr addrspace(5) %p
  store { i32 } %s, ptr addrspace(1) %q
  ret void
}

; === a named struct is not its fields
%T = type { i32 }

define void @f(%T %s, ptr %p) {
  store { i32 } %s, ptr %p
;               ^^ error[type-mismatch]: `%s` has type `%T`, but is used as `{ i32 }`
; | line 4, `{ i32 }`: `{ i32 }` is written here
; | line 3, `%s`: defined here, as `%T`
; | fix: Change type to `%T`
; |   -   store { i32 } %s, ptr %p
; |   +   store %T %s, ptr %p
; | fix: Change type of `%s` to `{ i32 }`
; |   - define void @f(%T %s, ptr %p) {
; |   + define void @f({ i32 } %s, ptr %p) {
  ret void
}
