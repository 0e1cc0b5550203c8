; === the pointer stands alone
@s = constant [2 x i8] c"a\00"
@t = global [2 x i8*] [i8* getelementptr ([2 x i8]* @s, i32 0, i32 0), i8* getelementptr ([2 x i8]* @s, i32 0, i32 1)]
;                                                   ^^ error[syntax]: `getelementptr` names the type that is indexed and then the pointer, as in `getelementptr i32, i32* %p`
; | fix: Write the type that is indexed
; |   - @t = global [2 x i8*] [i8* getelementptr ([2 x i8]* @s, i32 0, i32 0), i8* getelementptr ([2 x i8]* @s, i32 0, i32 1)]
; |   + @t = global [2 x i8*] [i8* getelementptr ([2 x i8], [2 x i8]* @s, i32 0, i32 0), i8* getelementptr ([2 x i8]* @s, i32 0, i32 1)]
;                                                                                                   ^^ error[syntax]: `getelementptr` names the type that is indexed and then the pointer, as in `getelementptr i32, i32* %p`
; | fix: Write the type that is indexed
; |   - @t = global [2 x i8*] [i8* getelementptr ([2 x i8]* @s, i32 0, i32 0), i8* getelementptr ([2 x i8]* @s, i32 0, i32 1)]
; |   + @t = global [2 x i8*] [i8* getelementptr ([2 x i8]* @s, i32 0, i32 0), i8* getelementptr ([2 x i8], [2 x i8]* @s, i32 0, i32 1)]
define i8 @f(i8 addrspace(1)** %p) {
  %a = load i8 addrspace(1)** %p
;                             ^^ error[syntax]: `load` names the type that is loaded and then the pointer, as in `load i32, i32* %p`
; | fix: Write the type that is loaded
; |   -   %a = load i8 addrspace(1)** %p
; |   +   %a = load i8 addrspace(1)*, i8 addrspace(1)** %p
  %b = load volatile i8* getelementptr inbounds ([2 x i8]* @s, i32 0, i32 0)
;                        ^^^^^^^^^^^^^ error[syntax]: `load` names the type that is loaded and then the pointer, as in `load i32, i32* %p`
; | fix: Write the type that is loaded
; |   -   %b = load volatile i8* getelementptr inbounds ([2 x i8]* @s, i32 0, i32 0)
; |   +   %b = load volatile i8, i8* getelementptr inbounds ([2 x i8]* @s, i32 0, i32 0)
;                                                          ^^ error[syntax]: `getelementptr` names the type that is indexed and then the pointer, as in `getelementptr i32, i32* %p`
; | fix: Write the type that is indexed
; |   -   %b = load volatile i8* getelementptr inbounds ([2 x i8]* @s, i32 0, i32 0)
; |   +   %b = load volatile i8* getelementptr inbounds ([2 x i8], [2 x i8]* @s, i32 0, i32 0)
  ret i8 %b
}

; === a forgotten comma is no old form
define i8* @f(i8** %p) {
  %a = load i8* i8** %p
;               ^^ error[syntax]: a `,` is missing before `i8`
; | fix: Insert `,`
; |   -   %a = load i8* i8** %p
; |   +   %a = load i8*, i8** %p
  ret i8* %a
}

; === an alias without its type
@g = global i32 0
@a = alias i32* @g
;               ^^ error[syntax]: an alias names the type of its value and then the pointer, as in `alias i32, i32* @g`
; | fix: Write the type of the value
; |   - @a = alias i32* @g
; |   + @a = alias i32, i32* @g
@b = alias bitcast (i32* @g to i8*)
;          ^^^^^^^ error[syntax]: an alias names the type of its value and then the pointer, as in `alias i32, i32* @g`
; | fix: Write the type of the value
; |   - @b = alias bitcast (i32* @g to i8*)
; |   + @b = alias i8, bitcast (i32* @g to i8*)

