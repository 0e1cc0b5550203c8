; === a slot is too small for all its accesses
define i64 @f(i64 %n) {
  %x = alloca i32, align 4
  store i64 %n, ptr %x, align 8
;                   ^^ warning[out-of-bounds]: this writes 8 bytes, but `%x` has only 4 bytes, so it overwrites other memory
; | line 2, `%x = alloca i32, align 4`: its size is set here
; | fix: Change type of `%x` to `i64`
; |   -   %x = alloca i32, align 4
; |   +   %x = alloca i64, align 8
; | fix: Insert conversion `trunc` from `i64` to `i32`
; |   -   store i64 %n, ptr %x, align 8
; |   +   %n.conv = trunc i64 %n to i32
; |   +   store i32 %n.conv, ptr %x, align 4
  ret i64 0
}

; === one store is too wide for its slot
define i32 @f(i64 %n) {
  %x = alloca i32, align 4
  store i64 %n, ptr %x, align 8
;                   ^^ warning[out-of-bounds]: this writes 8 bytes, but `%x` has only 4 bytes, so it overwrites other memory
; | line 2, `%x = alloca i32, align 4`: its size is set here
; | fix: Insert conversion `trunc` from `i64` to `i32`
; |   -   store i64 %n, ptr %x, align 8
; |   +   %n.conv = trunc i64 %n to i32
; |   +   store i32 %n.conv, ptr %x, align 4
; | fix: Change type of `%x` to `i64`
; |   -   %x = alloca i32, align 4
; |   +   %x = alloca i64, align 8
  %value = load i32, ptr %x
  ret i32 %value
}

; === one load is too wide for its slot
define i64 @f(i32 %0) {
  %2 = alloca i32
  store i32 %0, ptr %2
  %3 = load i64, ptr %2, align 8
;                    ^^ warning[out-of-bounds]: this reads 8 bytes, but `%2` has only 4 bytes, so it gets garbage
; | line 2, `%2 = alloca i32`: its size is set here
; | fix: Load `i32`, then `sext` to `i64`
; |   -   %3 = load i64, ptr %2, align 8
; |   +   %v3.narrow = load i32, ptr %2
; |   +   %3 = sext i32 %v3.narrow to i64
; | fix: Load `i32`, then `zext` to `i64`
; |   -   %3 = load i64, ptr %2, align 8
; |   +   %v3.narrow = load i32, ptr %2
; |   +   %3 = zext i32 %v3.narrow to i64
; | fix: Change type of `%2` to `i64`
; |   -   %2 = alloca i32
; |   +   %2 = alloca i64
  ret i64 %3
}

; === a literal does not fit, so all accesses ask for a larger slot
define i64 @f() {
  %x = alloca i32
  store i32 0, ptr %x
  store i32 1, ptr %x
  store i64 5000000000, ptr %x
;                           ^^ warning[out-of-bounds]: this writes 8 bytes, but `%x` has only 4 bytes, so it overwrites other memory
; | line 2, `%x = alloca i32`: its size is set here
; | fix: Change type of `%x` to `i64`
; |   -   %x = alloca i32
; |   +   %x = alloca i64
  %value = load i64, ptr %x
;                        ^^ warning[out-of-bounds]: this reads 8 bytes, but `%x` has only 4 bytes, so it gets garbage
; | line 2, `%x = alloca i32`: its size is set here
; | fix: Change type of `%x` to `i64`
; |   -   %x = alloca i32
; |   +   %x = alloca i64
; | fix: Load `i32`, then `sext` to `i64`
; |   -   %value = load i64, ptr %x
; |   +   %value.narrow = load i32, ptr %x
; |   +   %value = sext i32 %value.narrow to i64
; | fix: Load `i32`, then `zext` to `i64`
; |   -   %value = load i64, ptr %x
; |   +   %value.narrow = load i32, ptr %x
; |   +   %value = zext i32 %value.narrow to i64
  ret i64 %value
}

