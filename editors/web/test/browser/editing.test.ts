import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { visits } from "./playground";
import { MAGNITUDE } from "./texts";

const EXAMPLE_CODES = {
  "A phi lacks an entry": ["phi-missing-incoming"],
  "Instruction does not dominate all uses!": ["use-not-dominated"],
  "A name is assigned twice": ["duplicate-definition"],
  "An instruction above a phi": ["phi-not-at-top"],
  "From alloca to phi": [],
  "Which pass broke it?": ["use-not-dominated"],
  "Bril: no value on one path": ["maybe-undefined"],
};

const visit = visits();

visit("the first screen has the error, its repair and the red edge", async (it) => {
  await it.open();
  assert.deepEqual(await it.messages(), ["%total has no value for the edge from %latch"]);
  await expectSoon(it.redEdges, ["%latch → %loop"]);
  for (const selector of [".cm-lintRange-error", ".fix", ".edge.error"]) {
    const box = await it.page.locator(selector).first().boundingBox();
    assert.ok(box && box.y > 0 && box.y + box.height < 800, `${selector} is out of sight`);
  }
  await expectSoon(
    async () => (await it.texts(".token-keyword")).slice(0, 3),
    ["define", "br", "phi"],
  );
});

visit("paste, error, fix, graph, share and reopen", async (it, site) => {
  await it.open();
  await it.paste(MAGNITUDE);
  assert.deepEqual(await it.messages(), ["%flipped is not defined on every path to this use"]);
  await expectSoon(it.redEdges, ["%entry → %join"]);

  await it.button(/Insert phi in %join, with %n/).click();
  await expectSoon(it.verdict, "No errors");
  await expectSoon(it.redEdges, []);
  const fixed = await it.text();
  assert.match(fixed, /phi i32 \[ %n, %entry \], \[ %flipped, %flip \]/);
  await it.button("Dominators").click();
  await expectSoon(
    async () => (await it.texts(".edge > title")).sort(),
    ["%entry → %flip", "%entry → %join"],
  );

  await it.page.getByLabel("LLVM release").selectOption("19");
  const link = await it.share();
  assert.ok(link.startsWith(`${it.url}#v1=`));
  const friend = await site.visitor();
  await friend.open(link);
  assert.equal(await friend.text(), fixed);
  assert.equal(await friend.page.getByLabel("LLVM release").inputValue(), "19");
  await friend.page.context().close();
});

visit("one undo takes back a fix that renumbers, and no more", async (it) => {
  const numbered = MAGNITUDE.replace("%flipped =", "%0 =").replace(
    "ret i32 %flipped",
    "%1 = add i32 %0, 1\n  ret i32 %1",
  );
  await it.open();
  await it.paste(numbered);
  await it
    .button(/Insert phi/)
    .first()
    .click();
  await expectSoon(it.verdict, "No errors");
  await it.press("Control+z");
  assert.equal(await it.text(), numbered);
  await expectSoon(it.verdict, "1 error");
});

visit("typing is indented, completed and checked, and Enter takes no suggestion", async (it) => {
  await it.open();
  await it.choose("File", "New");
  await expectSoon(it.text, "");
  const type = async (text: string): Promise<void> => {
    await it.page.keyboard.type(text);
    await it.checked();
  };
  for (const piece of [
    "define i8 @f(i8 %count) {",
    "\n",
    "br label %next",
    "\n",
    "next:",
    "\n",
    "ret i8 %co",
  ])
    await type(piece);
  await expectSoon(() => it.texts(".cm-completionLabel"), ["%count"]);
  await it.press("Tab");
  for (const piece of ["\n", "}"]) await type(piece);
  await expectSoon(
    it.text,
    "define i8 @f(i8 %count) {\n  br label %next\nnext:\n  ret i8 %count\n}",
  );
  await expectSoon(it.verdict, "No errors");
});

visit("a phi's entries are completed as a snippet", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE.replace("ret i32 %flipped", "%r = phi i32\n  ret i32 %r"));
  await it.moveTo("%r = phi");
  await it.press("End", "Space");
  await it.page.getByRole("option", { name: /an entry for each edge/ }).waitFor();
  await it.press("Tab");
  await it.page.keyboard.type("7");
  await expectSoon(
    async () => /phi i32 \[ 7, %entry \], \[ \S+, %flip \]/.test(await it.text()),
    true,
  );
  await expectSoon(it.verdict, "No errors");
});

