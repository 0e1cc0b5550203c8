; What is undefined or broken agrees with everything, so one mistake draws one error.

; === an undefined value as a slot, a token and a result
declare i32 @personality(...)
define void @f() personality ptr @personality {
  call void @llvm.lifetime.start.p0(ptr %lost)
;                                       ^^^^^ error[undefined-value]: `%lost` is not defined in this function
  cleanupret from %gone unwind to caller
;                 ^^^^^ error[undefined-value]: `%gone` is not defined in this function
}

; === an undefined type in constants and indices
@g = global %T { i32 1 }
;           ^^ error[undefined-type]: the type `%T` is not defined
; | fix: Declare `%T`
; |   + %T = type { i32 } ; stand-in
; |   +

define i32 @f(%T %whole) {
  %r = extractvalue %T %whole, 0
  ret i32 %r
}

; === an undefined node as a range and a tag
define void @f(ptr %p) {
  %r = load i8, ptr %p, !range !0, !tbaa !{!0, !0, i64 0}
;                              ^^ error[undefined-metadata]: the metadata node `!0` is not defined
; | line 2, `!0`: also used here
; | line 2, `!0`: also used here
; | fix: Remove the uses of `!0`
; |   -   %r = load i8, ptr %p, !range !0, !tbaa !{!0, !0, i64 0}
; |   +   %r = load i8, ptr %p
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a wrong type within a vector and behind a pointer
declare void @f(<2 x i0>, i0*)
;                    ^^ error[invalid-type]: an integer type has from 1 to 8388608 bits
;                         ^^ error[invalid-type]: an integer type has from 1 to 8388608 bits

; === a broken instruction still takes its number
define i32 @f(i32 %n) {
  add i32 %n 1
;            ^ error[syntax]: a `,` is missing before `1`
; | fix: Insert `,`
; |   -   add i32 %n 1
; |   +   add i32 %n, 1
  ret i32 %1
}

; === a broken header still defines its function
declare void @g(i32 i32)
;                   ^^^ error[syntax]: a `,` is missing before `i32`
; | fix: Insert `,`
; |   - declare void @g(i32 i32)
; |   + declare void @g(i32, i32)
define void @f() {
  call void @g(i32 1)
  ret void
}

; === a broken group, comdat and node are still defined
$g = comdat
;    ^^^^^^ error[syntax]: expected a way to select (any, exactmatch, largest, nodeduplicate, samesize) after `comdat`
attributes #0 = nounwind
;               ^^^^^^^^ error[syntax]: expected `{`, found `nounwind`
!0 = {}
;    ^ error[syntax]: expected a metadata node, found `{`
@g = global i32 0, comdat($g), !note !0 #0

; === an unused value is likelier than another letter
define i32 @f(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  ret i32 %u
;         ^^ error[undefined-value]: `%u` is not defined in this function
; | fix: Replace with `%sum`
; |   -   ret i32 %u
; |   +   ret i32 %sum
; | fix: Replace with `%a`
; |   -   ret i32 %u
; |   +   ret i32 %a
; | fix: Replace with `%b`
; |   -   ret i32 %u
; |   +   ret i32 %b
; | fix: Rename the definition `%sum` to `%u`
; |   -   %sum = add i32 %a, %b
; |   +   %u = add i32 %a, %b
}
