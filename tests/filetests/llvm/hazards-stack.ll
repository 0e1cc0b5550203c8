; === a slot in a loop moves below the other slots, and numbers follow
declare i1 @step(ptr)
define void @f() {
  %1 = alloca i8
  br label %2
2:
  %3 = alloca [4 x i32]
; ^^^^^^^^^^^^^^^^^^^^^ warning[alloca-in-loop]: `%3` takes new stack in each round of this loop, so a long run overflows it
; | line 5, `2:`: the loop starts here
; | fix: Move `%3` to the entry block
; |   -   br label %2
; |   - 2:
; |   -   %3 = alloca [4 x i32]
; |   -   %4 = call i1 @step(ptr %3)
; |   -   br i1 %4, label %2, label %5
; |   +   %2 = alloca [4 x i32]
; |   +   br label %3
; |   + 3:
; |   +   %4 = call i1 @step(ptr %2)
; |   +   br i1 %4, label %3, label %5
  %4 = call i1 @step(ptr %3)
  br i1 %4, label %2, label %5
5:
  ret void
}

; === several elements in a cycle that has two entries
declare i1 @step(ptr)
define void @f(i1 %c) {
entry:
  br i1 %c, label %a, label %b
a:
  %buffer = alloca i8, i32 64
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[alloca-in-loop]: `%buffer` takes new stack in each round of this loop, so a long run overflows it
; | fix: Move `%buffer` to the entry block
; |     entry:
; |   +   %buffer = alloca i8, i32 64
; |       br i1 %c, label %a, label %b
; |     a:
; |   -   %buffer = alloca i8, i32 64
  %more = call i1 @step(ptr %buffer)
  br label %b
b:
  br label %a
}

; === slots that are not taken again and again
declare i1 @step(ptr)
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
define void @on_the_way_out(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %done
done:
  %late = alloca i32
  ret void
}
define void @once() {
entry:
  br label %body
body:
  %local = alloca i32
  br i1 false, label %body, label %done
done:
  ret void
}
define void @restored_by_the_outer_loop(i1 %c) {
entry:
  br label %outer
outer:
  %mark = call ptr @llvm.stacksave.p0()
  br label %inner
inner:
  %local = alloca i32
  br i1 %c, label %inner, label %next
next:
  call void @llvm.stackrestore.p0(ptr %mark)
  br label %outer
}

; === each round wants memory of its own
define void @f(i32 %n, ptr %head) {
entry:
  br label %loop
loop:
  %row = alloca i32, i32 %n
  %from_c = alloca i8, i64 32, align 16
  %node = alloca { ptr, i32 }
  store ptr %node, ptr %head
  br label %loop
}

; === the slots of two parameters are never stored
define i32 @f(i32 %0, i32 %1) {
  %3 = alloca i32
  %4 = alloca i32
  %5 = load i32, ptr %4
;                    ^^ warning[uninitialised-load]: nothing is ever stored in `%4`, so this reads garbage
; | line 3, `%4 = alloca i32`: a new slot holds no value
; | fix: Store `%1` in `%4`
; |       %4 = alloca i32
; |   +   store i32 %1, ptr %4
; | fix: Initialise `%4` with `0`
; |       %4 = alloca i32
; |   +   store i32 0, ptr %4
; | fix: Store `%0` in `%4`
; |       %4 = alloca i32
; |   +   store i32 %0, ptr %4
  %6 = load i32, ptr %3
;                    ^^ warning[uninitialised-load]: nothing is ever stored in `%3`, so this reads garbage
; | line 2, `%3 = alloca i32`: a new slot holds no value
; | fix: Store `%0` in `%3`
; |       %4 = alloca i32
; |   +   store i32 %0, ptr %3
; | fix: Initialise `%3` with `0`
; |       %4 = alloca i32
; |   +   store i32 0, ptr %3
; | fix: Store `%1` in `%3`
; |       %4 = alloca i32
; |   +   store i32 %1, ptr %3
  %7 = load i32, ptr %3
  %8 = sub i32 %5, %6
  %9 = sub i32 %8, %7
  ret i32 %9
}

; === a slot is named after its parameter
; release: 14
define i32 @f(i32 %a, i32 %b) {
entry:
  %b.addr = alloca i32
  %value = load i32, i32* %b.addr
;                         ^^^^^^^ warning[uninitialised-load]: nothing is ever stored in `%b.addr`, so this reads garbage
; | line 3, `%b.addr = alloca i32`: a new slot holds no value
; | fix: Store `%b` in `%b.addr`
; |       %b.addr = alloca i32
; |   +   store i32 %b, i32* %b.addr
; | fix: Initialise `%b.addr` with `0`
; |       %b.addr = alloca i32
; |   +   store i32 0, i32* %b.addr
; | fix: Store `%a` in `%b.addr`
; |       %b.addr = alloca i32
; |   +   store i32 %a, i32* %b.addr
  ret i32 %value
}

