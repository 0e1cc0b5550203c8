; Lists of ranges, as in `!range`.

; === ranges that rise and keep apart
define void @f(ptr %p) {
  %r = load i8, ptr %p, !range !{i8 -4, i8 -2, i8 0, i8 2, i8 4, i8 6}
  ret void
}

; === half a pair
define void @f(ptr %p) {
  %r = load i8, ptr %p, !range !{i8 0}
;                       ^^^^^^^^^^^^^^ error[invalid-metadata]: a list of ranges holds one or more pairs of integers
  ret void
}

; === bounds of another type
define void @f(ptr %p) {
  %r = load i8, ptr %p, !range !{i32 0, i32 2}
;                       ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a range's bounds have the type of the value that it describes
  ret void
}

; === equal bounds
define void @f(ptr %p) {
  %r = load i8, ptr %p, !range !{i8 1, i8 1}
;                       ^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: a range's two bounds must differ
  ret void
}

; === ranges that touch
define void @f(ptr %p) {
  %r = load i8, ptr %p, !range !{i8 0, i8 2, i8 2, i8 4}
;                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: ranges must rise, and neither overlap nor touch
  ret void
}
