; === a call lacks its callee's convention, and has flags
define fastcc float @g() {
  ret float 0.0
}
define float @f() {
  %r = tail call fast noundef float @g()
;                                   ^^ warning[abi-mismatch]: `@g` has `fastcc`, but this call has C's convention, so the optimiser turns it into `unreachable`
; | line 1, `@g`: declared here
; | fix: Copy the calling convention of `@g`
; |   -   %r = tail call fast noundef float @g()
; |   +   %r = tail call fast fastcc noundef float @g()
  ret float %r
}

; === a call has a convention that its callee lacks
declare void @g()
define void @f() {
  call coldcc void @g()
;      ^^^^^^ warning[abi-mismatch]: `@g` has C's convention, but this call has `coldcc`, so its arguments may be passed in the wrong places
; | line 1, `@g`: declared here
; | fix: Copy the calling convention of `@g`
; |   -   call coldcc void @g()
; |   +   call void @g()
  ret void
}

; === an `invoke` has another
declare fastcc void @g()
define void @f() personality ptr null {
  invoke coldcc void @g() to label %done unwind label %pad
;        ^^^^^^ warning[abi-mismatch]: `@g` has `fastcc`, but this call has `coldcc`, so its arguments may be passed in the wrong places
; | line 1, `@g`: declared here
; | fix: Copy the calling convention of `@g`
; |   -   invoke coldcc void @g() to label %done unwind label %pad
; |   +   invoke fastcc void @g() to label %done unwind label %pad
pad:
  %caught = landingpad i8 cleanup
  ret void
done:
  ret void
}

; === a call lacks `sret` and `byval`
%big = type { [8 x i64] }
declare void @g(ptr sret(%big) align 8, ptr noundef byval(%big) align 8)
define void @f(ptr %out, ptr %in) {
  call void @g(ptr %out, ptr noundef %in)
;              ^^^^^^^^ warning[abi-mismatch]: `@g` takes this argument as `sret`, but the call does not say so; it may be put in one place and read from another
; | line 2, `@g`: declared here
; | fix: Copy the attributes of `@g`
; |   -   call void @g(ptr %out, ptr noundef %in)
; |   +   call void @g(ptr sret(%big) %out, ptr byval(%big) align 8 noundef %in)
  ret void
}

; === a call extends in the other way, or not at all
declare void @g(i8 signext, i1 zeroext)
define void @f(i8 %n) {
  call void @g(i8 zeroext %n, i1 true)
;              ^^^^^^^^^^^^^ warning[abi-mismatch]: `@g` takes this argument as `signext`, but the call does not say so; the upper bits of its register may be garbage
; | line 1, `@g`: declared here
; | fix: Copy the attributes of `@g`
; |   -   call void @g(i8 zeroext %n, i1 true)
; |   +   call void @g(i8 signext %n, i1 zeroext true)
  ret void
}

; === only the call has `inreg`
declare void @g(i32)
define void @f() {
  call void @g(i32 inreg 1)
;              ^^^^^^^^^^^ warning[abi-mismatch]: the call passes this argument as `inreg`, but `@g` does not say so; it may be put in one place and read from another
; | line 1, `@g`: declared here
; | fix: Copy the attributes of `@g`
; |   -   call void @g(i32 inreg 1)
; |   +   call void @g(i32 1)
  ret void
}

; === differences that do no harm
declare zeroext i1 @g(i8, ...)
declare arm_aapcscc void @h()
declare cc 8 void @numbered()
declare void @__runtime(i32 signext)
define void @f(ptr %p) {
  %r = call i1 (i8, ...) @g(i8 signext 1, ptr byval(i64) %p)
  call void @h()
  call fastcc void @numbered()
  call fastcc void %p()
  call void @__runtime(i32 1)
  ret void
}

; === a `naked` function takes anything
define void @raw() naked {
  unreachable
}
define void @f() {
  call void @raw(i64 7)
  ret void
}

; === too few arguments, and too many
@two = constant [6 x i8] c"%d %s\00"
declare i32 @printf(ptr, ...)
declare i32 @scanf(ptr, ...)
define void @f(ptr %p) {
  %a = call i32 (ptr, ...) @printf(ptr @two, i32 1)
;                                      ^^^^ warning[format-mismatch]: the format takes 2 arguments, but the call passes 1, so `%s` prints garbage, or crashes
; | line 1, `@two`: the format is here
  %b = call i32 (ptr, ...) @printf(ptr @two, i32 1, ptr %p, i32 3)
;                                                           ^^^^^ warning[format-mismatch]: the format takes 2 arguments, but the call passes 3, so this one is ignored
; | line 1, `@two`: the format is here
  %c = call i32 (ptr, ...) @scanf(ptr @two, ptr %p)
;                                     ^^^^ warning[format-mismatch]: the format takes 2 arguments, but the call passes 1, so `%s` writes to a random address
; | line 1, `@two`: the format is here
  ret void
}

