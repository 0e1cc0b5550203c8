; The `uselistorder` directives.

; === an order for two uses
define void @f(i32 %n) {
  %sum = add i32 %n, %n
  ret void
  uselistorder i32 %n, { 1, 0 }
}

; === orders for a global and a block
@g = global i32 0
@a = global ptr @g
@b = global ptr @g
define void @f(i1 %c) {
  br i1 %c, label %next, label %next
next:
  ret void
}
uselistorder ptr @g, { 1, 0 }
uselistorder_bb @f, %next, { 1, 0 }

; === one index
define void @f(i32 %n) {
  %sum = add i32 %n, 1
  ret void
  uselistorder i32 %n, { 0 }
; ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: an order needs at least two indexes
}

; === an index out of range
define void @f(i32 %n) {
  %sum = add i32 %n, %n
  ret void
  uselistorder i32 %n, { 2, 0 }
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: the indexes must be 0 to 1, each once
}

; === the order that there is
define void @f(i32 %n) {
  %sum = add i32 %n, %n
  ret void
  uselistorder i32 %n, { 0, 1 }
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this is the order that the uses already have
}

; === an order above a block
define void @f(i32 %n) {
  %sum = add i32 %n, %n
  br label %next
  uselistorder i32 %n, { 1, 0 }
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: `uselistorder` must follow the function's last block
next:
  ret void
}

; === more indexes than uses
define void @f(i32 %n) {
  %sum = add i32 %n, %n
  ret void
  uselistorder i32 %n, { 2, 1, 0 }
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this value has 2 uses, not 3
}

; === an order for a value that is not there
define void @f() {
  ret void
  uselistorder i32 %lost, { 1, 0 }
; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this value has 0 uses, not 2
}
