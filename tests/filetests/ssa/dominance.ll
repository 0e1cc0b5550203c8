; A definition dominates its uses.

; === a value from one arm is used after the join
define i32 @f(i1 %c, i32 %n) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %x = add i32 %n, 1
  br label %join
join:
  ret i32 %x
;         ^^ error[use-not-dominated]: `%x` is not defined on every path to this use
; | line 5, `%x`: defined here, in `%arm`
; | line 3, `%join`: `%entry` can go on to `%join`
; | fix: Hoist definition into `%entry`
; |     entry:
; |   +   %x = add i32 %n, 1
; |   -   %x = add i32 %n, 1
; | fix: Insert phi in `%join`, with `0` where `%x` is not defined
; |   -   ret i32 %x
; |   +   %x.phi = phi i32 [ 0, %entry ], [ %x, %arm ]
; |   +   ret i32 %x.phi
}