; === a stored parameter tells which slot is for the other
define i32 @f(i32 %".1", i32 %".2") unnamed_addr {
entry:
  %total = alloca i32
  %a = alloca i32
  store i32 %".1", ptr %a
  %b = alloca i32
  %left = load i32, ptr %total
;                       ^^^^^^ warning[uninitialised-load]: nothing is ever stored in `%total`, so this reads garbage
; | line 3, `%total = alloca i32`: a new slot holds no value
; | fix: Initialise `%total` with `0`
; |       %a = alloca i32
; |   +   store i32 0, ptr %total
; | fix: Store `%.2` in `%total`
; |       %a = alloca i32
; |   +   store i32 %.2, ptr %total
  %right = load i32, ptr %b
;                        ^^ warning[uninitialised-load]: nothing is ever stored in `%b`, so this reads garbage
; | line 6, `%b = alloca i32`: a new slot holds no value
; | fix: Store `%.2` in `%b`
; |       %b = alloca i32
; |   +   store i32 %.2, ptr %b
; | fix: Initialise `%b` with `0`
; |       %b = alloca i32
; |   +   store i32 0, ptr %b
  %sum = add i32 %left, %right
  ret i32 %sum
}

; === a result is not stored
define i32 @f(i32 %n) {
entry:
  %square = alloca i32
  %product = mul i32 %n, %n
  %value = load i32, ptr %square
;                        ^^^^^^^ warning[uninitialised-load]: nothing is ever stored in `%square`, so this reads garbage
; | line 3, `%square = alloca i32`: a new slot holds no value
; | fix: Store `%product` in `%square`
; |       %product = mul i32 %n, %n
; |   +   store i32 %product, ptr %square
; | fix: Initialise `%square` with `0`
; |       %square = alloca i32
; |   +   store i32 0, ptr %square
  ret i32 %value
}

; === the only store is in the other arm
define i32 @f(i1 %c) {
entry:
  %x = alloca i32
  br i1 %c, label %set, label %get
set:
  store i32 1, ptr %x
  ret i32 0
get:
  %value = load i32, ptr %x
;                        ^^ warning[uninitialised-load]: no store to `%x` can come before this, so it reads garbage
; | line 3, `%x = alloca i32`: a new slot holds no value
; | line 6, `store i32 1, ptr %x`: this may write it, but not before
; | fix: Initialise `%x` with `0`
; |       %x = alloca i32
; |   +   store i32 0, ptr %x
  ret i32 %value
}

; === a counter is never set
define void @f(i32 %n) {
entry:
  %i = alloca i32
  br label %before
before:
  br label %test
test:
  %now = load i32, ptr %i
;                      ^^ warning[uninitialised-load]: nothing is stored in `%i` before this loop, so its first round reads garbage
; | line 3, `%i = alloca i32`: a new slot holds no value
; | line 13, `store i32 %next, ptr %i`: this may write it, but not before
; | fix: Initialise `%i` with `0`
; |     before:
; |   +   store i32 0, ptr %i
  %more = icmp slt i32 %now, %n
  br i1 %more, label %body, label %done
body:
  %next = add i32 %now, 1
  store i32 %next, ptr %i
  br label %test
done:
  ret void
}

; === a field is read, and a lifetime is no store
declare void @llvm.lifetime.start.p0(ptr)
define i32 @f() {
entry:
  %pair = alloca { i32, i32 }
  call void @llvm.lifetime.start.p0(ptr %pair)
  %second = getelementptr { i32, i32 }, ptr %pair, i32 0, i32 1
  %value = load i32, ptr %second
;                        ^^^^^^^ warning[uninitialised-load]: nothing is ever stored in `%pair`, so this reads garbage
; | line 4, `%pair = alloca { i32, i32 }`: a new slot holds no value
; | fix: Initialise `%pair` with `zeroinitializer`
; |       %pair = alloca { i32, i32 }
; |   +   store { i32, i32 } zeroinitializer, ptr %pair
  ret i32 %value
}

; === slots that may have been written
@kept = global ptr null
declare void @later()
declare i32 @_setjmp(ptr)
define i32 @escaped() {
  %x = alloca i32
  store ptr %x, ptr @kept
  call void @later()
  %value = load i32, ptr %x
  ret i32 %value
}
define i32 @chosen(i1 %c) {
  %x = alloca i32
  %y = alloca i32
  %either = select i1 %c, ptr %x, ptr %y
  store i32 1, ptr %either
  %value = load i32, ptr %x
  ret i32 %value
}
define i32 @in_an_earlier_round(i1 %c) {
entry:
  %last = alloca i32
  br label %loop
loop:
  br i1 %c, label %set, label %get
set:
  store i32 1, ptr %last
  br label %loop
get:
  %value = load i32, ptr %last
  ret i32 %value
}
define i32 @after_a_long_jump(ptr %buffer) {
entry:
  %x = alloca i32
  %again = call i32 @_setjmp(ptr %buffer)
  %is_first = icmp eq i32 %again, 0
  br i1 %is_first, label %set, label %get
set:
  store i32 1, ptr %x
  call void @later()
  unreachable
get:
  %value = load i32, ptr %x
  ret i32 %value
}

