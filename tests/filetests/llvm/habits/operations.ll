; === LLVM's own words
define i32 @f(i32 %a) {
  %x = sdiv i32 %a, 2
  %y = icmp slt i32 %x, 0
  %z = sitofp i32 %x to double
  ret i32 0
}

; === a division without a sign
define i32 @f(i32 %a, i32 %b) {
  %x = div i32 %a, %b
;      ^^^ error[syntax]: `div` does not say whether its operands have a sign: LLVM has `sdiv` and `udiv`
; | fix: Replace with `sdiv`
; |   -   %x = div i32 %a, %b
; |   +   %x = sdiv i32 %a, %b
; | fix: Replace with `udiv`
; |   -   %x = div i32 %a, %b
; |   +   %x = udiv i32 %a, %b
  ret i32 0
}

; === a division of reals
define i32 @f(double %d) {
  %x = div double %d, 2
;      ^^^ error[syntax]: for `double`, LLVM writes `fdiv`, not `div`
; | line 2, `2`: a floating-point number needs its point, so `2` is `2.0`
; | fix: Rewrite as `%x = fdiv double %d, 2.0`
; |   -   %x = div double %d, 2
; |   +   %x = fdiv double %d, 2.0
  ret i32 0
}

; === a remainder without a sign
define i32 @f(i32 %a, i32 %b) {
  %x = mod i32 %a, %b
;      ^^^ error[syntax]: `mod` does not say whether its operands have a sign: LLVM has `srem` and `urem`
; | fix: Replace with `srem`
; |   -   %x = mod i32 %a, %b
; |   +   %x = srem i32 %a, %b
; | fix: Replace with `urem`
; |   -   %x = mod i32 %a, %b
; |   +   %x = urem i32 %a, %b
  ret i32 0
}

