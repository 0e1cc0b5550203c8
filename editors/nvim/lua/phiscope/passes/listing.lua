-- A log's passes, arranged by function.
local M = {}

--- The passes that ran on a function, and those on more than one that changed it.
---@class phiscope.Group
---@field name string? nil for the group of all passes on more than one function
---@field title string
---@field rows phiscope.Row[]

--- A pass as it bears on one group.
---@class phiscope.Row
---@field pass phiscope.Pass
---@field group phiscope.Group
---@field run integer how often the pass has run on the same thing, this time included

---@class phiscope.Listing
---@field passes phiscope.Pass[]
---@field groups phiscope.Group[] the module's, and then the functions in the order of the log
---@field first_invalid phiscope.Row?

---@param passes phiscope.Pass[]
---@return phiscope.Listing
function M.of(passes)
  local module = { title = "Whole module", rows = {} }
  local listing = { passes = passes, groups = { module } }
  local by_name, runs = {}, {}

  ---@param name string?
  ---@return phiscope.Group
  local function group_for(name)
    if name and not by_name[name] then
      by_name[name] = { name = name, title = name, rows = {} }
      table.insert(listing.groups, by_name[name])
    end
    return name and by_name[name] or module
  end

  for _, pass in ipairs(passes) do
    local key = pass.pass .. "\n" .. pass.on
    runs[key] = (runs[key] or 0) + 1
    local own = { pass = pass, group = group_for(pass["function"]), run = runs[key] }
    own.group.title = pass.demangled or own.group.title
    table.insert(own.group.rows, own)
    for _, name in ipairs(pass.changedFunctions) do
      local group = group_for(name)
      if group ~= own.group then
        table.insert(group.rows, { pass = pass, group = group, run = own.run })
      end
    end
    if #pass.errors > 0 and not listing.first_invalid then
      listing.first_invalid = own
    end
  end
  return listing
end

--- The row that stands for `old` now that the compiler has run again, and the ids have shifted.
---@param listing phiscope.Listing
---@param old phiscope.Row
---@return phiscope.Row?
function M.successor_of(listing, old)
  local group = vim.iter(listing.groups):find(function(group)
    return group.name == old.group.name
  end)
  return vim.iter(group and group.rows or {}):find(function(row)
    return row.pass.pass == old.pass.pass and row.pass.on == old.pass.on and row.run == old.run
  end)
end

--- The nearest row of the same group that has a change to show.
---@param from phiscope.Row
---@param direction 1|-1
---@return phiscope.Row?
function M.neighbour(from, direction)
  local rows = vim.iter(from.group.rows)
  return (direction == 1 and rows or rows:rev()):find(function(row)
    return row.pass.summary ~= "" and (row.pass.id - from.pass.id) * direction > 0
  end)
end

--- Where a reader starts: at the first invalid pass, or else at the first change.
---@param listing phiscope.Listing
---@return phiscope.Row?
function M.start(listing)
  local first = nil
  for _, group in ipairs(listing.groups) do
    local row = vim.iter(group.rows):find(function(row)
      return row.pass.summary ~= ""
    end)
    if row and (not first or row.pass.id <= first.pass.id) then
      first = row
    end
  end
  return listing.first_invalid or first
end

return M
