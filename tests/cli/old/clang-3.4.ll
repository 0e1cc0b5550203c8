; prints: sum 1.5
; prints: 4 9
; exits with: 9
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v64:64:64-v128:128:128-a0:0:64-s0:64:64-f80:128:128-n8:16:32:64-S128"

@.str = private unnamed_addr constant [10 x i8] c"sum %.1f\0A\00", align 1
@.str1 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@report = global i32 (i8*, ...)* @printf, align 8
@lock = global i32 4, align 4

declare i32 @printf(i8*, ...) #1

; Function Attrs: nounwind uwtable
define void @note(i32 %n, ...) #0 {
  ret void
}

; Function Attrs: nounwind uwtable
define void @say(i8* %format, double %x) #0 {
  call void (i32, ...)* @note(i32 1, double %x)
  %1 = call i32 (i8*, ...)* @printf(i8* %format, double %x) #2
  %2 = icmp sgt i32 %1, 0
  br i1 %2, label %3, label %4

; <label>:3                                       ; preds = %0
  call void (...)* bitcast (void (i32, ...)* @note to void (...)*)(i32 2)
  br label %4

; <label>:4                                       ; preds = %3, %0
  ret void
}

; Function Attrs: nounwind uwtable
define i32 @main(i32 %argc, i8** nocapture readnone %argv) #0 {
  %1 = alloca i32, align 4
  %2 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.start(i64 4, i8* %2)
  call void @say(i8* getelementptr inbounds ([10 x i8]* @.str, i64 0, i64 0), double 1.500000e+00)
  %3 = cmpxchg i32* @lock, i32 4, i32 9 acq_rel
  fence singlethread seq_cst
  %4 = load atomic i32* @lock seq_cst, align 4
  store i32 %4, i32* %1, align 4, !tbaa !1
  %5 = load i32 (i8*, ...)** @report, align 8, !tbaa !5
  %6 = tail call i32 (i8*, ...)* %5(i8* getelementptr inbounds ([7 x i8]* @.str1, i64 0, i64 0), i32 %3, i32 %4) #2
  %7 = load i32* %1, align 4, !tbaa !1, !range !6
  ret i32 %7
}

declare void @llvm.lifetime.start(i64, i8* nocapture) #2

attributes #0 = { nounwind uwtable "less-precise-fpmad"="false" "no-frame-pointer-elim"="true" "no-frame-pointer-elim-non-leaf" "no-infs-fp-math"="false" "stack-protector-buffer-size"="8" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { "no-frame-pointer-elim"="false" }
attributes #2 = { nounwind }

!llvm.ident = !{!0}

!0 = metadata !{metadata !"clang version 3.4 (tags/RELEASE_34/final)"}
!1 = metadata !{metadata !2, metadata !2, i64 0}
!2 = metadata !{metadata !"int", metadata !3, i64 0}
!3 = metadata !{metadata !"omnipotent char", metadata !4, i64 0}
!4 = metadata !{metadata !"Simple C/C++ TBAA"}
!5 = metadata !{metadata !"any pointer", metadata !3}
!6 = metadata !{i32 0, i32 100}
