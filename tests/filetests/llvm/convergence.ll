; === a loop with its heart
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %b = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %a) ]
  call void @g() [ "convergencectrl"(token %b) ]
  br i1 %c, label %loop, label %done
done:
  call void @g() [ "convergencectrl"(token %a) ]
  ret void
}

; === an entry token in a plain function
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) {
  %a = call token @llvm.experimental.convergence.entry()
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: only a `convergent` function has an entry token
  call void @g() [ "convergencectrl"(token %a) ]
  ret void
}

; === an entry token in a later block
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  br label %next
next:
  %a = call token @llvm.experimental.convergence.entry()
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: the entry token is made in the entry block
  call void @g() [ "convergencectrl"(token %a) ]
  ret void
}

; === an entry token after an anchor
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.entry()
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: this must be the first convergent call of its block
; | line 4, `%a = call token @llvm.experimental.convergence.anchor()`: this one is before it
  call void @g() [ "convergencectrl"(token %b) ]
  ret void
}

; === an anchor takes a token
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  %b = call token @llvm.experimental.convergence.anchor() [ "convergencectrl"(token %a) ]
;                                                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: an entry or an anchor starts afresh, and takes no token
  call void @g() [ "convergencectrl"(token %b) ]
  ret void
}

; === a loop takes none
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.loop()
;                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-intrinsic]: a loop's token comes from an outer one, so this needs a `"convergencectrl"` bundle
  call void @g() [ "convergencectrl"(token %a) ]
  ret void
}

; === a token from elsewhere
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  call void @g() [ "convergencectrl"(token none) ]
;                                          ^^^^ error[invalid-call]: this must be the token of `@llvm.experimental.convergence.entry`, `anchor` or `loop`
  ret void
}

; === calls with and without tokens
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  call void @g() [ "convergencectrl"(token %a) ]
  call void @g()
;           ^^ error[invalid-call]: this function uses convergence tokens, so each `convergent` call needs a `"convergencectrl"` bundle
; | line 4, `%a = call token @llvm.experimental.convergence.entry()`: as here
  call void @g()
  call void @plain()
  ret void
}

; === regions that overlap
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor()
  call void @g() [ "convergencectrl"(token %a) ]
  call void @g() [ "convergencectrl"(token %b) ]
;                                          ^^ error[invalid-call]: the region of `%b` has ended: an older token is used on the way here
; | line 5, `%b = call token @llvm.experimental.convergence.anchor()`: it is made here
  call void @g() [ "convergencectrl"(token %b) ]
  ret void
}

; === regions that overlap on one path
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %arm, label %join
arm:
  call void @g() [ "convergencectrl"(token %a) ]
  br label %join
join:
  call void @g() [ "convergencectrl"(token %b) ]
;                                          ^^ error[invalid-call]: the region of `%b` has ended: an older token is used on the way here
; | line 5, `%b = call token @llvm.experimental.convergence.anchor()`: it is made here
  ret void
}

; === regions that nest
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor()
  call void @g() [ "convergencectrl"(token %b) ]
  call void @g() [ "convergencectrl"(token %a) ]
  ret void
}

; === a loop without a heart
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  call void @g() [ "convergencectrl"(token %a) ]
;                                          ^^ error[invalid-call]: `%a` is made outside this cycle, so only `@llvm.experimental.convergence.loop` can take it here
; | line 4, `%a = call token @llvm.experimental.convergence.entry()`: it is made here
  br i1 %c, label %loop, label %done
done:
  ret void
}

; === a heart below the header
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  br label %body
body:
  %b = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %a) ]
;                                                                                 ^^ error[invalid-call]: `%a` must be taken at the only entry of the outermost cycle that it is not in
; | line 4, `%a = call token @llvm.experimental.convergence.entry()`: it is made here
  call void @g() [ "convergencectrl"(token %b) ]
  br i1 %c, label %loop, label %done
done:
  ret void
}

; === a cycle with two entries
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  br i1 %c, label %loop, label %body
loop:
  %b = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %a) ]
;                                                                                 ^^ error[invalid-call]: `%a` must be taken at the only entry of the outermost cycle that it is not in
; | line 4, `%a = call token @llvm.experimental.convergence.entry()`: it is made here
  br label %body
body:
  br i1 %c, label %loop, label %done
done:
  ret void
}

; === a plain call takes a token
declare void @g() convergent
declare void @plain()
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.entry()
  call void @plain() [ "convergencectrl"(token %a) ]
  ret void
}

; === which LLVM 19 refuses
; release: 19
declare void @plain()
define void @f() convergent {
  %a = call token @llvm.experimental.convergence.entry()
  call void @plain() [ "convergencectrl"(token %a) ]
;                                              ^^ error[invalid-call]: only a `convergent` call takes this token
  ret void
}
