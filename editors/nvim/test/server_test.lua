local user = require("user")

local function open_sum()
  user.open_fixture("sum.ll")
  user.expect_soon(user.diagnostics, { "7: ERROR phi-missing-incoming" })
end

local function open_misplaced()
  user.open_fixture("misplaced.ll")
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
    user.expect(vim.fn.getline(7), "  %total = phi i32 [ 0, %entry ], [ %next, %latch ]")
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
      return user.popup():match("icmp slt i32 %%i, %%n")
    end, "icmp slt i32 %i, %n")
  end,

  ["a Bril variable set on one arm draws a warning, which Initialise clears"] = function()
    user.open_fixture("one-arm.bril")
    user.expect_soon(user.diagnostics, { "10: WARN maybe-undefined" })
    user.go_to("n;")
    user.pick(vim.lsp.buf.code_action, "Initialise")
    user.expect_soon(user.diagnostics, {})
  end,

  [":PhiscopeBlocks lists the blocks and jumps to one"] = function()
    open_sum()
    user.go_to("%more =")
    user.expect(user.pick(vim.cmd.PhiscopeBlocks, "%latch"), {
      "%entry  → %head",
      "%head   ← %entry, %latch  → %body, %done  (loop header)",
      "%body   ← %head  → %odd, %latch",
      "%odd    ← %body  → %latch",
      "%latch  ← %body, %odd  → %head",
      "%done   ← %head",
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
