-- :PhiscopeBlocks, a function's control flow as a list to pick from.
local M = {}

--- The parts of the answer to `phiscope/graph` that the list uses.
---@class phiscope.Graph
---@field ["function"] string
---@field blocks phiscope.Block[]
---@field edges { from: integer, to: integer }[]

---@class phiscope.Block
---@field id integer
---@field name string
---@field selectionRange lsp.Range
---@field reachable boolean
---@field loopHeader boolean

local MAX_NAME_WIDTH = 30

--- The names of each block's neighbours, each once however many edges join the two.
---@param graph phiscope.Graph
---@return table<integer, string[]> predecessors
---@return table<integer, string[]> successors
local function neighbours(graph)
  local names, predecessors, successors, seen = {}, {}, {}, {}
  for _, block in ipairs(graph.blocks) do
    names[block.id], predecessors[block.id], successors[block.id] = block.name, {}, {}
  end
  for _, edge in ipairs(graph.edges) do
    local key = edge.from .. " " .. edge.to
    if not seen[key] then
      seen[key] = true
      table.insert(predecessors[edge.to], names[edge.from])
      table.insert(successors[edge.from], names[edge.to])
    end
  end
  return predecessors, successors
end

--- Makes the function that gives a block's line: `%head  ← %entry, %latch  → %body  (loop header)`.
---@param graph phiscope.Graph
---@return fun(block: phiscope.Block): string
local function describer(graph)
  local predecessors, successors = neighbours(graph)
  local width = 0
  for _, block in ipairs(graph.blocks) do
    width = math.min(math.max(width, vim.api.nvim_strwidth(block.name)), MAX_NAME_WIDTH)
  end

  return function(block)
    local parts = { block.name .. (" "):rep(width - vim.api.nvim_strwidth(block.name)) }
    if #predecessors[block.id] > 0 then
      table.insert(parts, "← " .. table.concat(predecessors[block.id], ", "))
    end
    if #successors[block.id] > 0 then
      table.insert(parts, "→ " .. table.concat(successors[block.id], ", "))
    end
    if not block.reachable then
      table.insert(parts, "(unreachable)")
    elseif block.loopHeader then
      table.insert(parts, "(loop header)")
    end
    return table.concat(parts, "  ")
  end
end

---@param graph phiscope.Graph
---@param uri string
---@param client vim.lsp.Client
local function offer(graph, uri, client)
  local options = {
    prompt = ("Blocks of %s"):format(graph["function"]),
    kind = "phiscope.blocks",
    format_item = describer(graph),
  }
  vim.ui.select(graph.blocks, options, function(block)
    if block then
      local location = { uri = uri, range = block.selectionRange }
      vim.lsp.util.show_document(location, client.offset_encoding, { focus = true })
    end
  end)
end

--- Lists the blocks of the function under the cursor, and jumps to the one that is chosen.
function M.pick()
  local client = vim.lsp.get_clients({ name = "phiscope", bufnr = 0 })[1]
  if not client then
    vim.notify(
      "phiscope is not attached to this buffer; see :checkhealth phiscope",
      vim.log.levels.WARN
    )
    return
  end

  local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local params = vim.tbl_extend("error", place, { view = "cfg" })
  ---@diagnostic disable-next-line: param-type-mismatch (the type lists only standard methods)
  client:request("phiscope/graph", params, function(failure, graph)
    if failure then
      vim.notify("phiscope: " .. failure.message, vim.log.levels.ERROR)
    elseif not graph then
      vim.notify("phiscope: the cursor is not in a function", vim.log.levels.INFO)
    else
      offer(graph, place.textDocument.uri, client)
    end
  end, 0)
end

return M
