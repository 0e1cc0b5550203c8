; The fields of specialised nodes, such as `!DILocation`.

; === nodes with their fields
!0 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_MD5, checksum: "00000000000000000000000000000000")
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed, flags: DIFlagPublic | DIFlagArtificial)
!2 = distinct !DISubprogram(name: "f", file: !0, type: null, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 1, column: 65535, scope: !2, isImplicitCode: true)
!4 = !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed)
!5 = !DISubrange(count: -1)
!6 = !DIEnumerator(name: "a", value: -1)
!7 = !GenericDINode(tag: 3, operands: {!0, null})

; === a misspelt kind of node
!0 = !DIFlie(filename: "a.c", directory: "/")
;    ^^^^^^^ error[invalid-metadata]: there is no kind of node called `!DIFlie`
; | fix: Replace with `!DIFile`
; |   - !0 = !DIFlie(filename: "a.c", directory: "/")
; |   + !0 = !DIFile(filename: "a.c", directory: "/")

; === a misspelt field
!0 = !DIBasicType(nmae: "int")
;                 ^^^^^ error[invalid-metadata]: `!DIBasicType` has no field `nmae:`
; | fix: Replace with `name:`
; |   - !0 = !DIBasicType(nmae: "int")
; |   + !0 = !DIBasicType(name: "int")

; === a required field is missing
!0 = !DIFile(filename: "a.c")
;    ^^^^^^^ error[invalid-metadata]: `!DIFile` needs the field `directory:`

; === a field given twice
!0 = !DIBasicType(name: "int", name: "long")
;                              ^^^^^^^^^^^^ error[invalid-metadata]: the field `name:` is given twice

; === a value without its field
!0 = !DIBasicType("int")
;                 ^^^^^ error[invalid-metadata]: `!DIBasicType` takes only fields, written `name: value`

; === two values in one field
!0 = !DIBasicType(encoding: DW_ATE_signed | DW_ATE_float)
;                                           ^^^^^^^^^^^^ error[invalid-metadata]: `encoding:` takes a single value

; === a column too large
!0 = !DILocation(column: 65536, scope: !{})
;                        ^^^^^ error[invalid-metadata]: `column:` must be from 0 to 65535

; === a count below minus one
!0 = !DISubrange(count: -2)
;                       ^^ error[invalid-metadata]: `count:` must be from -1 to 9223372036854775807

; === a string as a line
!0 = !DILocation(line: "1", scope: !{})
;                      ^^^ error[invalid-metadata]: `line:` takes a plain integer

; === a number as a truth
!0 = !DILocation(scope: !{}, isImplicitCode: 1)
;                                            ^ error[invalid-metadata]: `isImplicitCode:` takes `true` or `false`

; === an empty name
!0 = !DIGlobalVariable(name: "")
;                            ^^ error[invalid-metadata]: `name:` takes a string that is not empty

; === a metadata string as a name
!0 = !DIBasicType(name: !"int")
;                       ^^^^^^ error[invalid-metadata]: `name:` takes a quoted string, without a `!`

; === a node in the place of a list
!0 = !GenericDINode(tag: 3, operands: !0)
;                                     ^^ error[invalid-metadata]: `operands:` takes a list such as `{!0, null}`

; === a null scope
!0 = !DILocation(scope: null)
;                       ^^^^ error[invalid-metadata]: `scope:` cannot be `null`

; === a number as a scope
!0 = !DILocation(scope: 1)
;                       ^ error[invalid-metadata]: `scope:` takes a node such as `!0`

; === a string as a count
!0 = !DISubrange(count: "many")
;                       ^^^^^^ error[invalid-metadata]: `count:` takes an integer or a node

; === a misspelt encoding
!0 = !DIBasicType(encoding: DW_ATE_singed)
;                           ^^^^^^^^^^^^^ error[invalid-metadata]: there is no DWARF type encoding `DW_ATE_singed`
; | fix: Replace with `DW_ATE_signed`
; |   - !0 = !DIBasicType(encoding: DW_ATE_singed)
; |   + !0 = !DIBasicType(encoding: DW_ATE_signed)

; === a misspelt flag
!0 = !DIBasicType(flags: DIFlagPublic | DIFlagArtifical)
;                                       ^^^^^^^^^^^^^^^ error[invalid-metadata]: there is no debug-info flag `DIFlagArtifical`
; | fix: Replace with `DIFlagArtificial`
; |   - !0 = !DIBasicType(flags: DIFlagPublic | DIFlagArtifical)
; |   + !0 = !DIBasicType(flags: DIFlagPublic | DIFlagArtificial)

; === an encoding's number too large
!0 = !DIBasicType(encoding: 256)
;                           ^^^ error[invalid-metadata]: the number of this DWARF type encoding must be from 0 to 255

; === a string as a tag
!0 = !DIBasicType(tag: "base")
;                      ^^^^^^ error[invalid-metadata]: this is no DWARF tag, as `DW_TAG_access_declaration` is

