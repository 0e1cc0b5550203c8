; The fixes that declare a missing name from the way in which it is used.

; === a function that is called with different arguments
define void @f(ptr %p, i32 %n) {
  %one = call i32 @print(ptr %p)
;                 ^^^^^^ error[undefined-global]: `@print` is neither defined nor declared
; | line 3, `@print`: also used here
; | fix: Declare `@print`
; |     }
; |   +
; |   + declare i32 @print(ptr, ...)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  %two = call i32 @print(ptr %p, i32 %n)
  ret void
}

; === a function whose type is written
define void @f(i32 %n) {
  call fastcc void (i32) @g(i32 signext %n)
;                        ^^ error[undefined-global]: `@g` is neither defined nor declared
; | fix: Replace with `@f`
; |   -   call fastcc void (i32) @g(i32 signext %n)
; |   +   call fastcc void (i32) @f(i32 signext %n)
; | fix: Declare `@g`
; |     }
; |   +
; |   + declare fastcc void @g(i32 signext)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a personality routine
define void @f() personality ptr @routine {
;                                ^^^^^^^^ error[undefined-global]: `@routine` is neither defined nor declared
; | fix: Declare `@routine`
; |     }
; |   +
; |   + declare i32 @routine(...)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a function named within a constant
@g = global [1 x ptr] [ptr dso_local_equivalent @h]
;                                               ^^ error[undefined-global]: `@h` is neither defined nor declared
; | fix: Replace with `@g`
; |   - @g = global [1 x ptr] [ptr dso_local_equivalent @h]
; |   + @g = global [1 x ptr] [ptr dso_local_equivalent @g]
; | fix: Declare `@h`
; |     @g = global [1 x ptr] [ptr dso_local_equivalent @h]
; |   +
; |   + declare i32 @h(...)

; === a variable that is stored to, and one that is updated
define void @f() {
  store i8 0, ptr @flag
;                 ^^^^^ error[undefined-global]: `@flag` is neither defined nor declared
; | fix: Declare `@flag`
; |     }
; |   +
; |   + @flag = external global i8
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  %r = atomicrmw add ptr @count, i64 1 monotonic
;                        ^^^^^^ error[undefined-global]: `@count` is neither defined nor declared
; | fix: Declare `@count`
; |     }
; |   +
; |   + @count = external global i64
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a variable that is indexed in a constant
@g = global ptr getelementptr ([4 x i32], ptr @table, i64 0, i64 1)
;                                             ^^^^^^ error[undefined-global]: `@table` is neither defined nor declared
; | fix: Declare `@table`
; |     @g = global ptr getelementptr ([4 x i32], ptr @table, i64 0, i64 1)
; |   +
; |   + @table = external global [4 x i32]

; === a thread-local variable
define void @f() {
  %r = call ptr @llvm.threadlocal.address.p0(ptr @mine)
;                                                ^^^^^ error[undefined-global]: `@mine` is neither defined nor declared
; | fix: Declare `@mine`
; |     }
; |   +
; |   + @mine = external thread_local global i8
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a function with typed pointers
; release: 14
@g = global void (i8*)* @handler
;                       ^^^^^^^^ error[undefined-global]: `@handler` is neither defined nor declared
; | fix: Declare `@handler`
; |     @g = global void (i8*)* @handler
; |   +
; |   + declare void @handler(i8*)

; === a struct whose field is loaded
define void @f(ptr %p) {
  %field = getelementptr [2 x %Pair], ptr %p, i64 0, i64 1, i32 1
;                             ^^^^^ error[undefined-type]: the type `%Pair` is not defined
; | fix: Declare `%Pair`
; |   + %Pair = type { i8, double } ; stand-in
; |   +
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  %r = load double, ptr %field
  ret void
}

; === a struct whose field is inserted
define void @f(float %x) {
  %r = insertvalue %Pair poison, float %x, 1
;                  ^^^^^ error[undefined-type]: the type `%Pair` is not defined
; | fix: Declare `%Pair`
; |   + %Pair = type { i8, float } ; stand-in
; |   +
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a name in quotes stays in quotes
@count = global i32 0
@g = global ptr @"cuont"
;               ^^^^^^^^ error[undefined-global]: `@cuont` is neither defined nor declared
; | fix: Replace with `@count`
; |   - @g = global ptr @"cuont"
; |   + @g = global ptr @"count"
; | fix: Declare `@cuont`
; |     @g = global ptr @"cuont"
; |   +
; |   + @"cuont" = external global i8

; === a debug record without its variable
define void @f(i32 %n) {
  #dbg_value(i32 %n, !0, !DIExpression(), !0)
;                    ^^ error[undefined-metadata]: the metadata node `!0` is not defined
; | line 2, `!0`: also used here
; | fix: Remove the uses of `!0`
; |   -   #dbg_value(i32 %n, !0, !DIExpression(), !0)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a debug intrinsic without its variable
define void @f(i32 %n) {
  call void @llvm.dbg.value(metadata i32 %n, metadata !0, metadata !DIExpression())
;                                                     ^^ error[undefined-metadata]: the metadata node `!0` is not defined
; | fix: Remove the uses of `!0`
; |   -   call void @llvm.dbg.value(metadata i32 %n, metadata !0, metadata !DIExpression())
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}
