---@type vim.lsp.Config
return {
  cmd = { "phiscope", "lsp" },
  filetypes = { "llvm", "bril" },
  root_markers = { "phiscope.toml", ".git" },
  -- Naming no folder leaves the choice to `root_markers`. Not answering keeps the buffer unserved.
  root_dir = function(buffer, on_dir)
    if not require("phiscope.logs").is_too_large(buffer) then
      on_dir(nil)
    end
  end,
  -- Settings also go with `initialize`, so that the very first diagnostics obey them.
  before_init = function(params, config)
    params.initializationOptions = params.initializationOptions
      or vim.tbl_get(config, "settings", "phiscope")
  end,
}
