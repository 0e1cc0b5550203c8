; The lines of a test that lit or FileCheck would pass over.

; === commands and checks that are obeyed
; RUN: opt -S %s \
; RUN:   | FileCheck %s
; CHECK: @g
; CHECK-SAME: i8
@g = global i8 0

; === RUN without a colon
; RUN opt -S %s
; ^^^ warning[ignored-run-line]: lit ignores this line: `RUN` has no colon
; | fix: Replace with `RUN:`
; |   - ; RUN opt -S %s
; |   + ; RUN: opt -S %s

; === RUN with a space before its colon
; RUN : opt -S %s
; ^^^^^ warning[ignored-run-line]: lit ignores this line: `RUN` needs a colon directly after it
; | fix: Replace with `RUN:`
; |   - ; RUN : opt -S %s
; |   + ; RUN: opt -S %s

; === a misspelt RUN
; RNU: opt -S %s | FileCheck %s
; ^^^^ warning[ignored-run-line]: lit ignores this line: `RNU` should be `RUN`
; | fix: Replace with `RUN:`
; |   - ; RNU: opt -S %s | FileCheck %s
; |   + ; RUN: opt -S %s | FileCheck %s

; === a command that goes on without RUN
; RUN: opt -S %s \
; -o /dev/null
; ^ warning[ignored-run-line]: lit ignores this line: it goes on with the command above, and has no `RUN:`
; | fix: Replace with `RUN: -`
; |   - ; -o /dev/null
; |   + ; RUN: -o /dev/null

; === a check without a colon
; RUN: opt -S %s | FileCheck %s
; CHECK-NEXT ret
; ^^^^^^^^^^ warning[ignored-check-line]: FileCheck ignores this line: `CHECK-NEXT` has no colon
; | fix: Replace with `CHECK-NEXT:`
; |   - ; CHECK-NEXT ret
; |   + ; CHECK-NEXT: ret

; === a check with a space before its colon
; RUN: opt -S %s | FileCheck %s
; CHECK : ret
; ^^^^^^^ warning[ignored-check-line]: FileCheck ignores this line: `CHECK` needs a colon directly after it
; | fix: Replace with `CHECK:`
; |   - ; CHECK : ret
; |   + ; CHECK: ret

; === a suffix without a hyphen
; RUN: opt -S %s | FileCheck %s
; CHECK NEXT: ret
; ^^^^^^^^^^ warning[ignored-check-line]: FileCheck ignores this line: `NEXT` needs a hyphen before it
; | fix: Replace with `CHECK-NEXT`
; |   - ; CHECK NEXT: ret
; |   + ; CHECK-NEXT: ret

; === a misspelt suffix
; RUN: opt -S %s | FileCheck %s
; CHECK-NXET: ret
; ^^^^^^^^^^ warning[ignored-check-line]: FileCheck ignores this line: `CHECK-NXET` should be `CHECK-NEXT`
; | fix: Replace with `CHECK-NEXT`
; |   - ; CHECK-NXET: ret
; |   + ; CHECK-NEXT: ret

; === a count without a number
; RUN: opt -S %s | FileCheck %s
; CHECK-COUNT: ret
; ^^^^^^^^^^^ warning[ignored-check-line]: FileCheck ignores this line: `CHECK-COUNT` needs a number, as in `CHECK-COUNT-2`

; === a misspelt prefix
; RUN: opt -S %s | FileCheck %s
; CHEKC: ret
; ^^^^^ warning[ignored-check-line]: FileCheck ignores this line: no `RUN` line uses the prefix `CHEKC`
; | fix: Replace with `CHECK`
; |   - ; CHEKC: ret
; |   + ; CHECK: ret

; === an unused prefix on two lines
; RUN: opt -S %s | FileCheck %s
; WIDE-LABEL: @f
; ^^^^ warning[ignored-check-line]: FileCheck ignores this line: no `RUN` line uses the prefix `WIDE`, which one more line has
; WIDE-NEXT: ret

; === an unused prefix on three lines
; RUN: opt -S %s | FileCheck %s
; WIDE-LABEL: @f
; ^^^^ warning[ignored-check-line]: FileCheck ignores this line: no `RUN` line uses the prefix `WIDE`, which 2 more lines have
; WIDE-NEXT: add
; WIDE-NEXT: ret
