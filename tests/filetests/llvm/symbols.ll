; The names of a module: globals, types, comdats, groups and metadata.

; === names may be used above their definitions, and groups and lists may repeat
define void @f() {
  call void @g() #0, !note !0
  ret void
}
declare void @g()
attributes #0 = { nounwind }
attributes #0 = { cold }
!list = !{!0}
!list = !{!0}
!0 = !{}

; === a misspelt function
declare void @print(i32)
define void @f() {
  call void @pirnt(i32 1)
;           ^^^^^^ error[undefined-global]: `@pirnt` is neither defined nor declared
; | line 4, `@pirnt`: also used here
; | fix: Replace with `@print`
; |   -   call void @pirnt(i32 1)
; |   -   call void @pirnt(i32 2)
; |   +   call void @print(i32 1)
; |   +   call void @print(i32 2)
; | fix: Declare `@pirnt`
; |     }
; |   +
; |   + declare void @pirnt(i32)
  call void @pirnt(i32 2)
  ret void
}

; === a variable that is not declared
define void @f() {
  %r = load i32, ptr @count
;                    ^^^^^^ error[undefined-global]: `@count` is neither defined nor declared
; | fix: Declare `@count`
; |     }
; |   +
; |   + @count = external global i32
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a type that is not defined
define void @f(ptr %p) {
  %r = getelementptr %Pair, ptr %p, i64 0, i32 1
;                    ^^^^^ error[undefined-type]: the type `%Pair` is not defined
; | fix: Declare `%Pair`
; |   + %Pair = type { i8, i8 } ; stand-in
; |   +
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a comdat that is not defined
@g = global i32 0, comdat($group)
;                         ^^^^^^ error[undefined-comdat]: the comdat `$group` is not defined
; | fix: Declare `$group`
; |   + $group = comdat any
; |   +

; === a node that is not defined
define void @f() {
  ret void, !note !0
;                 ^^ error[undefined-metadata]: the metadata node `!0` is not defined
; | fix: Remove the uses of `!0`
; |   -   ret void, !note !0
; |   +   ret void
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
}

; === a group that is not defined
declare void @f() #0
;                 ^^ warning[undefined-attribute-group]: the attribute group `#0` is not defined, so it adds nothing
; | fix: Remove the uses of `#0`
; |   - declare void @f() #0
; |   + declare void @f()

; === a pasted function lacks several names
define void @f() {
  %r = call i32 @g(ptr @text) #0
;               ^^ error[undefined-global]: `@g` is neither defined nor declared
; | fix: Declare everything that is missing, and delete the uses of missing metadata and attribute groups
; |   -   %r = call i32 @g(ptr @text) #0
; |   +   %r = call i32 @g(ptr @text)
; |       ret void
; |     }
; |   +
; |   + declare i32 @g(ptr)
; |   + @text = external global i8
; | fix: Declare `@g`
; |     }
; |   +
; |   + declare i32 @g(ptr)
; | fix: Replace with `@f`
; |   -   %r = call i32 @g(ptr @text) #0
; |   +   %r = call i32 @f(ptr @text) #0
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
;                      ^^^^^ error[undefined-global]: `@text` is neither defined nor declared
; | fix: Declare everything that is missing, and delete the uses of missing metadata and attribute groups
; |   -   %r = call i32 @g(ptr @text) #0
; |   +   %r = call i32 @g(ptr @text)
; |       ret void
; |     }
; |   +
; |   + declare i32 @g(ptr)
; |   + @text = external global i8
; | fix: Declare `@text`
; |     }
; |   +
; |   + @text = external global i8
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
;                             ^^ warning[undefined-attribute-group]: the attribute group `#0` is not defined, so it adds nothing
; | fix: Declare everything that is missing, and delete the uses of missing metadata and attribute groups
; |   -   %r = call i32 @g(ptr @text) #0
; |   +   %r = call i32 @g(ptr @text)
; |       ret void
; |     }
; |   +
; |   + declare i32 @g(ptr)
; |   + @text = external global i8
; | fix: Remove the uses of `#0`
; |   -   %r = call i32 @g(ptr @text) #0
; |   +   %r = call i32 @g(ptr @text)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a pasted function lacks three globals
define void @f() {
  call void @g(ptr @one, ptr @two)
;           ^^ error[undefined-global]: `@g` is neither defined nor declared
; | fix: Declare everything that is missing
; |     }
; |   +
; |   + declare void @g(ptr, ptr)
; |   + @one = external global i8
; |   + @two = external global i8
; | fix: Declare `@g`
; |     }
; |   +
; |   + declare void @g(ptr, ptr)
; | fix: Replace with `@f`
; |   -   call void @g(ptr @one, ptr @two)
; |   +   call void @f(ptr @one, ptr @two)
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
;                  ^^^^ error[undefined-global]: `@one` is neither defined nor declared
; | fix: Declare everything that is missing
; |     }
; |   +
; |   + declare void @g(ptr, ptr)
; |   + @one = external global i8
; |   + @two = external global i8
; | fix: Declare `@one`
; |     }
; |   +
; |   + @one = external global i8
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
;                            ^^^^ error[undefined-global]: `@two` is neither defined nor declared
; | fix: Declare everything that is missing
; |     }
; |   +
; |   + declare void @g(ptr, ptr)
; |   + @one = external global i8
; |   + @two = external global i8
; | fix: Declare `@two`
; |     }
; |   +
; |   + @two = external global i8
; | fix: Mark as a fragment, whose names may be defined elsewhere
; |   + ; phiscope: fragment
  ret void
}

