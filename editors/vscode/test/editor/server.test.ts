/** Which server runs, with which settings, and what happens when it lags, dies or is missing. */
import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, suite, test } from "node:test";
import { stepsIn } from "./steps";
import { Typist } from "./typist";
import { example, Workbench } from "./workbench";

const server = process.env.PHISCOPE;
assert.ok(server, "$PHISCOPE must be the path of a phiscope binary");

/** A workspace whose settings name a server of its own, which leaves its process id behind. */
const files = {
  ".vscode/settings.json": JSON.stringify({ "phiscope.server.path": "tools/server" }),
  "tools/server": `#!/bin/sh\necho $$ > "$0.pid"\nexec "${server}" "$@"\n`,
};

void suite("in a trusted workspace", () => {
  let editor: Workbench;
  before(async () => {
    editor = await Workbench.launch({ files: { ...files, "build.log": "All is well.\n" } });
  });
  after(() => editor.close());

  const step = stepsIn(() => editor);
  const pid = (): number => Number(readFileSync(editor.pathOf("tools/server.pid"), "utf8"));
  const configure = (settings: object): void =>
    writeFileSync(editor.pathOf(".vscode/settings.json"), JSON.stringify(settings));

  step("its own server is used, and not before there is a file for it", async () => {
    await editor.open(editor.pathOf("build.log"));
    // The palette has the extensions' commands once their languages are known.
    await editor.expectLanguage("Log");
    await editor.run("phiscope: Show Passes");
    await editor.page.getByRole("button", { name: "Open a Log" }).waitFor();
    assert.equal(existsSync(editor.pathOf("tools/server.pid")), false);

    await editor.open(example("broken/maximum.bril"));
    await editor.expectSquiggles("warning", 1);
    assert.ok(pid() > 0);
  });

  step("a word that is typed while the server lags still gets its suggestions", async () => {
    const main = (line: string): string => `@main(going: bool) {\n  ${line}\n}\n`;
    const typist = await Typist.inNewFile(editor, "bril", main("print; # the flag|"));
    await editor.goTo(2, 8);

    process.kill(pid(), "SIGSTOP");
    await typist.type(" goi");
    process.kill(pid(), "SIGCONT");
    await typist.expectSuggestions(["going"]);
    await typist.press("Tab");
    await typist.expectText(main("print going; # the flag"));
  });

  step("the server is restarted when it dies, and reported when missing", async () => {
    await editor.open(example("broken/maximum.bril"));
    await editor.expectSquiggles("warning", 1);

    const first = pid();
    process.kill(first, "SIGKILL");
    await editor.notification("stopped unexpectedly and was restarted").waitFor();
    await expectSoon(() => pid() > 0 && pid() !== first, true);

    configure({
      "phiscope.server.path": "tools/server",
      "phiscope.rules": { "maybe-undefined": "deny" },
    });
    await editor.expectSquiggles("error", 1);

    configure({ "phiscope.server.path": "tools/absent" });
    await editor.notification('phiscope.server.path is "tools/absent"').waitFor();
    await editor.expectSquiggles("error", 0);
  });
});

test("an untrusted workspace cannot name the server", async (context) => {
  const editor = await Workbench.launch({ files, trusted: false });
  context.after(() => editor.close());

  await editor.watch(context.name, async () => {
    await editor.open(example("broken/sum.ll"));
    await editor.page.locator(".statusbar").getByText("Restricted Mode").waitFor();
    await editor.expectSquiggles("error", 1);
    assert.equal(existsSync(editor.pathOf("tools/server.pid")), false);
  });
});