; === a pointer is not loaded from its slot
define i32 @f(ptr %point) {
  %point.addr = alloca ptr
  store ptr %point, ptr %point.addr
  %x = getelementptr { i32, i32, i32 }, ptr %point.addr, i32 0, i32 0
  store i32 0, ptr %x
  %z = getelementptr { i32, i32, i32 }, ptr %point.addr, i32 0, i32 2
  %value = load i32, ptr %z
;                        ^^ warning[out-of-bounds]: this reads 4 bytes at offset 8, but `%point.addr` has only 8 bytes, so it gets garbage
; | line 2, `%point.addr = alloca ptr`: its size is set here
; | fix: Insert conversion: `load` the `ptr` that `%point.addr` points to
; |   -   %x = getelementptr { i32, i32, i32 }, ptr %point.addr, i32 0, i32 0
; |   +   %point.addr.value = load ptr, ptr %point.addr
; |   +   %x = getelementptr { i32, i32, i32 }, ptr %point.addr.value, i32 0, i32 0
; |       store i32 0, ptr %x
; |   -   %z = getelementptr { i32, i32, i32 }, ptr %point.addr, i32 0, i32 2
; |   +   %point.addr.value.1 = load ptr, ptr %point.addr
; |   +   %z = getelementptr { i32, i32, i32 }, ptr %point.addr.value.1, i32 0, i32 2
  ret i32 %value
}

; === the C library's `memset` goes too far
declare ptr @memset(ptr, i32, i64)
define void @f() {
  %x = alloca i32
  %same = call ptr @memset(ptr %x, i32 0, i64 8)
;                              ^^ warning[out-of-bounds]: this writes 8 bytes, but `%x` has only 4 bytes, so it overwrites other memory
; | line 3, `%x = alloca i32`: its size is set here
  ret void
}

; === a global is too small
@count = global i32 0
define void @f() {
  store i64 5, ptr @count
;                  ^^^^^^ warning[out-of-bounds]: this writes 8 bytes, but `@count` has only 4 bytes, so it overwrites other memory
; | line 1, `@count`: its size is set here
; | fix: Change type to `i32`
; |   -   store i64 5, ptr @count
; |   +   store i32 5, ptr @count
; | fix: Change type of `@count` to `i64`
; |   - @count = global i32 0
; |   + @count = global i64 0
  ret void
}

; === a struct got the slot of a pointer
%pair = type { i64, i64 }
define void @f() {
  %p = alloca ptr
  %second = getelementptr %pair, ptr %p, i32 0, i32 1
  store i64 7, ptr %second
;                  ^^^^^^^ warning[out-of-bounds]: this writes 8 bytes at offset 8, but `%p` has only 8 bytes, so it overwrites other memory
; | line 3, `%p = alloca ptr`: its size is set here
; | fix: Change type of `%p` to `%pair`
; |   -   %p = alloca ptr
; |   +   %p = alloca %pair
  ret void
}

; === a struct's first index is forgotten
%pair = type { i32, i64 }
define void @f() {
  %p = alloca %pair
  %second = getelementptr %pair, ptr %p, i64 1
  store i64 7, ptr %second
;                  ^^^^^^^ warning[out-of-bounds]: this writes 8 bytes at offset 16, but `%p` has only 16 bytes, so it overwrites other memory
; | line 4, `1`: a first index steps over whole `%pair`s; a second one picks a part
; | line 3, `%p = alloca %pair`: its size is set here
; | fix: Add a first index of 0, so that the next picks a part of `%pair`
; |   -   %second = getelementptr %pair, ptr %p, i64 1
; |   +   %second = getelementptr %pair, ptr %p, i64 0, i32 1
  ret void
}

; === an array's first index is forgotten before a variable
define void @f(i64 %i) {
  %a = alloca [4 x i32]
  %element = getelementptr [4 x i32], ptr %a, i64 %i
  store i32 7, ptr %element
;                  ^^^^^^^^ warning[out-of-bounds]: unless `%i` is 0, this writes outside `%a`, so it overwrites other memory
; | line 3, `%i`: a first index steps over whole `[4 x i32]`s; a second one picks a part
; | line 2, `%a = alloca [4 x i32]`: its size is set here
; | fix: Add a first index of 0, so that the next picks a part of `[4 x i32]`
; |   -   %element = getelementptr [4 x i32], ptr %a, i64 %i
; |   +   %element = getelementptr [4 x i32], ptr %a, i64 0, i64 %i
  ret void
}

