; === calls that agree with their callees
; release: 14
declare i32 @puts(i8*)
declare i32 @printf(i8*, ...)
declare void @copy(i32* byval(i32))
declare void @throws(i8** swifterror)
declare i8* @same(i32* returned)
define void @f(i32 (i8*)* %p, i32* %q) {
  %a = call i32 %p(i8* null)
  %b = call i32 (i8*, ...) @printf(i8* null, i32* %q)
  call void bitcast (i32 (i8*)* @puts to void (i32*)*)(i32* %q)
  call void @copy(i32* byval(i32) %q)
  ret void
}

; === an array named as a pointer to its bytes
; release: 14
@s = constant [3 x i8] c"hi\00"
declare i32 @puts(i8*)
define void @f() {
  %n = call i32 @puts(i8* @s)
;                         ^^ error[type-mismatch]: `@s` has type `[3 x i8]*`, but is used as `i8*`
; | line 4, `i8*`: `i8*` is written here
; | line 1, `@s`: defined here
; | fix: Insert conversion: `getelementptr` to the first element of `@s`
; |   -   %n = call i32 @puts(i8* @s)
; |   +   %n = call i32 @puts(i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0, i32 0))
; | fix: Insert conversion `bitcast` from `[3 x i8]*` to `i8*`
; |   -   %n = call i32 @puts(i8* @s)
; |   +   %n = call i32 @puts(i8* bitcast ([3 x i8]* @s to i8*))
  ret void
}

; === an array passed for a pointer to its bytes
; release: 14
declare i32 @puts(i8*)
define void @f([8 x i8]* %buffer) {
  %n = call i32 @puts([8 x i8]* %buffer)
;                     ^^^^^^^^^^^^^^^^^ error[call-signature]: `@puts` takes `i8*` here, but this call passes `[8 x i8]*`
; | line 1, `@puts`: declared here
; | fix: Insert conversion: `getelementptr` to the first element of `%buffer`
; |   -   %n = call i32 @puts([8 x i8]* %buffer)
; |   +   %buffer.first = getelementptr [8 x i8], [8 x i8]* %buffer, i32 0, i32 0
; |   +   %n = call i32 @puts(i8* %buffer.first)
; | fix: Insert conversion `bitcast` from `[8 x i8]*` to `i8*`
; |   -   %n = call i32 @puts([8 x i8]* %buffer)
; |   +   %buffer.conv = bitcast [8 x i8]* %buffer to i8*
; |   +   %n = call i32 @puts(i8* %buffer.conv)
  ret void
}

