; === pointees agree throughout
; release: 14
%pair = type { i8, [4 x i32] }
define void @f(i8* %bytes, %pair* %p, <2 x %pair*> %ps) {
  %slot = alloca i32*
  %field = getelementptr %pair, %pair* %p, i32 0, i32 1, i32 2
  store i32* %field, i32** %slot
  %word = bitcast i8* %bytes to i32*
  %n = load i32, i32* %word
  %old = atomicrmw add i32* %field, i32 %n seq_cst
  %both = cmpxchg i32* %field, i32 %n, i32 %old seq_cst seq_cst
  %is = icmp eq i32* %word, %field
  %one = select i1 %is, i32* %word, i32* null
  %far = addrspacecast i32* %one to i8 addrspace(1)*
  %heads = getelementptr %pair, <2 x %pair*> %ps, i32 0, i32 0
  %head = extractelement <2 x i8*> %heads, i32 0
  store i8 0, i8* %head
  ret void
}

; === a word loaded through a pointer to bytes
; release: 14
define void @f(i8* %p) {
  %n = load i32, i8* %p
;                ^^^^^^ error[type-mismatch]: `%p` points to `i8`, but this loads `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Insert conversion `bitcast` from `i8*` to `i32*`
; |   -   %n = load i32, i8* %p
; |   +   %p.conv = bitcast i8* %p to i32*
; |   +   %n = load i32, i32* %p.conv
; | fix: Change type to `i8`
; |   -   %n = load i32, i8* %p
; |   +   %n = load i8, i8* %p
  %m = add i32 %n, 1
  ret void
}

; === a load that its readers contradict too
; release: 14
define void @f(i32* %p) {
  %n = load i64, i32* %p
;                ^^^^^^^ error[type-mismatch]: `%p` points to `i32`, but this loads `i64`
; | line 2, `i64`: `i64` is written here
; | fix: Change type to `i32`
; |   -   %n = load i64, i32* %p
; |   +   %n = load i32, i32* %p
; | fix: Insert conversion `bitcast` from `i32*` to `i64*`
; |   -   %n = load i64, i32* %p
; |   +   %p.conv = bitcast i32* %p to i64*
; |   +   %n = load i64, i64* %p.conv
  %m = add i32 %n, 1
  ret void
}

; === a load and its pointer that share the slip
; release: 14
define void @f(i32* %p) {
  %n = load i64, i64* %p
;                     ^^ error[type-mismatch]: `%p` has type `i32*`, but is used as `i64*`
; | line 2, `i64*`: `i64*` is written here
; | line 1, `%p`: defined here, as `i32*`
; | fix: Change type to `i32`
; |   -   %n = load i64, i64* %p
; |   +   %n = load i32, i32* %p
; | fix: Insert conversion `bitcast` from `i32*` to `i64*`
; |   -   %n = load i64, i64* %p
; |   +   %p.conv = bitcast i32* %p to i64*
; |   +   %n = load i64, i64* %p.conv
; | fix: Change type of `%p` to `i64*`
; |   - define void @f(i32* %p) {
; |   + define void @f(i64* %p) {
  %m = add i32 %n, 1
  ret void
}

; === a slip in the pointer's type alone
; release: 14
define void @f(i32* %p) {
  %n = load i32, i64* %p
;                     ^^ error[type-mismatch]: `%p` has type `i32*`, but is used as `i64*`
; | line 2, `i64*`: `i64*` is written here
; | line 1, `%p`: defined here, as `i32*`
; | fix: Change type to `i32*`
; |   -   %n = load i32, i64* %p
; |   +   %n = load i32, i32* %p
; | fix: Change type of `%p` to `i64*`
; |   - define void @f(i32* %p) {
; |   + define void @f(i64* %p) {
  ret void
}

; === a store into a narrower variable
; release: 14
define void @f(i32 %n) {
  %c = alloca i8
  store i32 %n, i8* %c
;               ^^^^^^ error[type-mismatch]: `%c` points to `i8`, but this stores `i32`
; | line 3, `i32`: `i32` is written here
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |   -   store i32 %n, i8* %c
; |   +   %n.conv = trunc i32 %n to i8
; |   +   store i8 %n.conv, i8* %c
; | fix: Insert conversion `bitcast` from `i8*` to `i32*`
; |   -   store i32 %n, i8* %c
; |   +   %c.conv = bitcast i8* %c to i32*
; |   +   store i32 %n, i32* %c.conv
  ret void
}

; === a literal of another width
; release: 14
define void @f(i64* %p) {
  store i32 0, i64* %p
;              ^^^^^^^ error[type-mismatch]: `%p` points to `i64`, but this stores `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Change type to `i64`
; |   -   store i32 0, i64* %p
; |   +   store i64 0, i64* %p
; | fix: Insert conversion `bitcast` from `i64*` to `i32*`
; |   -   store i32 0, i64* %p
; |   +   %p.conv = bitcast i64* %p to i32*
; |   +   store i32 0, i32* %p.conv
  ret void
}