; === a `float`, whatever the format is
declare i32 @fprintf(ptr, ptr, ...)
define void @f(ptr %file, ptr %format, float %x) {
  %a = call i32 (ptr, ptr, ...) @fprintf(ptr %file, ptr %format, float %x, float 1.5)
;                                                                ^^^^^^^^ warning[format-mismatch]: `@fprintf` reads a `double` from its `...`, so it gets garbage for this `float`
; | fix: Insert conversion `fpext` from `float` to `double`
; |   -   %a = call i32 (ptr, ptr, ...) @fprintf(ptr %file, ptr %format, float %x, float 1.5)
; |   +   %x.conv = fpext float %x to double
; |   +   %a = call i32 (ptr, ptr, ...) @fprintf(ptr %file, ptr %format, double %x.conv, float 1.5)
;                                                                          ^^^^^^^^^ warning[format-mismatch]: `@fprintf` reads a `double` from its `...`, so it gets garbage for this `float`
; | fix: Change type to `double`
; |   -   %a = call i32 (ptr, ptr, ...) @fprintf(ptr %file, ptr %format, float %x, float 1.5)
; |   +   %a = call i32 (ptr, ptr, ...) @fprintf(ptr %file, ptr %format, float %x, double 1.5)
  ret void
}

; === a `float` for another function of C
declare void @log_value(i32, ...)
define void @f(float %x) {
  call void (i32, ...) @log_value(i32 1, float %x)
;                                        ^^^^^^^^ warning[format-mismatch]: `@log_value` reads a `double` from its `...`, so it gets garbage for this `float`
; | fix: Insert conversion `fpext` from `float` to `double`
; |   -   call void (i32, ...) @log_value(i32 1, float %x)
; |   +   %x.conv = fpext float %x to double
; |   +   call void (i32, ...) @log_value(i32 1, double %x.conv)
  ret void
}

; === `printf` is declared with the types of one call
@format = constant [3 x i8] c"%f\00"
declare i32 @printf(ptr, float)
define void @f(float %x) {
  %a = call i32 @printf(ptr @format, float %x)
;                                    ^^^^^^^^ warning[format-mismatch]: `@printf` reads a `double` from its `...`, so it gets garbage for this `float`
  ret void
}

; === a `double` for `%d`
@format = constant [8 x i8] c"\09%5.2d\0A\00"
declare i32 @printf(ptr, ...)
define void @f(double %x) {
  %a = call i32 (ptr, ...) @printf(ptr @format, double %x)
;                                               ^^^^^^^^^ warning[format-mismatch]: `%5.2d` takes an integer, but this is `double`, so it prints garbage
; | line 1, `@format`: the format is here
; | fix: Change `%5.2d` to `%5f`
; |   - @format = constant [8 x i8] c"\09%5.2d\0A\00"
; |   + @format = constant [6 x i8] c"\09%5f\0A\00"
; | fix: Insert conversion `fptosi` from `double` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, double %x)
; |   +   %x.conv = fptosi double %x to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %x.conv)
; | fix: Insert conversion `fptoui` from `double` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, double %x)
; |   +   %x.conv = fptoui double %x to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %x.conv)
  ret void
}

; === a format that others share stays as it is
@format = constant [3 x i8] c"%f\00"
declare i32 @printf(ptr, ...)
define void @f(i32 %n) {
  %a = call i32 (ptr, ...) @printf(ptr @format, i32 %n)
;                                               ^^^^^^ warning[format-mismatch]: `%f` takes a `double`, but this is `i32`, so it prints garbage
; | line 1, `@format`: the format is here
; | fix: Insert conversion `sitofp` from `i32` to `double`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %n)
; |   +   %n.conv = sitofp i32 %n to double
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, double %n.conv)
; | fix: Insert conversion `uitofp` from `i32` to `double`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %n)
; |   +   %n.conv = uitofp i32 %n to double
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, double %n.conv)
  %b = call i32 (ptr, ...) @printf(ptr @format, double 1.0)
  ret void
}