; === and in a constant expression
@grid = global [3 x [3 x i32]] zeroinitializer
define i32 @f() {
  %value = load i32, ptr getelementptr ([3 x [3 x i32]], ptr @grid, i32 1, i32 2)
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[out-of-bounds]: this reads 4 bytes at offset 60, but `@grid` has only 36 bytes, so it gets garbage
; | line 3, `1`: a first index steps over whole `[3 x [3 x i32]]`s; a second one picks a part
; | line 1, `@grid`: its size is set here
; | fix: Add a first index of 0, so that the next picks a part of `[3 x [3 x i32]]`
; |   -   %value = load i32, ptr getelementptr ([3 x [3 x i32]], ptr @grid, i32 1, i32 2)
; |   +   %value = load i32, ptr getelementptr ([3 x [3 x i32]], ptr @grid, i32 0, i32 1, i32 2)
  ret i32 %value
}

; === an element past the end, and one before the start
@table = global [4 x i16] zeroinitializer
define void @f() {
  store i16 1, ptr getelementptr ([4 x i16], ptr @table, i32 0, i32 4)
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[out-of-bounds]: this writes 2 bytes at offset 8, but `@table` has only 8 bytes, so it overwrites other memory
; | line 1, `@table`: its size is set here
; | fix: Change type of `@table` to `[5 x i16]`
; |   - @table = global [4 x i16] zeroinitializer
; |   + @table = global [5 x i16] zeroinitializer
; |     define void @f() {
; |   -   store i16 1, ptr getelementptr ([4 x i16], ptr @table, i32 0, i32 4)
; |   +   store i16 1, ptr getelementptr ([5 x i16], ptr @table, i32 0, i32 4)
  %three = alloca i16, i32 3
  %before = getelementptr i16, ptr %three, i32 4294967295
  store i16 1, ptr %before
;                  ^^^^^^^ warning[out-of-bounds]: this writes at offset -2, before the start of `%three`, so it overwrites other memory
; | line 4, `%three = alloca i16, i32 3`: its size is set here
  ret void
}

; === a copy is longer than its source
@name = constant [4 x i8] c"abc\00"
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define void @f(ptr %to) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr @name, i64 8, i1 false)
;                                               ^^^^^ warning[out-of-bounds]: this reads 8 bytes, but `@name` has only 4 bytes, so it gets garbage
; | line 1, `@name`: its size is set here
  ret void
}

; === a wide store through a cast of a typed pointer
; release: 14
define void @f() {
  %x = alloca i32
  %wide = bitcast i32* %x to i64*
  store i64 0, i64* %wide
;                   ^^^^^ warning[out-of-bounds]: this writes 8 bytes, but `%x` has only 4 bytes, so it overwrites other memory
; | line 2, `%x = alloca i32`: its size is set here
  ret void
}

; === sizes follow the data layout
target datalayout = "e-p:32:32-f64:32"
define void @f(ptr %p) {
  %word = alloca i32
  store ptr %p, ptr %word
  %record = alloca { i32, double }
  %end = getelementptr i8, ptr %record, i32 12
  store i8 0, ptr %end
;                 ^^^^ warning[out-of-bounds]: this writes 1 byte at offset 12, but `%record` has only 12 bytes, so it overwrites other memory
; | line 5, `%record = alloca { i32, double }`: its size is set here
  ret void
}

