-- A window with a read-only buffer of its own: the list of passes, or a side of the diff.

---@class phiscope.Pane
---@field buffer integer
local Pane = {}
Pane.__index = Pane

---@param name string
---@return phiscope.Pane
function Pane.new(name)
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buffer, "phiscope://" .. name)
  vim.bo[buffer].modifiable = false
  vim.bo[buffer].modeline = false
  vim.bo[buffer].undolevels = -1
  return setmetatable({ buffer = buffer }, Pane)
end

--- Absent if the user has closed it.
---@return integer?
function Pane:window()
  return vim.fn.win_findbuf(self.buffer)[1]
end

---@param lines string[]
function Pane:set_lines(lines)
  vim.bo[self.buffer].modifiable = true
  vim.api.nvim_buf_set_lines(self.buffer, 0, -1, true, lines)
  vim.bo[self.buffer].modifiable = false
end

--- A title holds names from the log, so 'winbar' gets it as a value and not as a format.
---@param title string
function Pane:set_title(title)
  vim.b[self.buffer].phiscope_title = title
  local window = self:window()
  if window then
    vim.wo[window][0].winbar = "%{b:phiscope_title}%<"
  end
end

--- The cursor's line, from 0.
---@return integer
function Pane:cursor()
  return vim.api.nvim_win_get_cursor(assert(self:window()))[1] - 1
end

--- What was deleted from the very end of a text starts on a line that the text does not have.
---@param line integer from 0
---@return integer
function Pane:clamp(line)
  return math.min(line, vim.api.nvim_buf_line_count(self.buffer) - 1)
end

---@param line integer from 0
function Pane:move_cursor(line)
  local window = self:window()
  if window then
    vim.api.nvim_win_set_cursor(window, { self:clamp(line) + 1, 0 })
  end
end

function Pane:close()
  if vim.api.nvim_buf_is_valid(self.buffer) then
    vim.api.nvim_buf_delete(self.buffer, { force = true })
  end
end

return Pane