visit("hover, definition, rename, refactorings and format work by keys alone", async (it) => {
  await it.open();
  await it.paste(`; 𝜑 and é count otherwise in bytes\n${MAGNITUDE.replace("= sub", "=   sub")}`);
  await it.moveTo("%negative, label");
  await it.press("Control+i");
  await it.page.locator(".description", { hasText: "Type: i1" }).waitFor();
  await it.press("F12");
  await expectSoon(() => it.texts(".cm-activeLine"), ["  %negative = icmp slt i32 %n, 0"]);

  await it.press("F2");
  await it.page.getByLabel("New name").fill("below");
  await it.press("Enter");
  await expectSoon(async () => (await it.text()).match(/%below|%negative/g), ["%below", "%below"]);
  await it.press("Shift+Alt+f");
  await expectSoon(async () => (await it.text()).includes("%flipped = sub"), true);

  await it.press("F8", "Control+.");
  await it.page.getByRole("menu").waitFor();
  await it.press("ArrowDown", "Enter");
  await expectSoon(it.verdict, "No errors");

  await it.moveTo("br i1");
  await it.press("Control+.");
  await it.page.getByRole("menuitem", { name: "Always branch to %flip" }).press("Enter");
  await expectSoon(async () => (await it.text()).includes("br i1"), false);
});

visit("the mouse gets a problem's fixes and a name's description", async (it) => {
  await it.open();
  await it.page
    .locator(".cm-lintRange-error")
    .first()
    .hover({ position: { x: 15, y: 6 } });
  await it.page.locator(".description").waitFor();
  await it.page.locator(".problem-tip .fix").first().click();
  await expectSoon(it.verdict, "No errors");
});

visit("all safe fixes are applied in one step", async (it) => {
  const body =
    "() {\n  br label %b\nb:\n  %x = add i8 1, 1\n  %p = phi i8 [ 0, %0 ]\n  ret void\n}\n";
  const text = `define void @f${body}define void @g${body}`;
  await it.open();
  await it.paste(text);
  await it.button("Apply all safe fixes").click();
  await expectSoon(it.verdict, "No errors");
  await it.button("Undo").click();
  assert.equal(await it.text(), text);
});

visit(
  "a pasted function shows its own error, and the names that it lacks as one remark",
  async (it) => {
    await it.open();
    await it.paste(
      "define i32 @f(ptr %p) #0 !dbg !7 {\n  %v = call i32 @g(ptr @table), !dbg !9\n  ret i32 %w\n}\n",
    );
    await expectSoon(it.verdict, "1 error in this fragment");
    assert.deepEqual(await it.texts(".preface code"), ["@g", "@table", "!7", "!9", "#0"]);
    await it.button("Check as a whole module").click();
    await it
      .button(/Declare everything/)
      .first()
      .click();
    await expectSoon(it.verdict, "1 error");

    await it.paste(
      "declare void @puts()\ndefine void @main() {\n  call void @put()\n  ret void\n}\n",
    );
    await expectSoon(it.verdict, "1 error");
  },
);

visit("the dialect follows a paste and its undoing, and the release counts", async (it) => {
  await it.open();
  await it.paste("@main {\n  x: int = const 1;\n  x: int = id x;\n  print x;\n}\n");
  await expectSoon(() => it.page.getByLabel("Dialect").inputValue(), "bril");
  await expectSoon(it.verdict, "No errors");
  await it.page.getByRole("checkbox", { name: "SSA" }).check();
  await expectSoon(it.verdict, "1 error");
  await it.button("Undo").click();
  await expectSoon(() => it.page.getByLabel("Dialect").inputValue(), "llvm");

  await it.paste("define i8 @f(i8 %a) {\n  %b = or disjoint i8 %a, 1\n  ret i8 %b\n}\n");
  await expectSoon(it.verdict, "No errors");
  await it.page.getByLabel("LLVM release").selectOption("16");
  await expectSoon(it.verdict, "1 error");
});

