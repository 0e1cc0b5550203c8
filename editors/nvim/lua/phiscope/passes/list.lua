-- The window that lists the passes.
local Pane = require("phiscope.passes.pane")

---@class phiscope.List
---@field pane phiscope.Pane
---@field private entries phiscope.Entry[]
local List = {}
List.__index = List

local KEYS = "<CR> diff  ]c [c next, previous change  o log  a all  e first invalid  q quit"

--- Opens it in a new tab page.
---@param log_name string
---@return phiscope.List
function List.open(log_name)
  local pane = Pane.new("passes")
  vim.cmd("tab sbuffer " .. pane.buffer)
  vim.cmd("setlocal nowrap nonumber nospell cursorline winfixheight")
  vim.cmd("setlocal shiftwidth=2 foldmethod=indent foldlevel=9")
  vim.bo.filetype = "phiscope-passes"
  pane:set_title(("%s  │  %s"):format(log_name, KEYS))
  return setmetatable({ pane = pane, entries = {} }, List)
end

---@param entries phiscope.Entry[]
function List:fill(entries)
  self.entries = entries
  self.pane:set_lines(vim.tbl_map(function(entry)
    return (entry.text:gsub("%c", " "))
  end, entries))
end

---@return phiscope.Entry
function List:entry_at_cursor()
  return self.entries[self.pane:cursor() + 1]
end

--- Puts the cursor on a row, in its group rather than in the note on the first invalid pass.
---@param row phiscope.Row?
function List:select(row)
  if not row or not self.pane:window() or self:entry_at_cursor().row == row then
    return
  end
  for index = #self.entries, 1, -1 do
    if self.entries[index].row == row then
      self.pane:move_cursor(index - 1)
      return
    end
  end
end

return List
