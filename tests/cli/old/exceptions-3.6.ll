; exits with: 5
%struct.Big = type { [4 x i64] }

$get = comdat any
$table = comdat any

@table = linkonce_odr global [2 x i64] [i64 2, i64 5], comdat $table, align 8
@first = alias bitcast ([2 x i64]* @table to i64*)
@fetch = alias void (%struct.Big*, ...)* @get

define linkonce_odr void @get(%struct.Big* noalias sret %agg.result, ...) unnamed_addr comdat $get align 2 {
entry:
  %at = getelementptr inbounds %struct.Big* %agg.result, i32 0, i32 0, i32 0
  %0 = load i64* getelementptr inbounds ([2 x i64]* @table, i32 0, i64 1), align 8
  store i64 %0, i64* %at, align 8
  ret void
}

define i32 @personality(...) {
  ret i32 0
}

define i32 @main() uwtable {
entry:
  %big = alloca %struct.Big, align 8
  invoke void (%struct.Big*, ...)* @get(%struct.Big* sret %big)
          to label %invoke.cont unwind label %lpad, !dbg !1

invoke.cont:                                      ; preds = %entry
  call void @llvm.dbg.declare(metadata %struct.Big* %big, metadata !2, metadata !4), !dbg !1
  invoke void (%struct.Big*, ...)* @fetch(%struct.Big* sret %big)
          to label %done unwind label %lpad1

done:                                             ; preds = %invoke.cont
  %at = getelementptr inbounds %struct.Big* %big, i32 0, i32 0, i32 0
  %0 = load i64* %at, align 8
  %conv = trunc i64 %0 to i32
  ret i32 %conv

lpad:                                             ; preds = %entry
  %1 = landingpad { i8*, i32 } personality i8* bitcast (i32 (...)* @personality to i8*)
          cleanup
  resume { i8*, i32 } %1

lpad1:                                            ; preds = %invoke.cont
  %2 = landingpad { i8*, i32 } personality i8* bitcast (i32 (...)* @personality to i8*)
          catch i8* null
  ret i32 1
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 2}
!1 = !MDLocation(line: 3, column: 7, scope: !3)
!2 = !{!"0x100\00big\003\000", !3}
!3 = !{!"0x2e\00main\00main\00\001\000\001\000\000\00256\000\001"}
!4 = !{!"0x102"}
