; Global variables: linkage, visibility, comdats, and LLVM's own lists.

; === linkages, visibilities and comdats that agree
$a = comdat any
@a = hidden global i32 0, comdat, align 4
@b = external dllimport global i32
@c = common global { float, [1 x i8] } { float 0.0, [1 x i8] c"\00" }
@d = appending global [1 x i32] [i32 1]
@e = internal global i32 0, code_model "large"
@0 = global i32 0, comdat($a)

; === a hidden private global
@g = private hidden global i32 0
;            ^^^^^^ error[invalid-global]: `@g` is `private`, so it cannot be `hidden`
; | fix: Remove `hidden`
; |   - @g = private hidden global i32 0
; |   + @g = private global i32 0

; === an exported internal global
@g = internal dllexport global i32 0
;             ^^^^^^^^^ error[invalid-global]: `@g` is `internal`, so it cannot be `dllexport`
; | fix: Remove `dllexport`
; |   - @g = internal dllexport global i32 0
; |   + @g = internal global i32 0

; === an imported dso_local global
@g = external dso_local dllimport global i32
;             ^^^^^^^^^ error[invalid-global]: `@g` is `dllimport`, so it cannot be `dso_local`
; | fix: Remove `dso_local`
; |   - @g = external dso_local dllimport global i32
; |   + @g = external dllimport global i32

; === a hidden exported global
@g = hidden dllexport global i32 0
;    ^^^^^^ error[invalid-global]: `@g` is `dllexport`, so it cannot be `hidden`
; | fix: Remove `hidden`
; |   - @g = hidden dllexport global i32 0
; |   + @g = dllexport global i32 0

; === an imported definition
@g = dllimport global i32 0
;    ^^^^^^^^^ error[invalid-global]: `@g` is defined here, so it cannot be `dllimport`
; | fix: Remove `dllimport`
; |   - @g = dllimport global i32 0
; |   + @g = global i32 0

; === a declaration in a comdat
$g = comdat any
@g = external global i32, comdat
;                         ^^^^^^ error[invalid-global]: only what is defined in this module can be in a comdat

; === a common global in a comdat
$g = comdat any
@g = common global i32 0, comdat
;                         ^^^^^^ error[invalid-global]: a `common` global cannot be in a comdat

; === an unnamed global with a bare comdat
@0 = global i32 0, comdat
;                  ^^^^^^ error[invalid-global]: a global without a name must name its comdat: `comdat($name)`

; === a bare comdat that is not defined
@g = global i32 0, comdat
;                  ^^^^^^ error[undefined-comdat]: the comdat `$g` is not defined
; | fix: Declare `$g`
; |   + $g = comdat any
; |   +

; === an unknown code model
@g = global i32 0, code_model "huge"
;                  ^^^^^^^^^^^^^^^^^ error[invalid-global]: a code model is one of tiny, small, kernel, medium, large

; === a global aligned to three
@g = global i32 0, align 3
;                        ^ error[invalid-alignment]: an alignment must be a power of two

; === a global token
@g = external global token
;                    ^^^^^ error[invalid-type]: a global variable cannot hold `token`

; === a global of a target type that cannot be stored
@g = external global { target("aarch64.svcount") }
;                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-type]: a global variable cannot hold `{ target("aarch64.svcount") }`

; === a global scalable vector
@g = external global <vscale x 4 x i32>
;                    ^^^^^^^^^^^^^^^^^^ error[invalid-type]: a global variable needs a fixed size, which `<vscale x 4 x i32>` lacks

; === an appending integer
@g = appending global i32 0
;    ^^^^^^^^^ error[invalid-global]: only an array can be `appending`

; === a definition of a type without a size
%T = type opaque
@g = global { %T } undef
;           ^^^^^^ error[invalid-type]: `{ %T }` has no size, so this global can only be `external`

; === zero of a target type that has none
@g = global target("spirv.Image") zeroinitializer
;                                 ^^^^^^^^^^^^^^^ error[invalid-type]: `target("spirv.Image")` has no zero value

; === a common global that starts at one
@g = common global i32 1
;                      ^ error[invalid-global]: a `common` global must start as zero

; === a common constant
@g = common constant i32 0
;           ^^^^^^^^ error[invalid-global]: a `common` global cannot be `constant`
; | fix: Replace with `global`
; |   - @g = common constant i32 0
; |   + @g = common global i32 0

; === LLVM's lists as they should be
@g = global i32 0
@llvm.used = appending global [1 x ptr] [ptr @g]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @init, ptr null }]
declare void @init()

; === a used list that does not append
@g = global i32 0
@llvm.used = global [1 x ptr] [ptr @g]
;^^^^^^^^^ error[invalid-global]: `@llvm.used` must be `appending`

; === a used list of integers
@llvm.used = appending global [1 x i32] [i32 1]
;                             ^^^^^^^^^ error[invalid-global]: `@llvm.used` is an array of pointers

; === a used list of nothing
@llvm.used = appending global [1 x ptr] zeroinitializer
;                                       ^^^^^^^^^^^^^^^ error[invalid-global]: `@llvm.used` must list at least one global

; === a used list with null
@g = global i32 0
@llvm.used = appending global [2 x ptr] [ptr @g, ptr null]
;                                                    ^^^^ error[invalid-global]: each member of `@llvm.used` is a global with a name

; === constructors without priorities
declare void @init()
@llvm.global_ctors = appending global [1 x ptr] [ptr @init]
;                                     ^^^^^^^^^ error[invalid-global]: `@llvm.global_ctors` is an array of `{ i32, ptr, ptr }`

; === the address of the used list
@llvm.used = appending global [1 x ptr] [ptr @g]
@g = global ptr @llvm.used
;               ^^^^^^^^^^ error[invalid-global]: only LLVM may refer to `@llvm.used`

; === the address of an intrinsic
declare void @llvm.trap()
@g = global ptr @llvm.trap
;               ^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.trap` has no address: it can only be called

; === a common global that starts undefined
@g = common global i32 undef
;                      ^^^^^ error[invalid-global]: a `common` global must start as zero

; === constructors with four fields
@llvm.global_ctors = appending global [0 x { i32, ptr, ptr, ptr }] zeroinitializer
;                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-global]: `@llvm.global_ctors` is an array of `{ i32, ptr, ptr }`

; === the address of an intrinsic that is not declared
define void @f(ptr %p) {
  store ptr @llvm.trap, ptr %p
;           ^^^^^^^^^^ error[invalid-intrinsic]: `@llvm.trap` has no address: it can only be called
  ret void
}
