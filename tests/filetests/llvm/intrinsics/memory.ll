; Pointers, alignments and the data layout.

; === atomic copies that are aligned
define void @f(ptr %p) {
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %p, ptr align 8 %p, i32 16, i32 4)
  ret void
}

; === an atomic copy from too little alignment
define void @f(ptr %p) {
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %p, ptr align 2 %p, i32 16, i32 4)
;                                                                               ^^^^^^^ error[invalid-intrinsic]: this needs at least `align 4`, the size of an element
; | fix: Replace with `align 4`
; |   -   call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %p, ptr align 2 %p, i32 16, i32 4)
; |   +   call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %p, ptr align 4 %p, i32 16, i32 4)
  ret void
}

; === an invariant of varying size
define void @f(ptr %p) {
  %r = call ptr @llvm.invariant.start.p0(i64 -1, ptr %p)
  ret void
}

; === an invariant of negative size
define void @f(ptr %p) {
  %r = call ptr @llvm.invariant.start.p0(i64 -2, ptr %p)
;                                            ^^ error[invalid-intrinsic]: a size is not negative, except for -1 where it varies
  ret void
}

; === a mask as wide as an index
target datalayout = "p:64:64:64:32"
define void @f(ptr %p) {
  %r = call ptr @llvm.ptrmask.p0.i32(ptr %p, i32 -8)
  ret void
}

; === a mask that is narrower
define void @f(ptr %p) {
  %r = call ptr @llvm.ptrmask.p0.i32(ptr %p, i32 -8)
;                                            ^^^ error[invalid-intrinsic]: by the data layout, the mask of `ptr` is `i64`
  ret void
}

; === a mask of an integer
define void @f(i64 %n) {
  %r = call i64 @llvm.ptrmask.i64.i64(i64 %n, i64 -8)
;                                     ^^^ error[invalid-intrinsic]: `@llvm.ptrmask` takes a pointer, or a vector of pointers
  ret void
}

; === results that follow the layout
target datalayout = "p5:32:32-A5-G1"
define void @f() {
  %a = call ptr addrspace(1) @llvm.thread.pointer.p1()
  %b = call i32 @llvm.get.dynamic.area.offset.i32()
  ret void
}

; === a thread's pointer in another address space
define void @f() {
  %r = call ptr addrspace(1) @llvm.thread.pointer.p1()
;                            ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the result must be in the address space of globals, 0
  ret void
}

; === an offset that is narrower than an address
define void @f() {
  %r = call i32 @llvm.get.dynamic.area.offset.i32()
;               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the result must be an integer as wide as the address of an `alloca`
  ret void
}

; === a relocation by name
define void @f() {
  call void @llvm.reloc.none(metadata !"symbol")
  ret void
}

; === a relocation by a node
define void @f() {
  call void @llvm.reloc.none(metadata !{})
;                                     ^^^ error[invalid-intrinsic]: this must be the symbol's name, as in `!"name"`
  ret void
}

; === an atomic fill with no alignment
define void @f(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr %p, i8 0, i32 16, i32 4)
;                                                        ^^^^^^ error[invalid-intrinsic]: this needs at least `align 4`, the size of an element
; | fix: Add `align 4`
; |   -   call void @llvm.memset.element.unordered.atomic.p0.i32(ptr %p, i8 0, i32 16, i32 4)
; |   +   call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 %p, i8 0, i32 16, i32 4)
  ret void
}
