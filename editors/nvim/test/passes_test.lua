local user = require("user")

local MODULE = vim.fs.joinpath(vim.fs.dirname(vim.fs.abspath(arg[0])), "../../passes.ll")
local PIPELINE = "no-op-module,function(instsimplify,loop-mssa(licm),no-op-function)"
local ODD_NAME = "$(eye) <b>b</b> **c** %{1+1}"

---@return string[] lines
local function run_opt()
  local passes = "-passes=" .. PIPELINE
  local opt = vim.system({ "opt-22", passes, "-print-after-all", "-disable-output", MODULE }):wait()
  assert(opt.code == 0, opt.stderr)
  return vim.split(opt.stderr, "\n", { trimempty = true })
end

---@param name "passes"|"pass/before"|"pass/after.ll"
---@return integer? window
local function window_of(name)
  return vim.iter(vim.api.nvim_tabpage_list_wins(0)):find(function(window)
    return vim.api.nvim_buf_get_name(vim.api.nvim_win_get_buf(window)) == "phiscope://" .. name
  end)
end

---@return string[]
local function list()
  local window = window_of("passes")
  local lines = window and vim.api.nvim_buf_get_lines(vim.fn.winbufnr(window), 0, -1, true) or {}
  return vim.tbl_map(function(line)
    return vim.trim((line:gsub("%s+", " ")))
  end, lines)
end

--- The title above the text after the pass, and the line that its cursor is on.
---@return string[]?
local function place()
  local window = window_of("pass/after.ll")
  return window
    and vim.api.nvim_win_call(window, function()
      local options = { use_winbar = true, maxwidth = 200 }
      local title = vim.api.nvim_eval_statusline(vim.wo.winbar, options).str
      return { title, vim.trim(vim.api.nvim_get_current_line()) }
    end)
end

---@param title string
local function expect_title(title)
  user.expect_soon(function()
    return (place() or {})[1]
  end, title)
end

--- The lines that diff mode marks on one side.
---@param name "pass/before"|"pass/after.ll"
---@return string[]
local function marked(name)
  return vim.api.nvim_win_call(assert(window_of(name)), function()
    local lines = {}
    for number, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
      if vim.fn.diff_hlID(number, 1) ~= 0 then
        table.insert(lines, (vim.trim(line):gsub("^%%%S+ = ", "")))
      end
    end
    return lines
  end)
end

---@param keys string
local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "mx", false)
end

---@param lines string[]
local function list_passes_of(lines)
  user.open("out.txt", lines)
  vim.cmd.PhiscopePasses()
  expect_title("after InstSimplifyPass · fill(int*, int, int)")
end

---@param buffer integer
---@return boolean
local function is_served(buffer)
  return #vim.lsp.get_clients({ name = "phiscope", bufnr = buffer }) > 0
end

