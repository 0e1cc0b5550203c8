local user = require("user")

local function open_sum()
  user.open_example("broken/sum.ll")
  user.expect_soon(user.diagnostics, { "9: ERROR phi-missing-incoming" })
end

local function open_misplaced()
  user.open("misplaced.ll", {
    "define i32 @area(i1 %small) {",
    "entry:",
    "  br i1 %small, label %join, label %large",
    "",
    "large:",
    "  br label %join",
    "",
    "join:",
    "  %width = phi i32 [ 2, %entry ], [ 5, %large ]",
    "  %padded = add i32 %width, 1",
    "  %height = phi i32 [ 3, %entry ], [ 5, %large ]",
    "  %area = mul i32 %padded, %height",
    "  ret i32 %area",
    "}",
  })
  user.expect_soon(user.diagnostics, { "10: ERROR phi-not-at-top" })
end

---@return string
local function health_report()
  vim.cmd("silent checkhealth phiscope")
  user.expect_soon(function()
    return vim.bo.filetype
  end, "checkhealth")
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

return {
  ["Insert missing incoming repairs a phi"] = function()
    open_sum()
    user.go_to("%total = phi")
    user.pick(vim.lsp.buf.code_action, "Insert missing incoming")
    user.expect_soon(user.diagnostics, {})
    user.expect(vim.fn.getline(9), "  %total = phi i32 [ 0, %entry ], [ %next, %latch ]")
  end,

  ["Move after phis repairs a block"] = function()
    open_misplaced()
    user.go_to("%padded =")
    user.pick(vim.lsp.buf.code_action, "Move after phis")
    user.expect_soon(user.diagnostics, {})
    user.expect(vim.fn.getline(11), "  %padded = add i32 %width, 1")
  end,

  [":PhiscopeFixAll applies the safe fixes"] = function()
    open_misplaced()
    vim.cmd.PhiscopeFixAll()
    user.expect_soon(user.diagnostics, {})
    user.expect(vim.fn.getline(11), "  %padded = add i32 %width, 1")
  end,

  ["hover on a use shows the definition"] = function()
    open_sum()
    user.go_to("%more, label")
    vim.lsp.buf.hover()
    user.expect_soon(function()
      return user.popup():match("icmp sle i32 %%i, %%n")
    end, "icmp sle i32 %i, %n")
  end,

  ["a Bril variable that one path does not set draws a warning, which Initialise clears"] = function()
    user.open_example("broken/maximum.bril")
    user.expect_soon(user.diagnostics, { "17: WARN maybe-undefined" })
    user.go_to("largest;")
    user.pick(vim.lsp.buf.code_action, "Initialise")
    user.expect_soon(user.diagnostics, {})
  end,

  [":PhiscopeBlocks lists the blocks and jumps to one"] = function()
    open_sum()
    user.go_to("%more =")
    user.expect(user.pick(vim.cmd.PhiscopeBlocks, "%latch"), {
      "%entry  → %loop",
      "%loop   ← %entry, %latch  → %latch, %done  (loop header)",
      "%latch  ← %loop  → %loop",
      "%done   ← %loop",
    })
    user.expect(vim.api.nvim_get_current_line(), "latch:")
  end,

  [":checkhealth finds the program, and says when it cannot"] = function()
    local healthy = health_report()
    assert(healthy:find("OK phiscope %d"), healthy)
    local path = vim.env.PATH
    vim.env.PATH = ""
    local broken = health_report()
    vim.env.PATH = path
    assert(broken:find("ERROR `phiscope` was not found"), broken)
  end,
}
