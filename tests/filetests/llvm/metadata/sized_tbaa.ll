; === a field of a struct
define void @f(ptr %p) {
  load i8, ptr %p, !tbaa !{!2, !1, i64 4, i64 4}
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

; === a tag without its size
define void @f(ptr %p) {
  load i8, ptr %p, !tbaa !{!1, !1, i64 0}
;                  ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!tbaa` tag whose types have sizes holds two types, an offset, a size and perhaps 0 or 1
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}

; === a field without its size
define void @f(ptr %p) {
  load i8, ptr %p, !tbaa !{!2, !1, i64 0, i64 4}
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!tbaa` type with a size holds a parent, a size and a name, then a type, a rising offset and a size for each field
; | line 7, `!2`: this node is not so
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 4, !"box", !1, i64 0}

; === an offset within a field
define void @f(ptr %p) {
  load i8, ptr %p, !tbaa !{!2, !1, i64 6, i64 4}
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the offset of a `!tbaa` tag must be that of a field
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

; === an offset of another width
define void @f(ptr %p) {
  load i8, ptr %p, !tbaa !{!2, !1, i32 4, i64 4}
;                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: all offsets in a `!tbaa` tag and its types must have one integer type
; | line 7, `!2`: this node is not so
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

; === a tag for errno
!llvm.errno.tbaa = !{!2}
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}

; === a type in place of that tag
!llvm.errno.tbaa = !{!1}
!0 = !{!"root"}
!1 = !{!"int", !0}
;    ^^^^^^^^^^^^^ error[invalid-metadata]: a `!tbaa` tag holds a base type, an access type, an offset and perhaps 0 or 1
; | line 1, `!llvm.errno.tbaa`: it is listed here

; === no tag for errno
!llvm.errno.tbaa = !{}
;                  ^^^ error[invalid-metadata]: `!llvm.errno.tbaa` lists one or more tags