; === a slot passed for the pointer in it
; release: 14
declare i32 @puts(i8*)
define void @f(i8** %slot) {
  %n = call i32 @puts(i8* %slot)
;                         ^^^^^ error[type-mismatch]: `%slot` has type `i8**`, but is used as `i8*`
; | line 3, `i8*`: `i8*` is written here
; | line 2, `%slot`: defined here, as `i8**`
; | fix: Insert conversion: `load` the `i8*` that `%slot` points to
; |   -   %n = call i32 @puts(i8* %slot)
; |   +   %slot.value = load i8*, i8** %slot
; |   +   %n = call i32 @puts(i8* %slot.value)
; | fix: Insert conversion `bitcast` from `i8**` to `i8*`
; |   -   %n = call i32 @puts(i8* %slot)
; |   +   %slot.conv = bitcast i8** %slot to i8*
; |   +   %n = call i32 @puts(i8* %slot.conv)
; | fix: Change type of `%slot` to `i8*`
; |   - define void @f(i8** %slot) {
; |   + define void @f(i8* %slot) {
  ret void
}

; === a slot passed as a variable argument
; release: 14
declare i32 @printf(i8*, ...)
define void @f(i32* %slot) {
  %n = call i32 (i8*, ...) @printf(i8* null, i32 %slot)
;                                                ^^^^^ error[type-mismatch]: `%slot` is the address that holds the `i32`, and not the value itself
; | line 2, `%slot`: defined here
; | fix: Insert conversion: `load` the `i32` that `%slot` points to
; |   -   %n = call i32 (i8*, ...) @printf(i8* null, i32 %slot)
; |   +   %slot.value = load i32, i32* %slot
; |   +   %n = call i32 (i8*, ...) @printf(i8* null, i32 %slot.value)
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   %n = call i32 (i8*, ...) @printf(i8* null, i32 %slot)
; |   +   %slot.conv = ptrtoint i32* %slot to i32
; |   +   %n = call i32 (i8*, ...) @printf(i8* null, i32 %slot.conv)
  ret void
}

; === a result that is not wanted
; release: 14
declare i32 @puts(i8*)
define void @f() {
  call void @puts(i8* null)
;      ^^^^ error[call-signature]: `@puts` returns `i32`, but this call expects `void`
; | line 1, `@puts`: declared here
; | fix: Change type to `i32`
; |   -   call void @puts(i8* null)
; |   +   %ignored = call i32 @puts(i8* null)
  %1 = add i32 1, 1
  ret void
}

; === a result that does not exist
; release: 14
declare void @g()
define void @f() {
  %1 = call i32 @g()
;           ^^^ error[call-signature]: `@g` returns `void`, but this call expects `i32`
; | line 1, `@g`: declared here
; | fix: Change type to `void`
; |   -   %1 = call i32 @g()
; |   -   %2 = add i32 1, 1
; |   +   call void @g()
; |   +   %1 = add i32 1, 1
  %2 = add i32 1, 1
  ret void
}

; === a result that its readers contradict too
; release: 14
declare i32 @puts(i8*)
define void @f() {
  %n = call i64 @puts(i8* null)
;           ^^^ error[call-signature]: `@puts` returns `i32`, but this call expects `i64`
; | line 1, `@puts`: declared here
; | fix: Change type to `i32`
; |   -   %n = call i64 @puts(i8* null)
; |   +   %n = call i32 @puts(i8* null)
  %m = add i32 %n, 1
  ret void
}

; === a function without a prototype
; release: 14
declare void @g(...)
define void @f() {
  call void @g()
;      ^^^^ error[call-signature]: `@g` has variable arguments, so its call must spell out its type, `void (...)`
; | line 1, `@g`: declared here
; | fix: Change type to `void (...)`
; |   -   call void @g()
; |   +   call void (...) @g()
  ret void
}

; === a type with variable arguments that the callee lacks
; release: 14
declare i32 @puts(i8*)
define void @f() {
  %n = call i32 (i8*, ...) @puts(i8* null)
;           ^^^^^^^^^^^^^^ error[call-signature]: `@puts` is `i32 (i8*)`, but this call spells out `i32 (i8*, ...)`
; | line 1, `@puts`: declared here
; | fix: Change type to `i32`
; |   -   %n = call i32 (i8*, ...) @puts(i8* null)
; |   +   %n = call i32 @puts(i8* null)
  ret void
}

; === an indirect call with another argument
; release: 14
define void @f(void (i64)* %p, i32 %n) {
  call void %p(i32 %n)
;              ^^^^^^ error[call-signature]: `%p` takes `i64` here, but this call passes `i32`
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   call void %p(i32 %n)
; |   +   %n.conv = sext i32 %n to i64
; |   +   call void %p(i64 %n.conv)
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   call void %p(i32 %n)
; |   +   %n.conv = zext i32 %n to i64
; |   +   call void %p(i64 %n.conv)
  ret void
}

; === a call of the slot that holds the function
; release: 14
define void @f(void ()** %slot) {
  call void %slot()
;           ^^^^^ error[type-mismatch]: `%slot` points to `void ()*`, which is no function
; | fix: Insert conversion: `load` the `void ()*` that `%slot` points to
; |   -   call void %slot()
; |   +   %slot.value = load void ()*, void ()** %slot
; |   +   call void %slot.value()
; | fix: Insert conversion `bitcast` from `void ()**` to `void ()*`
; |   -   call void %slot()
; |   +   %slot.conv = bitcast void ()** %slot to void ()*
; |   +   call void %slot.conv()
  ret void
}

; === a call of an integer
; release: 14
define void @f(i64 %n) {
  call void %n()
;           ^^ error[type-mismatch]: `%n` has type `i64`, but is used as `void ()*`
; | line 1, `%n`: defined here, as `i64`
; | fix: Insert conversion `inttoptr` from `i64` to `void ()*`
; |   -   call void %n()
; |   +   %n.conv = inttoptr i64 %n to void ()*
; |   +   call void %n.conv()
; | fix: Change type of `%n` to `void ()*`
; |   - define void @f(i64 %n) {
; |   + define void @f(void ()* %n) {
  ret void
}

; === a copy of another type
; release: 14
declare void @g(i64* byval(i32))
;                    ^^^^^^^^^^ error[invalid-attribute]: `byval` names `i32`, but its pointer points to `i64`
; | fix: Change type to `i64`
; |   - declare void @g(i64* byval(i32))
; |   + declare void @g(i64* byval(i64))

; === a copy of another type at a call
; release: 14
declare void @g(i64*)
define void @f(i64* %p) {
  call void @g(i64* byval(i32) %p)
;                   ^^^^^^^^^^ error[invalid-attribute]: `byval` names `i32`, but its pointer points to `i64`
; | fix: Change type to `i64`
; |   -   call void @g(i64* byval(i32) %p)
; |   +   call void @g(i64* byval(i64) %p)
  ret void
}

; === an error slot that holds no pointer
; release: 14
declare void @g(i8* swifterror)
;                   ^^^^^^^^^^ error[invalid-attribute]: `swifterror` describes a pointer to a pointer, not `i8*`

; === a forced tail call may change pointees
; release: 14
declare i32* @g(i32*)
define i8* @f(i8* %p) {
  %r = musttail call i32* @g(i32* null)
  %s = bitcast i32* %r to i8*
  ret i8* %s
}

; === a masked load through a pointer to its vector
; release: 14
declare <2 x i8> @llvm.masked.load.v2i8.p0v2i8(<2 x i8>*, i32, <2 x i1>, <2 x i8>)
define void @f(<2 x i8>* %p, <2 x i1> %k) {
  %v = call <2 x i8> @llvm.masked.load.v2i8.p0v2i8(<2 x i8>* %p, i32 1, <2 x i1> %k, <2 x i8> undef)
  ret void
}

; === a masked load through a pointer to bytes
; release: 14
declare <2 x i8> @llvm.masked.load.v2i8.p0v2i8(i8*, i32, <2 x i1>, <2 x i8>)
define void @f(i8* %p, <2 x i1> %k) {
  %v = call <2 x i8> @llvm.masked.load.v2i8.p0v2i8(i8* %p, i32 1, <2 x i1> %k, <2 x i8> undef)
;                                                  ^^^^^^ error[invalid-intrinsic]: `@llvm.masked.load` takes a pointer to `<2 x i8>` here, not `i8*`
; | line 1, `@llvm.masked.load.v2i8.p0v2i8`: the declaration must change too
  ret void
}