; === words in their old order
@g = internal addrspace(1) unnamed_addr global i32 0
;                          ^^^^^^^^^^^^ error[syntax]: `unnamed_addr` stands before the address space
; | fix: Move `unnamed_addr` before `addrspace`
; |   - @g = internal addrspace(1) unnamed_addr global i32 0
; |   + @g = internal unnamed_addr addrspace(1) global i32 0
@h = global i32 0
@a = hidden alias weak i32, i32* @h
;                 ^^^^ error[syntax]: the linkage stands before `alias`
; | fix: Move `weak` before `alias`
; |   - @a = hidden alias weak i32, i32* @h
; |   + @a = weak hidden alias i32, i32* @h
define void @f() {
  volatile store i32 1, i32* @h
; ^^^^^^^^ error[syntax]: `volatile` stands after `store`
; | fix: Swap the two words
; |   -   volatile store i32 1, i32* @h
; |   +   store volatile i32 1, i32* @h
  ret void
}

; === words that are gone
deplibs = [ "m" ]
;^^^^^^ error[syntax]: `deplibs` is gone: name the libraries when you link
; | fix: Remove `deplibs`
; |   - deplibs = [ "m" ]
$g = comdat any
@g = global i32 0, comdat $g
;                         ^^ error[syntax]: a comdat's name stands in parentheses
; | fix: Add parentheses
; |   - @g = global i32 0, comdat $g
; |   + @g = global i32 0, comdat($g)
@h = linker_private global i32 0
;    ^^^^^^^^^^^^^^ error[syntax]: the linkage `linker_private` is now `private`
; | fix: Replace with `private`
; |   - @h = linker_private global i32 0
; |   + @h = private global i32 0
define void @f() {
  fence singlethread acquire
;       ^^^^^^^^^^^^ error[syntax]: `singlethread` is now `syncscope("singlethread")`
; | fix: Replace with `syncscope("singlethread")`
; |   -   fence singlethread acquire
; |   +   fence syncscope("singlethread") acquire
  ret void
}

; === attributes without their type
%T = type { i32 }
declare void @f(%T* sret, %T* byval align 4)
;                   ^^^^ error[syntax]: `sret` needs the type that the pointer points to, as in `sret(i32)`
; | fix: Write the type of `sret`
; |   - declare void @f(%T* sret, %T* byval align 4)
; |   + declare void @f(%T* sret(%T), %T* byval align 4)
;                             ^^^^^ error[syntax]: `byval` needs the type that the pointer points to, as in `byval(i32)`
; | fix: Write the type of `byval`
; |   - declare void @f(%T* sret, %T* byval align 4)
; |   + declare void @f(%T* sret, %T* byval(%T) align 4)

; === an opaque pointer does not tell the type
declare void @f(ptr byval)
;                   ^^^^^ error[syntax]: `byval` needs the type that the pointer points to, as in `byval(i32)`

; === the word metadata within metadata
!0 = metadata !{metadata !"a", i32 1, metadata !{metadata !1}, null}
;    ^^^^^^^^ error[syntax]: within metadata, the word `metadata` is not written
; | fix: Remove the word `metadata`
; |   - !0 = metadata !{metadata !"a", i32 1, metadata !{metadata !1}, null}
; |   + !0 = !{!"a", i32 1, !{!1}, null}
!1 = !{metadata !{}, metadata !"b"}
;      ^^^^^^^^ error[syntax]: within metadata, the word `metadata` is not written
; | fix: Remove the word `metadata`
; |   - !1 = !{metadata !{}, metadata !"b"}
; |   + !1 = !{!{}, !"b"}

; === a local in a node
declare void @llvm.dbg.declare(metadata, metadata)
define void @f({ i8, i8 }* %p) {
  call void @llvm.dbg.declare(metadata !{{ i8, i8 }* %p}, metadata !{})
;                                      ^^^^^^^^^^^^^^^^^ error[syntax]: a node cannot hold a local value, which stands directly after `metadata`
; | fix: Remove the braces
; |   -   call void @llvm.dbg.declare(metadata !{{ i8, i8 }* %p}, metadata !{})
; |   +   call void @llvm.dbg.declare(metadata { i8, i8 }* %p, metadata !{})
  ret void
}

