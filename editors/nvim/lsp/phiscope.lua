---@type vim.lsp.Config
return {
  cmd = { "phiscope", "lsp" },
  filetypes = { "llvm", "bril" },
  root_markers = { "phiscope.toml", ".git" },
  -- Settings also go with `initialize`, so that the very first diagnostics obey them.
  before_init = function(params, config)
    params.initializationOptions = params.initializationOptions
      or vim.tbl_get(config, "settings", "phiscope")
  end,
}
