vim.api.nvim_create_user_command("PhiscopeBlocks", function()
  require("phiscope.blocks").pick()
end, { desc = "List the blocks of the function under the cursor and jump to one" })

vim.api.nvim_create_user_command("PhiscopeFixAll", function()
  vim.lsp.buf.code_action({
    context = { only = { "source.fixAll" }, diagnostics = {} },
    apply = true,
  })
end, { desc = "Apply every safe fix in the buffer" })

vim.api.nvim_create_user_command("PhiscopePasses", function(command)
  require("phiscope.passes").open(command.fargs[1], command.bang)
end, {
  nargs = "?",
  bang = true,
  complete = "file",
  desc = "List the passes of a log, and show what each changed",
})
