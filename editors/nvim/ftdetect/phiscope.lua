vim.filetype.add({
  extension = {
    bril = "bril",
    ll = function(_, buffer)
      return require("phiscope.filetype").of_ll(buffer)
    end,
  },
})

-- A pass log is known by its text, and outranks what its name suggests.
vim.api.nvim_create_autocmd({ "BufRead", "StdinReadPost" }, {
  group = vim.api.nvim_create_augroup("phiscope.logs", {}),
  nested = true,
  callback = function(event)
    require("phiscope.logs").claim(event.buf)
  end,
})
