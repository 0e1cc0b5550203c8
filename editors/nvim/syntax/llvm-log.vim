" A pass log that is too large to send to the server has a filetype of its own, and the same colours.
runtime! syntax/llvm.vim
