; Indexing into structs, arrays and vectors.

; === indices that stay within their types
define void @f(ptr %p, i32 %n, <4 x i32> %v, i64 %w, <2 x ptr> %ps, { i32, i8 } %s, [2 x i32] %a) {
  %field = getelementptr inbounds { i32, [2 x i8] }, ptr %p, i64 0, i32 1, i64 %w
  %fields = getelementptr { i32, i8 }, <2 x ptr> %ps, i64 0, <2 x i32> splat (i32 1)
  %second = extractvalue { i32, i8 } %s, 1
  %pair = insertvalue [2 x i32] %a, i32 %n, 1
  %lane = extractelement <4 x i32> %v, i64 %w
  %lanes = insertelement <4 x i32> %v, i32 %lane, i8 0
  %mixed = shufflevector <4 x i32> %v, <4 x i32> %lanes, <2 x i32> <i32 7, i32 poison>
  ret void
}

; === an address computed from an integer
define void @f(i64 %w) {
  %r = getelementptr i8, i64 %w, i64 1
;                        ^^^^^^ error[type-mismatch]: `getelementptr` starts from a pointer, but this is `i64`
  ret void
}

; === a float as an offset
define void @f(ptr %p, float %x) {
  %r = getelementptr i8, ptr %p, float %x
;                                ^^^^^^^^ error[type-mismatch]: an index is an integer, but this is `float`
  ret void
}

; === vectors of two lengths in one address
define void @f(<4 x i32> %v, <2 x ptr> %ps) {
  %r = getelementptr i8, <2 x ptr> %ps, <4 x i32> %v
;                                       ^^^^^^^^^^^^ error[type-mismatch]: all vectors here have one length, but this is `<4 x i32>`
  ret void
}

; === an address within an opaque type
%T = type opaque
define void @f(ptr %p) {
  %r = getelementptr %T, ptr %p, i64 1
;                    ^^ error[invalid-type]: `%T` has no size, so it cannot be indexed
  ret void
}

; === an address within a struct of scalable vectors
define void @f(ptr %p) {
  %r = getelementptr { <vscale x 4 x i32>, <vscale x 4 x i32> }, ptr %p, i64 1
;                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: a struct of scalable vectors cannot be indexed
  ret void
}

; === an index into an integer
define void @f(ptr %p) {
  %r = getelementptr i32, ptr %p, i64 0, i64 1
;                                        ^^^^^ error[invalid-operand]: one index too many: `i32` has no parts
  ret void
}

; === a field chosen by an i64
define void @f(ptr %p) {
  %r = getelementptr { i32, i8 }, ptr %p, i64 0, i64 1
;                                                ^^^^^ error[type-mismatch]: the index of a struct's field must be `i32`, but this is `i64`
; | fix: Change type to `i32`
; |   -   %r = getelementptr { i32, i8 }, ptr %p, i64 0, i64 1
; |   +   %r = getelementptr { i32, i8 }, ptr %p, i64 0, i32 1
  ret void
}

; === the address of a field past the last
define void @f(ptr %p) {
  %r = getelementptr { i32, i8 }, ptr %p, i64 0, i32 2
;                                                    ^ error[invalid-operand]: `{ i32, i8 }` has 2 fields, counted from 0, so there is no field 2
  ret void
}

; === a field chosen at run time
define void @f(ptr %p, i32 %n) {
  %r = getelementptr { i32, i8 }, ptr %p, i64 0, i32 %n
;                                                    ^^ error[invalid-operand]: a struct's field is chosen by a constant, since each has its own type
  ret void
}

; === extractvalue past the end
define void @f([2 x i32] %a) {
  %r = extractvalue [2 x i32] %a, 2
;                                 ^ error[invalid-operand]: `[2 x i32]` has no part 2
  ret void
}

; === extractvalue from a vector
define void @f(<4 x i32> %v) {
  %r = extractvalue <4 x i32> %v, 0
;                                 ^ error[invalid-operand]: `<4 x i32>` is no struct or array
  ret void
}

