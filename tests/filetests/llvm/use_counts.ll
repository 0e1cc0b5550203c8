; === a global with two uses
@g = global i8 0
@a = global ptr @g
define void @f(ptr %p) {
  store i8 0, ptr @g
  ret void
}
uselistorder ptr @g, { 1, 0 }

; === a use below the directive
@g = global i8 0
@a = global ptr @g
uselistorder ptr @g, { 1, 0 }
;^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this value has 1 use, not 2
@b = global ptr @g

; === a use within a constant
@g = global i8 0
@a = global ptr @g
@b = global [1 x ptr] [ptr @g]
uselistorder ptr @g, { 2, 0, 1 }
;^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this value has at most 2 uses, not 3

; === a label with two uses
define void @f(i1 %c) {
  br i1 %c, label %next, label %next
next:
  ret void
  uselistorder label %next, { 1, 0 }
}

; === a label with an address too
define void @f(i1 %c) {
  br i1 %c, label %next, label %next
next:
  ret void
}
@a = global ptr blockaddress(@f, %next)
uselistorder_bb @f, %next, { 1, 0 }
;^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this value has 3 uses, not 2

; === a label above its function
uselistorder_bb @f, %next, { 1, 0 }
;^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: `uselistorder_bb` must stand below `@f`
define void @f(i1 %c) {
  br i1 %c, label %next, label %next
next:
  ret void
}

; === a label as an integer
define void @f(i1 %c) {
  br i1 %c, label %next, label %next
next:
  ret void
  uselistorder i8 %next, { 1, 0 }
;              ^^ error[type-mismatch]: `%next` has type `label`, not `i8`
}

; === an offset with two uses
@g = global i16 0
@a = global ptr getelementptr (i8, ptr @g, i32 1)
@b = global ptr getelementptr (i8, ptr @g, i32 1)
uselistorder ptr getelementptr (i8, ptr @g, i32 1), { 1, 0 }

; === an offset with one use
@g = global i16 0
@a = global ptr getelementptr (i8, ptr @g, i32 1)
uselistorder ptr getelementptr (i8, ptr @g, i32 1), { 1, 0 }
;^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-use-list-order]: this value has at most 1 use, not 2
