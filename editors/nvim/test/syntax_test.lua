local user = require("user")

--- Checks the syntax group at the start of each piece of text.
---@param groups table<string, string>
local function expect_groups(groups)
  for text, group in pairs(groups) do
    user.go_to(text)
    local found = vim.fn.synIDattr(vim.fn.synID(vim.fn.line("."), vim.fn.col("."), 1), "name")
    user.expect({ text, found }, { text, group })
  end
end

return {
  ["LLVM IR is coloured"] = function()
    user.open("a.ll", {
      '@s = constant [2 x i8] c";x"',
      "define i32 @f(i32 noundef %add) {",
      "for.cond: ; note",
      "  %y = mul i32 %add, -17, !dbg !3",
      "  br label %for.cond",
      "}",
    })
    expect_groups({
      [";x"] = "llvmString",
      ["define"] = "llvmDeclaration",
      ["i32"] = "llvmType",
      ["@f"] = "llvmGlobal",
      ["noundef"] = "llvmModifier",
      ["add)"] = "llvmLocal",
      ["for.cond:"] = "llvmLabel",
      ["note"] = "llvmComment",
      ["mul"] = "llvmInstruction",
      ["-17"] = "llvmNumber",
      ["!dbg"] = "llvmMetadata",
      ["%for.cond"] = "llvmTarget",
    })
  end,

  ["Bril is coloured, and an opcode is told from a variable by its place"] = function()
    user.open("a.bril", {
      "@main {",
      ".top: # note",
      "  add: ptr<int> = alloc size.1;",
      "  n: float = const -1.5;",
      "  print add;",
      "}",
    })
    expect_groups({
      ["@main"] = "brilFunction",
      [".top"] = "brilLabel",
      ["note"] = "brilComment",
      ["add:"] = "brilVariable",
      ["int>"] = "brilType",
      ["alloc"] = "brilOpcode",
      [".1;"] = "brilVariable",
      ["-1.5"] = "brilNumber",
      ["print"] = "brilOpcode",
      ["add;"] = "brilVariable",
    })
  end,
}
