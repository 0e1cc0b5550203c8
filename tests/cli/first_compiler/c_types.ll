; Types go from the source to the output as they are.
; prints: B
declare int @putchar(int)

define char @next(char %c) {
  %r = add char %c, 1
  ret char %r
}

define int @main(void) {
  %c = call char @next(char 'A')
  %wide = sext char %c to int
  call int @putchar(int %wide)
  call int @putchar(int '\n')
  return 0
}
