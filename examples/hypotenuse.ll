; llvm-as accepts this file, but @sqrt is given a float where it reads a double.

declare double @sqrt(double)

define double @hypotenuse(float %a, float %b) {
entry:
  %aa = fmul float %a, %a
  %bb = fmul float %b, %b
  %sum = fadd float %aa, %bb
  %root = call double @sqrt(float %sum)
  ret double %root
}
