; Lines from templates are mixed with those that llvmlite printed.
; prints: 3
; ModuleID = "counter"
target datalayout = ""

@"count" = global i32 None
declare i32 @"printf"(i8* %".1", ...)

define void @"bump"()
{
entry:
  %".2" = add i32 @"count", 1
  store i32 %".2", @"count"
  ret
}

define i32 @"main"()
{
entry:
  call void @"bump"()
  call void bump()
  call @"bump"()
  br label "show"
%"show":
  %".6" = call i32 (i8*, ...) @"printf"(i8* "%d\n", i32 @"count")
  ret i32 0
}
