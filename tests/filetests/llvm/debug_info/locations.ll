; === own and inlined locations
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @g(ptr %p, i32 0), !dbg !2
  store i32 0, ptr %p, !dbg !4, !DIAssignID !6
  ret void, !dbg !DILocation(scope: !5)
}
define void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!4 = !DILocation(line: 11, scope: !1, inlinedAt: !2)
!5 = distinct !DILexicalBlock(scope: !0)
!6 = distinct !DIAssignID()
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a location left from another function
define void @f(ptr %p, i32 %n) !dbg !0 {
  store i32 0, ptr %p, !dbg !3
;                           ^^ warning[dropped-debug-info]: `!3` lies in `g` (`!1`), but this function is `f` (`!0`); LLVM drops all debug information
; | line 9, `!3`: its scope is given here
; | line 3, `!3`: this location lies there too
; | fix: Use the location beside it
; |   -   store i32 0, ptr %p, !dbg !3
; |   -   store i32 1, ptr %p, !dbg !3
; |   +   store i32 0, ptr %p, !dbg !2
; |   +   store i32 1, ptr %p, !dbg !2
  store i32 1, ptr %p, !dbg !3
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a location with the scope of the function before
define void @g(ptr %p, i32 %n) !dbg !1 {
  ret void, !dbg !4
;                ^^ warning[dropped-debug-info]: `!4` lies in `f` (`!0`), but this function is `g` (`!1`); LLVM drops all debug information
; | line 6, `!4`: its scope is given here
; | fix: Change the scope of `!4` to `!1`
; |   - !4 = !DILocation(line: 12, scope: !0)
; |   + !4 = !DILocation(line: 12, scope: !1)
; | fix: Use a location in this function
; |   -   ret void, !dbg !4
; |   +   ret void, !dbg !DILocation(line: 0, scope: !1)
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!4 = !DILocation(line: 12, scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a location inlined into another function
define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !4
;                ^^ warning[dropped-debug-info]: `!4` was inlined into `g` (`!1`), but this function is `f` (`!0`); LLVM drops all debug information
; | line 8, `!4`: its scope is given here
; | fix: Use a location in this function
; |   -   ret void, !dbg !4
; |   +   ret void, !dbg !DILocation(line: 0, scope: !0)
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!4 = !DILocation(line: 2, scope: !0, inlinedAt: !3)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a loop of another function
define void @f() !dbg !0 {
  br label %loop
loop:
  br label %loop, !llvm.loop !4
;                 ^^^^^^^^^^ warning[dropped-debug-info]: `!3` lies in `g` (`!1`), but this function is `f` (`!0`); LLVM drops all debug information
; | line 9, `!3`: its scope is given here
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!4 = distinct !{!4, !3}
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === locations in a function without a subprogram
define void @f(ptr %p, i32 %n) {
  ret void, !dbg !3
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === the subprogram of another function
define void @f(ptr %p, i32 %n) !dbg !1 {
;                                   ^^ warning[dropped-debug-info]: this function's subprogram is `g` (`!1`), but its locations lie in `f` (`!0`); LLVM drops all debug information
; | line 4, `!0`: they lie in this one
; | fix: Refer to `f` (`!0`)
; |   - define void @f(ptr %p, i32 %n) !dbg !1 {
; |   + define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === one subprogram on two functions
define void @f(ptr %p, i32 %n) !dbg !1 {
;                                   ^^ warning[dropped-debug-info]: each function needs a subprogram of its own, and `g` (`!1`) is that of `@g`; LLVM drops all debug information
; | line 4, `@g`: this function has it too
; | fix: Refer to `f` (`!0`)
; |   - define void @f(ptr %p, i32 %n) !dbg !1 {
; |   + define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !2
}
define void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === two subprograms on one function
define void @f(ptr %p, i32 %n) !dbg !0 !dbg !1 {
;                                      ^^^^^^^ warning[dropped-debug-info]: a function has only one `!dbg`; LLVM drops all debug information
; | fix: Remove the attachment
; |   - define void @f(ptr %p, i32 %n) !dbg !0 !dbg !1 {
; |   + define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a declaration on a function with a body
define void @f(ptr %p, i32 %n) !dbg !0 {
;                                   ^^ warning[dropped-debug-info]: a function with a body needs a `distinct` subprogram, but `f` (`!0`) is a declaration; LLVM drops all debug information
; | line 4, `!0`: it is defined here
; | fix: Remove the attachment
; |   - define void @f(ptr %p, i32 %n) !dbg !0 {
; |   + define void @f(ptr %p, i32 %n) {
  ret void
}
!0 = !DISubprogram(name: "f", spFlags: 0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a file as the subprogram
define void @f(ptr %p, i32 %n) !dbg !91 {
;                                   ^^^ warning[dropped-debug-info]: the `!dbg` of a function must be a `!DISubprogram`, but `!91` is a `!DIFile`; LLVM drops all debug information
; | line 11, `!91`: it is defined here
; | fix: Refer to `f` (`!0`)
; |   - define void @f(ptr %p, i32 %n) !dbg !91 {
; |   + define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a subprogram as a location
define void @f(ptr %p, i32 %n) !dbg !0 {
  store i32 0, ptr %p, !dbg !2
  ret void, !dbg !0
;                ^^ warning[dropped-debug-info]: the location of an instruction must be a `!DILocation`, but `!0` is a `!DISubprogram`; LLVM drops all debug information
; | line 5, `!0`: it is defined here
; | fix: Replace with `!2`
; |   -   ret void, !dbg !0
; |   +   ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a file as the scope
define void @f(ptr %p, i32 %n) !dbg !0 {
  store i32 0, ptr %p, !dbg !2
  ret void, !dbg !3
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !91)
;                                 ^^^ warning[dropped-debug-info]: `scope:` of a `!DILocation` must be a subprogram or a block of one, but `!91` is a `!DIFile`; LLVM drops all debug information
; | line 11, `!91`: it is defined here
; | fix: Refer to `f` (`!0`)
; |   - !3 = !DILocation(line: 11, scope: !91)
; |   + !3 = !DILocation(line: 11, scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a block within itself
; unjudged: llvm-as never ends
define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !2
;                ^^ error[invalid-metadata]: the scopes around this location come back to `!1`, so LLVM never finishes reading it
; | line 5, `!1`: this lies within itself
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DILexicalBlock(scope: !1)
!2 = !DILocation(scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a call without a location
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @g(ptr %p, i32 0)
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: this call needs a `!dbg`, since `@g` has debug information and may be inlined here; LLVM drops all debug information
; | fix: Add the location of the code beside it
; |   -   call void @g(ptr %p, i32 0)
; |   +   call void @g(ptr %p, i32 0), !dbg !2
  ret void, !dbg !2
}
define void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 2, scope: !0)
!3 = !DILocation(line: 11, scope: !1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === calls without locations, and none to borrow
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @g(ptr %p, i32 0)
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: this call needs a `!dbg`, since `@g` has debug information and may be inlined here; LLVM drops all debug information
; | line 3, `call void @g(ptr %p, i32 0)`: this call lacks one too
; | fix: Add locations to all 2 such calls of this function
; |   -   call void @g(ptr %p, i32 0)
; |   -   call void @g(ptr %p, i32 0)
; |   +   call void @g(ptr %p, i32 0), !dbg !DILocation(line: 0, scope: !0)
; |   +   call void @g(ptr %p, i32 0), !dbg !DILocation(line: 0, scope: !0)
  call void @g(ptr %p, i32 0)
  ret void
}
define void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a callee that the linker may replace
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @g(ptr %p, i32 0)
  ret void
}
define weak void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === such a callee, when any counted
; release: 15
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @g(ptr %p, i32 0)
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[dropped-debug-info]: this call needs a `!dbg`, since `@g` has debug information and may be inlined here; LLVM drops all debug information
; | fix: Add the location of the code beside it
; |   -   call void @g(ptr %p, i32 0)
; |   +   call void @g(ptr %p, i32 0), !dbg !DILocation(line: 0, scope: !0)
  ret void
}
define weak void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a call through another type
define void @f(ptr %p, i32 %n) !dbg !0 {
  call void @g()
;             ^^ warning[call-signature]: `@g` takes 2 arguments, but this call passes 0
; | line 5, `@g`: declared here
  ret void
}
define void @g(ptr %p, i32 %n) !dbg !1 {
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === an assignment on a load
define void @f(ptr %p, i32 %n) !dbg !0 {
  %v = load i32, ptr %p, !DIAssignID !1
;                        ^^^^^^^^^^^^^^ warning[dropped-debug-info]: only an `alloca`, a `store` or a call of an intrinsic has a `!DIAssignID`; LLVM 22 drops all debug information
; | fix: Remove the attachment
; |   -   %v = load i32, ptr %p, !DIAssignID !1
; |   +   %v = load i32, ptr %p
  ret void
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DIAssignID()
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === an atom outside key instructions
define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !1
;                ^^ warning[dropped-debug-info]: `!1` has an `atomGroup:`, but `f` (`!0`) lacks `keyInstructions: true`; LLVM 22 drops all debug information
; | line 4, `!0`: it is defined here
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = !DILocation(scope: !0, atomGroup: 1, atomRank: 1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === an atom among key instructions
define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !dbg !1
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90, keyInstructions: true)
!1 = !DILocation(scope: !0, atomGroup: 1, atomRank: 1)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a location under another attachment
define void @f(ptr %p, i32 %n) !dbg !0 {
  ret void, !note !{!{!1}}
;           ^^^^^^^^^^^^^^ error[invalid-metadata]: only `!dbg` and `!llvm.loop` may lead to a `!DILocation`
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = !DILocation(scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a file for a scope, where the line tells the function
define void @f() !dbg !0 {
  ret void, !dbg !3
}
define void @g() !dbg !1 {
  ret void, !dbg !2
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = !DILocation(line: 11, scope: !1)
!3 = !DILocation(line: 2, scope: !91)
;                                ^^^ warning[dropped-debug-info]: `scope:` of a `!DILocation` must be a subprogram or a block of one, but `!91` is a `!DIFile`; LLVM drops all debug information
; | line 14, `!91`: it is defined here
; | fix: Refer to `f` (`!0`)
; |   - !3 = !DILocation(line: 2, scope: !91)
; |   + !3 = !DILocation(line: 2, scope: !0)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}

; === a block in the wrong function
define void @f() !dbg !0 {
  ret void, !dbg !3
;                ^^ warning[dropped-debug-info]: `!3` lies in `g` (`!1`), but this function is `f` (`!0`); LLVM drops all debug information
; | line 7, `!3`: its scope is given here
; | line 6, `!2`: that leads to this block
; | fix: Change the scope of `!2` to `!0`
; |   - !2 = distinct !DILexicalBlock(scope: !1, file: !91, line: 2)
; |   + !2 = distinct !DILexicalBlock(scope: !0, file: !91, line: 2)
; | fix: Use a location in this function
; |   -   ret void, !dbg !3
; |   +   ret void, !dbg !DILocation(line: 0, scope: !0)
}
!0 = distinct !DISubprogram(name: "f", file: !91, line: 1, spFlags: DISPFlagDefinition, unit: !90)
!1 = distinct !DISubprogram(name: "g", file: !91, line: 10, spFlags: DISPFlagDefinition, unit: !90)
!2 = distinct !DILexicalBlock(scope: !1, file: !91, line: 2)
!3 = !DILocation(line: 3, scope: !2)
!llvm.dbg.cu = !{!90}
!llvm.module.flags = !{!92}
!90 = distinct !DICompileUnit(language: DW_LANG_C99, file: !91)
!91 = !DIFile(filename: "a.c", directory: "/")
!92 = !{i32 2, !"Debug Info Version", i32 3}
