; === integers in a global
@a = global i8 lshr (i8 -1, i8 4)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `lshr` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   - @a = global i8 lshr (i8 -1, i8 4)
; |   + @a = global i8 15
@b = global i8 ashr (i8 -128, i8 4)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `ashr` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   - @b = global i8 ashr (i8 -128, i8 4)
; |   + @b = global i8 -8
@c = global i16 sext (i8 add (i8 127, i8 1) to i16)
;               ^^^^ error[wrong-release]: LLVM 22 cannot read `sext` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   - @c = global i16 sext (i8 add (i8 127, i8 1) to i16)
; |   + @c = global i16 -128
@d = global i1 icmp ult (i8 -1, i8 0)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `icmp` as a constant expression: it was removed in LLVM 19
; | fix: Replace the expression with its value
; |   - @d = global i1 icmp ult (i8 -1, i8 0)
; |   + @d = global i1 false
@e = global i8 srem (i8 -7, i8 2)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `srem` as a constant expression: it was removed in LLVM 15
; | fix: Replace the expression with its value
; |   - @e = global i8 srem (i8 -7, i8 2)
; |   + @e = global i8 -1

; === floats in a global
@a = global float fdiv (float 1.0, float 3.0)
;                 ^^^^ error[wrong-release]: LLVM 22 cannot read `fdiv` as a constant expression: it was removed in LLVM 15
; | fix: Replace the expression with its value
; |   - @a = global float fdiv (float 1.0, float 3.0)
; |   + @a = global float 0.3333333432674408
@b = global double uitofp (i8 -1 to double)
;                  ^^^^^^ error[wrong-release]: LLVM 22 cannot read `uitofp` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   - @b = global double uitofp (i8 -1 to double)
; |   + @b = global double 255.0
@c = global i32 fptosi (double -2.5 to i32)
;               ^^^^^^ error[wrong-release]: LLVM 22 cannot read `fptosi` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   - @c = global i32 fptosi (double -2.5 to i32)
; |   + @c = global i32 -2
@d = global i1 fcmp olt (double 1.0, double 2.0)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `fcmp` as a constant expression: it was removed in LLVM 19
; | fix: Replace the expression with its value
; |   - @d = global i1 fcmp olt (double 1.0, double 2.0)
; |   + @d = global i1 true

; === a global has no value to take
@g = global i8 0
@a = global i64 and (i64 ptrtoint (ptr @g to i64), i64 7)
;               ^^^ error[wrong-release]: LLVM 22 cannot read `and` as a constant expression: it was removed in LLVM 18
@b = global i8 udiv (i8 1, i8 0)
;              ^^^^ error[wrong-release]: LLVM 22 cannot read `udiv` as a constant expression: it was removed in LLVM 15

; === an address within an expression that stays
@g = global [4 x i8] zeroinitializer
define i8 @f() {
  %1 = load i8, ptr getelementptr inbounds (i8, ptr @g, i64 and (i64 ptrtoint (ptr @g to i64), i64 3))
;                                                           ^^^ error[wrong-release]: LLVM 22 cannot read `and` as a constant expression: it was removed in LLVM 18
; | fix: Compute it with instructions
; |   -   %1 = load i8, ptr getelementptr inbounds (i8, ptr @g, i64 and (i64 ptrtoint (ptr @g to i64), i64 3))
; |   +   %and = and i64 ptrtoint (ptr @g to i64), 3
; |   +   %getelementptr = getelementptr inbounds i8, ptr @g, i64 %and
; |   +   %1 = load i8, ptr %getelementptr
  ret i8 %1
}

; === on an edge
@g = global i8 0
define i1 @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %r = phi i1 [ icmp eq (ptr @g, ptr @f), %entry ], [ icmp eq (ptr @g, ptr @f), %entry ]
;               ^^^^ error[wrong-release]: LLVM 22 cannot read `icmp` as a constant expression: it was removed in LLVM 19
; | fix: Compute it with instructions
; |     entry:
; |   +   %icmp = icmp eq ptr @g, @f
; |       br i1 %c, label %join, label %join
; |     join:
; |   -   %r = phi i1 [ icmp eq (ptr @g, ptr @f), %entry ], [ icmp eq (ptr @g, ptr @f), %entry ]
; |   +   %r = phi i1 [ %icmp, %entry ], [ %icmp, %entry ]
;                                                     ^^^^ error[wrong-release]: LLVM 22 cannot read `icmp` as a constant expression: it was removed in LLVM 19
; | fix: Compute it with instructions
; |     entry:
; |   +   %icmp = icmp eq ptr @g, @f
; |       br i1 %c, label %join, label %join
; |     join:
; |   -   %r = phi i1 [ icmp eq (ptr @g, ptr @f), %entry ], [ icmp eq (ptr @g, ptr @f), %entry ]
; |   +   %r = phi i1 [ %icmp, %entry ], [ %icmp, %entry ]
  ret i1 %r
}

; === in a vector
@g = global i8 0
define <2 x i64> @f() {
  ret <2 x i64> <i64 1, i64 shl (i64 ptrtoint (ptr @g to i64), i64 1)>
;                           ^^^ error[wrong-release]: LLVM 22 cannot read `shl` as a constant expression: it was removed in LLVM 19
; | fix: Compute it with instructions
; |   -   ret <2 x i64> <i64 1, i64 shl (i64 ptrtoint (ptr @g to i64), i64 1)>
; |   +   %shl = shl i64 ptrtoint (ptr @g to i64), 1
; |   +   %insertelement = insertelement <2 x i64> <i64 1, i64 0>, i64 %shl, i32 1
; |   +   ret <2 x i64> %insertelement
}

; === a case must stay a constant
define void @f(i8 %n) {
  switch i8 %n, label %done [ i8 or (i8 1, i8 2), label %done ]
;                                ^^ error[wrong-release]: LLVM 22 cannot read `or` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   -   switch i8 %n, label %done [ i8 or (i8 1, i8 2), label %done ]
; |   +   switch i8 %n, label %done [ i8 3, label %done ]
done:
  ret void
}

; === inrange on an index
@v = global { [2 x ptr] } zeroinitializer
@p = global ptr getelementptr ({ [2 x ptr] }, ptr @v, i32 0, inrange i32 0, i32 1)
;                                                            ^^^^^^^ error[wrong-release]: LLVM 22 cannot read `inrange` on an index: it was removed in LLVM 19
; | fix: Remove `inrange`
; |   - @p = global ptr getelementptr ({ [2 x ptr] }, ptr @v, i32 0, inrange i32 0, i32 1)
; |   + @p = global ptr getelementptr ({ [2 x ptr] }, ptr @v, i32 0, i32 0, i32 1)

; === a release that has them
; release: 16
@a = global i16 zext (i8 and (i8 1, i8 3) to i16)

; === an address that does not matter
@g = global i8 0
@a = global i64 and (i64 ptrtoint (ptr @g to i64), i64 0)
;               ^^^ error[wrong-release]: LLVM 22 cannot read `and` as a constant expression: it was removed in LLVM 18
; | fix: Replace the expression with its value
; |   - @a = global i64 and (i64 ptrtoint (ptr @g to i64), i64 0)
; |   + @a = global i64 0
@b = global i64 mul (i64 ptrtoint (ptr @g to i64), i64 1)
;               ^^^ error[wrong-release]: LLVM 22 cannot read `mul` as a constant expression: it was removed in LLVM 21
; | fix: Replace the expression with its value
; |   - @b = global i64 mul (i64 ptrtoint (ptr @g to i64), i64 1)
; |   + @b = global i64 ptrtoint (ptr @g to i64)