; === without one they are those of a 64-bit machine
define void @f(ptr %p) {
  %word = alloca i32
  store ptr %p, ptr %word
;                   ^^^^^ warning[out-of-bounds]: this writes 8 bytes, but `%word` has only 4 bytes, so it overwrites other memory
; | line 2, `%word = alloca i32`: its size is set here
; | fix: Change type of `%word` to `ptr`
; |   -   %word = alloca i32
; |   +   %word = alloca ptr
; | fix: Insert conversion `ptrtoint` from `ptr` to `i32`
; |   -   store ptr %p, ptr %word
; |   +   %p.conv = ptrtoint ptr %p to i32
; |   +   store i32 %p.conv, ptr %word
  %record = alloca { i32, i64 }
  %last = getelementptr i8, ptr %record, i32 15
  store i8 0, ptr %last
  %packed = alloca <{ i8, i64 }>
  %end = getelementptr i8, ptr %packed, i32 9
  store i8 0, ptr %end
;                 ^^^^ warning[out-of-bounds]: this writes 1 byte at offset 9, but `%packed` has only 9 bytes, so it overwrites other memory
; | line 7, `%packed = alloca <{ i8, i64 }>`: its size is set here
  ret void
}

; === or unknown, if the target is a narrow one
target triple = "wasm32-unknown-unknown"
define void @f(ptr %p) {
  %word = alloca i32
  store ptr %p, ptr %word
  ret void
}

; === accesses that are within bounds, or whose bounds are unknown
@declared = external global [1 x i32]
@replaceable = weak global i8 0
@first_of_many = global i8 0, section "list"
@mark = global [0 x i8] zeroinitializer
define void @f(i32 %n) {
  store i64 0, ptr @declared
  store i64 0, ptr @replaceable
  store i64 0, ptr @first_of_many
  store i64 0, ptr @mark
  %some = alloca i8, i32 %n
  store i64 0, ptr %some
  %three = alloca <3 x float>
  store <4 x float> zeroinitializer, ptr %three
  %flag = alloca i1
  store i8 1, ptr %flag
  %odd = alloca i24
  store i32 0, ptr %odd
  %scalable = alloca <vscale x 1 x i8>
  store i64 0, ptr %scalable
  %a = alloca [4 x i32]
  %end = getelementptr [4 x i32], ptr %a, i32 1
  %last = getelementptr i32, ptr %end, i32 -1
  store i32 0, ptr %last
  ret void
}

; === code that cannot run, and a path that an optimiser left
define void @guarded() {
entry:
  %x = alloca i32
  %is_wide = icmp ugt i64 4, 4
  br i1 %is_wide, label %wide, label %choose
choose:
  switch i32 4, label %wide [ i32 4, label %done ]
wide:
  store i64 0, ptr %x
  br label %done
done:
  ret void
}
define void @threaded(i1 %c) local_unnamed_addr {
entry:
  br i1 %c, label %never, label %done
never:
  store i32 0, ptr null
  br label %done
done:
  ret void
}

; === every way to write a constant
@limits = private constant [2 x i32] zeroinitializer
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare ptr @strcpy(ptr, ptr)
define void @f(i32 %i, ptr %s) {
  %element = getelementptr [2 x i32], ptr @limits, i32 0, i32 %i
  store i32 1, ptr %element
;                  ^^^^^^^^ warning[store-to-constant]: `@limits` is a `constant`, so writing to it crashes, or is lost once it is optimised
; | line 1, `@limits`: declared `constant` here
; | fix: Make `@limits` a `global`
; |   - @limits = private constant [2 x i32] zeroinitializer
; |   + @limits = private global [2 x i32] zeroinitializer
  %old = atomicrmw add ptr @limits, i32 1 monotonic
;                          ^^^^^^^ warning[store-to-constant]: `@limits` is a `constant`, so writing to it crashes, or is lost once it is optimised
; | line 1, `@limits`: declared `constant` here
; | fix: Make `@limits` a `global`
; |   - @limits = private constant [2 x i32] zeroinitializer
; |   + @limits = private global [2 x i32] zeroinitializer
  call void @llvm.memset.p0.i64(ptr @limits, i8 0, i64 8, i1 false)
;                                   ^^^^^^^ warning[store-to-constant]: `@limits` is a `constant`, so writing to it crashes, or is lost once it is optimised
; | line 1, `@limits`: declared `constant` here
; | fix: Make `@limits` a `global`
; |   - @limits = private constant [2 x i32] zeroinitializer
; |   + @limits = private global [2 x i32] zeroinitializer
  %end = call ptr @strcpy(ptr @limits, ptr %s)
;                             ^^^^^^^ warning[store-to-constant]: `@limits` is a `constant`, so writing to it crashes, or is lost once it is optimised
; | line 1, `@limits`: declared `constant` here
; | fix: Make `@limits` a `global`
; |   - @limits = private constant [2 x i32] zeroinitializer
; |   + @limits = private global [2 x i32] zeroinitializer
  ret void
}

