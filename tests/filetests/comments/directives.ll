; The `phiscope:` comments that allow a code.

; === a code allowed on its line, on the next and in the file
; phiscope: allow-file(undefined-attribute-group)
@a = global i8 300 ; phiscope: allow(literal-too-wide)
; phiscope: allow(literal-too-wide)
@b = global i8 300
declare void @f() #0

; === a code is allowed on one line only
@a = global i8 300 ; phiscope: allow(literal-too-wide)
@b = global i8 300
;              ^^^ warning[literal-too-wide]: 300 does not fit in `i8`, so LLVM reads it as 44

; === allow without codes
@g = global i8 0 ; phiscope: allow
;                            ^^^^^ warning[invalid-directive]: `allow` needs codes in parentheses, as in `allow(literal-too-wide)`

; === a misspelt code
@g = global i8 0 ; phiscope: allow(literal-to-wide)
;                                  ^^^^^^^^^^^^^^^ warning[invalid-directive]: unknown code `literal-to-wide`; did you mean `literal-too-wide`?

; === an unknown code
@g = global i8 0 ; phiscope: allow(everything)
;                                  ^^^^^^^^^^ warning[invalid-directive]: unknown code `everything`; `phiscope explain` lists the codes

; === a misspelt directive
@g = global i8 0 ; phiscope: alow(literal-too-wide)
;                            ^^^^ warning[invalid-directive]: unknown directive `alow`; did you mean `allow`?

; === an unknown directive
@g = global i8 0 ; phiscope: ignore
;                            ^^^^^^ warning[invalid-directive]: unknown directive `ignore`; there are `allow(CODE)`, `allow-file(CODE)` and `fragment`
