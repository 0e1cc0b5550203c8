//! Drives `phiscope lsp` over standard input and output, as an editor does.

mod actions;
mod bril;
mod capabilities;
mod client;
mod completion;
mod decoration;
mod diagnostics;
mod document;
mod formatting;
mod graph;
mod hover;
mod navigation;
mod passes;
mod rename;
mod rough;
mod settings;
mod structure;
mod typed_pointers;
mod typing;

/// A valid module, with names that are longer in bytes than in UTF-16.
const SUM: &str = r#"; naïve sum 😀
@limit = constant i32 10

define i32 @sum(i32 %start) {
entry:
  %bound = load i32, ptr @limit
  br label %head
head:
  %total = phi i32 [ %start, %entry ], [ %"größer 😀", %latch ]
  %done = icmp sgt i32 %total, %bound
  br i1 %done, label %exit, label %latch
latch:
  %"größer 😀" = add nsw i32 %total, 3
  br label %head
exit:
  ret i32 %total
}

define i32 @main() {
  %total = call i32 @sum(i32 1)
  ret i32 %total
}
"#;

const BACK_EDGE: &str = r#", [ %"größer 😀", %latch ]"#;

/// A valid module with a name in each name space, and debug information.
const MODULE: &str = r#"%pair = type { i32, i32 }
$_ZN3geo4areaEii = comdat any

@table = global ptr blockaddress(@_ZN3geo4areaEii, %done)

define i32 @_ZN3geo4areaEii(i32 noundef %w, i32 %h) #0 comdat !dbg !3 {
entry:
  %slot = alloca %pair
  %big = call i32 @llvm.smax.i32(i32 %w, i32 %h), !dbg !5
  br label %done
done:
  ret i32 %big
}

attributes #0 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "geo (new).cc", directory: "src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "area", file: !1, line: 10, type: !6, unit: !0, spFlags: DISPFlagDefinition)
!4 = distinct !DILexicalBlock(scope: !3, file: !1, line: 11)
!5 = !DILocation(line: 12, column: 5, scope: !4)
!6 = !DISubroutineType(types: !{})
"#;

fn without_back_edge() -> String {
    SUM.replace(BACK_EDGE, "")
}
