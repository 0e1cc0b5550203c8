; exits with: 42
define i32 @main() nounwind uwtable {
entry:
  %x = alloca i32, align 4
  call void @llvm.dbg.declare(metadata !{i32* %x}, metadata !11), !dbg !12
  store i32 42, i32* %x, align 4, !dbg !12
  tail call void @llvm.dbg.value(metadata !14, i64 0, metadata !11), !dbg !12
  %0 = load i32* %x, align 4, !dbg !13
  tail call void @llvm.dbg.value(metadata !{i32 %0}, i64 0, metadata !11), !dbg !12
  ret i32 %0, !dbg !13
}

declare void @llvm.dbg.declare(metadata, metadata) nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata) nounwind readnone

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9, !10}

!0 = metadata !{i32 786449, metadata !1, i32 12, metadata !"clang version 3.5.0", i1 false, metadata !"", i32 0, metadata !2, metadata !2, metadata !3, metadata !2, metadata !2, metadata !"", i32 1} ; [ DW_TAG_compile_unit ]
!1 = metadata !{metadata !"x.c", metadata !"/src"}
!2 = metadata !{}
!3 = metadata !{metadata !4}
!4 = metadata !{i32 786478, metadata !1, metadata !5, metadata !"main", metadata !"main", metadata !"", i32 1, metadata !6, i1 false, i1 true, i32 0, i32 0, null, i32 0, i1 false, i32 ()* @main, null, null, metadata !2, i32 1} ; [ DW_TAG_subprogram ]
!5 = metadata !{i32 786473, metadata !1}
!6 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !7, i32 0, null, null, null}
!7 = metadata !{metadata !8}
!8 = metadata !{i32 786468, null, null, metadata !"int", i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!9 = metadata !{i32 2, metadata !"Dwarf Version", i32 4}
!10 = metadata !{i32 2, metadata !"Debug Info Version", i32 1}
!11 = metadata !{i32 786688, metadata !4, metadata !"x", metadata !5, i32 2, metadata !8, i32 0, i32 0}
!12 = metadata !{i32 2, i32 7, metadata !4, null}
!13 = metadata !{i32 3, i32 3, metadata !4, null}
!14 = metadata !{i32 42}
