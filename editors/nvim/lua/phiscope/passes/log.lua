-- A pass log, in a buffer or only in a file: asking the server about it, and seeing it change.

--- A row of the answer to `phiscope/passes`. What is null there is nil here.
---@class phiscope.Pass
---@field id integer
---@field line integer
---@field pass string
---@field on string
---@field ["function"] string?
---@field demangled string?
---@field changed boolean?
---@field doubt string? which other passes may have made the change
---@field changedFunctions string[]
---@field summary string
---@field errors { message: string, range: lsp.Range }[]
---@field warnings { message: string }[]
---@field cutOff boolean

--- The parts of the answer to `phiscope/passDiff` that are used.
---@class phiscope.PassDiff
---@field before string
---@field after string
---@field functions { name: string, line: integer }[]
---@field changes { before: integer, after: integer }[]

---@class phiscope.Log
---@field path string empty for a buffer without a name
---@field private buffer integer?
local Log = {}
Log.__index = Log

local POLL_MS = 500
--- Longer than a poll, so that a log is not read again and again while it is being written.
local SETTLE_MS = 600
local START_TIMEOUT_MS = 10000

---@param path string? the current buffer, if absent
---@return phiscope.Log
function Log.new(path)
  if path then
    return setmetatable({ path = vim.fs.abspath(vim.fs.normalize(path)) }, Log)
  end
  local buffer = vim.api.nvim_get_current_buf()
  require("phiscope.logs").claim(buffer)
  return setmetatable({ path = vim.api.nvim_buf_get_name(buffer), buffer = buffer }, Log)
end

--- The buffer that holds the log, if there is one.
---@return integer?
function Log:loaded_buffer()
  return vim.iter(vim.api.nvim_list_bufs()):filter(vim.api.nvim_buf_is_loaded):find(function(buffer)
    return buffer == self.buffer
      or (self.path ~= "" and vim.api.nvim_buf_get_name(buffer) == self.path)
  end)
end

--- The server that has the log's text, or else one that will read its file.
---@return vim.lsp.Client?
function Log:client()
  local buffer = self:loaded_buffer()
  local config = vim.deepcopy(vim.lsp.config.phiscope)
  local client = buffer and vim.lsp.get_clients({ name = "phiscope", bufnr = buffer })[1]
  if client or not config then
    return client
  end

  if type(config.root_dir) ~= "string" then
    config.root_dir = vim.fs.root(buffer or self.path, config.root_markers)
  end
  local has_no_file = not vim.uv.fs_stat(self.path)
  local id = vim.lsp.start(config, { bufnr = buffer, attach = buffer ~= nil and has_no_file })
  client = id and vim.lsp.get_client_by_id(id)
  vim.wait(START_TIMEOUT_MS, function()
    return not client or client.initialized or client:is_stopped()
  end, 10)
  return client and client.initialized and client or nil
end

---@private
---@param method string
---@param params table
---@param on_answer fun(answer: any, failure: string?)
function Log:ask(method, params, on_answer)
  local client = self:client()
  if not client then
    on_answer(nil, "the server is not running; see :checkhealth phiscope")
    return
  end
  local buffer = self:loaded_buffer()
  params.textDocument =
    { uri = buffer and vim.uri_from_bufnr(buffer) or vim.uri_from_fname(self.path) }
  client:request(method, params, function(failure, answer)
    if failure and failure.code == vim.lsp.protocol.ErrorCodes.ContentModified then
      self:ask(method, params, on_answer)
    else
      on_answer(answer, failure and failure.message)
    end
  end, buffer)
end

---@param on_answer fun(passes: phiscope.Pass[]?, failure: string?)
function Log:passes(on_answer)
  self:ask("phiscope/passes", {}, function(answer, failure)
    for _, pass in ipairs(answer and answer.passes or {}) do
      -- Neovim 0.12 keeps a null as `vim.NIL`, which is true.
      for _, field in ipairs({ "function", "demangled", "changed", "doubt" }) do
        if pass[field] == vim.NIL then
          pass[field] = nil
        end
      end
    end
    on_answer(answer and answer.passes, failure)
  end)
end

---@param row phiscope.Row
---@param on_answer fun(diff: phiscope.PassDiff?, failure: string?)
function Log:diff(row, on_answer)
  -- A function's own pass may also have changed what lies outside it, such as a declaration.
  local only = row.group.name ~= row.pass["function"] and row.group.name or nil
  self:ask("phiscope/passDiff", { id = row.pass.id, ["function"] = only }, on_answer)
end

--- Calls `on_change` once the log has been edited or rewritten.
---@param on_change fun()
---@return fun() stop
function Log:watch(on_change)
  local timer, poll = assert(vim.uv.new_timer()), assert(vim.uv.new_fs_poll())
  local function settled()
    local buffer = self:loaded_buffer()
    -- The server goes by the buffer if it has been sent that.
    if buffer and #vim.lsp.get_clients({ name = "phiscope", bufnr = buffer }) > 0 then
      vim.cmd.checktime({ tostring(buffer), mods = { silent = true } })
    end
    timer:stop()
    on_change()
  end
  local function changed()
    timer:start(SETTLE_MS, 0, vim.schedule_wrap(settled))
  end

  if self.path ~= "" then
    poll:start(self.path, POLL_MS, changed)
  end
  local edits = vim.api.nvim_create_autocmd({ "TextChanged", "TextChangedI" }, {
    callback = function(event)
      if event.buf == self:loaded_buffer() then
        changed()
      end
    end,
  })
  return function()
    vim.api.nvim_del_autocmd(edits)
    timer:close()
    poll:close()
  end
end

--- Goes to a line of the log: in a window that shows it, or else in a new tab page.
---@param line integer from 0
function Log:show(line)
  local buffer = self:loaded_buffer() or vim.fn.bufadd(self.path)
  local window = vim.fn.win_findbuf(buffer)[1]
  if window then
    vim.api.nvim_set_current_win(window)
  else
    vim.cmd("tab sbuffer " .. buffer)
    vim.bo.buflisted = true
  end
  vim.cmd.checktime({ tostring(buffer), mods = { silent = true } })
  vim.cmd(("normal! %dGzt"):format(line + 1))
end

return Log
