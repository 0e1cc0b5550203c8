" Colours for the list of :PhiscopePasses. Each line's kind is also told by its first characters.
if exists("b:current_syntax")
  finish
endif

syntax match phiscopeGroup /^\S.*/ contains=phiscopeTally
syntax match phiscopeTally /  (\d\+ of \d\+ changed it)$/ contained
syntax match phiscopeUnchanged /^    .*/
syntax match phiscopeChanged /^  \~/
syntax match phiscopeUnknown /^  ?/
syntax match phiscopeInvalid /^\(First invalid: \|  ! \|  error: \).*/

highlight default link phiscopeGroup Function
highlight default link phiscopeTally Comment
highlight default link phiscopeUnchanged Comment
highlight default link phiscopeChanged Changed
highlight default link phiscopeUnknown DiagnosticWarn
highlight default link phiscopeInvalid DiagnosticError

let b:current_syntax = "phiscope-passes"
