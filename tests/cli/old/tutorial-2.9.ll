; prints: hello
; prints: 3 2.500000 two
; exits with: 10
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v64:64:64-v128:128:128-a0:0:64-s0:64:64-f80:128:128-n8:16:32:64"
deplibs = [ "c", "m" ]

%0 = type { i32, void ()* }
%pair = type { i32, double }

@hello = linker_private constant [6 x i8] c"hello\00"
@format = private constant [10 x i8] c"%d %f %s\0A\00"
@one = internal constant [4 x i8] c"one\00"
@two = internal constant [4 x i8] c"two\00"
@names = global [2 x i8*] [i8* getelementptr inbounds ([4 x i8]* @one, i32 0, i32 0), i8* getelementptr inbounds ([4 x i8]* @two, i32 0, i32 0)]
@count = global i32 0, align 4
@tally = alias weak i32* @count
@llvm.global_ctors = appending global [1 x %0] [%0 { i32 65535, void ()* @start }]

declare i32 @puts(i8* nocapture) nounwind
declare i32 @printf(i8*, ...)
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* nocapture, i8* nocapture, i64, i32, i1) nounwind

define internal void @start() nounwind ssp {
  volatile store i32 7, i32* @count
  ret void
}

define void @make(%pair* noalias sret %out, i32 %n) nounwind {
entry:
  %"alloca point" = bitcast i32 0 to i32
  %0 = getelementptr inbounds %pair* %out, i32 0, i32 0 ; <i32*> [#uses=1]
  store i32 %n, i32* %0, align 4
  %1 = getelementptr inbounds %pair* %out, i32 0, i32 1 ; <double*> [#uses=1]
  store double 2.500000e+00, double* %1, align 8
  ret void
}

define i32 @show(%pair* byval align 8 %p) {
  %1 = getelementptr %pair* %p, i32 0, i32 0
  %2 = load i32* %1
  %3 = getelementptr %pair* %p, i32 0, i32 1
  %4 = load double* %3, align 8
  %5 = load i8** getelementptr inbounds ([2 x i8*]* @names, i64 0, i64 1)
  %6 = call i32 (i8*, ...)* @printf(i8* getelementptr inbounds ([10 x i8]* @format, i32 0, i32 0), i32 %2, double %4, i8* %5)
  ret i32 %2
}

define i32 @main() {
  %text = getelementptr [6 x i8]* @hello, i64 0, i64 0
  call i32 @puts(i8* %text)
  %a = alloca %pair
  %b = alloca %pair
  call void @make(%pair* sret %a, i32 3)
  %from = bitcast %pair* %a to i8*
  %to = bitcast %pair* %b to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to, i8* %from, i64 16, i32 8, i1 false)
  %n = call i32 @show(%pair* byval align 8 %b)
  %c = volatile load i32* @tally
  %sum = add i32 %n, %c
  ret i32 %sum
}
