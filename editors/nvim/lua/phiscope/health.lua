-- :checkhealth phiscope
local M = {}

local VERSION_TIMEOUT_MS = 5000

---@param command string[]
local function check_program(command)
  local program = vim.fn.exepath(command[1])
  if program == "" then
    vim.health.error(("`%s` was not found"):format(command[1]), {
      "Put phiscope on PATH, or name it:",
      'vim.lsp.config("phiscope", { cmd = { "/path/to/phiscope", "lsp" } })',
    })
    return
  end

  local result = vim.system({ program, "--version" }, { text = true }):wait(VERSION_TIMEOUT_MS)
  if result.code == 0 then
    vim.health.ok(("%s at %s"):format(vim.trim(result.stdout), program))
  else
    vim.health.error(("`%s --version` failed: %s"):format(program, vim.trim(result.stderr or "")))
  end
end

local function check_enabled()
  -- Before Neovim 0.11.2 there is no way to ask.
  if vim.lsp.is_enabled and not vim.lsp.is_enabled("phiscope") then
    vim.health.warn("The server is not enabled", 'Add vim.lsp.enable("phiscope") to init.lua')
    return
  end
  local clients = vim.lsp.get_clients({ name = "phiscope" })
  for _, client in ipairs(clients) do
    vim.health.ok(("Attached to %d buffer(s)"):format(vim.tbl_count(client.attached_buffers)))
  end
  if #clients == 0 then
    vim.health.info("Not running; it starts when a .ll or .bril file is opened")
  end
end

function M.check()
  vim.health.start("phiscope")
  if vim.fn.has("nvim-0.11") == 0 then
    vim.health.error("Neovim 0.11 or later is needed")
    return
  end

  local command = vim.lsp.config.phiscope.cmd
  if type(command) == "table" then
    check_program(command)
  else
    vim.health.info("`cmd` is a function, so the program was not checked")
  end
  check_enabled()
end

return M