; === a store through a slot that holds the pointer
; release: 14
define void @f(i32** %slot) {
  store i32 1, i32** %slot
;              ^^^^^^^^^^^ error[type-mismatch]: `%slot` points to `i32*`, but this stores `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Insert conversion: `load` the `i32*` that `%slot` points to
; |   -   store i32 1, i32** %slot
; |   +   %slot.value = load i32*, i32** %slot
; |   +   store i32 1, i32* %slot.value
; | fix: Insert conversion `bitcast` from `i32**` to `i32*`
; |   -   store i32 1, i32** %slot
; |   +   %slot.conv = bitcast i32** %slot to i32*
; |   +   store i32 1, i32* %slot.conv
  ret void
}

; === a slot stored in place of its value
; release: 14
define void @f(i32* %from, i32* %to) {
  store i32* %from, i32* %to
;                   ^^^^^^^^ error[type-mismatch]: `%to` points to `i32`, but this stores `i32*`
; | line 2, `i32*`: `i32*` is written here
; | fix: Insert conversion: `load` the `i32` that `%from` points to
; |   -   store i32* %from, i32* %to
; |   +   %from.value = load i32, i32* %from
; |   +   store i32 %from.value, i32* %to
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   store i32* %from, i32* %to
; |   +   %from.conv = ptrtoint i32* %from to i32
; |   +   store i32 %from.conv, i32* %to
; | fix: Insert conversion `bitcast` from `i32*` to `i32**`
; |   -   store i32* %from, i32* %to
; |   +   %to.conv = bitcast i32* %to to i32**
; |   +   store i32* %from, i32** %to.conv
  ret void
}

; === a slot used for its value
; release: 14
define void @f() {
  %x = alloca i32
  store i32 1, i32* %x
  %y = add i32 %x, 1
;              ^^ error[type-mismatch]: `%x` is the slot that holds the `i32`, and not the value itself
; | line 2, `%x`: defined here
; | fix: Insert conversion: `load` the `i32` that `%x` points to
; |   -   %y = add i32 %x, 1
; |   +   %x.value = load i32, i32* %x
; |   +   %y = add i32 %x.value, 1
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   %y = add i32 %x, 1
; |   +   %x.conv = ptrtoint i32* %x to i32
; |   +   %y = add i32 %x.conv, 1
  ret void
}

; === a global used for its value
; release: 14
@count = global i32 0
define void @f() {
  %y = add i32 @count, 1
;              ^^^^^^ error[type-mismatch]: `@count` is the address that holds the `i32`, and not the value itself
; | line 1, `@count`: defined here
; | fix: Insert conversion: `load` the `i32` that `@count` points to
; |   -   %y = add i32 @count, 1
; |   +   %count.value = load i32, i32* @count
; |   +   %y = add i32 %count.value, 1
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   %y = add i32 @count, 1
; |   +   %y = add i32 ptrtoint (i32* @count to i32), 1
  ret void
}

; === a flag tested without a load
; release: 14
define void @f(i1* %flag) {
  br i1* %flag, label %a, label %a
;        ^^^^^ error[type-mismatch]: `%flag` is the address that holds the `i1`, and not the value itself
; | line 1, `%flag`: defined here
; | fix: Insert conversion: `load` the `i1` that `%flag` points to
; |   -   br i1* %flag, label %a, label %a
; |   +   %flag.value = load i1, i1* %flag
; |   +   br i1 %flag.value, label %a, label %a
; | fix: Insert conversion: compare `%flag` with zero
; |   -   br i1* %flag, label %a, label %a
; |   +   %flag.nonzero = icmp ne i1* %flag, null
; |   +   br i1 %flag.nonzero, label %a, label %a
a:
  ret void
}

; === a slot that is always used as a wider one
; release: 14
define void @f() {
  %x = alloca i32
  store i64 1, i64* %x
;                   ^^ error[type-mismatch]: `%x` has type `i32*`, but is used as `i64*`
; | line 3, `i64*`: `i64*` is written here
; | line 2, `%x`: defined here, as `i32*`
; | line 4, `%x`: also used as that here
; | fix: Change type of `%x` to `i64*`
; |   -   %x = alloca i32
; |   +   %x = alloca i64
; | fix: Change type to `i32`
; |   -   store i64 1, i64* %x
; |   +   store i32 1, i32* %x
; | fix: Insert conversion `bitcast` from `i32*` to `i64*`
; |   -   store i64 1, i64* %x
; |   +   %x.conv = bitcast i32* %x to i64*
; |   +   store i64 1, i64* %x.conv
  %y = load i64, i64* %x
  ret void
}

; === a cast whose result is always used as another
; release: 14
define void @f(i8* %p) {
  %q = bitcast i8* %p to i16*
  store i32 1, i32* %q
;                   ^^ error[type-mismatch]: `%q` has type `i16*`, but is used as `i32*`
; | line 3, `i32*`: `i32*` is written here
; | line 2, `%q`: defined here, as `i16*`
; | fix: Change type of `%q` to `i32*`
; |   -   %q = bitcast i8* %p to i16*
; |   +   %q = bitcast i8* %p to i32*
; | fix: Change type to `i16`
; |   -   store i32 1, i32* %q
; |   +   store i16 1, i16* %q
; | fix: Insert conversion `bitcast` from `i16*` to `i32*`
; |   -   store i32 1, i32* %q
; |   +   %q.conv = bitcast i16* %q to i32*
; |   +   store i32 1, i32* %q.conv
  ret void
}

; === an array indexed as its elements
; release: 14
define void @f([4 x i32]* %a) {
  %p = getelementptr i32, [4 x i32]* %a, i32 1
;                         ^^^^^^^^^^^^^ error[type-mismatch]: `%a` points to `[4 x i32]`, but this indexes `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Insert conversion: `getelementptr` to the first element of `%a`
; |   -   %p = getelementptr i32, [4 x i32]* %a, i32 1
; |   +   %a.first = getelementptr [4 x i32], [4 x i32]* %a, i32 0, i32 0
; |   +   %p = getelementptr i32, i32* %a.first, i32 1
; | fix: Insert conversion `bitcast` from `[4 x i32]*` to `i32*`
; |   -   %p = getelementptr i32, [4 x i32]* %a, i32 1
; |   +   %a.conv = bitcast [4 x i32]* %a to i32*
; |   +   %p = getelementptr i32, i32* %a.conv, i32 1
; | fix: Change type to `[4 x i32]`
; |   -   %p = getelementptr i32, [4 x i32]* %a, i32 1
; |   +   %p = getelementptr [4 x i32], [4 x i32]* %a, i32 1
  store i32 0, i32* %p
  ret void
}