visit("each example shows what it teaches", async (it) => {
  await it.open();
  await it.button("Examples").click();
  assert.deepEqual(await it.texts(".menu .title"), Object.keys(EXAMPLE_CODES));
  await it.press("Escape");
  for (const [title, codes] of Object.entries(EXAMPLE_CODES)) {
    await it.choose("Examples", title);
    await it.checked();
    await expectSoon(() => it.texts(".explain code"), codes);
  }
});

visit("an explanation is a click away, and LLVM's own words find it too", async (it) => {
  await it.open();
  await it.button("Explain phi-missing-incoming").click();
  await it.page.locator("#rule", { hasText: "PHINode should have one entry" }).waitFor();
  await it.page.getByRole("searchbox").fill("Instruction does not dominate all uses!");
  await expectSoon(() => it.texts("#rule h3"), ["use-not-dominated"]);
  await it.button("Open in the editor").first().click();
  await expectSoon(() => it.texts(".explain code"), ["use-not-dominated"]);
});

visit("a log's passes, their changes and their graphs", async (it) => {
  await it.open();
  await it.choose("Examples", "Which pass");
  await expectSoon(
    () => it.texts(".pass .label"),
    ["First invalid: MyHoistPass", "PromotePass", "InstCombinePass", "MyHoistPass"],
  );
  await it.button(/InstCombinePass/).click();
  await expectSoon(() => it.texts("#diff .cm-deletedLine"), ["  %step = mul i32 %k, 8"]);
  assert.deepEqual(await it.texts("#diff .cm-changedLine"), ["  %step = shl i32 %k, 3"]);
  await expectSoon(() => it.texts(".block.changed .name"), ["%body"]);

  await it.button("Next ›").click();
  await expectSoon(() => it.texts("#diff-title"), ["MyHoistPass · scale"]);
  await expectSoon(
    () => it.texts(".block.error .name").then((names) => names.includes("%entry")),
    true,
  );
  await it.button("Back to the log").click();
  await expectSoon(
    () => it.texts("#editor .cm-activeLine"),
    ["*** IR Dump After MyHoistPass on scale ***"],
  );

  await it.page.getByLabel("changed nothing").check();
  await it.button(/ADCEPass/).waitFor();
  await it.paste(MAGNITUDE);
  await it.page.getByRole("tab", { name: "Passes" }).waitFor({ state: "hidden" });
});

visit("Tab completes the word that was begun", async (it) => {
  const lines = {
    "%x = getel": "%x = getelementptr",
    "%x = icmp sl": "%x = icmp sl",
    "%x = add i32 %neg": "%x = add i32 %negative",
    "br label %jo": "br label %join",
  };
  await it.open();
  for (const [typed, completed] of Object.entries(lines)) {
    await it.paste(MAGNITUDE.replace("  %flipped =", `  ${typed}\n  %flipped =`));
    await it.moveTo(typed + "\n");
    await it.press("End", "Control+Space");
    await it.page.getByRole("listbox").waitFor();
    await it.press("Tab");
    assert.match(await it.text(), new RegExp(`flip:\\n  ${completed}`));
    assert.ok(!(await it.text()).includes(`${typed}\n`));
  }
});

visit("a double click applies one fix", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE + MAGNITUDE.replace("@magnitude", "@again"));
  await it.page.locator(".fix").first().dblclick({ delay: 150 });
  await it.checked();
  assert.equal(await it.verdict(), "1 error");
});

visit("LLVM's own message, pasted, leads to its explanation", async (it) => {
  await it.open();
  await it.paste(
    "llvm-as: assembly parsed, but does not verify as correct!\nInstruction does not dominate all uses!\n  %x = add i32 %a, 1\n  ret i32 %x\n",
  );
  await it.page.locator(".preface").getByRole("button").click();
  await expectSoon(() => it.texts("#rule h3"), ["use-not-dominated"]);
});

visit("a chosen dialect stays for a text that shows none", async (it) => {
  await it.open();
  await it.page.getByLabel("Dialect").selectOption("bril");
  await it.paste("x: int = const 1;");
  assert.equal(await it.page.getByLabel("Dialect").inputValue(), "bril");
});
