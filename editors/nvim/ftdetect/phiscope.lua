vim.filetype.add({
  extension = {
    bril = "bril",
    ll = function(_, buffer)
      return require("phiscope.filetype").of_ll(buffer)
    end,
  },
})
