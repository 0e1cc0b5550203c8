; === flags that agree
!llvm.module.flags = !{!0, !1, !2, !3, !4}
!0 = !{i32 3, !"a", !{!"b", !{i32 1}}}
!1 = !{i32 1, !"b", !{i32 1}}
!2 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 1}
!3 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1}
!4 = !{i32 8, !"c", i32 0}

; === a required flag is missing
!llvm.module.flags = !{!0}
!0 = !{i32 3, !"a", !{!"b", i32 1}}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the module lacks the flag that this one requires
; | line 1, `!llvm.module.flags`: it is listed here

; === a required flag has another type
!llvm.module.flags = !{!0, !1}
!0 = !{i32 3, !"a", !{!"b", i32 1}}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the flag that this one requires has another value
; | line 1, `!llvm.module.flags`: it is listed here
!1 = !{i32 1, !"b", i64 1}

; === a platform without its version
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 1}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the flags `aarch64-elf-pauthabi-platform` and `aarch64-elf-pauthabi-version` come together
; | line 1, `!llvm.module.flags`: it is listed here

; === a negative minimum
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"a", i32 -1}
;    ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a flag that takes the minimum cannot be negative
; | line 1, `!llvm.module.flags`: it is listed here

; === options for the linker in a flag
!llvm.module.flags = !{!0}
!0 = !{i32 6, !"Linker Options", !{}}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: options for the linker now stand in `!llvm.linker.options`
; | line 1, `!llvm.module.flags`: it is listed here

; === a count that is a string
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{null, null, !"many"}}}
;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a call graph profile lists nodes of a caller, a callee and a count
; | line 1, `!llvm.module.flags`: it is listed here
