; The dumps that follow the banners of a pass log.

; === each dump is a module of its own
; unjudged: llvm-as would read both dumps as one module
; *** IR Dump After SROAPass on f ***
define void @f() {
  ret void
}
; *** IR Dump After DCEPass on f ***
define void @f() {
  ret void
}

; === a log that is cut off
; unjudged: the text of a log that is cut off is no module
; *** IR Dump After SROAPass on f ***
define void @f(ptr %p) {
  store i32 0, ptr %p
;^^^^^^^^^^^^^^^^^^^^ warning[truncated-log]: the log is cut off in the middle of this dump
