; === a whole module
@v = global i32 0, !dbg !2
declare !dbg !1 void @g()
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = !DISubprogram(name: "f", spFlags: 0)
!2 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "v", type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)), expr: !DIExpression())
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, globals: !{!2}, retainedTypes: !{!1})
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === no flags at all
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
;^^^^^^^^^^^ warning[dropped-debug-info]: the module has no "Debug Info Version" flag; LLVM drops all debug information
; | fix: Add the flag
; |     !91 = !DIFile(filename: "a.c", directory: "/")
; |   + !llvm.module.flags = !{!92}
; |   + !92 = !{i32 2, !"Debug Info Version", i32 3}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")

; === other flags only
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
;^^^^^^^^^^^ warning[dropped-debug-info]: the module has no "Debug Info Version" flag; LLVM drops all debug information
; | fix: Add the flag
; |   - !llvm.module.flags = !{!92}
; |   + !llvm.module.flags = !{!92, !93}
; |   + !93 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Dwarf Version", i32 5}

; === the version of DWARF as that of the debug information
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 5}
;                                     ^^^^^ warning[dropped-debug-info]: "Debug Info Version" must be 3, whichever version of DWARF is wanted; LLVM drops all debug information
; | fix: Replace with `i32 3`
; |   - !92 = !{i32 2, !"Debug Info Version", i32 5}
; |   + !92 = !{i32 2, !"Debug Info Version", i32 3}

; === an attachment and nothing else
define void @f() {
  ret void, !dbg !0
;           ^^^^^^^ warning[dropped-debug-info]: the module has no "Debug Info Version" flag; LLVM drops all debug information
; | fix: Add the flag
; |     }
; |   + !llvm.module.flags = !{!1}
; |   + !1 = !{i32 2, !"Debug Info Version", i32 3}
}
!0 = !{}

; === an attachment, and an old version
@v = global i8 0, !dbg !0
;                 ^^^^^^^ warning[dropped-debug-info]: the module's "Debug Info Version" is not 3; LLVM drops all debug information
!llvm.module.flags = !{!1}
!0 = !{}
!1 = !{i32 2, !"Debug Info Version", i32 1}

; === a fragment needs neither the flag nor the list
; flags: --fragment
; unjudged: it is no whole module
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")

; === no list of units
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
;              ^^^^^^^^^^^^^^ warning[dropped-debug-info]: `!llvm.dbg.cu` does not list the compile unit `!90`; LLVM drops all debug information
; | fix: List it in `!llvm.dbg.cu`
; |     !92 = !{i32 2, !"Debug Info Version", i32 3}
; |   + !llvm.dbg.cu = !{!90}
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a second unit that is not listed
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !1)
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
;             ^^^^^^^^^^^^^^ warning[dropped-debug-info]: `!llvm.dbg.cu` does not list the compile unit `!1`; LLVM drops all debug information
; | fix: List it in `!llvm.dbg.cu`
; |   - !llvm.dbg.cu = !{!90}
; |   + !llvm.dbg.cu = !{!90, !1}
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a unit that nothing uses
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a unit that is kept, without the flag
!kept = !{!90}
!llvm.dbg.cu = !{!90}
;^^^^^^^^^^^ warning[dropped-debug-info]: the module has no "Debug Info Version" flag; LLVM drops all debug information
; | fix: Add the flag
; |     !91 = !DIFile(filename: "a.c", directory: "/")
; |   + !llvm.module.flags = !{!92}
; |   + !92 = !{i32 2, !"Debug Info Version", i32 3}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
;              ^^^^^^^^^^^^^^ error[invalid-metadata]: LLVM drops `!llvm.dbg.cu` without a "Debug Info Version" of 3, so this unit is not listed
!91 = !DIFile(filename: "a.c", directory: "/")

; === the file listed in place of its unit
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!91}
;                ^^^ warning[dropped-debug-info]: each entry of `!llvm.dbg.cu` must be a `!DICompileUnit`, but `!91` is a `!DIFile`; LLVM drops all debug information
; | fix: Refer to `!90`
; |   - !llvm.dbg.cu = !{!91}
; |   + !llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a list of old
!llvm.dbg.sp = !{}
;^^^^^^^^^^^ warning[dropped-debug-info]: the only list whose name may start with `llvm.dbg.` is `!llvm.dbg.cu`; LLVM drops all debug information
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a unit whose file has no name
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
;                                                    ^^^^^^^^^ warning[dropped-debug-info]: the file of a compile unit needs a `filename:` that is not empty; LLVM drops all debug information
; | line 4, `!91`: it is defined here
!91 = !DIFile(filename: "", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a struct among the enumerations
!0 = !DICompositeType(tag: DW_TAG_structure_type, name: "s")
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, enums: !{!0})
;                                                                        ^^ warning[dropped-debug-info]: each entry of `enums:` must be an enumeration, but `s` (`!0`) is not; LLVM drops all debug information
; | line 1, `!0`: it is defined here
; | fix: Remove it from the list
; |   - !90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, enums: !{!0})
; |   + !90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, enums: !{})
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a definition among the retained types
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, retainedTypes: !{!0})
;                                                                                ^^ warning[dropped-debug-info]: `retainedTypes:` may hold declarations, but `f` (`!0`) is a definition; LLVM drops all debug information
; | line 1, `!0`: it is defined here
; | fix: Remove it from the list
; |   - !90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, retainedTypes: !{!0})
; |   + !90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, retainedTypes: !{})
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a bare variable among the globals
!0 = !DIGlobalVariable(name: "v", type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, globals: !{!0})
;                                                                          ^^ warning[dropped-debug-info]: each entry of `globals:` must be a `!DIGlobalVariableExpression`, but `!0` is a `!DIGlobalVariable`; LLVM drops all debug information
; | line 1, `!0`: it is defined here
; | fix: Wrap it in a `!DIGlobalVariableExpression`
; |   - !90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, globals: !{!0})
; |   + !90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91, globals: !{!DIGlobalVariableExpression(var: !0, expr: !DIExpression())})
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a bare variable on a global
@v = global i32 0, !dbg !0
;                       ^^ warning[dropped-debug-info]: the `!dbg` of a variable must be a `!DIGlobalVariableExpression`, but `!0` is a `!DIGlobalVariable`; LLVM drops all debug information
; | line 2, `!0`: it is defined here
; | fix: Wrap it in a `!DIGlobalVariableExpression`
; |   - @v = global i32 0, !dbg !0
; |   + @v = global i32 0, !dbg !DIGlobalVariableExpression(var: !0, expr: !DIExpression())
; | fix: Remove the attachment
; |   - @v = global i32 0, !dbg !0
; |   + @v = global i32 0
!0 = !DIGlobalVariable(name: "v", type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a definition on a declaration
declare !dbg !0 void @f()
;            ^^ warning[dropped-debug-info]: a function without a body cannot have a definition's `!dbg`, and `!0` is `distinct`; LLVM drops all debug information
; | line 2, `!0`: it is defined here
; | fix: Remove the attachment
; |   - declare !dbg !0 void @f()
; |   + declare void @f()
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === another node in place of the flag
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!91}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
;     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a module flag holds a behaviour from 1 to 8, a name and a value
; | line 2, `!llvm.module.flags`: it is listed here