; === a wide integer, in a module of typed pointers
; release: 14
target datalayout = "p:32:32"
@format = constant [4 x i8] c"%x\0A\00"
declare i32 @printf(i8*, ...)
define void @f(i64 %n) {
  %start = getelementptr [4 x i8], [4 x i8]* @format, i32 0, i32 0
  %a = call i32 (i8*, ...) @printf(i8* %start, i64 %n)
;                                              ^^^^^^ warning[format-mismatch]: `%x` takes 32 bits, but this is `i64`, so its upper bits are lost, or taken for the next argument
; | line 2, `@format`: the format is here
; | fix: Change `%x` to `%llx`
; |   - @format = constant [4 x i8] c"%x\0A\00"
; |   + @format = constant [6 x i8] c"%llx\0A\00"
; |     declare i32 @printf(i8*, ...)
; |     define void @f(i64 %n) {
; |   -   %start = getelementptr [4 x i8], [4 x i8]* @format, i32 0, i32 0
; |   +   %start = getelementptr [6 x i8], [6 x i8]* @format, i32 0, i32 0
; | fix: Insert conversion `trunc` from `i64` to `i32`
; |   -   %a = call i32 (i8*, ...) @printf(i8* %start, i64 %n)
; |   +   %n.conv = trunc i64 %n to i32
; |   +   %a = call i32 (i8*, ...) @printf(i8* %start, i32 %n.conv)
  ret void
}

; === narrow integers
target triple = "x86_64-pc-linux-gnu"
@format = constant [14 x i8] c"%d %u %ld %*d\00"
declare i32 @printf(ptr, ...)
define void @f(i1 %flag, i8 %byte, i32 %n) {
  %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
;                                               ^^^^^^^^ warning[format-mismatch]: `%d` takes 32 bits, but this is `i1`, so the other bits may be garbage
; | line 2, `@format`: the format is here
; | fix: Insert conversion `zext` from `i1` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %flag.conv = zext i1 %flag to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %flag.conv, i8 %byte, i32 %n, i8 %byte, i32 %n)
; | fix: Insert conversion `sext` from `i1` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %flag.conv = sext i1 %flag to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %flag.conv, i8 %byte, i32 %n, i8 %byte, i32 %n)
;                                                         ^^^^^^^^ warning[format-mismatch]: `%u` takes 32 bits, but this is `i8`, so the other bits may be garbage
; | line 2, `@format`: the format is here
; | fix: Insert conversion `zext` from `i8` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %byte.conv = zext i8 %byte to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i32 %byte.conv, i32 %n, i8 %byte, i32 %n)
; | fix: Insert conversion `sext` from `i8` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %byte.conv = sext i8 %byte to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i32 %byte.conv, i32 %n, i8 %byte, i32 %n)
; | fix: Change `%u` to `%hhu`
; |   - @format = constant [14 x i8] c"%d %u %ld %*d\00"
; |   + @format = constant [16 x i8] c"%d %hhu %ld %*d\00"
;                                                                   ^^^^^^ warning[format-mismatch]: `%ld` takes 64 bits, but this is `i32`, so the other bits may be garbage
; | line 2, `@format`: the format is here
; | fix: Insert conversion `sext` from `i32` to `i64`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %n.conv = sext i32 %n to i64
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i64 %n.conv, i8 %byte, i32 %n)
; | fix: Insert conversion `zext` from `i32` to `i64`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %n.conv = zext i32 %n to i64
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i64 %n.conv, i8 %byte, i32 %n)
; | fix: Change `%ld` to `%d`
; |   - @format = constant [14 x i8] c"%d %u %ld %*d\00"
; |   + @format = constant [13 x i8] c"%d %u %d %*d\00"
;                                                                           ^^^^^^^^ warning[format-mismatch]: the `*` of `%*d` takes 32 bits, but this is `i8`, so the other bits may be garbage
; | line 2, `@format`: the format is here
; | fix: Insert conversion `sext` from `i8` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %byte.conv = sext i8 %byte to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i32 %byte.conv, i32 %n)
; | fix: Insert conversion `zext` from `i8` to `i32`
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i8 %byte, i32 %n)
; |   +   %byte.conv = zext i8 %byte to i32
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i1 %flag, i8 %byte, i32 %n, i32 %byte.conv, i32 %n)
  ret void
}