; === an element that lacks its second index
; release: 14
define void @f(i32 %i) {
  %a = alloca [4 x i32]
  %p = getelementptr [4 x i32], [4 x i32]* %a, i32 %i
  store i32 0, i32* %p
;                   ^^ error[type-mismatch]: `%p` has type `[4 x i32]*`, but is used as `i32*`
; | line 4, `i32*`: `i32*` is written here
; | line 3, `%p`: defined here, as `[4 x i32]*`
; | fix: Change type by a first index of 0, so that the next picks a part of `[4 x i32]`
; |   -   %p = getelementptr [4 x i32], [4 x i32]* %a, i32 %i
; |   +   %p = getelementptr [4 x i32], [4 x i32]* %a, i32 0, i32 %i
; | fix: Insert conversion: `getelementptr` to the first element of `%p`
; |   -   store i32 0, i32* %p
; |   +   %p.first = getelementptr [4 x i32], [4 x i32]* %p, i32 0, i32 0
; |   +   store i32 0, i32* %p.first
; | fix: Insert conversion `bitcast` from `[4 x i32]*` to `i32*`
; |   -   store i32 0, i32* %p
; |   +   %p.conv = bitcast [4 x i32]* %p to i32*
; |   +   store i32 0, i32* %p.conv
  ret void
}

