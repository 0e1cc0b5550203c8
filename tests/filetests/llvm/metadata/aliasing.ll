; Alias scopes, and the types of `!tbaa`.

; === a scope in its domain
define void @f(ptr %p) {
  call void @llvm.experimental.noalias.scope.decl(metadata !{!0})
  store i8 0, ptr %p, !alias.scope !{!0}
  ret void
}
!0 = distinct !{!0, !1, !"scope"}
!1 = distinct !{!1, !"domain"}

; === a string in a list of scopes
define void @f(ptr %p) {
  store i8 0, ptr %p, !noalias !{!"scope"}
;                     ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a list of alias scopes holds only nodes
  ret void
}

; === a scope without a domain
define void @f(ptr %p) {
  store i8 0, ptr %p, !noalias !{!0}
;                     ^^^^^^^^^^^^^^ error[invalid-metadata]: an alias scope holds itself or a string, then a domain, and perhaps a name
; | line 5, `!0`: this node is not so
  ret void
}
!0 = distinct !{!0}

; === an empty domain
define void @f(ptr %p) {
  store i8 0, ptr %p, !noalias !{!0}
;                     ^^^^^^^^^^^^^^ error[invalid-metadata]: an alias domain holds itself or a string, and perhaps a name
; | line 6, `!1`: this node is not so
  ret void
}
!0 = distinct !{!0, !1}
!1 = !{}

; === a declaration of no scope
define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !{})
;                                                          ^^^ error[invalid-metadata]: a declaration takes a list of exactly one alias scope
  ret void
}

; === tags for a scalar, a field and the oldest form
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!0, !0, i64 0, i64 1}
  store i32 0, ptr %p, !tbaa !{!1, !0, i64 4}
  store i32 0, ptr %p, !tbaa !{!"int", !{!"root"}}
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}
!1 = !{!"pair", !0, i64 0, !0, i64 4}

; === a tag whose last part is neither 0 nor 1
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!0, !0, i64 0, i64 2}
;                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!tbaa` tag holds a base type, an access type, an offset and perhaps 0 or 1
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}

; === a scalar type that is its own parent
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!0, !0, i64 0}
;                      ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a scalar type of `!tbaa` holds a name, a parent that leads to a root, and perhaps `i64 0`
; | line 5, `!0`: this node is not so
  ret void
}
!0 = !{!"int", !0, i64 0}

; === an offset within a field
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!1, !0, i64 2}
;                      ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the offset of a `!tbaa` tag must be that of a field
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}
!1 = !{!"pair", !0, i64 0, !0, i64 4}

; === fields whose offsets fall
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!1, !0, i64 0}
;                      ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a struct type of `!tbaa` holds a name, then a type and a rising offset for each field
; | line 6, `!1`: this node is not so
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}
!1 = !{!"pair", !0, i64 4, !0, i64 0}

; === a base type without the access type
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!1, !0, i64 0}
;                      ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the base type of a `!tbaa` tag must hold its access type at its offset
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}
!1 = !{!"float", !{!"root"}, i64 0}

; === the oldest form with a mark for constants, and the form with sizes
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!"int", !{!"root"}, i64 1}
  store i32 0, ptr %p, !tbaa !{!0, !0, i64 0, i64 4}
  ret void
}
!0 = !{!{!"root"}, i64 4, !"int"}

; === a scalar type with an offset
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!0, !0, i64 0}
;                      ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a scalar type of `!tbaa` holds a name, a parent that leads to a root, and perhaps `i64 0`
; | line 5, `!0`: this node is not so
  ret void
}
!0 = !{!"int", !{!"root"}, i64 4}
