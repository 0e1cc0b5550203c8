; Which types each cast converts between.

; === each cast between types that it suits
define void @f(ptr %p, i32 %n, float %x, double %d, <4 x i32> %v) {
  %1 = trunc i32 %n to i8
  %2 = zext i32 %n to i64
  %3 = fptrunc double %d to float
  %4 = fpext float %x to double
  %5 = fptosi float %x to i32
  %6 = uitofp <4 x i32> %v to <4 x float>
  %7 = ptrtoint ptr %p to i32
  %8 = ptrtoaddr ptr %p to i64
  %9 = inttoptr i32 %n to ptr
  %10 = addrspacecast ptr %p to ptr addrspace(1)
  %11 = bitcast <4 x i32> %v to i128
  ret void
}

; === a trunc that widens
define void @f(i32 %n) {
  %r = trunc i32 %n to i64
;      ^^^^^ error[invalid-cast]: `trunc` cannot turn `i32` into `i64`
; | fix: Change the cast to `sext`
; |   -   %r = trunc i32 %n to i64
; |   +   %r = sext i32 %n to i64
; | fix: Change the cast to `zext`
; |   -   %r = trunc i32 %n to i64
; |   +   %r = zext i32 %n to i64
  ret void
}

; === a zext to the same type
define void @f(i32 %n) {
  %r = zext i32 %n to i32
;      ^^^^ error[invalid-cast]: `zext` cannot turn `i32` into `i32`
; | fix: Use `%n` in place of `%r`
; |   -   %r = zext i32 %n to i32
  ret void
}

; === a sext that narrows
define void @f(i32 %n) {
  %r = sext i32 %n to i8
;      ^^^^ error[invalid-cast]: `sext` cannot turn `i32` into `i8`
; | fix: Change the cast to `trunc`
; |   -   %r = sext i32 %n to i8
; |   +   %r = trunc i32 %n to i8
  ret void
}

; === an fpext that narrows
define void @f(double %d) {
  %r = fpext double %d to float
;      ^^^^^ error[invalid-cast]: `fpext` cannot turn `double` into `float`
; | fix: Change the cast to `fptrunc`
; |   -   %r = fpext double %d to float
; |   +   %r = fptrunc double %d to float
  ret void
}

; === an fptrunc of a bit
define void @f(i1 %c) {
  %r = fptrunc i1 %c to float
;      ^^^^^^^ error[invalid-cast]: `fptrunc` cannot turn `i1` into `float`
; | fix: Change the cast to `uitofp`
; |   -   %r = fptrunc i1 %c to float
; |   +   %r = uitofp i1 %c to float
; | fix: Change the cast to `sitofp`
; |   -   %r = fptrunc i1 %c to float
; |   +   %r = sitofp i1 %c to float
  ret void
}

; === an fptosi of an integer
define void @f(i32 %n) {
  %r = fptosi i32 %n to float
;      ^^^^^^ error[invalid-cast]: `fptosi` cannot turn `i32` into `float`
; | fix: Change the cast to `sitofp`
; |   -   %r = fptosi i32 %n to float
; |   +   %r = sitofp i32 %n to float
; | fix: Change the cast to `uitofp`
; |   -   %r = fptosi i32 %n to float
; |   +   %r = uitofp i32 %n to float
  ret void
}

; === a sitofp that changes the lanes
define void @f(<4 x i32> %v) {
  %r = sitofp <4 x i32> %v to <2 x float>
;      ^^^^^^ error[invalid-cast]: `sitofp` cannot turn `<4 x i32>` into `<2 x float>`
  ret void
}

; === a ptrtoint of an integer
define void @f(i64 %w) {
  %r = ptrtoint i64 %w to ptr
;      ^^^^^^^^ error[invalid-cast]: `ptrtoint` cannot turn `i64` into `ptr`
; | fix: Change the cast to `inttoptr`
; |   -   %r = ptrtoint i64 %w to ptr
; |   +   %r = inttoptr i64 %w to ptr
  ret void
}

; === an inttoptr of a vector
define void @f(<4 x i32> %v) {
  %r = inttoptr <4 x i32> %v to i128
;      ^^^^^^^^ error[invalid-cast]: `inttoptr` cannot turn `<4 x i32>` into `i128`
; | fix: Change the cast to `bitcast`
; |   -   %r = inttoptr <4 x i32> %v to i128
; |   +   %r = bitcast <4 x i32> %v to i128
  ret void
}

; === an addrspacecast within one space
define void @f(ptr %p) {
  %r = addrspacecast ptr %p to ptr
;      ^^^^^^^^^^^^^ error[invalid-cast]: `addrspacecast` cannot turn `ptr` into `ptr`
; | fix: Use `%p` in place of `%r`
; |   -   %r = addrspacecast ptr %p to ptr
  ret void
}

; === a bitcast of a pointer to an integer
define void @f(ptr %p) {
  %r = bitcast ptr %p to i64
;      ^^^^^^^ error[invalid-cast]: `bitcast` cannot turn `ptr` into `i64`
; | fix: Change the cast to `ptrtoint`
; |   -   %r = bitcast ptr %p to i64
; |   +   %r = ptrtoint ptr %p to i64
  ret void
}

; === a bitcast to another address space
define void @f(ptr %p) {
  %r = bitcast ptr %p to ptr addrspace(1)
;      ^^^^^^^ error[invalid-cast]: `bitcast` cannot turn `ptr` into `ptr addrspace(1)`
; | fix: Change the cast to `addrspacecast`
; |   -   %r = bitcast ptr %p to ptr addrspace(1)
; |   +   %r = addrspacecast ptr %p to ptr addrspace(1)
  ret void
}

; === an address of another width than the layout's
target datalayout = "p:32:32"
define void @f(ptr %p) {
  %r = ptrtoaddr ptr %p to i64
;                          ^^^ error[invalid-cast]: `ptrtoaddr` gives an address, which here has 32 bits
  ret void
}

; === an addrspacecast of an integer
define void @f(i64 %w) {
  %r = addrspacecast i64 %w to ptr addrspace(1)
;      ^^^^^^^^^^^^^ error[invalid-cast]: `addrspacecast` cannot turn `i64` into `ptr addrspace(1)`
; | fix: Change the cast to `inttoptr`
; |   -   %r = addrspacecast i64 %w to ptr addrspace(1)
; |   +   %r = inttoptr i64 %w to ptr addrspace(1)
  ret void
}
