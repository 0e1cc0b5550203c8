; Debug records, such as `#dbg_value`.

; === a record below the phis
define void @f() !dbg !0 {
entry:
  br label %next
next:
  %r = phi i32 [ 1, %entry ]
  #dbg_value(!DIArgList(i32 %r), !1, !DIExpression(DW_OP_LLVM_arg, 0), !DILocation(scope: !0))
  ret void
}
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!4}
!0 = distinct !DISubprogram(name: "f", unit: !2)
!1 = !DILocalVariable(name: "r", scope: !0)
!2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3)
!3 = !DIFile(filename: "a.c", directory: "/")
!4 = !{i32 2, !"Debug Info Version", i32 3}

; === a record above a phi
; unjudged: llvm-as-22 only warns, and strips the debug information
define void @f() !dbg !0 {
entry:
  br label %next
next:
  #dbg_value(i32 1, !1, !DIExpression(), !DILocation(scope: !0))
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[debug-record-above-phi]: this debug record stands above a phi of `%next`, so LLVM drops the module's debug information
; | line 6, `%r = phi i32 [ 1, %entry ]`: the phi below it
; | safe fix: Move after phis
; |     next:
; |   +   %r = phi i32 [ 1, %entry ]
; |       #dbg_value(i32 1, !1, !DIExpression(), !DILocation(scope: !0))
; |   -   %r = phi i32 [ 1, %entry ]
  %r = phi i32 [ 1, %entry ]
  ret void
}
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!4}
!0 = distinct !DISubprogram(name: "f", unit: !2)
!1 = !DILocalVariable(name: "r", scope: !0)
!2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3)
!3 = !DIFile(filename: "a.c", directory: "/")
!4 = !{i32 2, !"Debug Info Version", i32 3}

; === a record beside a debug intrinsic
define void @f(i32 %n) {
  #dbg_value(i32 %n, !{}, !DIExpression(), !{})
  call void @llvm.dbg.value(metadata i32 %n, metadata !{}, metadata !DIExpression())
;           ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this module has debug records such as `#dbg_value`, so it cannot call debug intrinsics too
  ret void
}

; === a record of a value with another type
define void @f(i32 %n) {
  #dbg_value(i64 %n, !{}, !DIExpression(), !{})
;                ^^ error[type-mismatch]: `%n` has type `i32`, but is used as `i64`
; | line 2, `i64`: `i64` is written here
; | line 1, `%n`: defined here, as `i32`
; | fix: Change type to `i32`
; |   -   #dbg_value(i64 %n, !{}, !DIExpression(), !{})
; |   +   #dbg_value(i32 %n, !{}, !DIExpression(), !{})
; | fix: Change type of `%n` to `i64`
; |   - define void @f(i32 %n) {
; |   + define void @f(i64 %n) {
  ret void
}

; === a record in LLVM 16
; release: 16
define void @f(i32 %n) {
  #dbg_value(i32 %n, !{}, !DIExpression(), !{})
; ^^^^^^^^^^ error[wrong-release]: LLVM 16 cannot read debug records: it came with LLVM 19
  ret void
}

; === the record for a declared value in LLVM 19
; release: 19
define void @f(i32 %n) {
  #dbg_declare_value(i32 %n, !{}, !DIExpression(), !{})
; ^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read `#dbg_declare_value`: it came with LLVM 22
  ret void
}
