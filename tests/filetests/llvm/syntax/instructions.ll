; The grammar of instructions.

; === an instruction may span lines, and a line may hold several
define void @f(i32 %n) {
  %sum = add i32 %n,
    1 %twice = shl i32 %sum, 1
  ret void
}

; === a misspelt opcode
define void @f(ptr %p) {
  %r = lod i32, ptr %p
;      ^^^ error[syntax]: expected an instruction, found `lod`
; | fix: Replace with `load`
; |   -   %r = lod i32, ptr %p
; |   +   %r = load i32, ptr %p
  ret void
}

; === a comparison of floats without its f
define void @f(float %x) {
  %r = cmp olt float %x, %x
;      ^^^^^^^ error[syntax]: for `float`, LLVM writes `fcmp olt`, not `cmp olt`
; | fix: Replace with `fcmp olt`
; |   -   %r = cmp olt float %x, %x
; |   +   %r = fcmp olt float %x, %x
  ret void
}

; === a plain copy
define void @f(i32 %n) {
  %r = i32 %n
;      ^^^^^^ error[syntax]: LLVM has no plain copy: only an instruction gives a name its value
; | fix: Use `%n` in place of `%r`
; |   -   %r = i32 %n
; | fix: Copy with `add`
; |   -   %r = i32 %n
; |   +   %r = add i32 %n, 0
  ret void
}

; === nothing after the equals sign
define void @f(i32 %n) {
  %r =
;    ^ error[syntax]: expected an instruction after `=`
  %sum = add i32 %n, 1
  ret void
}

; === a global name for a result
define void @f(i32 %n) {
  @r = add i32 %n, 1
; ^^ error[syntax]: the name of a result starts with `%`, not `@`
; | fix: Replace with `%r`
; |   -   @r = add i32 %n, 1
; |   +   %r = add i32 %n, 1
  ret void
}

; === tail without call
define void @f(ptr %p) {
  tail void %p()
;      ^^^^ error[syntax]: expected `call`, found `void`
  ret void
}

; === a type for each operand
define void @f(i32 %n) {
  %r = add i32 %n, i32 1
;                  ^^^ error[syntax]: `add` has one type, written before the first operand
; | fix: Remove `i32`
; |   -   %r = add i32 %n, i32 1
; |   +   %r = add i32 %n, 1
  ret void
}

; === no comma between operands
define void @f(i32 %n) {
  %r = add i32 %n 1
;                 ^ error[syntax]: a `,` is missing before `1`
; | fix: Insert `,`
; |   -   %r = add i32 %n 1
; |   +   %r = add i32 %n, 1
  ret void
}

; === a half-typed line does not harm its users
define void @f(ptr %p, i32 %n) {
  %r = add i32 %n,
;                ^ error[syntax]: expected a value after `,`
  store i32 %r, ptr %p
  ret void
}

; === a third operand
define void @f(i32 %n) {
  %r = add i32 %n, 1, 2
;                     ^ error[syntax]: expected a metadata attachment such as `!dbg !1`, found `2`
  ret void
}

; === more after an instruction
define void @f(i32 %n) {
  %r = add i32 %n, 1 nsw
;                    ^^^ error[syntax]: expected the end of the instruction, found `nsw`
  ret void
}

; === an unknown integer predicate
define void @f(i32 %n) {
  %r = icmp lt i32 %n, 1
;           ^^ error[syntax]: `lt` does not say whether its operands have a sign: LLVM has `slt` and `ult`
; | fix: Replace with `slt`
; |   -   %r = icmp lt i32 %n, 1
; |   +   %r = icmp slt i32 %n, 1
; | fix: Replace with `ult`
; |   -   %r = icmp lt i32 %n, 1
; |   +   %r = icmp ult i32 %n, 1
  ret void
}

; === an unknown float predicate
define void @f(float %x) {
  %r = fcmp lt float %x, %x
;           ^^ error[syntax]: for `float`, LLVM writes `olt`, not `lt`
; | fix: Replace with `olt`
; |   -   %r = fcmp lt float %x, %x
; |   +   %r = fcmp olt float %x, %x
  ret void
}