; === variables that were not loaded
@format = constant [6 x i8] c"%d %s\00"
@count = global i32 0
declare i32 @printf(ptr, ...)
define void @f(ptr %text) {
  %name = alloca ptr
  store ptr %text, ptr %name
  %a = call i32 (ptr, ...) @printf(ptr @format, ptr @count, ptr %name)
;                                               ^^^^^^^^^^ warning[format-mismatch]: `%d` takes an integer, but this is the address of one, so it prints garbage
; | line 1, `@format`: the format is here
; | fix: Insert conversion: `load` the `i32` that `@count` points to
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, ptr @count, ptr %name)
; |   +   %count.value = load i32, ptr @count
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, i32 %count.value, ptr %name)
;                                                           ^^^^^^^^^ warning[format-mismatch]: `%s` takes the address of a string, but this is that of a variable which holds one, so it prints garbage
; | line 1, `@format`: the format is here
; | fix: Insert conversion: `load` the `ptr` that `%name` points to
; |   -   %a = call i32 (ptr, ...) @printf(ptr @format, ptr @count, ptr %name)
; |   +   %name.value = load ptr, ptr %name
; |   +   %a = call i32 (ptr, ...) @printf(ptr @format, ptr @count, ptr %name.value)
  ret void
}

; === a string for `%d`, and a number for `%s`
@format = constant [6 x i8] c"%d %s\00"
@word = constant [3 x i8] c"no\00"
declare i32 @printf(ptr, ...)
define void @f(i32 %n) {
  %a = call i32 (ptr, ...) @printf(ptr @format, ptr @word, i32 %n)
;                                               ^^^^^^^^^ warning[format-mismatch]: `%d` takes an integer, but this is `ptr`, so it prints garbage
; | line 1, `@format`: the format is here
; | fix: Change `%d` to `%s`
; |   - @format = constant [6 x i8] c"%d %s\00"
; |   + @format = constant [6 x i8] c"%s %s\00"
;                                                          ^^^^^^ warning[format-mismatch]: `%s` takes an address, but this is `i32`, so it may crash
; | line 1, `@format`: the format is here
; | fix: Change `%s` to `%d`
; |   - @format = constant [6 x i8] c"%d %s\00"
; |   + @format = constant [6 x i8] c"%d %d\00"
  ret void
}

; === arguments that print as they should
@plain = constant [35 x i8] c"%c %hhd %hd %d %ld %lx %p %.*s %%\0A\00"
@numbered = constant [10 x i8] c"%2$d %1$s\00"
@changing = global [3 x i8] c"%s\00"
@part = constant [6 x i8] c"%s %d\00"
@word = constant [2 x i8] c"ab"
declare i32 @printf(ptr, ...)
define void @f(i8 %c, i16 %h, i32 %n, i64 %w, ptr %p) {
  %a = call i32 (ptr, ...) @printf(ptr @plain, i8 %c, i8 %c, i32 %n, i64 %w, i32 5, ptr %p, i64 %w, i32 2, ptr @word)
  %b = call i32 (ptr, ...) @printf(ptr @numbered, ptr %p, i32 %n)
  %d = call i32 (ptr, ...) @printf(ptr @changing, i32 %n)
  %e = call i32 (ptr, ...) @printf(ptr getelementptr (i8, ptr @part, i32 3), i32 %n)
  ret void
}

; === where a `double` has 32 bits
target datalayout = "p:16:8"
@format = constant [3 x i8] c"%f\00"
declare i16 @printf(ptr, ...)
define void @f() {
  %a = call i16 (ptr, ...) @printf(ptr @format, float 1.0)
  ret void
}

; === a module's own `printf`
@format = constant [2 x i8] c"%s"
define void @printf(ptr %format, ...) {
  ret void
}
define void @f() {
  call void (ptr, ...) @printf(ptr @format, float 1.0)
  ret void
}

; === `scanf` is given a value
@format = constant [3 x i8] c"%d\00"
declare i32 @__isoc99_scanf(ptr, ...)
define void @f(ptr %x) {
  %value = load i32, ptr %x
  %a = call i32 (ptr, ...) @__isoc99_scanf(ptr @format, i32 %value)
;                                                       ^^^^^^^^^^ warning[format-mismatch]: `%d` writes through an address, but this is `i32`, so it crashes
; | line 1, `@format`: the format is here
; | fix: Pass the address, `%x`
; |   -   %a = call i32 (ptr, ...) @__isoc99_scanf(ptr @format, i32 %value)
; |   +   %a = call i32 (ptr, ...) @__isoc99_scanf(ptr @format, ptr %x)
  ret void
}