; === an unknown operation
!0 = !DIExpression(DW_OP_pluss)
;                  ^^^^^^^^^^^ error[invalid-metadata]: there is no DWARF operation `DW_OP_pluss`
; | fix: Replace with `DW_OP_plus`
; |   - !0 = !DIExpression(DW_OP_pluss)
; |   + !0 = !DIExpression(DW_OP_plus)

; === a field in an expression
!0 = !DIExpression(op: DW_OP_plus)
;                  ^^^^^^^^^^^^^^ error[invalid-metadata]: `!DIExpression` holds single operations and numbers

; === a unit without a language
!0 = distinct !DICompileUnit(file: !1)
;             ^^^^^^^^^^^^^^ error[invalid-metadata]: `!DICompileUnit` needs the field `language:` or `sourceLanguageName:`
!1 = !DIFile(filename: "a.c", directory: "/")

; === a unit with two languages
!0 = distinct !DICompileUnit(language: DW_LANG_C, sourceLanguageName: DW_LNAME_C, file: !1)
;                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `sourceLanguageName:` cannot stand beside `language:`
!1 = !DIFile(filename: "a.c", directory: "/")

; === a checksum without its kind
!0 = !DIFile(filename: "a.c", directory: "/", checksum: "00")
;                                             ^^^^^^^^^^^^^^ error[invalid-metadata]: `checksum:` needs `checksumkind:` beside it

; === a negative unsigned enumerator
!0 = !DIEnumerator(name: "a", value: -1, isUnsigned: true)
;                             ^^^^^^^^^ error[invalid-metadata]: `value:` cannot be negative with `isUnsigned: true`

; === a unit that is not distinct
!0 = !DICompileUnit(language: DW_LANG_C, file: !1)
;    ^^^^^^^^^^^^^^ error[invalid-metadata]: a `!DICompileUnit` must be `distinct`
; | fix: Add `distinct`
; |   - !0 = !DICompileUnit(language: DW_LANG_C, file: !1)
; |   + !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")

; === a definition that is not distinct
!0 = !DISubprogram(name: "f", spFlags: DISPFlagDefinition)
;    ^^^^^^^^^^^^^ error[invalid-metadata]: a `!DISubprogram` that is a definition must be `distinct`
; | fix: Add `distinct`
; |   - !0 = !DISubprogram(name: "f", spFlags: DISPFlagDefinition)
; |   + !0 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition)

; === a definition by default that is not distinct
!0 = !DISubprogram(name: "f")
;    ^^^^^^^^^^^^^ error[invalid-metadata]: a `!DISubprogram` that is a definition must be `distinct`
; | fix: Add `distinct`
; |   - !0 = !DISubprogram(name: "f")
; |   + !0 = distinct !DISubprogram(name: "f")

; === a numbered argument list
!0 = !DIArgList(i32 1)
;    ^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `!DIArgList` is written where it is used, and cannot have a number

; === an argument without its type
declare void @llvm.mine(metadata)
define void @f() {
  call void @llvm.mine(metadata !DIArgList(1))
;                                          ^ error[invalid-metadata]: `!DIArgList` holds typed values, such as `i32 %x`
  ret void
}

; === the word metadata within a node
!0 = !{metadata undef}
;      ^^^^^^^^ error[invalid-metadata]: within metadata, the word `metadata` is not written

; === a kind of node that LLVM 15 lacks
; release: 15
!0 = distinct !DIAssignID()
;             ^^^^^^^^^^^ error[wrong-release]: LLVM 15 cannot read `!DIAssignID`: it came with LLVM 16

; === a field that LLVM 19 lacks
; release: 19
!0 = !DILocation(scope: !{}, atomGroup: 1)
;                            ^^^^^^^^^^ error[wrong-release]: LLVM 19 cannot read the field `atomGroup` of `!DILocation`: it came with LLVM 21

; === a declaration need not be distinct
!0 = !DISubprogram(name: "f", isDefinition: false)
!1 = !DISubprogram(name: "g", spFlags: 0)

; === a definition by its number that is not distinct
!0 = !DISubprogram(name: "f", spFlags: 8)
;    ^^^^^^^^^^^^^ error[invalid-metadata]: a `!DISubprogram` that is a definition must be `distinct`
; | fix: Add `distinct`
; |   - !0 = !DISubprogram(name: "f", spFlags: 8)
; |   + !0 = distinct !DISubprogram(name: "f", spFlags: 8)

; === an adjustment beyond 32 bits
!0 = distinct !DISubprogram(name: "f", thisAdjustment: 2147483648)
;                                                      ^^^^^^^^^^ error[invalid-metadata]: `thisAdjustment:` must be from -2147483648 to 2147483647

; === a field that is like no other
!0 = !DIBasicType(colour: "red")
;                 ^^^^^^^ error[invalid-metadata]: `!DIBasicType` has no field `colour:`

; === a wrong constant in a field
!0 = !DITemplateValueParameter(value: ptr 1)
;                                         ^ error[type-mismatch]: `1` is not a value of type `ptr`
; | line 1, `ptr`: `ptr` is written here
