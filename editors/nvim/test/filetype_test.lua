local user = require("user")

---@param name string
---@param lines string[]
---@return string
local function filetype_of(name, lines)
  user.open(name, lines)
  return vim.bo.filetype
end

return {
  ["LLVM IR without a header is llvm"] = function()
    local body = { "define i32 @f() {", "  %x = add i32 1, 2", "  ret i32 %x", "}" }
    user.expect(filetype_of("a.ll", body), "llvm")
    user.expect(filetype_of("a.ll", { "declare void @f()" }), "llvm")
    user.expect(filetype_of("a.ll", { "%s = type { i32 }" }), "llvm")
  end,

  ["a new .ll file is llvm"] = function()
    user.expect(filetype_of("a.ll", {}), "llvm")
    user.expect(vim.filetype.match({ filename = "a.ll" }), "llvm")
  end,

  ["lex stays lex"] = function()
    user.expect(filetype_of("a.ll", { "/* Words; numbers. */", "%option c++", "%%" }), "lex")
    user.expect(filetype_of("a.ll", { "%{", "#define AT '@'", "%}", "%%" }), "lex")
    user.expect(filetype_of("a.ll", { "DIGIT [0-9]", "%%", "define  return '@';" }), "lex")
  end,

  ["a LifeLines report stays lifelines"] = function()
    user.expect(filetype_of("a.ll", { "proc main()", "{", "}" }), "lifelines")
  end,

  ["a .bril file is bril, with its comments"] = function()
    user.expect(filetype_of("a.bril", { "@main {}" }), "bril")
    user.expect(vim.bo.commentstring, "# %s")
  end,
}
