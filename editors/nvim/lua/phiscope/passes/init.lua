-- :PhiscopePasses, and the keys of its tab page.
local Log = require("phiscope.passes.log")
local Page = require("phiscope.passes.page")

local M = {}

local PATIENCE_MS = 300

---@type phiscope.Page?
local current = nil

---@param page phiscope.Page
local function bind_keys(page)
  ---@param panes phiscope.Pane[]
  ---@param key string
  ---@param description string
  ---@param action fun(page: phiscope.Page)
  local function bind(panes, key, description, action)
    for _, pane in ipairs(panes) do
      vim.keymap.set("n", key, function()
        page:in_turn(function()
          action(page)
        end)
      end, { buffer = pane.buffer, desc = description, nowait = true })
    end
  end

  local list = { page.list.pane }
  local all = { page.list.pane, page.diff.before, page.diff.after }
  bind(list, "<CR>", "Show what this pass changed", function()
    page:show(page.list:entry_at_cursor().row, 1)
  end)
  bind(list, "a", "List all passes, or only those that changed the IR", Page.toggle_all)
  bind(list, "e", "Show the first invalid pass", Page.show_first_invalid)
  bind(all, "]c", "Next change", function()
    page:step(1)
  end)
  bind(all, "[c", "Previous change", function()
    page:step(-1)
  end)
  bind(all, "o", "Go to the dump in the log", Page.go_to_log)
  bind(all, "q", "Close the passes", Page.close)
end

--- The diff is of no use without its list.
---@param page phiscope.Page
local function close_with_list(page)
  vim.api.nvim_create_autocmd({ "BufHidden", "BufUnload" }, {
    buffer = page.list.pane.buffer,
    callback = vim.schedule_wrap(function()
      page:close()
    end),
  })
end

--- Says that the log is being read, unless that is soon over.
---@return fun() end_notice
local function notice_if_slow()
  local is_over, is_shown = false, false
  vim.defer_fn(function()
    if not is_over then
      is_shown = true
      vim.api.nvim_echo({ { "phiscope: reading the log…" } }, false, {})
    end
  end, PATIENCE_MS)
  return function()
    is_over = true
    if is_shown then
      vim.api.nvim_echo({ { "" } }, false, {})
    end
  end
end

--- Lists the passes of a log in a tab page, in place of any earlier list.
---@param path string? the current buffer, if absent
---@param show_all boolean also the passes that changed nothing
function M.open(path, show_all)
  local is_on_page = vim.startswith(vim.api.nvim_buf_get_name(0), "phiscope://")
  local log = not path and is_on_page and current and current.log or Log.new(path)
  local end_notice = notice_if_slow()
  log:passes(function(passes, failure)
    end_notice()
    if not passes then
      local reason = failure or "this is no pass log; make one with opt -print-after-all"
      vim.notify("phiscope: " .. reason, vim.log.levels.WARN)
      return
    end
    if current then
      current:close()
    end
    current = Page.open(log, passes, show_all)
    bind_keys(current)
    close_with_list(current)
  end)
end

return M
