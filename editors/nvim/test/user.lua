-- What a user does and sees, in the words that the tests use.
local M = {}

local PATIENCE_MS = 15000
local EXAMPLES = vim.fs.joinpath(vim.fs.dirname(vim.fs.abspath(arg[0])), "../../../examples")

---@param actual any
---@param expected any
function M.expect(actual, expected)
  if not vim.deep_equal(actual, expected) then
    error(("expected %s, got %s"):format(vim.inspect(expected), vim.inspect(actual)), 2)
  end
end

---@param look fun(): any
---@param expected any
function M.expect_soon(look, expected)
  vim.wait(PATIENCE_MS, function()
    return vim.deep_equal(look(), expected)
  end, 10)
  M.expect(look(), expected)
end

---@param name string
---@param lines string[]
function M.open(name, lines)
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder)
  vim.fn.writefile(lines, folder .. "/" .. name)
  vim.cmd.edit({ folder .. "/" .. name, mods = { silent = true } })
end

--- Opens one of the repository's examples where it lies, so the buffer must never be written.
---@param name string
function M.open_example(name)
  vim.cmd.edit({ vim.fs.normalize(vim.fs.joinpath(EXAMPLES, name)), mods = { silent = true } })
end

---@param text string
function M.go_to(text)
  vim.cmd("normal! gg")
  assert(vim.fn.search("\\V" .. text, "c") > 0, "the buffer does not contain " .. text)
end

--- The buffer's errors and warnings, each as `LINE: SEVERITY CODE`.
---@return string[]
function M.diagnostics()
  local found = vim.diagnostic.get(0, { severity = { min = vim.diagnostic.severity.WARN } })
  return vim.tbl_map(function(each)
    return ("%d: %s %s"):format(each.lnum + 1, vim.diagnostic.severity[each.severity], each.code)
  end, found)
end

--- Does `action`, which opens a menu, and picks the first entry that starts with `wanted`.
---@param action fun()
---@param wanted string
---@return string[] entries
function M.pick(action, wanted)
  local select, entries, picked = vim.ui.select, nil, nil
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, options, on_choice)
    entries = vim.tbl_map(options.format_item, items)
    picked = vim.iter(ipairs(entries)):find(function(_, entry)
      return vim.startswith(entry, wanted)
    end)
    on_choice(items[picked], picked)
  end
  action()
  vim.wait(PATIENCE_MS, function()
    return entries ~= nil
  end, 10)
  vim.ui.select = select
  assert(picked, ("no %q in the menu %s"):format(wanted, vim.inspect(entries)))
  return assert(entries)
end

--- The text of the floating window that the buffer has open, if any.
---@return string
function M.popup()
  local window = vim.b.lsp_floating_preview
  if not window or not vim.api.nvim_win_is_valid(window) then
    return ""
  end
  local buffer = vim.api.nvim_win_get_buf(window)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

return M