return {
  ["a pass log is served whatever its name, and other texts keep their filetypes"] = function()
    local log = run_opt()
    local later = { "# make all", "a.c:1: warning: unused", unpack(log) }
    for _, name in ipairs({ "passes.log", "out.txt", "stderr" }) do
      user.open(name, later)
      user.expect(vim.bo.filetype, "llvm")
    end
    user.open("out.s", { unpack(log, 1, 8) })
    user.expect_soon(user.diagnostics, { "8: WARN truncated-log" })
    user.open("notes.md", later)
    user.expect(vim.bo.filetype, "markdown")
    user.open("build.txt", { "make: *** [all] Error 1" })
    user.expect(vim.bo.filetype, "text")
  end,

  [":PhiscopePasses lists the passes by function, and shows only the real change"] = function()
    list_passes_of(run_opt())
    user.expect(list(), {
      "Whole module (0 of 1 changed it)",
      "? NoOpModulePass the log cannot tell",
      "fill(int*, int, int) (3 of 5 changed it)",
      "~ InstSimplifyPass -2 instructions",
      "~ LoopSimplifyPass +2 ~3 instructions, +2 blocks",
      "~ LICMPass 1 instruction moved · on loop %loop",
      ODD_NAME .. " (1 of 4 changed it)",
      "~ InstSimplifyPass -1 ~1 instructions",
    })
    user.expect(marked("pass/before"), { "add i32 %k, 0", "xor i32 %i, 0" })
    user.expect(marked("pass/after.ll"), {})
    user.expect(is_served(vim.api.nvim_win_get_buf(assert(window_of("pass/before")))), false)

    press("a")
    assert(vim.list_contains(list(), "LCSSAPass"), vim.inspect(list()))
    user.go_to("-1 ~1 instructions")
    press("<CR>")
    expect_title("after InstSimplifyPass · " .. ODD_NAME)
    press("q")
    user.expect({ vim.fn.tabpagenr("$"), vim.fn.expand("%:t") }, { 1, "out.txt" })
  end,

  ["]c and [c go through a diff and on to the function's other passes"] = function()
    list_passes_of(run_opt())
    press("]c")
    user.expect(
      place(),
      { "after InstSimplifyPass · fill(int*, int, int)", "store volatile i32 %i, ptr %1, align 4" }
    )
    press("]c")
    expect_title("after LoopSimplifyPass · fill(int*, int, int)")
    press("[c[c")
    user.expect_soon(
      place,
      { "after InstSimplifyPass · fill(int*, int, int)", "%0 = mul i32 %k, 3" }
    )
  end,

  ["a loop pass has its diff, with navigation, and o goes to its dump"] = function()
    list_passes_of(run_opt())
    user.go_to("LICMPass")
    press("<CR>")
    expect_title("after LICMPass · fill(int*, int, int)")
    user.expect(marked("pass/after.ll"), { "mul i32 %k, 3" })

    vim.api.nvim_set_current_win(assert(window_of("pass/after.ll")))
    user.go_to("%next, %n")
    vim.lsp.buf.definition()
    user.expect_soon(vim.api.nvim_get_current_line, "  %next = add i32 %i, 1")
    press("o")
    user.expect(vim.fn.expand("%:t"), "out.txt")
    assert(vim.api.nvim_get_current_line():find("IR Dump After LICMPass on loop"))
  end,

  ["the list follows the file, and e shows the first invalid pass"] = function()
    local log = run_opt()
    list_passes_of(log)
    local broken = table.concat(log, "\n"):gsub("ret i32 %%x", "ret i32 %%gone")
    vim.fn.writefile(vim.split(broken, "\n"), vim.fn.bufname("out.txt"))
    user.expect_soon(function()
      return list()[1]
    end, "First invalid: InstSimplifyPass on " .. ODD_NAME)

    press("e")
    expect_title("after InstSimplifyPass · " .. ODD_NAME)
    vim.api.nvim_set_current_win(assert(window_of("pass/after.ll")))
    user.expect_soon(function()
      return #user.diagnostics()
    end, 1)
  end,

  ["a log that is pasted into a buffer without a name is listed"] = function()
    vim.cmd.enew()
    vim.api.nvim_buf_set_lines(0, 0, -1, true, run_opt())
    vim.cmd.PhiscopePasses()
    expect_title("after InstSimplifyPass · fill(int*, int, int)")
  end,

  ["a large log is listed from its file, also without being opened"] = function()
    local log = run_opt()
    for _ = 1, 9000 do
      table.insert(log, 1, ("other output "):rep(80))
    end
    list_passes_of(log)
    local buffer = vim.fn.bufnr("out.txt")
    user.expect({ vim.bo[buffer].filetype, is_served(buffer) }, { "llvm-log", false })

    local path = vim.api.nvim_buf_get_name(buffer)
    vim.cmd("silent %bwipeout!")
    vim.cmd.PhiscopePasses(path)
    expect_title("after InstSimplifyPass · fill(int*, int, int)")
    user.expect(vim.fn.bufexists(path), 0)
  end,
}
