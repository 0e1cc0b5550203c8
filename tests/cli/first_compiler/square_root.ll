; Every number is a `double`, but is printed as Python prints it.
; prints: 1.414
@fmt = constant [6 x i8] "%.3f\n"
declare i32 @printf(ptr, ...)
declare double @fabs(double)

define i32 @main() {
entry:
  %x = alloca double
  store double 1, ptr %x
  br label %step
step:
  %old = load double, ptr %x
  %q = div double 2, %old
  %sum = add double %old, %q
  %new = mul double %sum, .5
  store double %new, ptr %x
  %change = sub double %new, %old
  %size = call double @fabs(double %change)
  %done = icmp slt double %size, 1e-09
  br i1 %done, label %end, label %step
end:
  call i32 (ptr, ...) @printf(ptr @fmt, double %x)
  ret i32 0
}
