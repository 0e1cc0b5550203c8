vim.bo.comments = ":#"
vim.bo.commentstring = "# %s"
vim.b.undo_ftplugin = "setlocal comments< commentstring<"
