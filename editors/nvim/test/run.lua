-- Runs the plugin's tests in this Neovim, against the server that $PHISCOPE names:
--   nvim --clean --headless -l editors/nvim/test/run.lua
local tests = vim.fs.dirname(vim.fs.abspath(arg[0]))
local server = assert(vim.env.PHISCOPE, "$PHISCOPE must be the path of a phiscope binary")
package.path = ("%s/?.lua;%s"):format(tests, package.path)

-- Install the plugin as a user does: as a package, with the program on PATH.
local site = vim.fn.tempname()
vim.fn.mkdir(site .. "/pack/test/opt", "p")
assert(vim.uv.fs_symlink(vim.fs.dirname(tests), site .. "/pack/test/opt/phiscope"))
assert(vim.uv.fs_symlink(server, site .. "/phiscope"))
vim.env.PATH = site .. ":" .. vim.env.PATH
vim.opt.packpath:prepend(site)
vim.o.swapfile = false
vim.cmd("packadd phiscope | syntax enable")
vim.lsp.enable("phiscope")

local failures = 0
for _, suite in ipairs({ "filetype_test", "syntax_test", "server_test", "passes_test" }) do
  for name, test in vim.spairs(require(suite)) do
    vim.v.errmsg = ""
    local passed, reason = xpcall(function()
      test()
      -- An error in a callback is only printed.
      assert(vim.v.errmsg == "", vim.v.errmsg)
    end, debug.traceback)
    io.write(passed and ("ok    %s\n"):format(name) or ("FAIL  %s\n%s\n"):format(name, reason))
    failures = failures + (passed and 0 or 1)
    vim.cmd("silent %bwipeout!")
  end
end
vim.cmd.cquit({ count = math.min(failures, 1) })
