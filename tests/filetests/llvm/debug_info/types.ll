; === types that fit together
!kept = !{!0}
!0 = !{!1, !2, !3, !4, !5, !6, !7, !8}
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!2 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1, dwarfAddressSpace: 1)
!3 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !1)
!4 = !DIDerivedType(tag: DW_TAG_variable, baseType: !1, flags: DIFlagStaticMember, extraData: i32 1)
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1, flags: DIFlagVector, rank: 1, elements: !{!DISubrange(count: 4)})
!6 = !DISubroutineType(types: !{null, !1}, flags: DIFlagLValueReference)
!7 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational, numerator: 1, denominator: 3)
!8 = !DIGenericSubrange(lowerBound: 1, stride: 1, count: !DIExpression())

; === a file as a base type
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1)
;                                                       ^^ error[invalid-metadata]: `baseType:` of a `!DIDerivedType` must be a type, but `!1` is a `!DIFile`
; | line 3, `!1`: it is defined here
!1 = !DIFile(filename: "a.c", directory: "/")

; === a name in place of a type
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !"_ZTS1A")
;                                                     ^^^^^^^^^ error[invalid-metadata]: `baseType:` of a `!DIDerivedType` must be a type, but this is a string

; === a tag of another kind of node
!kept = !{!0}
!0 = !DIBasicType(tag: DW_TAG_pointer_type)
;                 ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!DIBasicType` cannot have this tag, which is for a `!DIDerivedType`

; === a tag as a number
!kept = !{!0}
!0 = !DICompositeType(tag: 52)
;                     ^^^^^^^ error[invalid-metadata]: a `!DICompositeType` cannot have this tag, which is for a `!DIDerivedType`

; === a tag of a later release
; release: 19
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_variant)
;                     ^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!DICompositeType` may have the tag `DW_TAG_variant` only from LLVM 21 on

; === a variable that is no static member
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_variable, baseType: null)
;                   ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a member with the tag `DW_TAG_variable` needs `DIFlagStaticMember`

; === a set of floats
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !DIBasicType(encoding: DW_ATE_float))
;                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: the members of a set must be integers, booleans or an enumeration

; === an address space on a typedef
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_typedef, baseType: null, dwarfAddressSpace: 0)
;                                                        ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: only a pointer or a reference has an address space
; | fix: Remove `dwarfAddressSpace:`
; |   - !0 = !DIDerivedType(tag: DW_TAG_typedef, baseType: null, dwarfAddressSpace: 0)
; |   + !0 = !DIDerivedType(tag: DW_TAG_typedef, baseType: null)

; === a pointer to a member of no type
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null, extraData: i32 0)
;                                                                              ^^^^^ error[invalid-metadata]: `extraData:` of a `DW_TAG_ptr_to_member_type` must be a type, but this is a value
; | fix: Remove `extraData:`
; |   - !0 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null, extraData: i32 0)
; |   + !0 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null)

; === a member whose extra data is a type
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_member, baseType: null, extraData: !1)
;                                                                  ^^ error[invalid-metadata]: `extraData:` of a `DW_TAG_member` must be a constant, a string or a property, but `!1` is a `!DIBasicType`
; | line 3, `!1`: it is defined here
; | fix: Remove `extraData:`
; |   - !0 = !DIDerivedType(tag: DW_TAG_member, baseType: null, extraData: !1)
; |   + !0 = !DIDerivedType(tag: DW_TAG_member, baseType: null)
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

; === a rank on a struct
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_structure_type, rank: 1)
;                                                 ^^^^^^^ error[invalid-metadata]: only a `DW_TAG_array_type` has `rank:`
; | fix: Remove `rank:`
; |   - !0 = !DICompositeType(tag: DW_TAG_structure_type, rank: 1)
; |   + !0 = !DICompositeType(tag: DW_TAG_structure_type)

; === an array of nothing
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_array_type)
;    ^^^^^^^^^^^^^^^^ error[invalid-metadata]: an array needs the type of its elements as `baseType:`

; === an array of nothing, before that was a flaw
; release: 16
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_array_type)

; === a retired flag
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_structure_type, flags: 16)
;                                                 ^^^^^^^^^ error[invalid-metadata]: `DIFlagReservedBit4` is no longer in use

; === a vector without a length
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1, flags: DIFlagVector)
;    ^^^^^^^^^^^^^^^^ error[invalid-metadata]: `elements:` of a vector must list exactly one `!DISubrange`
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

; === null among the members
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_structure_type, elements: !1)
!1 = !{null}
;      ^^^^ error[invalid-metadata]: `elements:` cannot list `null`
; | line 2, `!0`: the list is this node's `elements:`
; | fix: Remove it from the list
; |   - !1 = !{null}
; |   + !1 = !{}