; === garbage on which nothing depends
define void @f(ptr %out) {
entry:
  %vector = alloca <2 x i32>
  %bits = alloca { i8 }
  %last = alloca i32
  %unread = alloca i32
  %lanes = load <2 x i32>, ptr %vector
  %filled = insertelement <2 x i32> %lanes, i32 1, i32 0
  %old = load i8, ptr %bits
  %cleared = and i8 %old, -8
  %ignored = load i32, ptr %unread
  br label %loop
loop:
  %carried = load i32, ptr %last
  store i32 %carried, ptr %out
  store i32 1, ptr %last
  br label %loop
}

; === C may leave out a `return`, and pass a struct that has no members
declare void @die(i8)
define i32 @f() noinline optnone "stack-protector-buffer-size"="8" {
  %retval = alloca i32
  %tag = alloca { i8 }
  %byte = load i8, ptr %tag
  call void @die(i8 %byte)
  %result = load i32, ptr %retval
  ret i32 %result
}

; === rustc copies bytes that it never wrote
define i64 @uninit() unnamed_addr "target-cpu"="x86-64" {
  %_0 = alloca [8 x i8]
  %bytes = load i64, ptr %_0
  ret i64 %bytes
}

; === the address of an element is returned
define ptr @f() {
  %buffer = alloca [8 x i8]
  %start = getelementptr [8 x i8], ptr %buffer, i32 0, i32 2
  ret ptr %start
;         ^^^^^^ warning[dangling-slot]: this returns the address of `%buffer`, whose memory the next call overwrites
; | line 2, `%buffer = alloca [8 x i8]`: it lives only until the function returns
}

; === the address is returned within a struct
define { ptr, i64 } @f() {
  %buffer = alloca [8 x i8]
  %half = insertvalue { ptr, i64 } undef, ptr %buffer, 0
  %whole = insertvalue { ptr, i64 } %half, i64 8, 1
  ret { ptr, i64 } %whole
;                  ^^^^^^ warning[dangling-slot]: this returns the address of `%buffer`, whose memory the next call overwrites
; | line 2, `%buffer = alloca [8 x i8]`: it lives only until the function returns
}

; === a `tail` call is given a slot
declare void @g(i32, ptr)
define void @f() {
  %x = alloca i32
  tail call void @g(i32 0, ptr %x)
; ^^^^ warning[dangling-slot]: `tail` promises that the callee uses no slot of its caller, so the optimiser drops the stores to `%x`
; | line 4, `%x`: the address of `%x` is passed here
; | fix: Remove `tail`
; |   -   tail call void @g(i32 0, ptr %x)
; |   +   call void @g(i32 0, ptr %x)
  ret void
}

; === addresses that do not outlive their slot
declare void @copied(ptr byval(i32))
declare i64 @hashed(ptr) memory(none)
define { ptr, i64 } @f(ptr %heap) {
  %x = alloca i32
  tail call void @copied(ptr byval(i32) %x)
  %hash = tail call i64 @hashed(ptr %x)
  %first = insertvalue { ptr, i64 } undef, ptr %x, 0
  %second = insertvalue { ptr, i64 } %first, ptr %heap, 0
  ret { ptr, i64 } %second
}

; === a function with an error gets no such warning
define ptr @f() {
  %x = alloca i32
  %sum = add i32 %y, 1
;                ^^ error[undefined-value]: `%y` is not defined in this function
  ret ptr %x
}

; === nor does a lit test
; RUN: opt -S %s
define ptr @f() {
  %x = alloca i32
  ret ptr %x
}

; === unless the code is denied by name
; flags: --deny dangling-slot
; unjudged: the error is a warning that was denied
; RUN: opt -S %s
define ptr @f() {
  %x = alloca i32
  %shifted = shl i32 1, 32
  ret ptr %x
;         ^^ error[dangling-slot]: this returns the address of `%x`, whose memory the next call overwrites
; | line 3, `%x = alloca i32`: it lives only until the function returns
}

; === a string does not make a test
@label = constant [8 x i8] c"; RUN: \00"
define ptr @f() {
  %x = alloca i32
  ret ptr %x
;         ^^ warning[dangling-slot]: this returns the address of `%x`, whose memory the next call overwrites
; | line 3, `%x = alloca i32`: it lives only until the function returns
}