; === the personality on the pad
declare i32 @p(...)
define void @f() {
  invoke void @f() to label %done unwind label %pad
pad:
  %e = landingpad { i8*, i32 } personality i32 (...)* @p cleanup
;                              ^^^^^^^^^^^ error[syntax]: `personality` stands in the function's header
; | fix: Move it to the header
; |   - define void @f() {
; |   + define void @f() personality i32 (...)* @p {
; |       invoke void @f() to label %done unwind label %pad
; |     pad:
; |   -   %e = landingpad { i8*, i32 } personality i32 (...)* @p cleanup
; |   +   %e = landingpad { i8*, i32 } cleanup
  resume { i8*, i32 } %e
done:
  ret void
}

; === the personality on the pad and in the header
declare i32 @p(...)
define void @f() personality i32 (...)* @p {
  invoke void @f() to label %done unwind label %pad
pad:
  %e = landingpad { i8*, i32 } personality i32 (...)* @p cleanup
;                              ^^^^^^^^^^^ error[syntax]: `personality` stands in the function's header
; | fix: Remove it, since the header has one
; |   -   %e = landingpad { i8*, i32 } personality i32 (...)* @p cleanup
; |   +   %e = landingpad { i8*, i32 } cleanup
  br label %done
done:
  ret void
}

; === one ordering, and the old value as the result
define i32 @f(i32* %p) {
  %1 = cmpxchg i32* %p, i32 0, i32 1 release
;                                    ^^^^^^^ error[syntax]: `cmpxchg` takes two orderings, one for success and one for failure
; | fix: Add the ordering for failure, and take the old value from the result
; |   -   %1 = cmpxchg i32* %p, i32 0, i32 1 release
; |   +   %pair = cmpxchg i32* %p, i32 0, i32 1 release monotonic
; |   +   %1 = extractvalue { i32, i1 } %pair, 0
  ret i32 %1
}

; === one ordering, and the pair as the result
define i1 @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst, align 4
;                                   ^^^^^^^ error[syntax]: `cmpxchg` takes two orderings, one for success and one for failure
; | fix: Add the ordering for failure
; |   -   %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst, align 4
; |   +   %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst, align 4
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}

; === constructors with two fields
@llvm.global_ctors = appending global [1 x { i32, void ()* }] [{ i32, void ()* } { i32 1, void ()* @f }]
;                                     ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-global]: `@llvm.global_ctors` is an array of `{ i32, void ()*, i8* }`
; | fix: Add the third field, as `null`
; |   - @llvm.global_ctors = appending global [1 x { i32, void ()* }] [{ i32, void ()* } { i32 1, void ()* @f }]
; |   + @llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 1, void ()* @f, i8* null }]
declare void @f()

; === a star on the type of a call
declare i32 @printf(i8*, ...)
define void @f(i32 (i8*, ...)* %print) {
  %a = call i32 (i8*, ...)* @printf(i8* null)
;                         ^ warning[wrong-release]: this `*` makes the function's type that of the call's result
; | fix: Remove the `*`
; |   -   %a = call i32 (i8*, ...)* @printf(i8* null)
; |   +   %a = call i32 (i8*, ...) @printf(i8* null)
  %b = call i32 (i8*, ...)* %print(i8* null)
;                         ^ warning[wrong-release]: this `*` makes the function's type that of the call's result
; | fix: Remove the `*`
; |   -   %b = call i32 (i8*, ...)* %print(i8* null)
; |   +   %b = call i32 (i8*, ...) %print(i8* null)
  ret void
}

; === a star whose result is read
declare i32 @printf(i8*, ...)
define i32 @f() {
  %n = call i32 (i8*, ...)* @printf(i8* null)
;                         ^ error[wrong-release]: this `*` makes the function's type that of the call's result
; | fix: Remove the `*`
; |   -   %n = call i32 (i8*, ...)* @printf(i8* null)
; |   +   %n = call i32 (i8*, ...) @printf(i8* null)
  ret i32 %n
}

; === a star that takes a number
declare void @log(...)
define i32 @f(i32 %n) {
  call void (...)* @log()
;                ^ error[wrong-release]: this `*` makes the function's type that of the call's result
; | fix: Remove the `*`
; |   -   call void (...)* @log()
; |   +   call void (...) @log()
  %1 = add i32 %n, 1
  ret i32 %1
}

