" Colours for LLVM IR. Where two matches start at one place, the later one wins.
if exists("b:current_syntax")
  finish
endif

syntax iskeyword @,48-57,_,.,$,-

" Every name has a sigil, so a bare word that is nothing below is an attribute or a flag.
syntax match llvmModifier /\<\l\k*\>/

syntax keyword llvmDeclaration define declare global constant alias ifunc type attributes comdat
syntax keyword llvmDeclaration target source_filename module
syntax keyword llvmControl phi ret br switch indirectbr invoke callbr resume unreachable
syntax keyword llvmControl cleanupret catchswitch catchret
syntax keyword llvmInstruction fneg add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem
syntax keyword llvmInstruction shl lshr ashr and or xor icmp fcmp select freeze call va_arg
syntax keyword llvmInstruction trunc zext sext fptrunc fpext uitofp sitofp fptoui fptosi
syntax keyword llvmInstruction inttoptr ptrtoint ptrtoaddr bitcast addrspacecast
syntax keyword llvmInstruction alloca load store fence cmpxchg atomicrmw getelementptr
syntax keyword llvmInstruction extractelement insertelement shufflevector extractvalue insertvalue
syntax keyword llvmInstruction landingpad catchpad cleanuppad
syntax keyword llvmConstant true false null none undef poison zeroinitializer
syntax keyword llvmType void ptr half bfloat float double fp128 x86_fp80 ppc_fp128 x86_amx x86_mmx
syntax keyword llvmType metadata token opaque
syntax keyword llvmType label nextgroup=llvmTarget skipwhite
syntax match llvmType /\<i\d\+\>/

syntax match llvmNumber /\v<-?\d+(\.\d*([eE][-+]?\d+)?)?>|<[usf]?0x[KLMHR]?\x+>/
syntax match llvmConstant /\v<(DW_|DIFlag|DISPFlag|CSK_)\w+/
syntax match llvmString /\v(<c|!)?"[^"]*"/ contains=llvmEscape
syntax match llvmEscape /\\\x\x\|\\\\/ contained

syntax match llvmLocal /\v\%(\k+|"[^"]*")/
syntax match llvmGlobal /\v[@$](\k+|"[^"]*")/
syntax match llvmMetadata /[!#^]\k\+/
syntax match llvmTarget /\v\%(\k+|"[^"]*")/ contained
syntax match llvmLabel /\v^\s*(\k+|"[^"]*"):/

syntax match llvmComment /;.*/ contains=@Spell
syntax region llvmComment start=+/\*+ end=+\*/+ contains=@Spell
syntax sync minlines=50

highlight default link llvmModifier StorageClass
highlight default link llvmDeclaration Keyword
highlight default link llvmControl Conditional
highlight default link llvmInstruction Statement
highlight default link llvmConstant Constant
highlight default link llvmType Type
highlight default link llvmNumber Number
highlight default link llvmString String
highlight default link llvmEscape SpecialChar
highlight default link llvmLocal Identifier
highlight default link llvmGlobal Function
highlight default link llvmMetadata PreProc
highlight default link llvmTarget Label
highlight default link llvmLabel Label
highlight default link llvmComment Comment

let b:current_syntax = "llvm"