; === a cast without to
define void @f(i32 %n) {
  %r = zext i32 %n, i64
;                 ^ error[syntax]: a cast has `to` before its new type
; | fix: Replace with `to`
; |   -   %r = zext i32 %n, i64
; |   +   %r = zext i32 %n to i64
  ret void
}

; === a load without its type
define void @f(ptr %p) {
  %r = load i32* %p
;                ^^ error[syntax]: `load` names the type that is loaded and then the pointer, as in `load i32, i32* %p`
; | fix: Write the type that is loaded
; |   -   %r = load i32* %p
; |   +   %r = load i32, i32* %p
  ret void
}

; === an address without its type
define void @f(ptr %p) {
  %r = getelementptr ptr %p, i64 1
;                        ^^ error[syntax]: the type that is indexed is missing: it stands before the pointer
  ret void
}

; === an index with a type
define void @f([2 x i32] %a) {
  %r = extractvalue [2 x i32] %a, i32 0
;                                 ^^^ error[syntax]: the indices of `extractvalue` have no type
; | fix: Remove `i32`
; |   -   %r = extractvalue [2 x i32] %a, i32 0
; |   +   %r = extractvalue [2 x i32] %a, 0
  ret void
}

; === an unknown atomic operation
define void @f(ptr %p) {
  %r = atomicrmw mul ptr %p, i32 2 monotonic
;                ^^^ error[syntax]: expected an operation such as `xchg` or `add`, found `mul`
  ret void
}

; === an unknown ordering
define void @f() {
  fence relaxed
;       ^^^^^^^ error[syntax]: expected an ordering (unordered, monotonic, acquire, release, acq_rel, seq_cst), found `relaxed`
  ret void
}

; === an alignment without its keyword
define void @f(ptr %p) {
  store i32 0, ptr %p, 4
;                      ^ error[syntax]: expected `align`, found `4`
  ret void
}

; === a case without its type
define void @f(i32 %n) {
  switch i32 %n, label %next [ 1, label %next ]
;                              ^ error[syntax]: `1` lacks its type, `i32`
; | fix: Insert `i32`
; |   -   switch i32 %n, label %next [ 1, label %next ]
; |   +   switch i32 %n, label %next [ i32 1, label %next ]
next:
  ret void
}

; === a phi entry without its label
define void @f() {
  br label %next
next:
  %r = phi i32 [ 1, 2 ]
;                   ^ error[syntax]: expected the label of a predecessor, found `2`
  ret void
}

; === arguments without a comma
define void @f(ptr %p) {
  call void %p(i32 1 i32 2)
;                    ^^^ error[syntax]: a `,` is missing before `i32`
; | fix: Insert `,`
; |   -   call void %p(i32 1 i32 2)
; |   +   call void %p(i32 1, i32 2)
  ret void
}

; === an empty list of bundles
define void @f(ptr %p) {
  call void %p() []
;                ^ error[syntax]: a list of operand bundles may not be empty
  ret void
}

; === an invoke without its unwind edge
declare i32 @personality(...)
declare void @g()
define void @f() personality ptr @personality {
  invoke void @g() to label %done
;                           ^^^^^ error[syntax]: expected `unwind` after `%done`
done:
  ret void
}

; === a catchswitch without handlers
declare i32 @personality(...)
define void @f() personality ptr @personality {
  ret void
dispatch:
  %switch = catchswitch within none [] unwind to caller
;                                   ^ error[syntax]: a `catchswitch` needs at least one handler
  ret void
}

; === an unknown debug record
define void @f(i32 %n) {
  #dbg_thing(i32 %n)
; ^^^^^^^^^^ error[syntax]: expected a debug record such as `#dbg_value`, found `#dbg_thing`
  ret void
}

; === a flag given twice
define void @f(ptr %p) {
  %r = load volatile volatile i32, ptr %p
;                    ^^^^^^^^ error[syntax]: expected a type, found `volatile`
  ret void
}

; === cases without brackets
define void @f(i32 %n) {
  switch i32 %n, label %next i32 1, label %next
;                            ^^^ error[syntax]: expected `[`, found `i32`
next:
  ret void
}

; === a line that ends before its type
define void @f(ptr %p) {
  %r = load
;      ^^^^ error[syntax]: expected a type after `load`
  store i32 0, ptr %p
  ret void
}