; === a star where pointees count
; release: 14
declare i32 @printf(i8*, ...)
define void @f() {
  %n = call i32 (i8*, ...)* @printf(i8* null)
;                         ^ error[wrong-release]: this `*` makes the function's type that of the call's result
; | fix: Remove the `*`
; |   -   %n = call i32 (i8*, ...)* @printf(i8* null)
; |   +   %n = call i32 (i8*, ...) @printf(i8* null)
  ret void
}

; === all as it is written now
$g = comdat any
@g = global i32 0, comdat
$h = comdat any
@h = internal unnamed_addr addrspace(1) global i32 0, comdat($h)
@a = weak alias i32, i32* @g
@b = alias i8, bitcast (i32* @g to i8*)
declare void (i32)* @handler(i32)
declare void @take(i32* byval(i32))
define void @f() {
  %h = call void (i32)* @handler(i32 1)
  %r = cmpxchg i32* @g, i32 0, i32 1 syncscope("singlethread") release monotonic
  store volatile i32 1, i32* @g
  ret void
}
!0 = !{!"a", !{i32* @g}}

; === blocks without labels keep their numbers
declare i32 @p(...)
declare void @g(i8*)
@s = constant [1 x i8] zeroinitializer
define i32 @f(i32* %p) personality i32 (...)* @p {
  invoke void @g(i8* getelementptr ([1 x i8]* @s, i32 0, i32 0)) to label %1 unwind label %3
;                                             ^^ error[syntax]: `getelementptr` names the type that is indexed and then the pointer, as in `getelementptr i32, i32* %p`
; | fix: Write the type that is indexed
; |   -   invoke void @g(i8* getelementptr ([1 x i8]* @s, i32 0, i32 0)) to label %1 unwind label %3
; |   +   invoke void @g(i8* getelementptr ([1 x i8], [1 x i8]* @s, i32 0, i32 0)) to label %1 unwind label %3
  %2 = load i32* %p
;                ^^ error[syntax]: `load` names the type that is loaded and then the pointer, as in `load i32, i32* %p`
; | fix: Write the type that is loaded
; |   -   %2 = load i32* %p
; |   +   %2 = load i32, i32* %p
  ret i32 %2
  %4 = landingpad i32 cleanup
  ret i32 0
}

; === dllimport as a linkage
@g = dllimport global i32
;    ^^^^^^^^^ error[syntax]: a variable that is `dllimport` must be `external` too
; | fix: Insert `external`
; |   - @g = dllimport global i32
; |   + @g = external dllimport global i32

; === a memory operand of inline assembly
define void @f(i32* %p) {
  call void asm "incl $0", "=*m"(i32* nonnull %p)
;                                ^^^^^^^^^^^^^^^ error[invalid-call]: its constraint has a `*`, so this needs `elementtype(...)`
; | line 2, `=*m`: the constraint
; | fix: Add `elementtype(i32)`
; |   -   call void asm "incl $0", "=*m"(i32* nonnull %p)
; |   +   call void asm "incl $0", "=*m"(i32* elementtype(i32) nonnull %p)
  ret void
}

; === the variables of a subprogram
!0 = !DISubprogram(name: "f", variables: !{})
;                             ^^^^^^^^^^ error[invalid-metadata]: `!DISubprogram` has no field `variables:`
; | fix: Replace with `retainedNodes:`
; |   - !0 = !DISubprogram(name: "f", variables: !{})
; |   + !0 = !DISubprogram(name: "f", retainedNodes: !{})

; === the instructions for the heap
define void @f() {
  %p = malloc i32
;      ^^^^^^ error[syntax]: the instruction `malloc` was removed in LLVM 2.7
  free i32* %p
; ^^^^ error[syntax]: the instruction `free` was removed in LLVM 2.7
  ret void
}

; === the functions for the heap
declare ptr @malloc(i64)
declare void @free(ptr)
define void @f() {
  %p = call ptr @malloc(i64 4)
  call void @free(ptr %p)
  ret void
}
