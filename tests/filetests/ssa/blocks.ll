; Each block ends in one terminator, and nothing branches to the first.

; === a loop below the entry, with true comments
define void @f(i1 %c) {
entry:
  br label %loop
loop: ; preds = %loop, %entry
  br i1 %c, label %loop, label %exit
exit: ; preds = %loop
  ret void
dead: ; No predecessors!
  ret void
}

; === control does not fall through
define void @f(ptr %p) {
entry:
  store i32 0, ptr %p
; ^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%entry` ends without a terminator
; | line 4, `next:`: control does not fall through to the next block
; | fix: Add branch to `%next`
; |       store i32 0, ptr %p
; |   +   br label %next
; | fix: Add return
; |       store i32 0, ptr %p
; |   +   ret void
; | fix: Add unreachable
; |       store i32 0, ptr %p
; |   +   unreachable
next:
  ret void
}

; === an empty block
define i32 @f() {
  br label %exit
exit:
;^^^^ error[missing-terminator]: `%exit` is empty, but needs a terminator
; | fix: Add unreachable
; |     exit:
; |   +   unreachable
; | fix: Add return of zero
; |     exit:
; |   +   ret i32 0
}

; === a last result that is not returned
define i32 @f(i32 %n) {
  %sum = add i32 %n, 1
; ^^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%0` ends without a terminator
; | fix: Add return of `%sum`
; |       %sum = add i32 %n, 1
; |   +   ret i32 %sum
; | fix: Add unreachable
; |       %sum = add i32 %n, 1
; |   +   unreachable
}

; === a comparison that nothing branches on
define void @f(i32 %n) {
entry:
  %zero = icmp eq i32 %n, 0
; ^^^^^^^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%entry` ends without a terminator
; | line 4, `then:`: control does not fall through to the next block
; | fix: Add branch on `%zero` to `%then` or `%else`
; |       %zero = icmp eq i32 %n, 0
; |   +   br i1 %zero, label %then, label %else
; | fix: Add branch to `%then`
; |       %zero = icmp eq i32 %n, 0
; |   +   br label %then
; | fix: Add return
; |       %zero = icmp eq i32 %n, 0
; |   +   ret void
; | fix: Add unreachable
; |       %zero = icmp eq i32 %n, 0
; |   +   unreachable
then:
  ret void
else:
  ret void
}

; === a phi waits for the missing branch
define void @f(ptr %p, i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  store i32 0, ptr %p
; ^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%arm` ends without a terminator
; | line 6, `join:`: control does not fall through to the next block
; | fix: Add branch to `%join`
; |       store i32 0, ptr %p
; |   +   br label %join
; | fix: Add return
; |       store i32 0, ptr %p
; |   +   ret void
; | fix: Add unreachable
; |       store i32 0, ptr %p
; |   +   unreachable
join:
  %r = phi i32 [ 1, %entry ], [ 2, %arm ]
  ret void
}

; === code after a terminator
define void @f(ptr %p) {
  ret void
  store i32 0, ptr %p
; ^^^^^^^^^^^^^^^^^^^ warning[code-after-terminator]: this code never runs: it follows the terminator of `%0`
; | line 2, `ret void`: the block ends here
; | fix: Remove dead code
; |   -   store i32 0, ptr %p
; |   -   ret void
  ret void
}

; === code after the last terminator
define void @f(ptr %p) {
  ret void
  store i32 0, ptr %p
; ^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%1` ends without a terminator
; | line 2, `ret void`: what follows this terminator is a new block
; | fix: Remove dead code
; |   -   store i32 0, ptr %p
; | fix: Add unreachable
; |       store i32 0, ptr %p
; |   +   unreachable
; | fix: Add return
; |       store i32 0, ptr %p
; |   +   ret void
; ^^^^^^^^^^^^^^^^^^^ warning[code-after-terminator]: this code never runs: it follows the terminator of `%0`
; | line 2, `ret void`: the block ends here
; | fix: Remove dead code
; |   -   store i32 0, ptr %p
}

; === a branch to the entry block
define void @f(i1 %c) {
top:
  br i1 %c, label %top, label %exit
;                 ^^^^ error[entry-has-predecessor]: `%top` is the entry block, so nothing may branch to it
; | line 2, `top:`: the function starts here
; | safe fix: Insert new entry block
; |     define void @f(i1 %c) {
; |   + entry:
; |   +   br label %top
exit:
  ret void
}

; === a branch to an entry block that allocates
define void @f() {
entry:
  %slot = alloca i32
  br label %entry
;          ^^^^^^ error[entry-has-predecessor]: `%entry` is the entry block, so nothing may branch to it
; | line 2, `entry:`: the function starts here
; | fix: Insert new entry block, with the allocations
; |     define void @f() {
; |   + start:
; |   +   %slot = alloca i32
; |   +   br label %entry
; |     entry:
; |   -   %slot = alloca i32
}

; === a branch to an entry block that must run once
define void @f() {
top:
  call void (...) @llvm.localescape()
  br label %top
;          ^^^^ error[entry-has-predecessor]: `%top` is the entry block, so nothing may branch to it
; | line 2, `top:`: the function starts here
; | fix: Insert new entry block, with what must run first
; |     define void @f() {
; |   + entry:
; |   +   call void (...) @llvm.localescape()
; |   +   br label %top
; |     top:
; |   -   call void (...) @llvm.localescape()
}

; === a comment that lacks a predecessor
define void @f() {
entry:
  br label %loop
loop: ; preds = %entry
;     ^^^^^^^^^^^^^^^^ warning[stale-preds-comment]: this comment is out of date: `%loop` is reached from `%entry` and `%loop`
; | fix: Refresh the comment
; |   - loop: ; preds = %entry
; |   + loop: ; preds = %entry, %loop
  br label %loop
}

; === a comment on a block that nothing reaches
define void @f() {
entry:
  ret void
dead: ; preds = %entry
;     ^^^^^^^^^^^^^^^^ warning[stale-preds-comment]: this comment is out of date: nothing branches to `%dead`
; | fix: Refresh the comment
; |   - dead: ; preds = %entry
; |   + dead: ; No predecessors!
  ret void
}

; === the first arm of two lacks its branch
define void @f(ptr %p, i1 %c) {
  br i1 %c, label %then, label %else
then:
  store i32 1, ptr %p
; ^^^^^^^^^^^^^^^^^^^ error[missing-terminator]: `%then` ends without a terminator
; | line 5, `else:`: control does not fall through to the next block
; | fix: Add branch to `%end`
; |       store i32 1, ptr %p
; |   +   br label %end
; | fix: Add branch to `%else`
; |       store i32 1, ptr %p
; |   +   br label %else
; | fix: Add return
; |       store i32 1, ptr %p
; |   +   ret void
; | fix: Add unreachable
; |       store i32 1, ptr %p
; |   +   unreachable
else:
  store i32 2, ptr %p
  br label %end
end:
  ret void
}