; === `scanf` is given variables of other types
@format = constant [11 x i8] c"%f %lld %s\00"
declare i32 @scanf(ptr, ...)
define void @f() {
  %x = alloca double
  %n = alloca i32
  %s = alloca ptr
  %a = call i32 (ptr, ...) @scanf(ptr @format, ptr %x, ptr %n, ptr %s)
;                                              ^^^^^^ warning[format-mismatch]: `%f` writes `float`, but this is the address of `double`, so the variable gets a wrong value
; | line 1, `@format`: the format is here
; | fix: Change `%f` to `%lf`
; |   - @format = constant [11 x i8] c"%f %lld %s\00"
; |   + @format = constant [12 x i8] c"%lf %lld %s\00"
;                                                      ^^^^^^ warning[format-mismatch]: `%lld` writes `i64`, but this is the address of `i32`, so it overwrites other memory
; | line 1, `@format`: the format is here
; | fix: Change `%lld` to `%d`
; |   - @format = constant [11 x i8] c"%f %lld %s\00"
; |   + @format = constant [9 x i8] c"%f %d %s\00"
;                                                              ^^^^^^ warning[format-mismatch]: `%s` writes a whole string, but this is the address of one `ptr`, so it overwrites other memory
; | line 1, `@format`: the format is here
  ret void
}

; === `scanf` is given what it writes
@format = constant [18 x i8] c"%lf %*d %ld %7s%c\00"
declare i32 @scanf(ptr, ...)
define void @f() {
  %x = alloca double
  %n = alloca i64
  %s = alloca [8 x i8]
  %c = alloca i8
  %a = call i32 (ptr, ...) @scanf(ptr @format, ptr %x, ptr %n, ptr %s, ptr %c)
  ret void
}

; === strings without a NUL, each named once
@format = constant [3 x i8] c"%s\0A"
@word = constant [2 x i8] [i8 104, i8 105]
declare i32 @printf(ptr, ...)
declare i64 @strlen(ptr)
define void @f() {
  %a = call i32 (ptr, ...) @printf(ptr getelementptr ([3 x i8], ptr @format, i32 0, i32 0), ptr @word)
;                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[unterminated-string]: `@format` does not end in a NUL, so `@printf` reads on into whatever lies behind it
; | line 1, `@format`: defined here, without `\00`
; | fix: End `@format` with `\00`
; |   - @format = constant [3 x i8] c"%s\0A"
; |   + @format = constant [4 x i8] c"%s\0A\00"
; |   ...
; |   -   %a = call i32 (ptr, ...) @printf(ptr getelementptr ([3 x i8], ptr @format, i32 0, i32 0), ptr @word)
; |   +   %a = call i32 (ptr, ...) @printf(ptr getelementptr ([4 x i8], ptr @format, i32 0, i32 0), ptr @word)
;                                                                                               ^^^^^ warning[unterminated-string]: `@word` does not end in a NUL, so `@printf` reads on into whatever lies behind it
; | line 2, `@word`: defined here, without `\00`
; | fix: End `@word` with `\00`
; |   - @word = constant [2 x i8] [i8 104, i8 105]
; |   + @word = constant [3 x i8] c"hi\00"
  %b = call i64 @strlen(ptr @word)
  ret void
}

; === as llvmlite writes one
; release: 14
@"text" = internal constant [2 x i8] c"hi"
declare i32 @"puts"(i8* %".1")
define void @"f"() {
entry:
  %".2" = bitcast [2 x i8]* @"text" to i8*
  %".3" = call i32 @"puts"(i8* %".2")
;                              ^^^^^ warning[unterminated-string]: `@text` does not end in a NUL, so `@puts` reads on into whatever lies behind it
; | line 1, `@"text"`: defined here, without `\00`
; | fix: End `@text` with `\00`
; |   - @"text" = internal constant [2 x i8] c"hi"
; |   + @"text" = internal constant [3 x i8] c"hi\00"
; |   ...
; |   -   %".2" = bitcast [2 x i8]* @"text" to i8*
; |   +   %".2" = bitcast [3 x i8]* @"text" to i8*
  ret void
}

; === a typed pointer to it is kept elsewhere, so its type cannot change
; release: 14
@text = constant [2 x i8] c"hi"
@kept = global [2 x i8]* @text
declare i32 @puts(i8*)
define void @f() {
  %a = call i32 @puts(i8* bitcast ([2 x i8]* @text to i8*))
;                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[unterminated-string]: `@text` does not end in a NUL, so `@puts` reads on into whatever lies behind it
; | line 1, `@text`: defined here, without `\00`
  ret void
}

; === strings that end, or are read by their length
@padded = constant [4 x i8] c"a\00bc"
@bytes = constant [2 x i8] c"hi"
declare i32 @puts(ptr)
declare i64 @write(i32, ptr, i64)
define void @f() {
  %a = call i32 @puts(ptr @padded)
  %b = call i64 @write(i32 1, ptr @bytes, i64 2)
  ret void
}