; === insertvalue of another type
define void @f(i32 %n, { i32, i8 } %s) {
  %r = insertvalue { i32, i8 } %s, i32 %n, 1
;                                  ^^^^^^ error[type-mismatch]: the new value must be `i8`, but this is `i32`
; | line 2, `{ i32, i8 }`: `i8` comes from here
; | fix: Insert conversion `trunc` from `i32` to `i8`
; |   -   %r = insertvalue { i32, i8 } %s, i32 %n, 1
; |   +   %n.conv = trunc i32 %n to i8
; |   +   %r = insertvalue { i32, i8 } %s, i8 %n.conv, 1
  ret void
}

; === extractelement from an array
define void @f([2 x i32] %a) {
  %r = extractelement [2 x i32] %a, i32 0
;                     ^^^^^^^^^^^^ error[type-mismatch]: a vector is needed, but this is `[2 x i32]`
  ret void
}

; === a lane chosen by a float
define void @f(float %x, <4 x i32> %v) {
  %r = extractelement <4 x i32> %v, float %x
;                                   ^^^^^^^^ error[type-mismatch]: an index is an integer, but this is `float`
  ret void
}

; === insertelement of another type
define void @f(<4 x i32> %v) {
  %r = insertelement <4 x i32> %v, i8 1, i32 0
;                                  ^^^^ error[type-mismatch]: the new element must be `i32`, but this is `i8`
; | line 2, `<4 x i32>`: `i32` comes from here
; | fix: Change type to `i32`
; |   -   %r = insertelement <4 x i32> %v, i8 1, i32 0
; |   +   %r = insertelement <4 x i32> %v, i32 1, i32 0
  ret void
}

; === a shuffle of two types
define void @f(<4 x i32> %v) {
  %r = shufflevector <4 x i32> %v, <2 x i32> poison, <2 x i32> zeroinitializer
;                                  ^^^^^^^^^^^^^^^^ error[type-mismatch]: the second vector must be `<4 x i32>`, but this is `<2 x i32>`
; | line 2, `<4 x i32>`: `<4 x i32>` comes from here
; | fix: Change type to `<4 x i32>`
; |   -   %r = shufflevector <4 x i32> %v, <2 x i32> poison, <2 x i32> zeroinitializer
; |   +   %r = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> zeroinitializer
  ret void
}

; === a mask of i64
define void @f(<4 x i32> %v) {
  %r = shufflevector <4 x i32> %v, <4 x i32> %v, <2 x i64> zeroinitializer
;                                                ^^^^^^^^^^^^^^^^^^^^^^^^^ error[type-mismatch]: the mask must be `<2 x i32>`, but this is `<2 x i64>`
; | fix: Change type to `<2 x i32>`
; |   -   %r = shufflevector <4 x i32> %v, <4 x i32> %v, <2 x i64> zeroinitializer
; |   +   %r = shufflevector <4 x i32> %v, <4 x i32> %v, <2 x i32> zeroinitializer
  ret void
}

; === a mask that is computed
define void @f(<4 x i32> %v) {
  %r = shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> %v
;                                                          ^^ error[invalid-operand]: the mask must be a constant
  ret void
}

; === a mask past both vectors
define void @f(<4 x i32> %v) {
  %r = shufflevector <4 x i32> %v, <4 x i32> %v, <2 x i32> <i32 0, i32 8>
;                                                                      ^ error[invalid-operand]: this mask can choose only among the elements 0 to 7, or be `poison`
  ret void
}

; === indices into vectors and nested aggregates, and masks that are no lists
define void @f(ptr %p, i64 %w, <2 x ptr> %ps, <vscale x 4 x i32> %sv) {
  %lane = getelementptr <4 x i32>, ptr %p, i64 0, i64 %w
  %fields = getelementptr { i32, i8 }, <2 x ptr> %ps, i64 0, <2 x i32> <i32 1, i32 1>
  %first = getelementptr { i32 }, ptr %p, i64 0, i32 zeroinitializer
  %inner = extractvalue { [2 x i8] } zeroinitializer, 0, 1
  %all = shufflevector <vscale x 4 x i32> %sv, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  ret void
}

; === a scalable mask that chooses another lane than the first
define void @f(<vscale x 4 x i32> %sv) {
  %r = shufflevector <vscale x 4 x i32> %sv, <vscale x 4 x i32> poison, <vscale x 4 x i32> splat (i32 1)
;                                                                                                     ^ error[invalid-operand]: this mask can choose only among the elements 0 to 0, or be `poison`
  ret void
}
