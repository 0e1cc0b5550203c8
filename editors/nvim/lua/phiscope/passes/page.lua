-- The tab page of :PhiscopePasses: joins a log, its list of passes and the diff of one of them.
local Diff = require("phiscope.passes.diff")
local List = require("phiscope.passes.list")
local listings = require("phiscope.passes.listing")
local wording = require("phiscope.passes.wording")

---@class phiscope.Page
---@field log phiscope.Log
---@field list phiscope.List
---@field diff phiscope.Diff
---@field private listing phiscope.Listing
---@field private show_all boolean
---@field private row phiscope.Row? the one whose diff is on show
---@field private waiting fun()[]? while a diff is on its way, what the user has asked for since
---@field private stop_watching fun()? absent once it is closed
local Page = {}
Page.__index = Page

local LIST_SHARE = 0.3

---@param log phiscope.Log
---@param passes phiscope.Pass[]
---@param show_all boolean
---@return phiscope.Page
function Page.open(log, passes, show_all)
  local self = setmetatable({
    log = log,
    list = List.open(log.path == "" and "[No Name]" or vim.fs.basename(log.path)),
    diff = Diff.new(),
    listing = listings.of(passes),
    show_all = show_all,
  }, Page)
  self.stop_watching = log:watch(function()
    self:refresh()
  end)
  self.list:fill(wording.entries(self.listing, show_all))
  self:show(listings.start(self.listing), 1)
  return self
end

function Page:close()
  local stop_watching = self.stop_watching
  self.stop_watching = nil
  if stop_watching then
    stop_watching()
    self.diff:close()
    self.list.pane:close()
  end
end

--- Does `action` once the diff that was last asked for has come, however fast the keys come.
---@param action fun()
function Page:in_turn(action)
  if self.waiting then
    table.insert(self.waiting, action)
  elseif self.stop_watching then
    action()
  end
end

--- Shows a row's diff, at its first change or its last.
---@param row phiscope.Row?
---@param direction 1|-1|0 0 leaves the cursor where it is
function Page:show(row, direction)
  if not row then
    return
  end
  self.waiting = {}
  self.log:diff(row, function(diff, failure)
    local waiting = self.waiting or {}
    self.waiting = nil
    if not diff then
      vim.notify("phiscope: " .. (failure or "the log has no such pass"), vim.log.levels.WARN)
    elseif self.list.pane:window() then
      self:display(row, diff, direction)
    end
    for _, action in ipairs(waiting) do
      self:in_turn(action)
    end
  end)
end

---@private
---@param row phiscope.Row
---@param diff phiscope.PassDiff
---@param direction 1|-1|0
function Page:display(row, diff, direction)
  if not self.diff:is_open() then
    local list = assert(self.list.pane:window())
    self.diff:open_above(list)
    vim.api.nvim_win_set_height(list, math.floor(vim.o.lines * LIST_SHARE))
  end
  self.row = row
  self.diff:fill(diff, wording.titles(row))
  self.list:select(row)
  if direction ~= 0 then
    local start = diff.functions[1] and diff.functions[1].line or 0
    local change = diff.changes[direction == 1 and 1 or #diff.changes]
    self.diff:go_to(change or { before = start, after = start })
  end

  local client = self.log:client()
  if client then
    vim.lsp.buf_attach_client(self.diff.after.buffer, client.id)
  end
end

--- Goes to the next or the previous change: within the diff, then in the function's other passes.
---@param direction 1|-1
function Page:step(direction)
  if not self.row or not self.diff:is_open() then
    self:show(self.row or listings.start(self.listing), direction)
  elseif not self.diff:step(direction) then
    local row = listings.neighbour(self.row, direction)
    self:show(row, direction)
    if not row then
      vim.notify(
        ("phiscope: no %s pass changed this"):format(direction == 1 and "later" or "earlier")
      )
    end
  end
end

function Page:show_first_invalid()
  self:show(self.listing.first_invalid, 1)
  if not self.listing.first_invalid then
    vim.notify("phiscope: no dump in this log has an error")
  end
end

--- From the list, goes to the dump or the error under the cursor; from the diff, to its dump.
function Page:go_to_log()
  local line = self.row and self.row.pass.line
  if vim.api.nvim_get_current_buf() == self.list.pane.buffer then
    line = self.list:entry_at_cursor().line
  end
  if line then
    self.log:show(line)
  end
end

function Page:toggle_all()
  local row = self.list:entry_at_cursor().row
  self.show_all = not self.show_all
  self.list:fill(wording.entries(self.listing, self.show_all))
  self.list:select(row)
end

function Page:refresh()
  self.log:passes(function(passes, failure)
    self:in_turn(function()
      self:replace(passes, failure)
    end)
  end)
end

---@private
---@param passes phiscope.Pass[]?
---@param failure string?
function Page:replace(passes, failure)
  self.listing = listings.of(passes or {})
  local notice = { text = failure or "This is no longer a pass log." }
  self.list:fill(passes and wording.entries(self.listing, self.show_all) or { notice })
  if not self.row or not self.diff:is_open() then
    self.row = nil
    return
  end

  self.row = listings.successor_of(self.listing, self.row)
  self:show(self.row, 0)
  if not self.row then
    local gone = "The log no longer has this pass."
    self.diff:fill(
      { before = "", after = "", functions = {}, changes = {} },
      { before = gone, after = gone }
    )
  end
end

return Page
