; === attachments that are whole
declare ptr @g()
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"address"}, !mmra !{!"a", !"b"}
  fence acquire, !mmra !{!{!"a", !"b"}}
  inttoptr i64 8 to ptr, !nofree !{}
  call ptr @g(), !alloc_token !{!"int", i1 false}, !callee_type !{!{i64 0, !"f.generalized"}}
  load i8, ptr %p, !annotation !{!{!"a", !"b"}}, !llvm.loop !{!{!"llvm.loop.estimated_trip_count", i32 8}}
  ret void
}

; === attachments that mean nothing yet
; release: 16
define void @f(ptr %p) {
  load i8, ptr %p, !captures !{}, !nofree !{}, !mmra !{i8 0}, !alloc_token !{}
  ret void
}

; === a capture that does not exist
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"none"}
;                       ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!captures` lists one or more of `address`, `address_is_null`, `provenance` and `read_provenance`
  ret void
}

; === captures of a load
define void @f(ptr %p) {
  load i8, ptr %p, !captures !{!"address"}
;                  ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!captures` is only for stores of pointers
; | fix: Remove the attachment
; |   -   load i8, ptr %p, !captures !{!"address"}
; |   +   load i8, ptr %p
  ret void
}

; === half a memory model tag
define void @f(ptr %p) {
  load i8, ptr %p, !mmra !{!"a"}
;                  ^^^^^^^^^^^^^ error[invalid-metadata]: `!mmra` is a pair of strings, or a list of such pairs
  ret void
}

; === a memory model tag on arithmetic
define void @f(ptr %p) {
  add i8 0, 0, !mmra !{}
;              ^^^^^^^^^ error[invalid-metadata]: `!mmra` is only for accesses to memory, fences and calls
; | fix: Remove the attachment
; |   -   add i8 0, 0, !mmra !{}
; |   +   add i8 0, 0
  ret void
}

; === something in nofree
define void @f(ptr %p) {
  inttoptr i64 8 to ptr, !nofree !{i8 0}
;                        ^^^^^^^^^^^^^^^ error[invalid-metadata]: `!nofree` takes an empty node
  ret void
}

; === nofree on a call
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !nofree !{}
;                ^^^^^^^^^^^ error[invalid-metadata]: `!nofree` is only for `inttoptr`
; | fix: Remove the attachment
; |   -   call ptr @g(), !nofree !{}
; |   +   call ptr @g()
  ret void
}

; === a token without its flag
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !alloc_token !{!"int"}
;                ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!alloc_token` holds the name of a type, and an integer
  ret void
}

; === a type that is not generalized
declare ptr @g()
define void @f(ptr %p) {
  call ptr @g(), !callee_type !{!{i64 0, !"f"}}
;                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: an entry of `!callee_type` holds 0, and a name that ends in `.generalized`
  ret void
}

; === a wide trip count
define void @f(ptr %p) {
  load i8, ptr %p, !llvm.loop !{!{!"llvm.loop.estimated_trip_count", i64 8}}
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: an estimated trip count is one integer of at most 32 bits
  ret void
}

; === a number in a group of annotations
define void @f(ptr %p) {
  load i8, ptr %p, !annotation !{!{!"a", i8 0}}
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a group in `!annotation` holds only strings
  ret void
}

; === an infinite accuracy
define void @f(ptr %p) {
  fadd float 0.0, 0.0, !fpmath !{float 0x7FF0000000000000}
;                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!fpmath` holds one positive `float`
  ret void
}

; === globals that refer to others
target datalayout = "p:32:32"
@a = global i8 0, !implicit.ref !{ptr @b}
@b = global i8 0, !associated !{ptr @a}
@c = external global i8, !absolute_symbol !{i32 0, i32 8}

; === a global that refers to itself
@a = global i8 0, !implicit.ref !{ptr @a}
;                 ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!implicit.ref` holds one pointer, to another global

; === a declaration that refers to another
@a = external global i8, !implicit.ref !{ptr null}
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: only a definition has `!implicit.ref`

; === an address wider than a pointer
target datalayout = "p:32:32"
@a = external global i8, !absolute_symbol !{i64 0, i64 8}
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a range's bounds have the type of the value that it describes
