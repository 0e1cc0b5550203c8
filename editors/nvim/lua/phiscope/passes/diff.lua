-- The IR before and after a pass, side by side in diff mode, above the list.
local Pane = require("phiscope.passes.pane")

---@class phiscope.Diff
---@field before phiscope.Pane
---@field after phiscope.Pane
---@field private changes { before: integer, after: integer }[]
---@field private leader "before"|"after" the side that the other last scrolled with
local Diff = {}
Diff.__index = Diff

local SIDES = { "before", "after" }

---@return phiscope.Diff
function Diff.new()
  local before, after = Pane.new("pass/before"), Pane.new("pass/after.ll")
  -- The text before is no valid IR, so it gets colours but no filetype that a server could claim.
  vim.bo[before.buffer].syntax = "llvm"
  vim.bo[after.buffer].filetype = "llvm"
  return setmetatable({ before = before, after = after, changes = {}, leader = "after" }, Diff)
end

---@return boolean
function Diff:is_open()
  return self.before:window() ~= nil and self.after:window() ~= nil
end

---@param list integer the window of the list
function Diff:open_above(list)
  for _, side in ipairs(SIDES) do
    local window = self[side]:window()
    if window then
      vim.api.nvim_win_close(window, true)
    end
  end
  local after = vim.api.nvim_open_win(self.after.buffer, false, { split = "above", win = list })
  local before = vim.api.nvim_open_win(self.before.buffer, false, { split = "left", win = after })
  for _, window in ipairs({ before, after }) do
    vim.api.nvim_win_call(window, function()
      -- A new window inherits the options of the list's.
      vim.cmd("setlocal cursorline< winfixheight< foldlevel< number< | diffthis")
    end)
  end
end

---@param diff phiscope.PassDiff
---@param titles { before: string, after: string }
function Diff:fill(diff, titles)
  self.changes = diff.changes
  for _, side in ipairs(SIDES) do
    self[side]:set_lines(vim.split(diff[side]:gsub("\r?\n$", ""), "\r?\n"))
    self[side]:set_title(titles[side])
  end
  vim.api.nvim_win_call(assert(self.after:window()), function()
    vim.cmd.diffupdate()
    -- Diff mode folds what is equal, which would be everything.
    for _, side in ipairs(SIDES) do
      vim.wo[assert(self[side]:window())][0].foldenable = #diff.changes > 0
    end
  end)
end

--- The side that the user is in, if any.
---@private
---@return "before"|"after"|nil
function Diff:current_side()
  return vim.iter(SIDES):find(function(side)
    return self[side].buffer == vim.api.nvim_get_current_buf()
  end)
end

---@param lines { before: integer, after: integer }
function Diff:go_to(lines)
  -- Deleted lines lie above the cursor of the right side, and perhaps above its window.
  local deletes = vim.api.nvim_win_call(assert(self.before:window()), function()
    return vim.fn.diff_hlID(lines.before + 1, 1) ~= 0
  end)
  self.leader = self:current_side() or (deletes and "before" or "after")
  for _, side in ipairs(SIDES) do
    self[side]:move_cursor(lines[side])
  end
  vim.api.nvim_win_call(assert(self[self.leader]:window()), function()
    vim.cmd("normal! zz")
  end)
end

--- Goes to the nearest change in that direction, and says whether there was one.
---@param direction 1|-1
---@return boolean
function Diff:step(direction)
  local side = self:current_side() or self.leader
  local pane, changes = self[side], vim.iter(self.changes)
  local change = (direction == 1 and changes or changes:rev()):find(function(change)
    return (pane:clamp(change[side]) - pane:cursor()) * direction > 0
  end)
  if change then
    self:go_to(change)
  end
  return change ~= nil
end

function Diff:close()
  self.before:close()
  self.after:close()
end

return Diff
