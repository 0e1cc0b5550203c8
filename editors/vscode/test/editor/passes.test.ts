/** One sitting with logs that opt makes. Each step follows on the last. */
import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, before } from "node:test";
import { passLog } from "./opt";
import { PassesView } from "./passes-view";
import { stepsIn } from "./steps";
import { Workbench } from "./workbench";

const FILL = "fill(int*, int, int)";
const ODD_NAME = "$(eye) <b>b</b> **c** %{1+1}";
const LOG = `make: Entering directory\n${passLog()}`;
/** Outside the workspace, where VS Code watches only the files that are on show. */
const LOG_PATH = "../passes.log";

let editor: Workbench;
let view: PassesView;

before(async () => {
  editor = await Workbench.launch({
    files: { [LOG_PATH]: LOG, "build.log": "make: *** [all] Error 1\n" },
  });
  view = new PassesView(editor.page);
});
after(() => editor.close());

const step = stepsIn(() => editor);
const focusedBlocks = (): Promise<string[]> =>
  editor.panel.locator(".focus .name").allTextContents();
const press = (key: string): Promise<void> => editor.page.keyboard.press(key);

step("an ordinary log is left alone, and the view says how to get a pass log", async () => {
  await editor.open(editor.pathOf("build.log"));
  // The palette has the extensions' commands once their languages are known.
  await editor.expectLanguage("Log");
  await editor.run("phiscope: Show Passes");
  await view.sideBar.getByText("opt -O2 -print-after-all").waitFor();
  await editor.expectLanguage("Log");
});

step("a pass log is served, and its passes are listed by function", async () => {
  await editor.open(editor.pathOf(LOG_PATH));
  await editor.expectLanguage("LLVM IR");
  await view.row("LICMPass").waitFor();
  await expectSoon(
    () => view.rows(),
    [
      "Whole module: 0 of 1 changed it",
      "NoOpModulePass: the log cannot tell",
      `${FILL}: 3 of 5 changed it`,
      "InstSimplifyPass: -2 instructions",
      "LoopSimplifyPass: +2 ~3 instructions, +2 blocks",
      "LICMPass: 1 instruction moved · on loop %loop",
      `${ODD_NAME}: 1 of 4 changed it`,
      "InstSimplifyPass: -1 ~1 instructions",
    ],
  );
});

step("the filter lets in the passes that changed nothing", async () => {
  await view.sideBar.getByRole("button", { name: "List All Passes" }).click();
  await expectSoon(() => view.row("LCSSAPass").count(), 2);
  await view.sideBar.getByRole("button", { name: "List Only Passes" }).click();
  await expectSoon(() => view.row("LCSSAPass").count(), 0);
});

step("a function is found by its name, which stays text", async () => {
  await view.sideBar.getByRole("button", { name: "Find Function" }).click();
  await editor.page.locator(".quick-input-list .monaco-list-row", { hasText: ODD_NAME }).click();
  await view.row(ODD_NAME).and(editor.page.locator(".selected")).waitFor();
});

step("a click shows before and after, and new numbers are no change", async () => {
  await view.row("InstSimplifyPass").first().click();
  await view.expectTab(`InstSimplifyPass · ${FILL}`);
  await expectSoon(() => view.marked("original"), ["add i32 %k, 0", "xor i32 %i, 0"]);
  assert.deepEqual(await view.marked("modified"), []);
  await editor.expectCursor(9, 1);
});

step("keys go through the diff's changes, on to the next pass, and back", async () => {
  await press("Alt+F5");
  await editor.expectCursor(12, 1);
  await press("Alt+F5");
  await view.expectTab(`LoopSimplifyPass · ${FILL}`);
  await view.row("LoopSimplifyPass").and(editor.page.locator(".selected")).waitFor();
  await press("Shift+Alt+F5");
  await view.expectTab(`InstSimplifyPass · ${FILL}`);
  await editor.expectCursor(12, 1);
});

step("the graph follows the diff, and says which blocks are new or changed", async () => {
  const blocks = (change: string): Promise<string[]> =>
    editor.panel.locator(`.block:has(.change:text("${change}")) .name`).allTextContents();
  await editor.run("phiscope: Show Control-Flow Graph");
  await expectSoon(() => blocks("changed"), ["%loop"]);
  await view.row("LoopSimplifyPass").click();
  await expectSoon(() => blocks("new"), ["%loop.preheader", "%done.loopexit"]);
  await view.row("LICMPass").click();
  await expectSoon(() => blocks("changed"), ["%loop.preheader", "%loop"]);
});

step(
  "in a loop's diff the graph and definitions lead to the text, and a button to the log",
  async () => {
    await editor.block("%loop").click();
    await editor.expectCursor(9, 1);
    await view.expectTab(`LICMPass · ${FILL}`);
    // On the banner the cursor is in no function, and the graph is still that of the diff.
    await expectSoon(focusedBlocks, ["%loop"]);
    await press("Control+Home");
    await expectSoon(focusedBlocks, ["%loop.preheader"]);
    await editor.run("View: Close Editors in Other Groups");
    await editor.page.locator(".editor.modified .view-line").getByText("%next").last().click();
    await press("F12");
    await editor.expectCursor(14, 3);

    await editor.page
      .locator(".editor-actions")
      .getByRole("button", { name: "Go to Dump" })
      .click();
    await view.expectTab("passes.log");
    await editor.expectCursor(
      LOG.split("\n").findIndex((line) => line.includes("LICMPass")) + 1,
      1,
    );
  },
);

step("when the log is rewritten, the list and the diff follow, and mark the culprit", async () => {
  await view.row("InstSimplifyPass").last().click();
  await view.expectTab(`InstSimplifyPass · ${ODD_NAME}`);
  writeFileSync(editor.pathOf(LOG_PATH), LOG.replaceAll("ret i32 %x", "ret i32 %gone"));
  await expectSoon(
    async () => (await view.rows())[0],
    `First invalid: InstSimplifyPass: ${ODD_NAME}`,
  );
  await expectSoon(() => view.marked("modified"), ["ret i32 %gone"]);
  await editor.expectSquiggles("error", 1);
});

step("a name that looks like markup stays text in a tooltip", async () => {
  await view.row("First invalid:").hover();
  await editor.page.locator(".monaco-hover", { hasText: `on ${ODD_NAME}, at line` }).waitFor();
  assert.equal(await editor.page.locator(".codicon-eye").count(), 0);
});

step("a log that is pasted into an untitled tab is listed", async () => {
  await editor.run("File: New Untitled Text File");
  await editor.expectLanguage("Plain Text");
  await editor.paste(`$ opt\n${passLog("no-op-module,function(dce)")}`);
  await editor.expectLanguage("LLVM IR");
  await view.row("DCEPass").waitFor();
});

step("a log that is too large for extensions to see is listed from its file", async () => {
  const filler = `${"other output ".repeat(80)}\n`.repeat(52_000);
  writeFileSync(editor.pathOf("huge"), filler + passLog("no-op-module,function(adce)"));
  await editor.pick(editor.pathOf("huge"));
  await view.row("ADCEPass").click();
  await expectSoon(() => view.marked("original"), ["add i32 %k, 0", "xor i32 %i, 0"]);
});
