-- Spots a buffer that may be a pass log, whatever its name. The server decides whether it is one.
local M = {}

local BANNER = [[\v\C^([;#] )?\*\*\* (IR (Dump|Pass|Deleted) |Dump of .*IR Before |Final LLVM )]]

--- Every file that is opened is searched, so not to its end. :PhiscopePasses looks further.
local LINES_TO_SEARCH = 20000

--- A larger log is not worth analysing as a whole. The server lists its passes from the file.
local MAX_SERVED_BYTES = 8 * 2 ^ 20

--- Those that say little about a file, or that it may have had before it was written again.
local VAGUE_FILETYPES = { "", "text", "log", "conf", "llvm", "llvm-log" }

---@param buffer integer
---@param last_line integer
---@return boolean
local function has_banner(buffer, last_line)
  local banner = vim.regex(BANNER)
  for _, line in ipairs(vim.api.nvim_buf_get_lines(buffer, 0, last_line, false)) do
    if line:find("*** ", 1, true) and banner:match_str(line) then
      return true
    end
  end
  return false
end

---@param buffer integer
---@return boolean
local function is_large(buffer)
  local file = vim.uv.fs_stat(vim.api.nvim_buf_get_name(buffer))
  return file ~= nil and file.size > MAX_SERVED_BYTES
end

--- Whether the buffer is a log that gets the filetype `llvm-log`, to which no server attaches.
---@param buffer integer
---@return boolean
function M.is_large_log(buffer)
  return is_large(buffer) and has_banner(buffer, LINES_TO_SEARCH)
end

--- Gives a log its filetype. A page of notes or a script that quotes a dump keeps its own.
---@param buffer integer
function M.claim(buffer)
  local current = vim.bo[buffer].filetype
  local wanted = is_large(buffer) and "llvm-log" or "llvm"
  local is_vague = vim.list_contains(VAGUE_FILETYPES, current)
  if current ~= wanted and has_banner(buffer, is_vague and LINES_TO_SEARCH or 1) then
    vim.bo[buffer].filetype = wanted
  end
end

return M