; === a constant is only read, or its address is stored
@limit = constant i32 1
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define i32 @f(ptr %out, i64 %n) {
  store ptr @limit, ptr %out
  call void @llvm.memset.p0.i64(ptr @limit, i8 0, i64 0, i1 false)
  %value = load i32, ptr @limit
  ret i32 %value
}

; === accesses through nothing
define void @f() {
  %field = getelementptr { i64, i32 }, ptr null, i32 0, i32 1
  store i32 1, ptr %field
;                  ^^^^^^ warning[null-access]: this writes through `null`, which crashes; the optimiser deletes the code around it
; | line 2, `null`: the address comes from here
  %value = load i32, ptr undef
;                        ^^^^^ warning[null-access]: this reads through `undef`, which may be any address; the optimiser deletes the code around it
  call void poison()
;           ^^^^^^ warning[null-access]: this calls `poison`, which may be any address; the optimiser deletes the code around it
  call void null()
;           ^^^^ warning[null-access]: this calls `null`, which crashes; the optimiser deletes the code around it
  ret void
}

; === uses of `null` that are meant
define i64 @f(i64 %address) {
  %end = getelementptr { i64, i32 }, ptr null, i32 1
  %size = ptrtoint ptr %end to i64
  store volatile i32 0, ptr null
  store i32 0, ptr addrspace(3) null
  %place = getelementptr i8, ptr null, i64 %address
  store i32 0, ptr %place
  store i1 true, ptr poison
  ret i64 %size
}
define void @kernel() null_pointer_is_valid {
  store i32 0, ptr null
  ret void
}

; === division by zero
define void @f(i8 %n, <2 x i32> %v) {
  %a = sdiv i8 %n, 0
;                  ^ warning[division-by-zero]: this divides by zero, which crashes on most processors and is undefined on all
  %b = urem <2 x i32> %v, <i32 1, i32 0>
;                                     ^ warning[division-by-zero]: this divides by zero, which crashes on most processors and is undefined on all
  %c = udiv <2 x i32> %v, zeroinitializer
;                         ^^^^^^^^^^^^^^^ warning[division-by-zero]: this divides by zero, which crashes on most processors and is undefined on all
  ret void
}

; === shifts that go too far
define void @f(i8 %n, <2 x i32> %v) {
  %a = shl i8 %n, 8
;                 ^ warning[shift-too-far]: `i8` can be shifted by at most 7, so this gives `poison`, and not 0
  %b = ashr i8 %n, -1
;                  ^^ warning[shift-too-far]: `i8` can be shifted by at most 7, so this gives `poison`, and not 0
  %c = lshr <2 x i32> %v, splat (i32 32)
;                         ^^^^^^^^^^^^^^ warning[shift-too-far]: `i32` can be shifted by at most 31, so this gives `poison`, and not 0
  ret void
}

; === lanes that are not there
define void @f(<2 x i32> %v) {
  %a = extractelement <2 x i32> %v, i32 2
;                                       ^ warning[lane-out-of-range]: `<2 x i32>` has 2 lanes, counted from 0, so this gives `poison`
  %b = insertelement <2 x i32> %v, i32 0, i64 -1
;                                             ^^ warning[lane-out-of-range]: `<2 x i32>` has 2 lanes, counted from 0, so this gives `poison`
  ret void
}

; === arithmetic that has a result, or whose result is not taken
define i8 @f(i8 %n, i1 %c, <vscale x 2 x i32> %v) {
  %a = fdiv double 1.0, 0.0
  %b = sdiv i8 0, %n
  %d = shl i8 %n, 7
  %e = extractelement <vscale x 2 x i32> %v, i32 2
  %far = shl i8 %n, 8
  %chosen = select i1 %c, i8 %far, i8 0
  ret i8 %chosen
}
