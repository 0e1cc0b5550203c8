; Which instructions and globals an attachment is for, and what its node holds.

; === attachments of loads and arithmetic
define void @f(ptr %p, float %x) {
  %one = load ptr, ptr %p, !nonnull !{}, !align !{i64 8}, !dereferenceable !{i64 4}, !invariant.group !{}
  %two = load i8, ptr %p, !llvm.access.group !{!0}, !annotation !{!"note"}, !noalias.addrspace !{i32 1, i32 3}
  %sum = fadd float %x, %x, !fpmath !{float 2.5}
  ret void
}
!0 = distinct !{}

; === of two attachments of one kind, only the later counts
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !align !{i64 3}, !align !{i64 4}
  ret void
}

; === tbaa on arithmetic
define void @f(i32 %n) {
  %r = add i32 %n, 1, !tbaa !{!"int", !{!"root"}}
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!tbaa` is only for accesses to memory and calls
; | fix: Remove the attachment
; |   -   %r = add i32 %n, 1, !tbaa !{!"int", !{!"root"}}
; |   +   %r = add i32 %n, 1
  ret void
}

; === range on a float
define void @f(ptr %p) {
  %r = load float, ptr %p, !range !{i32 0, i32 1}
;                          ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!range` is only for loads and calls of integers
; | fix: Remove the attachment
; |   -   %r = load float, ptr %p, !range !{i32 0, i32 1}
; |   +   %r = load float, ptr %p
  ret void
}

; === nonnull on an integer
define void @f(ptr %p) {
  %r = load i32, ptr %p, !nonnull !{}
;                        ^^^^^^^^^^^^ error[invalid-metadata]: `!nonnull` is only for loads of pointers
; | fix: Remove the attachment
; |   -   %r = load i32, ptr %p, !nonnull !{}
; |   +   %r = load i32, ptr %p
  ret void
}

; === dereferenceable on a call
define void @f(ptr %p) {
  %r = call ptr %p(), !dereferenceable !{i64 4}
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!dereferenceable` is only for loads of pointers and `inttoptr`
; | fix: Remove the attachment
; |   -   %r = call ptr %p(), !dereferenceable !{i64 4}
; |   +   %r = call ptr %p()
  ret void
}

; === fpmath on an integer
define void @f(i32 %n) {
  %r = add i32 %n, 1, !fpmath !{float 2.5}
;                     ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!fpmath` is only for floating-point results
; | fix: Remove the attachment
; |   -   %r = add i32 %n, 1, !fpmath !{float 2.5}
; |   +   %r = add i32 %n, 1
  ret void
}

; === invariant.group on a call
define void @f(ptr %p) {
  call void %p(), !invariant.group !{}
;                 ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!invariant.group` is only for loads and stores
; | fix: Remove the attachment
; |   -   call void %p(), !invariant.group !{}
; |   +   call void %p()
  ret void
}

; === noalias.addrspace on arithmetic
define void @f(i32 %n) {
  %r = add i32 %n, 1, !noalias.addrspace !{i32 1, i32 3}
;                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!noalias.addrspace` is only for accesses to memory
; | fix: Remove the attachment
; |   -   %r = add i32 %n, 1, !noalias.addrspace !{i32 1, i32 3}
; |   +   %r = add i32 %n, 1
  ret void
}

; === callsite on a load
define void @f(ptr %p) {
  %r = load i8, ptr %p, !callsite !{i64 1}
;                       ^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!callsite` is only for calls
; | fix: Remove the attachment
; |   -   %r = load i8, ptr %p, !callsite !{i64 1}
; |   +   %r = load i8, ptr %p
  ret void
}

; === nonnull with an operand
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !nonnull !{i32 1}
;                        ^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!nonnull` takes an empty node
  ret void
}

; === a flawed node is reported for its first user
define void @f(ptr %p) {
  %one = load ptr, ptr %p, !align !0
;                          ^^^^^^^^^ error[invalid-metadata]: `!align` holds one `i64`, a power of two
; | line 6, `!0`: this node is not so
  %two = load ptr, ptr %p, !align !0
  ret void
}
!0 = !{i64 3}

; === a dereferenceable size of 32 bits
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !{i32 4}
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a dereferenceable size is one `i64`
  ret void
}

; === a negative accuracy
define void @f(float %x) {
  %r = fadd float %x, %x, !fpmath !{float -1.0}
;                         ^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!fpmath` holds one positive `float`
  ret void
}

; === an access group that is not distinct
define void @f(ptr %p) {
  %r = load i8, ptr %p, !llvm.access.group !{!0}
;                       ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: an access group is `distinct !{}`
; | line 5, `!0`: this node is not so
  ret void
}
!0 = !{}

; === an empty annotation
define void @f() {
  ret void, !annotation !{}
;           ^^^^^^^^^^^^^^^ error[invalid-metadata]: `!annotation` holds one or more strings
}

; === a memory profile with a stack and a kind
define void @f(ptr %p) {
  call void %p(), !memprof !{!0}, !callsite !{i64 1}
  ret void
}
!0 = !{!{i64 1}, !"cold"}

; === a memory profile without a stack
define void @f(ptr %p) {
  call void %p(), !memprof !{!0}, !callsite !{i64 1}
;                 ^^^^^^^^^^^^^^ error[invalid-metadata]: an entry of `!memprof` holds a call stack, a string, and then only pairs of integers
; | line 5, `!0`: this node is not so
  ret void
}
!0 = !{!"cold"}

; === attachments of globals
@g = global i32 0, !associated !{ptr @h}
@h = external global i32, !absolute_symbol !{i64 -1, i64 -1}

define void @f() !kcfi_type !{i32 7} {
  ret void
}

; === a kcfi type of 64 bits
define void @f() !kcfi_type !{i64 7} {
;                ^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!kcfi_type` holds one `i32`
  ret void
}

; === two kcfi types
define void @f() !kcfi_type !{i32 7} !kcfi_type !{i32 8} {
;                                    ^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a function can have only one of these
  ret void
}

; === a global associated with an integer
@g = global i32 0, !associated !{i32 1}
;                  ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!associated` holds one pointer, to another global

; === an integer as an accuracy
define void @f(float %x) {
  %r = fadd float %x, %x, !fpmath !{i32 1}
;                         ^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!fpmath` holds one positive `float`
  ret void
}
