" Colours for Bril. Where two matches start at one place, the later one wins.
if exists("b:current_syntax")
  finish
endif

syntax iskeyword @,48-57,_,.,%

syntax match brilVariable /\<\k\+\>/
syntax match brilNumber /\v-?<(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?>/
syntax match brilConstant /\v<(true|false|nullptr|__undefined)>/
syntax match brilType /\v(:\s*)@8<=\h(\w|[<>])*/

" An opcode is also a legal variable name, so it is told by its place: after `=`, or first in a
" statement that assigns nothing.
syntax match brilOpcode /\v(\=\s*)@8<=\h\k*/
syntax match brilOpcode /\v((^|[;{])\s*)@40<=\h\k*>(\s*[:=])@!/
syntax match brilImport /\v<(import|as)>\ze\s+\@/

syntax match brilLabel /\v<\.[[:alpha:]_%]\k*:?/
syntax match brilFunction /@\k\+/
syntax match brilString /\v"[^"]*"|'(\\.|.)'/
syntax match brilComment /#.*/ contains=@Spell

highlight default link brilVariable Identifier
highlight default link brilNumber Number
highlight default link brilConstant Constant
highlight default link brilType Type
highlight default link brilOpcode Statement
highlight default link brilImport Include
highlight default link brilLabel Label
highlight default link brilFunction Function
highlight default link brilString String
highlight default link brilComment Comment

let b:current_syntax = "bril"
