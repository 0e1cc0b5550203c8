-- What the list of passes says, line by line, and the titles of a diff.
local M = {}

local NAME_WIDTH = 32

--- A line of the list, and what it leads to.
---@class phiscope.Entry
---@field text string
---@field row phiscope.Row?
---@field line integer? in the log, from 0

--- What the pass ran on, where the group does not say so.
---@param row phiscope.Row
---@return string
local function unit(row)
  local on = row.pass.on
  if on == "[module]" then
    return row.group.name and "on the module" or ""
  elseif not row.pass["function"] then
    return on ~= "" and "on " .. on or ""
  end
  local loop = on:match("^loop (.-) in function ")
  if loop == "%<unnamed loop>" or vim.startswith(on, "a loop in ") then
    return "on a loop"
  end
  return loop and "on loop " .. loop or ""
end

--- The summary counts all that the pass changed, which may be more than this function.
---@param row phiscope.Row
---@return string
local function extent(row)
  local others = #row.pass.changedFunctions - 1
  if row.group.name == row.pass["function"] or others < 1 then
    return row.pass.summary
  end
  return ("with %d other function%s"):format(others, others > 1 and "s" or "")
end

---@param row phiscope.Row
---@param listing phiscope.Listing
---@return string
local function remarks_on(row, listing)
  local pass = row.pass
  local is_first = listing.first_invalid and listing.first_invalid.pass == pass
  local remarks = {
    #pass.errors > 0 and (is_first and "first invalid" or "invalid") or "",
    pass.cutOff and "cut off" or "",
    extent(row),
    pass.doubt or (pass.changed == nil and "the log cannot tell" or ""),
    unit(row),
    pass.warnings[1] and "warning: " .. pass.warnings[1].message or "",
  }
  local said = vim.tbl_filter(function(remark)
    return remark ~= ""
  end, remarks)
  return table.concat(said, " · ")
end

---@param pass phiscope.Pass
---@return string
local function mark(pass)
  if #pass.errors + #pass.warnings > 0 or pass.cutOff then
    return "!"
  elseif pass.changed == nil then
    return "?"
  end
  return pass.changed and "~" or " "
end

---@param row phiscope.Row
---@param listing phiscope.Listing
---@return phiscope.Entry
local function entry_for(row, listing)
  local name, remarks = row.pass.pass, remarks_on(row, listing)
  local gap = remarks == "" and "" or (" "):rep(math.max(NAME_WIDTH - #name, 0) + 2)
  local text = ("  %s %s%s%s"):format(mark(row.pass), name, gap, remarks)
  return { text = text, row = row, line = row.pass.line }
end

---@param row phiscope.Row
---@return { before: string, after: string }
function M.titles(row)
  local name = row.pass.pass .. (row.run > 1 and " #" .. row.run or "")
  local doubt = row.pass.doubt and " · " .. row.pass.doubt or ""
  return {
    before = "before " .. name .. doubt,
    after = ("after %s · %s"):format(name, row.group.title),
  }
end

---@param group phiscope.Group
---@return phiscope.Entry
local function heading(group)
  local changed = vim.tbl_filter(function(row)
    return row.pass.changed == true
  end, group.rows)
  return { text = ("%s  (%d of %d changed it)"):format(group.title, #changed, #group.rows) }
end

---@param listing phiscope.Listing
---@param show_all boolean also the passes that changed nothing
---@return phiscope.Entry[]
function M.entries(listing, show_all)
  local entries = {}
  local invalid = listing.first_invalid
  if invalid then
    local text = ("First invalid: %s on %s"):format(invalid.pass.pass, invalid.group.title)
    table.insert(entries, { text = text, row = invalid, line = invalid.pass.line })
    for _, fault in ipairs(invalid.pass.errors) do
      local line = fault.range.start.line
      table.insert(entries, { text = "  error: " .. fault.message, row = invalid, line = line })
    end
  end

  for _, group in ipairs(listing.groups) do
    local rows = vim.tbl_filter(function(row)
      return show_all or mark(row.pass) ~= " "
    end, group.rows)
    if #rows > 0 then
      table.insert(entries, heading(group))
    end
    for _, row in ipairs(rows) do
      table.insert(entries, entry_for(row, listing))
    end
  end
  return #entries > 0 and entries or { { text = "No pass in this log changed the IR." } }
end

return M
