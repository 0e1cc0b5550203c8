; === assignments to a slot
define i32 @f(i32 %n) {
  %i = alloca i32
  store i32 0, ptr %i
  %i = add i32 %i, 1
; ^^ error[duplicate-definition]: `%i` is a variable's slot, and only `store` gives it a value
; | line 4, `%i`: `%i` is the address that holds the `i32`, and not the value itself
; | fix: Load the `i32` from `%i`, store the result in `%i`
; |   -   %i = add i32 %i, 1
; |   +   %i.value.1 = load i32, ptr %i
; |   +   %i.new.1 = add i32 %i.value.1, 1
; |   +   store i32 %i.new.1, ptr %i
  %i = mul i32 %n, 2
; ^^ error[duplicate-definition]: `%i` is a variable's slot, and only `store` gives it a value
; | fix: Store the result in `%i`
; |   -   %i = mul i32 %n, 2
; |   +   %i.new.2 = mul i32 %n, 2
; |   +   store i32 %i.new.2, ptr %i
  %i = %i + %n
; ^^ error[syntax]: `%i` is a variable's slot, and only `store` gives it a value
; | line 6, `%i + %n`: LLVM has no operator `+`: `add` stands before its operands
; | line 6, `%i`: `%i` lacks its type, `i32`
; | line 6, `%i`: `%i` is the address that holds the `i32`, and not the value itself
; | fix: Write `add`, insert `i32`, load the `i32` from `%i`, and mend the rest
; |   -   %i = %i + %n
; |   +   %i.value.2 = load i32, ptr %i
; |   +   %i.new.3 = add i32 %i.value.2, %n
; |   +   store i32 %i.new.3, ptr %i
  %i = call i32 @f(i32 %i)
; ^^ error[duplicate-definition]: `%i` is a variable's slot, and only `store` gives it a value
; | line 7, `%i`: `%i` is the address that holds the `i32`, and not the value itself
; | fix: Load the `i32` from `%i`, store the result in `%i`
; |   -   %i = call i32 @f(i32 %i)
; |   +   %i.value.3 = load i32, ptr %i
; |   +   %i.new.4 = call i32 @f(i32 %i.value.3)
; |   +   store i32 %i.new.4, ptr %i
  %v = load i32, ptr %i
  ret i32 %v
}

; === a name that passes from a slot to its value is no assignment
define i32 @f() {
  %i = alloca i32
  %i = load i32, ptr %i
; ^^ error[duplicate-definition]: `%i` is defined more than once
; | line 2, `%i`: first defined here
; | fix: Convert to SSA
; |   -   %i = load i32, ptr %i
; |   -   ret i32 %i
; |   +   %i.1 = load i32, ptr %i
; |   +   ret i32 %i.1
; | fix: Rename the later definition of `%i`
; |   -   %i = load i32, ptr %i
; |   -   ret i32 %i
; |   +   %i.1 = load i32, ptr %i
; |   +   ret i32 %i.1
  ret i32 %i
}

; === a copy of a slot reads it there
@g = global i32 0
define i32 @f() {
  %i = alloca i32
  %old = %i
;        ^^ error[syntax]: `%i` is the address that holds the `i32`, and `load` reads it
; | fix: Write a `load`
; |   -   %old = %i
; |   +   %old = load i32, ptr %i
  %other = i32 @g
;          ^^^^^^ error[syntax]: `@g` is the address that holds the `i32`, and `load` reads it
; | fix: Write a `load`
; |   -   %other = i32 @g
; |   +   %other = load i32, ptr @g
  store i32 %other, ptr %i
  ret i32 %old
}

; === a parameter is read after it was stored to
define i32 @f(i32 %a) {
entry:
  %before = add i32 %a, 1
  store i32 %before, ptr %a
;                        ^^ error[type-mismatch]: `%a` is the `i32` itself, and not a slot that holds one
; | line 1, `%a`: defined here, as `i32`
; | fix: Insert conversion: give `%a` a slot with `alloca`
; |     entry:
; |   +   %a.addr = alloca i32
; |   +   store i32 %a, ptr %a.addr
; |       %before = add i32 %a, 1
; |   -   store i32 %before, ptr %a
; |   -   %after = mul i32 %a, %a
; |   +   store i32 %before, ptr %a.addr
; |   +   %a.value = load i32, ptr %a.addr
; |   +   %after = mul i32 %a.value, %a.value
; |   +   %a.value.1 = load i32, ptr %a.addr
; |       br label %done
; |     done:
; |   -   %last = phi i32 [ %a, %entry ]
; |   +   %last = phi i32 [ %a.value.1, %entry ]
  %after = mul i32 %a, %a
  br label %done
done:
  %last = phi i32 [ %a, %entry ]
  ret i32 %last
}

; === operators that are no words of their own
define void @f(i32 %a, i32 %b) {
  %q = %a // %b
;      ^^^^^^^^ error[syntax]: LLVM has no operator `//`: `sdiv` stands before its operands
; | line 2, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%q = sdiv i32 %a, %b`
; |   -   %q = %a // %b
; |   +   %q = sdiv i32 %a, %b
; | fix: Rewrite as `%q = udiv i32 %a, %b`
; |   -   %q = %a // %b
; |   +   %q = udiv i32 %a, %b
  %r = -90 // 2
;      ^^^^^^^^ error[syntax]: LLVM has no operator `//`: `sdiv` stands before its operands
; | line 3, `-90`: `-90` lacks its type, `i32`
; | fix: Rewrite as `%r = sdiv i32 -90, 2`
; |   -   %r = -90 // 2
; |   +   %r = sdiv i32 -90, 2
; | fix: Rewrite as `%r = udiv i32 -90, 2`
; |   -   %r = -90 // 2
; |   +   %r = udiv i32 -90, 2
  %s = %a+1
;      ^^^^ error[syntax]: LLVM has no operator `+`: `add` stands before its operands
; | line 4, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%s = add i32 %a, 1`
; |   -   %s = %a+1
; |   +   %s = add i32 %a, 1
  %t = %a-%b
;      ^^^^^ error[syntax]: LLVM has no operator `-`: `sub` stands before its operands
; | line 5, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%t = sub i32 %a, %b`
; |   -   %t = %a-%b
; |   +   %t = sub i32 %a, %b
  %u = %a -1
;      ^^^^^ error[syntax]: LLVM has no operator `-`: `sub` stands before its operands
; | line 6, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%u = sub i32 %a, 1`
; |   -   %u = %a -1
; |   +   %u = sub i32 %a, 1
  %v = %a*2
;      ^^^^ error[syntax]: LLVM has no operator `*`: `mul` stands before its operands
; | line 7, `%a`: `%a` lacks its type, `i32`
; | fix: Rewrite as `%v = mul i32 %a, 2`
; |   -   %v = %a*2
; |   +   %v = mul i32 %a, 2
  %x = %a // (%b + 1)
;      ^^ error[syntax]: expected an instruction after `=`
  %w = %a // the same
;      ^^ error[syntax]: LLVM has no plain copy: only an instruction gives a name its value
; | line 9, `//`: a comment starts with `;`, not `//`
; | fix: Use `%a` in place of `%w`
; |   -   %w = %a // the same
; | fix: Rewrite as `%w = add i32 %a, 0 ; the same`
; |   -   %w = %a // the same
; |   +   %w = add i32 %a, 0 ; the same
  ret void
}

; === variables as LLVM has them
define i32 @f(i32 %a) {
  %i = alloca i32
  store i32 %a, ptr %i
  %a-1 = load i32, ptr %i
  ret i32 %a-1
}
