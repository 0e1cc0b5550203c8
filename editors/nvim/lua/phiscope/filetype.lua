-- Tells apart the three languages that use `.ll`: LLVM IR, lex for C++, and LifeLines reports.
-- Neovim's own guess knows LLVM by its first line only, and takes `%x = ...` for lex.
local M = {}

local LINES_TO_READ = 500

--- Lines that only one of the languages has. The first such line decides.
---@type { filetype: string, patterns: string[] }[]
local SIGNS = {
  {
    filetype = "llvm",
    patterns = {
      "^%s*define%s.*@",
      "^%s*declare%s.*@",
      "^source_filename%s*=",
      "^target%s+%a+%s*=",
      "^; ModuleID",
      "^%s*[%%@!][-%w$._]+%s*=",
      '^%s*[%%@]"[^"]*"%s*=',
    },
  },
  {
    filetype = "lex",
    patterns = { "^%%%%", "^%%{", "^%%top%s*{", "^%%option%s", "^%%[sx]%s+[%a_]" },
  },
  {
    filetype = "lifelines",
    patterns = { "^%s*proc%s+[%w_]+%s*%(", "^%s*func%s+[%w_]+%s*%(", "@progname" },
  },
}

---@param line string
---@return string? filetype
local function betrayed_by(line)
  for _, sign in ipairs(SIGNS) do
    for _, pattern in ipairs(sign.patterns) do
      if line:find(pattern) then
        return sign.filetype
      end
    end
  end
end

--- The filetype of a `.ll` file. One that gives no sign, such as a new one, is LLVM IR.
---@param buffer integer? absent when only a file's name is asked about
---@return string
function M.of_ll(buffer)
  if not buffer or buffer < 0 then
    return "llvm"
  elseif require("phiscope.logs").is_large_log(buffer) then
    return "llvm-log"
  end
  for _, line in ipairs(vim.api.nvim_buf_get_lines(buffer, 0, LINES_TO_READ, false)) do
    local filetype = betrayed_by(line)
    if filetype then
      return filetype
    end
  end
  return "llvm"
end

return M