; === a fragment by its flag
; flags: --fragment
; unjudged: llvm-as reads only whole modules
define void @f() {
  %r = call %T @g(ptr @text) #0, !note !0
  ret void
}

; === a fragment by its comment
; unjudged: llvm-as reads only whole modules
; phiscope: fragment
define void @f() {
  call void @g()
  ret void
}

; === a fragment must still define its local names
; flags: --fragment
define void @f(ptr %p) {
  store i32 %lost, ptr %p
;           ^^^^^ error[undefined-value]: `%lost` is not defined in this function
  ret void
}

; === a variable defined twice
@g = global i32 0
@g = global i32 1
;^ error[duplicate-definition]: `@g` is defined twice
; | line 1, `@g`: first defined here

; === a function declared twice
declare void @f()
declare void @f()
;            ^^ error[duplicate-definition]: `@f` is defined twice
; | line 1, `@f`: first defined here
; | fix: Remove this declaration
; |   - declare void @f()

; === a function declared and then defined
declare void @f()
define void @f() {
;           ^^ error[duplicate-definition]: `@f` is declared and then defined, but may be only one of the two
; | line 1, `@f`: remove this: a name may be used above its definition
; | fix: Remove the declaration
; |   - declare void @f()
  ret void
}

; === a type defined twice
%T = type { i32 }
%T = type { i64 }
;^ error[duplicate-definition]: `%T` is defined twice
; | line 1, `%T`: first defined here

; === a node defined twice
!0 = !{}
!0 = !{i32 1}
;^ error[duplicate-definition]: `!0` is defined twice
; | line 1, `!0`: first defined here

; === numbered globals that fall
@1 = global i32 0
@0 = global i32 0
;^ error[numbering]: `@0` is out of order: the next number for a global is `@2` or higher

; === a misspelt intrinsic where no release is named
; unjudged: a later release may have this intrinsic, which is why it is a warning
define void @f(i32 %n) {
  %r = call i32 @llvm.ctpip.i32(i32 %n)
;               ^^^^^^^^^^^^^^^ warning[undefined-global]: `@llvm.ctpip.i32` is not declared, and LLVM 22 has no such intrinsic
; | fix: Replace with `@llvm.ctpop.i32`
; |   -   %r = call i32 @llvm.ctpip.i32(i32 %n)
; |   +   %r = call i32 @llvm.ctpop.i32(i32 %n)
  ret void
}
