; The labels that `blockaddress` names.

; === a name from below, and a number from above
@above = global ptr blockaddress(@f, %1)
define void @f() {
  br label %1
1:
  br label %next
next:
  ret void
}
@below = global ptr blockaddress(@f, %next)

; === a label of a declaration
declare void @f()
@g = global ptr blockaddress(@f, %next)
;                                ^^^^^ error[undefined-label]: `@f` has no body, so it has no labels

; === a misspelt label
@g = global ptr blockaddress(@f, %finnish)
;                                ^^^^^^^^ error[undefined-label]: `@f` has no block `%finnish`
; | line 2, `@f`: defined here
; | fix: Replace with `%finish`
; |   - @g = global ptr blockaddress(@f, %finnish)
; |   + @g = global ptr blockaddress(@f, %finish)
define void @f() {
  br label %finish
finish:
  ret void
}

; === a number from below
define void @f() {
  br label %1
1:
  ret void
}
@g = global ptr blockaddress(@f, %1)
;                                ^^ error[undefined-label]: below `@f`, only a block with a name can be referred to

; === the entry block
@g = global ptr blockaddress(@f, %entry)
;                                ^^^^^^ error[invalid-operand]: nothing may jump to the entry block of `@f`, so it has no address
define void @f() {
entry:
  ret void
}

; === a label of the same function
define void @f() {
  indirectbr ptr blockaddress(@f, %next), [label %next]
next:
  ret void
}