; === a slip in the indexed type is one error
; release: 14
%pair = type { i8, i32 }
%other = type { i8, i64 }
define void @f(%pair* %p) {
  %q = getelementptr %other, %pair* %p, i32 0, i32 1
;                            ^^^^^^^^^ error[type-mismatch]: `%p` points to `%pair`, but this indexes `%other`
; | line 4, `%other`: `%other` is written here
; | fix: Change type to `%pair`
; |   -   %q = getelementptr %other, %pair* %p, i32 0, i32 1
; |   +   %q = getelementptr %pair, %pair* %p, i32 0, i32 1
; | fix: Insert conversion `bitcast` from `%pair*` to `%other*`
; |   -   %q = getelementptr %other, %pair* %p, i32 0, i32 1
; |   +   %p.conv = bitcast %pair* %p to %other*
; |   +   %q = getelementptr %other, %other* %p.conv, i32 0, i32 1
  store i32 0, i32* %q
  ret void
}

; === an atomic update of another width
; release: 14
define void @f(i64* %p) {
  %old = atomicrmw add i64* %p, i32 1 seq_cst
;                      ^^^^^^^ error[type-mismatch]: `%p` points to `i64`, but this updates `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Insert conversion `bitcast` from `i64*` to `i32*`
; |   -   %old = atomicrmw add i64* %p, i32 1 seq_cst
; |   +   %p.conv = bitcast i64* %p to i32*
; |   +   %old = atomicrmw add i32* %p.conv, i32 1 seq_cst
  ret void
}

; === a comparison of two kinds of pointer
; release: 14
define void @f(i8* %p, i32* %q) {
  %is = icmp eq i8* %p, %q
;                       ^^ error[type-mismatch]: `%q` has type `i32*`, but is used as `i8*`
; | line 2, `i8*`: `i8*` is written here
; | line 1, `%q`: defined here, as `i32*`
; | fix: Insert conversion `bitcast` from `i32*` to `i8*`
; |   -   %is = icmp eq i8* %p, %q
; |   +   %q.conv = bitcast i32* %q to i8*
; |   +   %is = icmp eq i8* %p, %q.conv
; | fix: Change type of `%q` to `i8*`
; |   - define void @f(i8* %p, i32* %q) {
; |   + define void @f(i8* %p, i8* %q) {
  ret void
}

; === a choice between two kinds of pointer
; release: 14
define void @f(i1 %c, i8* %p, i32* %q) {
  %one = select i1 %c, i8* %p, i32* %q
;                              ^^^^^^^ error[type-mismatch]: the second choice must be `i8*`, but this is `i32*`
; | line 2, `i8*`: `i8*` comes from here
; | fix: Insert conversion `bitcast` from `i32*` to `i8*`
; |   -   %one = select i1 %c, i8* %p, i32* %q
; |   +   %q.conv = bitcast i32* %q to i8*
; |   +   %one = select i1 %c, i8* %p, i8* %q.conv
  ret void
}

; === a phi of two kinds of pointer
; release: 14
define void @f(i1 %c, i8* %p, i32* %q) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %one = phi i8* [ %p, %entry ], [ %q, %a ]
;                                  ^^ error[type-mismatch]: `%q` has type `i32*`, but is used as `i8*`
; | line 7, `i8*`: `i8*` is written here
; | line 1, `%q`: defined here, as `i32*`
; | fix: Insert conversion `bitcast` from `i32*` to `i8*`
; |     a:
; |   +   %q.conv = bitcast i32* %q to i8*
; |       br label %b
; |     b:
; |   -   %one = phi i8* [ %p, %entry ], [ %q, %a ]
; |   +   %one = phi i8* [ %p, %entry ], [ %q.conv, %a ]
; | fix: Change type of `%q` to `i8*`
; |   - define void @f(i1 %c, i8* %p, i32* %q) {
; |   + define void @f(i1 %c, i8* %p, i8* %q) {
  ret void
}

; === another pointer returned
; release: 14
define i8* @f(i32* %p) {
  ret i32* %p
;     ^^^^^^^ error[type-mismatch]: this returns `i32*`, but the function returns `i8*`
; | line 1, `i8*`: `i8*` is written here
; | fix: Insert conversion `bitcast` from `i32*` to `i8*`
; |   -   ret i32* %p
; |   +   %p.conv = bitcast i32* %p to i8*
; |   +   ret i8* %p.conv
; | fix: Change type of the function's result to `i32*`
; |   - define i8* @f(i32* %p) {
; |   + define i32* @f(i32* %p) {
}

; === a cast that only a bitcast can do
; release: 14
define void @f(i8* %p) {
  %q = inttoptr i8* %p to i32*
;      ^^^^^^^^ error[invalid-cast]: `inttoptr` cannot turn `i8*` into `i32*`
; | fix: Change the cast to `bitcast`
; |   -   %q = inttoptr i8* %p to i32*
; |   +   %q = bitcast i8* %p to i32*
  ret void
}

; === structs with the same fields are two types
; release: 14
%a = type { i32 }
%b = type { i32 }
declare void @g(%b*)
define void @f(%a* %p) {
  call void @g(%a* %p)
;              ^^^^^^ error[call-signature]: `@g` takes `%b*` here, but this call passes `%a*`
; | line 3, `@g`: declared here
; | fix: Insert conversion `bitcast` from `%a*` to `%b*`
; |   -   call void @g(%a* %p)
; |   +   %p.conv = bitcast %a* %p to %b*
; |   +   call void @g(%b* %p.conv)
  ret void
}

; === an alias of a type is that type
; release: 14
%int = type i32
%ref = type %int*
declare void @g(%ref*)
define void @f(i32** %p) {
  call void @g(i32** %p)
  ret void
}

; === an inserted phi has the pointee
; release: 14
declare [2 x i8]* @g()
define void @f(i1 %c, [2 x i8]* %a) {
entry:
  br i1 %c, label %then, label %done
then:
  %slot = load [2 x i8], [2 x i8]* %a
  %p = call [2 x i8]* @g()
  %q = getelementptr [2 x i8], [2 x i8]* %p, i32 0, i32 1
  br label %done
done:
  store i8 0, i8* %q
;                 ^^ error[use-not-dominated]: `%q` is not defined on every path to this use
; | line 8, `%q`: defined here, in `%then`
; | line 4, `%done`: `%entry` can go on to `%done`
; | fix: Insert phi in `%done`, with `null` where `%q` is not defined: the usual default
; |   -   store i8 0, i8* %q
; |   +   %q.phi = phi i8* [ null, %entry ], [ %q, %then ]
; |   +   store i8 0, i8* %q.phi
; | fix: Hoist definition into `%entry`, with the instruction that it needs
; |     entry:
; |   +   %p = call [2 x i8]* @g()
; |   +   %q = getelementptr [2 x i8], [2 x i8]* %p, i32 0, i32 1
; |   ...
; |   -   %p = call [2 x i8]* @g()
; |   -   %q = getelementptr [2 x i8], [2 x i8]* %p, i32 0, i32 1
; | fix: Move this use into `%then`
; |       %q = getelementptr [2 x i8], [2 x i8]* %p, i32 0, i32 1
; |   +   store i8 0, i8* %q
; |       br label %done
; |     done:
; |   -   store i8 0, i8* %q
; | fix: Insert phi in `%done`, with `poison` where `%q` is not defined: if the value is never used
; |   -   store i8 0, i8* %q
; |   +   %q.phi = phi i8* [ poison, %entry ], [ %q, %then ]
; |   +   store i8 0, i8* %q.phi
  ret void
}

; === a personality is written with its type
; release: 14
declare i32 @__gxx_personality_v0(...)
define void @f() {
;           ^^ error[exception-handling]: `landingpad` needs a `personality` on its function, and `@f` has none
; | line 7, `landingpad`: this needs one
; | fix: Add `personality i32 (...)* @__gxx_personality_v0`
; |   - define void @f() {
; |   + define void @f() personality i32 (...)* @__gxx_personality_v0 {
  invoke void @f() to label %a unwind label %b
a:
  ret void
b:
  %e = landingpad { i8*, i32 } cleanup
  ret void
}

; === 15 compares pointees
; release: 15
define void @f(i8* %p) {
  %n = load i32, i8* %p
;                ^^^^^^ error[type-mismatch]: `%p` points to `i8`, but this loads `i32`
; | line 2, `i32`: `i32` is written here
; | fix: Insert conversion `bitcast` from `i8*` to `i32*`
; |   -   %n = load i32, i8* %p
; |   +   %p.conv = bitcast i8* %p to i32*
; |   +   %n = load i32, i32* %p.conv
; | fix: Change type to `i8`
; |   -   %n = load i32, i8* %p
; |   +   %n = load i8, i8* %p
  ret void
}

; === 15 does not without a typed pointer
; release: 15
declare void @g(i32)
define void @f() {
  call void @g(i64 1)
;              ^^^^^ warning[call-signature]: `@g` takes `i32` here, but this call passes `i64`
; | line 1, `@g`: declared here
; | fix: Change type to `i32`
; |   -   call void @g(i64 1)
; |   +   call void @g(i32 1)
  ret void
}

; === 15 does not if `ptr` comes first
; release: 15
@g = global ptr null
define void @f(i8* %p) {
  %n = load i32, i8* %p
  ret void
}

; === 15 cannot read `ptr` after a typed pointer
; release: 15
@g = global i8* null
define void @f(ptr %p) {
;              ^^^ error[wrong-release]: LLVM 15 cannot read `ptr` in a file whose first pointer is typed
  %n = load i32, ptr %p
  ret void
}

; === 16 ignores pointees
; release: 16
define void @f(i8* %p) {
  %n = load i32, i8* %p
  ret void
}

; === a warning where no release is named
define void @f(i8* %p) {
  %n = load i32, i8* %p
;                ^^^^^^ warning[pointee-mismatch]: `%p` points to `i8`, but this loads `i32`; LLVM 14 and 15 reject that
; | line 2, `i32`: `i32` is written here
; | fix: Insert conversion `bitcast` from `i8*` to `i32*`
; |   -   %n = load i32, i8* %p
; |   +   %p.conv = bitcast i8* %p to i32*
; |   +   %n = load i32, i32* %p.conv
; | fix: Change type to `i8`
; |   -   %n = load i32, i8* %p
; |   +   %n = load i8, i8* %p
  ret void
}

; === a warning for a call where no release is named
@s = constant [3 x i8] c"hi\00"
declare i32 @puts(i8*)
define void @f() {
  %n = call i32 @puts([3 x i8]* @s)
;                     ^^^^^^^^^^^^ warning[call-signature]: `@puts` takes `i8*` here, but this call passes `[3 x i8]*`; LLVM 14 and 15 reject that
; | line 2, `@puts`: declared here
; | fix: Insert conversion: `getelementptr` to the first element of `@s`
; |   -   %n = call i32 @puts([3 x i8]* @s)
; |   +   %n = call i32 @puts(i8* getelementptr ([3 x i8], [3 x i8]* @s, i32 0, i32 0))
; | fix: Insert conversion `bitcast` from `[3 x i8]*` to `i8*`
; |   -   %n = call i32 @puts([3 x i8]* @s)
; |   +   %n = call i32 @puts(i8* bitcast ([3 x i8]* @s to i8*))
  ret void
}

; === one error where every release objects
define void @f(i32* %p) {
  %n = load i64, i32* %p
  %m = add i32 %n, 1
;              ^^ error[type-mismatch]: `%n` has type `i64`, but is used as `i32`
; | line 3, `i32`: `i32` is written here
; | line 2, `%n`: defined here, as `i64`
; | fix: Change type to `i64`
; |   -   %m = add i32 %n, 1
; |   +   %m = add i64 %n, 1
; | fix: Insert conversion `trunc` from `i64` to `i32`
; |   -   %m = add i32 %n, 1
; |   +   %n.conv = trunc i64 %n to i32
; |   +   %m = add i32 %n.conv, 1
  ret void
}

; === no warning in a file that also has `ptr`
define void @f(i8* %p, ptr %q) {
  %n = load i32, i8* %p
  ret void
}

; === a load in the form of LLVM 3.6
; release: 14
define i32 @f(i32* %p) {
  %n = load i32* %p
;                ^^ error[syntax]: `load` names the type that is loaded and then the pointer, as in `load i32, i32* %p`
; | fix: Write the type that is loaded
; |   -   %n = load i32* %p
; |   +   %n = load i32, i32* %p
  ret i32 %n
}

; === a stand-in has the fields that its pointers show
; release: 14
define void @f(%node* %p) {
;              ^^^^^ error[undefined-type]: the type `%node` is not defined
; | line 2, `%node`: also used here
; | line 2, `%node`: also used here
; | line 3, `%node`: also used here
; | fix: Declare `%node`
; |   + %node = type { i8, %node* } ; stand-in
; |   +
  %link = getelementptr %node, %node* %p, i32 0, i32 1
  call void @g(%node** %link)
  ret void
}
declare void @g(%node**)

; === a declaration has the pointee
; release: 14
define void @f() {
  call void @f2([4 x i8]* @buffer)
;           ^^^ error[undefined-global]: `@f2` is neither defined nor declared
; | fix: Replace with `@f`
; |   -   call void @f2([4 x i8]* @buffer)
; |   +   call void @f([4 x i8]* @buffer)
; | fix: Declare `@f2`
; |     }
; |   +
; |   + declare void @f2([4 x i8]*)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
;                         ^^^^^^^ error[undefined-global]: `@buffer` is neither defined nor declared
; | fix: Declare `@buffer`
; |     }
; |   +
; |   + @buffer = external global [4 x i8]
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === arithmetic on a slot
; release: 14
define void @f(i32* %slot, i32 %n) {
  %m = add i32* %slot, %n
;               ^^^^^ error[type-mismatch]: `%slot` is the address that holds the `i32`, and not the value itself
; | line 1, `%slot`: defined here
; | fix: Insert conversion: `load` the `i32` that `%slot` points to
; |   -   %m = add i32* %slot, %n
; |   +   %slot.value = load i32, i32* %slot
; |   +   %m = add i32 %slot.value, %n
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   %m = add i32* %slot, %n
; |   +   %slot.conv = ptrtoint i32* %slot to i32
; |   +   %m = add i32 %slot.conv, %n
  store i32 %m, i32* %slot
  ret void
}

; === a slot compared with a number
; release: 14
define void @f(i32* %slot, i32 %n) {
  %is = icmp slt i32* %slot, 5
;                     ^^^^^ error[type-mismatch]: `%slot` is the address that holds the `i32`, and not the value itself
; | line 1, `%slot`: defined here
; | fix: Insert conversion: `load` the `i32` that `%slot` points to
; |   -   %is = icmp slt i32* %slot, 5
; |   +   %slot.value = load i32, i32* %slot
; |   +   %is = icmp slt i32 %slot.value, 5
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   %is = icmp slt i32* %slot, 5
; |   +   %slot.conv = ptrtoint i32* %slot to i32
; |   +   %is = icmp slt i32 %slot.conv, 5
  ret void
}

; === a slot widened
; release: 14
define void @f(i32* %slot, i32 %n) {
  %wide = sext i32* %slot to i64
;                   ^^^^^ error[type-mismatch]: `%slot` is the address that holds the `i32`, and not the value itself
; | line 1, `%slot`: defined here
; | fix: Insert conversion: `load` the `i32` that `%slot` points to
; |   -   %wide = sext i32* %slot to i64
; |   +   %slot.value = load i32, i32* %slot
; |   +   %wide = sext i32 %slot.value to i64
; | fix: Insert conversion `ptrtoint` from `i32*` to `i32`
; |   -   %wide = sext i32* %slot to i64
; |   +   %slot.conv = ptrtoint i32* %slot to i32
; |   +   %wide = sext i32 %slot.conv to i64
  ret void
}
