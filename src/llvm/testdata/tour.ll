; A valid module with some of every kind of syntax. Tests take it apart and edit it at random.
source_filename = "tour.c"
target datalayout = "e-m:e-p270:32:32-i64:64-n8:16:32:64-S128"
module asm "nop"

%pair = type { i32, [2 x i8] }
%"class.two words" = type <{ %pair, ptr addrspace(1), <2 x float> }>
%hidden = type opaque

$shared = comdat any

@text = private unnamed_addr constant [20 x i8] c"one
define two\00; {\0A\00", align 1
@pair = thread_local(localexec) global %pair { i32 -1, [2 x i8] [i8 1, i8 u0x7F] }, section "data", comdat($shared)
@0 = global ptr getelementptr inbounds (%pair, ptr @table, i64 0, i32 1)
@table = constant [2 x ptr] [ptr blockaddress(@jump, %left), ptr null]
@other = alias [2 x ptr], ptr @table
@far = external global %hidden

declare i32 @printf(ptr noundef captures(none), ...) #0
declare i32 @personality(...)

/* define void @commented() {
@out = global i8 0 */
define i32 @sum(i32 range(i32 0, 9) %start) !dbg !3 {
entry:
  br label %head

head:                                             ; preds = %latch, %entry
  %total = phi i32 [ %start, %entry ], [ %"größer 😀", %latch ]
    #dbg_value(i32 %total, !4, !DIExpression(DW_OP_plus_uconst, 4), !5)
  %done = icmp sgt i32 %total, 10
  br i1 %done, label %exit, label %latch, !prof !6

latch:                                            ; preds = %head
  %"größer 😀" = add nuw nsw i32 %total, 3
  br label %head

exit:                                             ; preds = %head
  ret i32 %total
}

define internal fastcc double @numbered(i64 %0, ptr %1, <2 x float> %2) {
  %4 = alloca %pair, i32 2, align 8
  %5 = load atomic i64, ptr %1 syncscope("one") acquire, align 8
  store volatile i64 %5, ptr %4
  %6 = cmpxchg weak ptr %1, i64 %0, i64 1 seq_cst monotonic
  %7 = extractvalue { i64, i1 } %6, 1
  %8 = atomicrmw add ptr %1, i64 1 monotonic
  %9 = shufflevector <2 x float> %2, <2 x float> splat (float 0x3FF0000000000000), <2 x i32> <i32 3, i32 poison>
  %10 = extractelement <2 x float> %9, i32 0
  %11 = fpext float %10 to double
  switch i64 %0, label %14 [
    i64 1, label %12
    i64 2, label %14
  ]
12:
  %13 = select fast i1 %7, double %11, double 1.5e3
  br label %14
14:
  %15 = phi double [ %11, %3 ], [ %11, %3 ], [ %13, %12 ]
  ret double %15
}

define void @jump(ptr %to) personality ptr @personality {
entry:
  %n = invoke i32 (ptr, ...) @printf(ptr @text) [ "tag"(i32 0) ]
          to label %fine unwind label %pad
fine:
  call void asm sideeffect "; not a comment", "r"(i32 %n)
  %most = tail call i32 @llvm.smax.i32(i32 %n, i32 0)
  indirectbr ptr %to, [label %left]
left:
  ret void
pad:
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  resume { ptr, i32 } %caught
}

attributes #0 = { nounwind memory(read, argmem: readwrite) "frame-pointer"="all" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "tour.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sum", file: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!4 = !DILocalVariable(name: "total", scope: !3, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!5 = !DILocation(line: 1, scope: !3)
!6 = !{!"branch_weights", i32 1, i32 9}

^0 = module: (path: "tour.o", hash: (0, 0, 0, 0, 0))
