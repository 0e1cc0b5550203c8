; === expressions that LLVM reads
!kept = !{!0}
!0 = !{!1, !2, !3, !4}
!1 = !DIExpression(DW_OP_constu, 2, DW_OP_swap, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8)
!2 = !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_entry_value, 1)
!3 = !DIExpression(DW_OP_breg3, 0, 99)
!4 = !DIExpression(35, 8, DW_OP_LLVM_convert, 8, DW_ATE_signed)

; === an operand is missing
!kept = !{!0}
!0 = !DIExpression(DW_OP_plus_uconst)
;                  ^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `DW_OP_plus_uconst` takes 1 operand

; === an operand too many
!kept = !{!0}
!0 = !DIExpression(DW_OP_plus, 8)
;                              ^ error[invalid-metadata]: an operation must stand here, and 8 is none that LLVM allows

; === an operation that LLVM does not take
!kept = !{!0}
!0 = !DIExpression(DW_OP_addr)
;                  ^^^^^^^^^^ error[invalid-metadata]: LLVM does not allow `DW_OP_addr` as an operation in an expression

; === an operation of a later release
; release: 16
!kept = !{!0}
!0 = !DIExpression(DW_OP_lit0, DW_OP_eq)
;                              ^^^^^^^^ error[invalid-metadata]: an expression may hold `DW_OP_eq` only from LLVM 17 on

; === a fragment that is not last
!kept = !{!0}
!0 = !DIExpression(DW_OP_LLVM_fragment, 0, 8, DW_OP_deref)
;                  ^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `DW_OP_LLVM_fragment` must be the last operation

; === work after the value
!kept = !{!0}
!0 = !DIExpression(DW_OP_stack_value, DW_OP_deref)
;                  ^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `DW_OP_stack_value` may be followed only by a fragment

; === nothing to swap
!kept = !{!0}
!0 = !DIExpression(DW_OP_swap)
;                  ^^^^^^^^^^ error[invalid-metadata]: `DW_OP_swap` needs a second value on the stack

; === a late entry value
!kept = !{!0}
!0 = !DIExpression(DW_OP_deref, DW_OP_LLVM_entry_value, 1)
;                               ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `DW_OP_LLVM_entry_value` must be the first operation

; === an entry value of two operations
!kept = !{!0}
!0 = !DIExpression(DW_OP_LLVM_entry_value, 2)
;                  ^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: `DW_OP_LLVM_entry_value` takes the number 1

; === a flaw in an expression of a named list
!kept = !{!DIExpression(DW_OP_swap)}
;                       ^^^^^^^^^^ error[invalid-metadata]: `DW_OP_swap` needs a second value on the stack

; === a fragment beyond a global
!kept = !{!0}
!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_LLVM_fragment, 16, 32))
;                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-metadata]: this fragment ends at bit 48, but `g` (`!1`) has 32 bits
!1 = !DIGlobalVariable(name: "g", type: !2)
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
