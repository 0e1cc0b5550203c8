; The bundles of `@llvm.assume`.

; === assumptions of every shape
define void @f(ptr %p, i64 %n) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p), "cold"(), "dereferenceable"(ptr %p, i64 8), "align"(ptr %p, i64 %n, i64 4) ]
  ret void
}

; === separate storage
define void @f(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, ptr %q) ]
  ret void
}

; === a size that is computed
define void @f(ptr %p, i64 %n) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p, i64 %n) ]
  ret void
}

; === a condition beside a bundle
define void @f(ptr %p, i1 %c) {
  call void @llvm.assume(i1 %c) [ "nonnull"(ptr %p) ]
;                           ^^ error[invalid-intrinsic]: beside bundles, the condition must be `true`
  ret void
}

; === an alignment without its number
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p) ]
;                                   ^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"align"` takes a pointer, an integer, and perhaps an integer offset
  ret void
}

; === separate storage of one pointer
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p) ]
;                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"separate_storage"` takes two pointers
  ret void
}

; === the extent of an integer
define void @f(i64 %n) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(i64 %n, i64 8) ]
;                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"dereferenceable"` takes a pointer and an integer
  ret void
}

; === a number that must be a literal
define void @f(ptr %p, i64 %n) {
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p, i64 %n) ]
;                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"dereferenceable_or_null"` takes a value and an integer literal
  ret void
}

; === a value's attribute without the value
define void @f() {
  call void @llvm.assume(i1 true) [ "nonnull"() ]
;                                   ^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"nonnull"` takes one value
  ret void
}

; === a function's attribute with a value
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "cold"(ptr %p) ]
;                                   ^^^^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"cold"` takes no value
  ret void
}

; === too much to ignore
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "ignore"(ptr %p, ptr %p, ptr %p) ]
;                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"ignore"` takes at most two values
  ret void
}

; === nothing is checked after an ignored bundle
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "ignore"(), "nonnull"() ]
  ret void
}

; === a mistake after an alignment
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i32 4), "nonnull"() ]
;                                                           ^^^^^^^^^^^ error[invalid-intrinsic]: the assumption `"nonnull"` takes one value
  ret void
}
