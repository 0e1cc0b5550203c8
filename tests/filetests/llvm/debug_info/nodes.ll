; === nodes that are whole
!kept = !{!0}
!0 = !{!1, !2, !3, !4, !5, !6}
!1 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff")
!2 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "g", isDefinition: false), expr: !DIExpression())
!3 = !DIMacroFile(file: !1, nodes: !{!DIMacro(type: DW_MACINFO_define, name: "A")})
!4 = !DIModule(scope: null, name: "m")
!5 = !GenericDINode(tag: 3)
!6 = !DISubprogram(name: "f", spFlags: 0, file: !1, line: 1)

; === a flaw in a node that nothing uses
!0 = !DIBasicType(tag: DW_TAG_member)

; === a flaw under the attachment of a variable, which is never read
@v = global i8 0, !note !0
!0 = !DIBasicType(tag: DW_TAG_member)

; === a flaw under the attachment of an instruction
define void @f() {
  ret void, !note !0
}
!0 = !DIBasicType(tag: DW_TAG_member)
;                 ^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!DIBasicType` cannot have this tag, which is for a `!DIDerivedType`

; === a misspelt field is one mistake
!kept = !{!0}
!0 = !DISubprogram(spFlags: 0, fiel: !1, line: 1)
;                              ^^^^^ error[invalid-metadata]: `!DISubprogram` has no field `fiel:`
; | fix: Replace with `file:`
; |   - !0 = !DISubprogram(spFlags: 0, fiel: !1, line: 1)
; |   + !0 = !DISubprogram(spFlags: 0, file: !1, line: 1)
!1 = !DIFile(filename: "a.c", directory: "/")

; === a short checksum
!kept = !{!0}
!0 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_SHA1, checksum: "00")
;                                                                     ^^^^^^^^^^^^^^ error[invalid-metadata]: a checksum of the kind `CSK_SHA1` is 40 hexadecimal digits

; === a global variable without a type
!kept = !{!0}
!0 = !DIGlobalVariable(name: "g")
;    ^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a global variable that is defined here needs a `type:`

; === no variable
!kept = !{!0}
!0 = !DIGlobalVariableExpression(var: null, expr: !DIExpression())
;                                ^^^^^^^^^ error[invalid-metadata]: `var:` must be a `!DIGlobalVariable`, but it is `null`

; === a module without a name
!kept = !{!0}
!0 = !DIModule(scope: null, name: "")
;                           ^^^^^^^^ error[invalid-metadata]: the name of a `!DIModule` cannot be empty

; === a macro that starts a file
!kept = !{!0}
!0 = !DIMacro(type: DW_MACINFO_start_file, name: "A")
;             ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `type:` of a `!DIMacro` must be `DW_MACINFO_define` or `DW_MACINFO_undef`

; === a generic node without a tag
!kept = !{!0}
!0 = !GenericDINode(tag: 0)
;                   ^^^^^^ error[invalid-metadata]: a `!GenericDINode` needs a tag other than 0

; === a line without a file
!kept = !{!0}
!0 = !DISubprogram(name: "f", spFlags: 0, line: 3)
;                                         ^^^^^^^ error[invalid-metadata]: a subprogram that has a line needs a `file:`
; | fix: Add `file: !1`
; |   - !0 = !DISubprogram(name: "f", spFlags: 0, line: 3)
; |   + !0 = !DISubprogram(name: "f", spFlags: 0, line: 3, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")

; === a list in place of the type of a function
!kept = !{!0}
!0 = !DISubprogram(name: "f", spFlags: 0, type: !1)
;                                               ^^ error[invalid-metadata]: `type:` of a `!DISubprogram` must be a `!DISubroutineType`, but `!1` is a list
; | line 3, `!1`: it is defined here
; | fix: Wrap it in a `!DISubroutineType`
; |   - !0 = !DISubprogram(name: "f", spFlags: 0, type: !1)
; |   + !0 = !DISubprogram(name: "f", spFlags: 0, type: !DISubroutineType(types: !1))
; | fix: Remove `type:`
; |   - !0 = !DISubprogram(name: "f", spFlags: 0, type: !1)
; |   + !0 = !DISubprogram(name: "f", spFlags: 0)
!1 = !{null}

; === a declaration that describes its calls
!kept = !{!0}
!0 = !DISubprogram(name: "f", spFlags: 0, flags: DIFlagAllCallsDescribed)
;                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: only a definition has `DIFlagAllCallsDescribed`

; === a location in a declaration
!kept = !{!0}
!0 = !DILocation(scope: !1)
;                       ^^ error[invalid-metadata]: a `!DILocation` must lie in a definition, but `f` (`!1`) is only declared
; | line 3, `!1`: it is defined here
!1 = !DISubprogram(name: "f", spFlags: 0)

; === a declaration with a unit
declare !dbg !0 void @f()
!0 = !DISubprogram(name: "f", spFlags: 0, unit: !90)
;                                         ^^^^^^^^^ warning[dropped-debug-info]: only a definition has `unit:`, and this subprogram lacks `DISPFlagDefinition`; LLVM drops all debug information
; | fix: Remove `unit:`
; |   - !0 = !DISubprogram(name: "f", spFlags: 0, unit: !90)
; |   + !0 = !DISubprogram(name: "f", spFlags: 0)
; | fix: Make it a definition
; |   - !0 = !DISubprogram(name: "f", spFlags: 0, unit: !90)
; |   + !0 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a definition without a unit
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition)
;             ^^^^^^^^^^^^^ warning[dropped-debug-info]: a subprogram that is a definition needs its compile unit as `unit:`; LLVM drops all debug information
; | fix: Add `unit: !90`
; |   - !0 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition)
; |   + !0 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a definition as a declaration
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, declaration: !0)
;                                                                                                               ^^ warning[dropped-debug-info]: `declaration:` must be a declaration, but `f` (`!0`) is a definition; LLVM drops all debug information
; | line 4, `!0`: it is defined here
; | fix: Remove `declaration:`
; |   - !0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, declaration: !0)
; |   + !0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a column without a line
define void @f() !dbg !0 {
  ret void, !dbg !DILocation(scope: !1)
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DILexicalBlock(scope: !0, column: 3)
;                                        ^^^^^^^^^ warning[dropped-debug-info]: a block that has a column needs a line; LLVM drops all debug information
; | fix: Remove `column:`
; |   - !1 = distinct !DILexicalBlock(scope: !0, column: 3)
; |   + !1 = distinct !DILexicalBlock(scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === retained nodes of its own
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
!1 = !{!2, !3}
!2 = !DILocalVariable(name: "x", scope: !0)
!3 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a retained variable of another subprogram
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
!1 = !{!2}
;      ^^ warning[dropped-debug-info]: `f` (`!0`) retains `x` (`!2`), whose scope lies in `g` (`!3`); LLVM 22 drops all debug information
; | line 6, `!2`: it is defined here
; | line 4, `!0`: the list is this node's `retainedNodes:`
; | fix: Remove it from the list
; |   - !1 = !{!2}
; |   + !1 = !{}
!2 = !DILocalVariable(name: "x", scope: !3)
!3 = distinct !DISubprogram(name: "g", file: !91, line: 5, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === the retained nodes of another subprogram
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
;                                                                                                  ^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: `f` (`!0`) retains `x` (`!2`), whose scope lies in `g` (`!3`); LLVM 22 drops all debug information
; | fix: Remove `retainedNodes:`
; |   - !0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
; |   + !0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = !{!2, !4}
!2 = !DILocalVariable(name: "x", scope: !3)
!3 = distinct !DISubprogram(name: "g", file: !91, line: 5, spFlags: DISPFlagDefinition, unit: !90)
!4 = !DILocalVariable(name: "y", scope: !3)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a retained type
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
!1 = !{!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)}
;      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: each entry of `retainedNodes:` must be a local variable, a label or an import, but this is a `!DIBasicType`; LLVM 22 drops all debug information
; | line 4, `!0`: the list is this node's `retainedNodes:`
; | fix: Remove it from the list
; |   - !1 = !{!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)}
; |   + !1 = !{}
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a retained import of no subprogram
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
!1 = !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: null)}
;      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: an import that a subprogram retains must have its scope there; LLVM 22 drops all debug information
; | line 4, `!0`: the list is this node's `retainedNodes:`
; | fix: Remove it from the list
; |   - !1 = !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: null)}
; |   + !1 = !{}
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a retained import before there were any
; release: 16
define void @f() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, retainedNodes: !1)
!1 = !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: !0)}
;      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: a subprogram may retain an import only from LLVM 17 on; LLVM 16 drops all debug information
; | line 4, `!0`: the list is this node's `retainedNodes:`
; | fix: Remove it from the list
; |   - !1 = !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: !0)}
; |   + !1 = !{}
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a definition without its flag is one mistake
define void @f() !dbg !0 {
  ret void, !dbg !1
}
!0 = distinct !DISubprogram(name: "f", flags: DIFlagAllCallsDescribed, spFlags: DISPFlagOptimized, unit: !90)
;                                                                                                  ^^^^^^^^^ warning[dropped-debug-info]: only a definition has `unit:`, and this subprogram lacks `DISPFlagDefinition`; LLVM drops all debug information
; | fix: Make it a definition
; |   - !0 = distinct !DISubprogram(name: "f", flags: DIFlagAllCallsDescribed, spFlags: DISPFlagOptimized, unit: !90)
; |   + !0 = distinct !DISubprogram(name: "f", flags: DIFlagAllCallsDescribed, spFlags: DISPFlagOptimized | DISPFlagDefinition, unit: !90)
; | fix: Remove `unit:`
; |   - !0 = distinct !DISubprogram(name: "f", flags: DIFlagAllCallsDescribed, spFlags: DISPFlagOptimized, unit: !90)
; |   + !0 = distinct !DISubprogram(name: "f", flags: DIFlagAllCallsDescribed, spFlags: DISPFlagOptimized)
!1 = !DILocation(line: 1, scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a language of a later release
; release: 15
!0 = distinct !DICompileUnit(language: DW_LANG_Zig, file: !{})
;                                      ^^^^^^^^^^^ error[wrong-release]: LLVM 15 cannot read `DW_LANG_Zig`: it came with LLVM 16

; === that language in its release
; release: 16
!0 = distinct !DICompileUnit(language: DW_LANG_Zig, file: !{})

; === a computed size before there were any
; release: 19
!0 = !DIBasicType(size: !DIExpression())
;                       ^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read a size or an offset that is a node: it came with LLVM 21
