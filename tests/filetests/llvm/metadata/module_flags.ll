; The named lists that LLVM reads: module flags and `!llvm.ident`.

; === flags of several behaviours, and an ident
!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!0 = !{i32 7, !"level", i32 2}
!1 = !{i32 3, !"needs", !{!"level", i32 2}}
!2 = !{i32 5, !"list", !{!"one"}}
!3 = !{i32 5, !"CG Profile", !{!{null, null, i64 1}}}
!4 = !{!"a compiler"}

; === an ident that is a number
!llvm.ident = !{!0}
!0 = !{i32 1}
;    ^^^^^^^^ error[invalid-metadata]: this node must hold exactly one string
; | line 1, `!llvm.ident`: it is listed here

; === a ninth behaviour
!llvm.module.flags = !{!0}
!0 = !{i32 9, !"level", i32 2}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a module flag holds a behaviour from 1 to 8, a name and a value
; | line 1, `!llvm.module.flags`: it is listed here

; === a flag without a value
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"level"}
;    ^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a module flag holds a behaviour from 1 to 8, a name and a value
; | line 1, `!llvm.module.flags`: it is listed here

; === a requirement that is a number
!llvm.module.flags = !{!0}
!0 = !{i32 3, !"needs", i32 2}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a requirement is a node with another flag's name and its value
; | line 1, `!llvm.module.flags`: it is listed here

; === two flags of one name
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"level", i32 1}
!1 = !{i32 1, !"level", i32 2}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the module already has a flag of this name
; | line 1, `!llvm.module.flags`: it is listed here

; === a number to append
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"list", i32 1}
;    ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a flag that appends has a node as its value
; | line 1, `!llvm.module.flags`: it is listed here

; === the maximum of a string
!llvm.module.flags = !{!0}
!0 = !{i32 7, !"level", !"high"}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the value of this flag must be an integer
; | line 1, `!llvm.module.flags`: it is listed here

; === a call graph edge without a count
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{null, null}}}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a call graph profile lists nodes of a caller, a callee and a count
; | line 1, `!llvm.module.flags`: it is listed here

; === a specialised node as an ident
!llvm.ident = !{!0}
!0 = !DIBasicType(name: "int")
;    ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: this node must hold exactly one string
; | line 1, `!llvm.ident`: it is listed here
