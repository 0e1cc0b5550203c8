vim.api.nvim_create_user_command("PhiscopeBlocks", function()
  require("phiscope.blocks").pick()
end, { desc = "List the blocks of the function under the cursor and jump to one" })

vim.api.nvim_create_user_command("PhiscopeFixAll", function()
  vim.lsp.buf.code_action({
    context = { only = { "source.fixAll" }, diagnostics = {} },
    apply = true,
  })
end, { desc = "Apply every safe fix in the buffer" })