; === an operator for an opcode
define i32 @f(i32 %a) {
  %x = + i32 %a, 1
;      ^ error[syntax]: for `i32`, LLVM writes `add`, not `+`
; | fix: Replace with `add`
; |   -   %x = + i32 %a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === an opcode in capitals, and no type
define i32 @f(i32 %a) {
  %x = ADD %a, 1
;      ^^^ error[syntax]: LLVM writes `add`, not `ADD`
; | line 2, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%x = add i32 %a, 1`
; |   -   %x = ADD %a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === an operator between its operands
define i32 @f(i32 %a) {
  %x = %a * 2
;      ^^^^^^ error[syntax]: LLVM has no operator `*`: `mul` stands before its operands
; | line 2, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%x = mul i32 %a, 2`
; |   -   %x = %a * 2
; |   +   %x = mul i32 %a, 2
  ret i32 0
}

; === a comparison between its operands
define i32 @f(double %d) {
  %x = %d < 1
;      ^^^^^^ error[syntax]: LLVM has no operator `<`: `fcmp olt` stands before its operands
; | line 2, `%d`: `%d` lacks its type, `double`
; | line 2, `1`: a floating-point number needs its point, so `1` is `1.0`
; | fix: Rewrite as `%x = fcmp olt double %d, 1.0`
; |   -   %x = %d < 1
; |   +   %x = fcmp olt double %d, 1.0
  ret i32 0
}

; === a negation
define i32 @f(i32 %a) {
  %x = neg i32 %a
;      ^^^ error[syntax]: for `i32`, LLVM has no `neg`: it writes `sub` from `0`
; | fix: Write `sub` from `0`
; |   -   %x = neg i32 %a
; |   +   %x = sub i32 0, %a
  ret i32 0
}

; === a negation of an integer as a real
define i32 @f(i32 %a) {
  %x = fneg i32 %a
;           ^^^ error[type-mismatch]: `fneg` works on floating-point values, not on `i32`
; | fix: Write `sub` from `0`
; |   -   %x = fneg i32 %a
; |   +   %x = sub i32 0, %a
  ret i32 0
}

; === a logical not
define i32 @f(i1 %c) {
  %x = not i1 %c
;      ^^^ error[syntax]: for `i1`, LLVM has no `not`: it writes `xor` with `true`
; | fix: Write `xor` with `true`
; |   -   %x = not i1 %c
; |   +   %x = xor i1 %c, true
  ret i32 0
}

; === a predicate without a sign
define i32 @f(i32 %a, i32 %b) {
  %x = icmp lt i32 %a, %b
;           ^^ error[syntax]: `lt` does not say whether its operands have a sign: LLVM has `slt` and `ult`
; | fix: Replace with `slt`
; |   -   %x = icmp lt i32 %a, %b
; |   +   %x = icmp slt i32 %a, %b
; | fix: Replace with `ult`
; |   -   %x = icmp lt i32 %a, %b
; |   +   %x = icmp ult i32 %a, %b
  ret i32 0
}

; === a predicate of integers on reals
define i32 @f(double %d) {
  %x = fcmp slt double %d, 1.0
;           ^^^ error[syntax]: for `double`, LLVM writes `olt`, not `slt`
; | fix: Replace with `olt`
; |   -   %x = fcmp slt double %d, 1.0
; |   +   %x = fcmp olt double %d, 1.0
  ret i32 0
}

; === a predicate for an opcode
define i32 @f(i32 %a, i32 %b) {
  %x = eq i32 %a, %b
;      ^^ error[syntax]: for `i32`, LLVM writes `icmp eq`, not `eq`
; | fix: Replace with `icmp eq`
; |   -   %x = eq i32 %a, %b
; |   +   %x = icmp eq i32 %a, %b
  ret i32 0
}

; === a predicate after the type
define i32 @f(i32 %a, i32 %b) {
  %x = icmp i32 slt %a, %b
;           ^^^^^^^ error[syntax]: the predicate stands before the type
; | fix: Put the predicate first
; |   -   %x = icmp i32 slt %a, %b
; |   +   %x = icmp slt i32 %a, %b
  ret i32 0
}

; === a comma after the predicate
define i32 @f(i32 %a, i32 %b) {
  %x = icmp eq, i32 %a, %b
;             ^ error[syntax]: no `,` follows the predicate
; | fix: Remove `,`
; |   -   %x = icmp eq, i32 %a, %b
; |   +   %x = icmp eq i32 %a, %b
  ret i32 0
}

; === flags of integers on reals
define i32 @f(double %d) {
  %x = add nsw double %d, 1.0
;              ^^^^^^ error[type-mismatch]: `add` works on integers, not on `double`
; | fix: Replace with `fadd`
; |   -   %x = add nsw double %d, 1.0
; |   +   %x = fadd double %d, 1.0
  ret i32 0
}

; === a cast that does not say how
define i32 @f(i32 %a) {
  %x = cast i32 %a to i64
;      ^^^^ error[syntax]: LLVM has no `cast`: from `i32` to `i64` it writes `sext`
; | fix: Replace with `sext`
; |   -   %x = cast i32 %a to i64
; |   +   %x = sext i32 %a to i64
; | fix: Replace with `zext`
; |   -   %x = cast i32 %a to i64
; |   +   %x = zext i32 %a to i64
  ret i32 0
}

; === a cast with a comma
define i32 @f(i1 %c) {
  %x = zext i1 %c, i32
;                ^ error[syntax]: a cast has `to` before its new type
; | fix: Replace with `to`
; |   -   %x = zext i1 %c, i32
; |   +   %x = zext i1 %c to i32
  ret i32 0
}

; === a cast to the same type
@g = global i32 0
define i32 @f(i32 %a) {
  %x = sext i32 %a to i32
;      ^^^^ error[invalid-cast]: `sext` cannot turn `i32` into `i32`
; | fix: Use `%a` in place of `%x`
; |   -   %x = sext i32 %a to i32
; |   -   store i32 %x, ptr @g
; |   +   store i32 %a, ptr @g
  store i32 %x, ptr @g
  ret i32 0
}

; === a constant is assigned
@g = global i32 0
define i32 @f() {
  %x = i32 5
;      ^^^^^ error[syntax]: LLVM has no plain copy: only an instruction gives a name its value
; | fix: Use `5` in place of `%x`
; |   -   %x = i32 5
; |   -   store i32 %x, ptr @g
; |   +   store i32 5, ptr @g
; | fix: Copy with `add`
; |   -   %x = i32 5
; |   +   %x = add i32 5, 0
  store i32 %x, ptr @g
  ret i32 0
}

; === a numbered copy
define i32 @f(i32 %a) {
  %1 = %a
;      ^^ error[syntax]: LLVM has no plain copy: only an instruction gives a name its value
; | fix: Use `%a` in place of `%1`
; |   -   %1 = %a
; |   -   %2 = add i32 %1, 1
; |   -   ret i32 %2
; |   +   %1 = add i32 %a, 1
; |   +   ret i32 %1
; | fix: Rewrite as `%1 = add i32 %a, 0`
; |   -   %1 = %a
; |   +   %1 = add i32 %a, 0
  %2 = add i32 %1, 1
  ret i32 %2
}

; === a copy that broken text reads
define i32 @f(double %d) {
  %x = mov double %d
;      ^^^^^^^^^^^^^ error[syntax]: LLVM has no plain copy: only an instruction gives a name its value
; | fix: Copy with `bitcast`
; |   -   %x = mov double %d
; |   +   %x = bitcast double %d to double
  %y = div double %x, %x
;      ^^^ error[syntax]: for `double`, LLVM writes `fdiv`, not `div`
; | fix: Replace with `fdiv`
; |   -   %y = div double %x, %x
; |   +   %y = fdiv double %x, %x
  ret i32 0
}

; === an assignment to a slot
define i32 @f() {
  %s = alloca i32
  %s = i32 5
;      ^^^^^ error[syntax]: this name is a variable's slot, and `store` gives it a value
; | fix: Write a `store`
; |   -   %s = i32 5
; |   +   store i32 5, ptr %s
  ret i32 0
}

; === a call without its keyword
declare i32 @puts(ptr)
define i32 @f(ptr %p) {
  %x = i32 @puts(ptr %p)
;      ^^^ error[syntax]: a call starts with the word `call`
; | fix: Insert `call`
; |   -   %x = i32 @puts(ptr %p)
; |   +   %x = call i32 @puts(ptr %p)
  ret i32 0
}

; === a negative name
define i32 @f(i32 %a, i32 %b) {
  %x = add i32 %a, -%b
;                  ^^^ error[syntax]: only a constant has a sign: it takes an instruction to negate a value
; | fix: Negate `%b` above
; |   -   %x = add i32 %a, -%b
; |   +   %b.neg.1 = sub i32 0, %b
; |   +   %x = add i32 %a, %b.neg.1
  ret i32 0
}

; === operands in parentheses
@fmt = constant [4 x i8] c"%d\0A\00"
define i32 @f() {
  %x = getelementptr inbounds ([4 x i8], ptr @fmt, i32 0, i32 0)
;                             ^ error[syntax]: an instruction has no `( )` around its operands, as a constant expression has
; | fix: Remove the parentheses
; |   -   %x = getelementptr inbounds ([4 x i8], ptr @fmt, i32 0, i32 0)
; |   +   %x = getelementptr inbounds [4 x i8], ptr @fmt, i32 0, i32 0
  ret i32 0
}

; === a type before the result
define i32 @f(i32 %a) {
  i32 %x = add i32 %a, 1
; ^^^ error[syntax]: no type stands before a result: the instruction gives it one
; | fix: Remove `i32`
; |   -   i32 %x = add i32 %a, 1
; |   +   %x = add i32 %a, 1
  ret i32 0
}

; === a comment of C
define i32 @f(i32 %a) {
  %x = add i32 %a, 1 // one more
;                    ^^ error[syntax]: a comment starts with `;`, not `//`
; | fix: Replace with `;`
; |   -   %x = add i32 %a, 1 // one more
; |   +   %x = add i32 %a, 1 ; one more
  ret i32 0
}

; === a comment of Python
define i32 @f() {
  # it's unused
; ^ error[syntax]: a comment starts with `;`, not `#`
; | fix: Replace with `;`
; |   -   # it's unused
; |   +   ; it's unused
  ret i32 0
}

; === a line that is only None
define i32 @f() {
  None
; ^^^^ error[syntax]: `None` is what Python prints for nothing: the code that wrote this line lacked an instruction
; | fix: Remove `None`
; |   -   None
  ret i32 0
}
