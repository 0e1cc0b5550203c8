use super::pairs::*;

const STRIP: &str = "Strip debug information";

#[test]
fn other_metadata_stays() {
    let text = r#"
        define void @$0f(i1 %c) !dbg !3 {
          call void @llvm.dbg.value(metadata i1 %c, metadata !5, metadata !DIExpression()), !dbg !4 ; mine
          br label %loop, !dbg !4, !llvm.loop !8
        loop:
          br label %loop, !dbg !4, !llvm.loop !6
        }

        ; Function Attrs: nounwind
        declare void @llvm.dbg.value(metadata, metadata, metadata) #0

        attributes #0 = { nounwind }

        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2, !9}

        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
        !1 = !DIFile(filename: "a.c", directory: "")
        !2 = !{i32 2, !"Debug Info Version", i32 3}
        !3 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
        !4 = !DILocation(line: 1, scope: !3)
        !5 = !DILocalVariable(name: "c", scope: !3)
        !6 = distinct !{!6, !4, !4, !7}
        !7 = !{!"llvm.loop.mustprogress"}
        !8 = distinct !{!8, !4}
        !9 = !{i32 1, !"wchar_size", i32 4}
        !10 = !{!"unused"}
        "#;
    let after = r#"
        define void @f(i1 %c) {
          ; mine
          br label %loop
        loop:
          br label %loop, !llvm.loop !6
        }

        !llvm.module.flags = !{!9}

        !6 = distinct !{!6, !7}
        !7 = !{!"llvm.loop.mustprogress"}
        !9 = !{i32 1, !"wchar_size", i32 4}
        !10 = !{!"unused"}
        "#;
    check_text(STRIP, text, after);
    check_none(STRIP, &at(after, "define"));
    check_none(STRIP, &text.replace("br label %loop, !dbg !4, !llvm.loop !8", "br , !dbg !4"));
}

#[test]
fn a_pasted_function_becomes_valid() {
    let text = "
        @g = global i8 0, align 1, !dbg !9
        declare !dbg !8 void @h()
        define void @$0f(i8 %n) !dbg !1 {
            #dbg_value(i8 %n, !2, !DIExpression(), !3)
          ret void, !dbg !3
        }
        ";
    let record = "    #dbg_value(i8 %n, !2, !DIExpression(), !3)\n";
    check(STRIP, text, &[(", !dbg !9", ""), (" !dbg !8", ""), (" !dbg !1", ""), (record, ""), (", !dbg !3", "")]);
}