; === passed in both ways
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_class_type, flags: DIFlagTypePassByValue | DIFlagTypePassByReference)
;                                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `DIFlagTypePassByValue` and `DIFlagTypePassByReference` exclude each other

; === one type in place of a list
!kept = !{!0}
!0 = !DISubroutineType(types: !1)
;                             ^^ error[invalid-metadata]: `types:` of a `!DISubroutineType` must be a list, but `!1` is a `!DIBasicType`
; | line 3, `!1`: it is defined here
; | fix: Wrap it in a list
; |   - !0 = !DISubroutineType(types: !1)
; |   + !0 = !DISubroutineType(types: !{!1})
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

; === one wrong entry among the types
!kept = !{!0}
!0 = !DISubroutineType(types: !1)
!1 = !{!2, !3}
;          ^^ error[invalid-metadata]: each entry of `types:` must be a type, or `null` for `void`, but `!3` is a `!DIFile`
; | line 5, `!3`: it is defined here
; | line 2, `!0`: the list is this node's `types:`
; | fix: Remove it from the list
; |   - !1 = !{!2, !3}
; |   + !1 = !{!2}
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIFile(filename: "a.c", directory: "/")

; === a list of something else
!kept = !{!0}
!0 = !DISubroutineType(types: !1)
;                             ^^ error[invalid-metadata]: each entry of `types:` must be a type, or `null` for `void`, but `!1` starts with a value
; | line 3, `!1`: it is defined here
!1 = !{i32 2, !"Dwarf Version", i32 5}

; === a fixed-point type without its encoding
!kept = !{!0}
!0 = !DIFixedPointType()
;    ^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a fixed-point type is `DW_ATE_signed_fixed` or `DW_ATE_unsigned_fixed`

; === a factor of a rational type
!kept = !{!0}
!0 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational, factor: 2)
;                                                                     ^^^^^^^^^ error[invalid-metadata]: only the kind `Binary` or `Decimal` has `factor:`
; | fix: Remove `factor:`
; |   - !0 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational, factor: 2)
; |   + !0 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational)

; === a range with two ends
!kept = !{!0}
!0 = !DISubrange(count: 2, upperBound: 1)
;                          ^^^^^^^^^^^^^ error[invalid-metadata]: a range has `count:` or `upperBound:`, but not both
; | fix: Remove `upperBound:`
; |   - !0 = !DISubrange(count: 2, upperBound: 1)
; |   + !0 = !DISubrange(count: 2)

; === a range with no end
; release: 16
!kept = !{!0}
!0 = !DIGenericSubrange(lowerBound: 1, stride: 1)
;    ^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a range needs `count:` or `upperBound:`

; === a count below -1
!kept = !{!0}
!0 = !DISubrange(count: i64 -2)
;                ^^^^^^^^^^^^^ error[invalid-metadata]: a count is -1 if it is unknown, and never less

; === a generic range without a stride
!kept = !{!0}
!0 = !DIGenericSubrange(lowerBound: 1, count: 1)
;    ^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a `!DIGenericSubrange` needs `stride:`

; === an empty list for void
define void @f(i32 %n) !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", type: !1, spFlags: DISPFlagDefinition, unit: !90)
!1 = !DISubroutineType(types: !{!{}, !2})
;                               ^^^ warning[dropped-debug-info]: each entry of `types:` must be a type, or `null` for `void`, but this is an empty list; LLVM drops all debug information
; | fix: Replace with `null`
; |   - !1 = !DISubroutineType(types: !{!{}, !2})
; |   + !1 = !DISubroutineType(types: !{null, !2})
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === one member without its list
define void @f(i32 %n) !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", scope: !1, spFlags: DISPFlagDefinition, unit: !90)
!1 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !2)
;                                                                      ^^ warning[dropped-debug-info]: `elements:` of a `!DICompositeType` must be a list, but `!2` is a `!DIDerivedType`; LLVM drops all debug information
; | line 6, `!2`: it is defined here
; | fix: Wrap it in a list
; |   - !1 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !2)
; |   + !1 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!2})
; | fix: Remove `elements:`
; |   - !1 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !2)
; |   + !1 = !DICompositeType(tag: DW_TAG_structure_type, name: "S")
!2 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: null)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === the old name of a kernel's convention
!0 = !DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: null)
;                          ^^^^^^^^^^^^^^^^^^^^^^^ error[wrong-release]: LLVM 22 cannot read `DW_CC_LLVM_OpenCLKernel`: it was removed in LLVM 21

; === the same in a release that has it
; release: 19
!0 = !DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: null)
