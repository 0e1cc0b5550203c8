; === records of every form
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_declare(ptr %p, !4, !DIExpression(), !2)
  #dbg_value(!DIArgList(i32 %n), !4, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !2)
  #dbg_assign(!{}, !4, !DIExpression(), !7, ptr %p, !DIExpression(), !2)
  #dbg_label(!6, !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILabel(scope: !0, name: "l", file: !91, line: 3)
!7 = distinct !DIAssignID()
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a type in place of the variable
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !91, !DIExpression(), !2)
;                    ^^^ warning[dropped-debug-info]: a `!DILocalVariable` must stand here, but `!91` is a `!DIFile`; LLVM drops all debug information
; | line 10, `!91`: it is defined here
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a list in place of the expression
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !{}, !2)
;                        ^^^ warning[dropped-debug-info]: a `!DIExpression` must stand here, but this is an empty list; LLVM drops all debug information
; | fix: Replace with `!DIExpression()`
; |   -   #dbg_value(i32 %n, !4, !{}, !2)
; |   +   #dbg_value(i32 %n, !4, !DIExpression(), !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a node in place of the value
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(!5, !4, !DIExpression(), !2)
;            ^^ warning[dropped-debug-info]: a value such as `i32 %x` must stand here, but `!5` is a `!DIBasicType`; LLVM drops all debug information
; | line 8, `!5`: it is defined here
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a scope in place of the location
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(), !0)
;                                         ^^ warning[dropped-debug-info]: the location of an instruction must be a `!DILocation`, but `!0` is a `!DISubprogram`; LLVM drops all debug information
; | line 5, `!0`: it is defined here
; | fix: Replace with `!2`
; |   -   #dbg_value(i32 %n, !4, !DIExpression(), !0)
; |   +   #dbg_value(i32 %n, !4, !DIExpression(), !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a variable in place of the label
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_label(!4, !2)
;            ^^ warning[dropped-debug-info]: a `!DILabel` must stand here, but `!4` is a `!DILocalVariable`; LLVM drops all debug information
; | line 7, `!4`: it is defined here
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === an assignment without its identity
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_assign(i32 %n, !4, !DIExpression(), !5, ptr %p, !DIExpression(), !2)
;                                          ^^ warning[dropped-debug-info]: a `!DIAssignID` must stand here, but `!5` is a `!DIBasicType`; LLVM drops all debug information
; | line 8, `!5`: it is defined here
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a float as an address
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_declare(float 1.0, !4, !DIExpression(), !2)
;              ^^^^^^^^^ warning[dropped-debug-info]: `declare` gives a variable's address, but this is a `float`: a value needs `value`; LLVM 22 drops all debug information
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a location of another function
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(), !3)
;                                         ^^ warning[dropped-debug-info]: `n` (`!4`) belongs to `f` (`!0`), but the location `!3` lies in `g` (`!1`); LLVM drops all debug information
; | line 9, `!4`: it is defined here
; | line 8, `!3`: the location's scope is given here
; | fix: Replace with `!DILocation(line: 1, scope: !0)`
; |   -   #dbg_value(i32 %n, !4, !DIExpression(), !3)
; |   +   #dbg_value(i32 %n, !4, !DIExpression(), !DILocation(line: 1, scope: !0))
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a variable of another function
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !6, !DIExpression(), !2)
;                    ^^ warning[dropped-debug-info]: `x` (`!6`) belongs to `g` (`!1`), but the location `!2` lies in `f` (`!0`); LLVM drops all debug information
; | line 9, `!6`: it is defined here
; | line 7, `!2`: the location's scope is given here
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!6 = !DILocalVariable(name: "x", scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a variable that nothing else uses has a flaw
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !6, !DIExpression(), !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!6 = !DILocalVariable(name: "x", scope: !0, type: !91)
;                                                 ^^^ warning[dropped-debug-info]: `type:` of a `!DILocalVariable` must be a type other than a function's, but `!91` is a `!DIFile`; LLVM drops all debug information
; | line 11, `!91`: it is defined here
; | fix: Remove `type:`
; |   - !6 = !DILocalVariable(name: "x", scope: !0, type: !91)
; |   + !6 = !DILocalVariable(name: "x", scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a fragment beyond the variable
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !2)
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: this fragment ends at bit 64, but `n` (`!4`) has 32 bits; LLVM drops all debug information
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a fragment that is the whole variable
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !2)
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: this fragment is the whole of `n` (`!4`), so it must be left out; LLVM drops all debug information
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === an entry value
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(DW_OP_LLVM_entry_value, 1), !2)
;                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: only a `swiftasync` parameter has an entry value in IR; LLVM drops all debug information
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === the entry value of an asynchronous context
define void @f(ptr swiftasync %p, i32 %n) !dbg !0 {
  #dbg_value(ptr %p, !4, !DIExpression(DW_OP_LLVM_entry_value, 1), !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === two variables for one parameter
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(), !2)
  #dbg_value(ptr %p, !6, !DIExpression(), !2)
;                    ^^ warning[dropped-debug-info]: `n` (`!4`) and `p` (`!6`) both have `arg: 2`; LLVM drops all debug information
; | line 8, `!4`: one is defined here
; | line 10, `!6`: the other is defined here
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "p", arg: 2, scope: !0, line: 1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === one variable under two numbers
define void @f(ptr %p, i32 %n) !dbg !0 {
  #dbg_value(i32 %n, !4, !DIExpression(), !2)
  #dbg_value(i32 %n, !6, !DIExpression(), !2)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a call that describes a variable
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @llvm.dbg.value(metadata i32 %n, metadata !4, metadata !DIExpression()), !dbg !2
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
declare void @llvm.dbg.value(metadata, metadata, metadata)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === such a call without a location
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @llvm.dbg.value(metadata i32 %n, metadata !4, metadata !DIExpression())
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: a call of `@llvm.dbg.value` needs a `!dbg`; LLVM drops all debug information
; | fix: Add `!dbg !DILocation(line: 1, scope: !0)`
; |   -   call void @llvm.dbg.value(metadata i32 %n, metadata !4, metadata !DIExpression())
; |   +   call void @llvm.dbg.value(metadata i32 %n, metadata !4, metadata !DIExpression()), !dbg !DILocation(line: 1, scope: !0)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
declare void @llvm.dbg.value(metadata, metadata, metadata)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === such a call without an expression
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @llvm.dbg.value(metadata i32 %n, metadata !4), !dbg !2
;                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: `@llvm.dbg.value` takes 3 arguments; LLVM 22 drops all debug information
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!4 = !DILocalVariable(name: "n", arg: 2, scope: !0, line: 1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
declare void @llvm.dbg.value(metadata, metadata, metadata)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a label without a location
; release: 16
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @llvm.dbg.label(metadata !6)
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a call of `@llvm.dbg.label` needs a `!dbg`
; | fix: Add `!dbg !DILocation(line: 3, scope: !0)`
; |   -   call void @llvm.dbg.label(metadata !6)
; |   +   call void @llvm.dbg.label(metadata !6), !dbg !DILocation(line: 3, scope: !0)
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!6 = !DILabel(scope: !0, name: "l", file: !91, line: 3)
declare void @llvm.dbg.label(metadata)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}
