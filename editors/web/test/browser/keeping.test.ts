import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { FIRST_LINK, FIRST_WORK } from "../first-version";
import { type Playground, visits } from "./playground";
import { MAGNITUDE } from "./texts";

const visit = visits();

async function earlierTexts(it: Playground): Promise<string[]> {
  await it.button("File").click();
  await it.page.getByRole("menu").waitFor();
  const titles = await it.page
    .getByRole("group", { name: "earlier texts" })
    .locator(".title")
    .allTextContents();
  await it.press("Escape");
  return titles;
}

visit("work and its settings survive a reload, and a new tab finds them", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE);
  await it.page.getByLabel("LLVM release").selectOption("17");
  await it.editor.press("x");
  await it.checked();
  await it.reload();
  assert.equal(await it.text(), `${MAGNITUDE}x`);
  assert.equal(await it.page.getByLabel("LLVM release").inputValue(), "17");

  const tab = await it.anotherTab();
  await tab.open();
  assert.equal(await tab.text(), `${MAGNITUDE}x`);
});

visit("after an example there are three ways back", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE);
  const ways = [
    () => it.button("Go back to it").click(),
    () => it.page.goBack(),
    async () => {
      await it.reload();
      await it.choose("File", "@magnitude");
    },
  ];
  for (const goBack of ways) {
    await it.choose("Examples", "Bril");
    await expectSoon(it.verdict, "1 warning");
    await goBack();
    await expectSoon(it.text, MAGNITUDE);
  }
});

visit("a link of the first version opens, and leaves the work that was there", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE);
  await it.page.goto(`${it.url}#${FIRST_LINK}`);
  await expectSoon(it.verdict, "No errors");
  assert.equal((await it.download()).text, FIRST_WORK.text);
  assert.equal(await it.page.getByLabel("LLVM release").inputValue(), "16");

  await it.editor.press(";");
  await it.checked();
  assert.equal(it.page.url(), it.url);
  await it.reload();
  assert.match(await it.text(), /^;; Grüße/);
  assert.deepEqual(await earlierTexts(it), ["define i32 @magnitude(i32 %n) {"]);
});

visit("a draft of the first version opens", async (it) => {
  await it.page.goto(`${it.url}licences.txt`);
  await it.page.evaluate(async (work) => {
    const opening = indexedDB.open("phiscope", 1);
    opening.addEventListener("upgradeneeded", () => {
      opening.result.createObjectStore("works", { autoIncrement: true }).add(work);
      opening.result
        .createObjectStore("entries", { keyPath: "id" })
        .add({ id: 1, revision: 3, title: "one", savedAt: 0 });
    });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, FIRST_WORK);
  // The browser asks a page without an icon for the server's own.
  await it.open();
  it.mishaps.length = 0;
  assert.equal((await it.download()).text, FIRST_WORK.text);
});

visit("two tabs that change one text keep both", async (it) => {
  await it.open();
  await it.paste("; start\n");
  const tab = await it.anotherTab();
  await tab.open();
  await it.paste("; first tab\n");
  await tab.paste("; second tab\n");
  await it.reload();
  await tab.reload();
  assert.deepEqual([await it.text(), await tab.text()], ["; first tab\n", "; second tab\n"]);
});

visit("earlier texts are deleted only when the user agrees", async (it) => {
  await it.open();
  await it.paste("; old\n");
  await it.choose("File", "New");
  await expectSoon(it.text, "");
  await it.paste("; new\n");
  it.page.once("dialog", (dialog) => void dialog.dismiss());
  await it.choose("File", "Delete");
  assert.deepEqual(await earlierTexts(it), ["; old"]);
  it.page.once("dialog", (dialog) => void dialog.accept());
  await it.choose("File", "Delete");
  await expectSoon(() => earlierTexts(it), []);
  await it.reload();
  assert.equal(await it.text(), "; new\n");
});

visit(
  "where nothing can be stored, the page says so and asks before it replaces the text",
  async (it) => {
    await it.page.addInitScript(
      "IDBFactory.prototype.open = () => { throw new Error('denied'); };",
    );
    await it.open();
    await it.paste(MAGNITUDE);
    await it.page.getByRole("alert").filter({ hasText: "does not save your text" }).waitFor();
    const asking = it.page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
    await it.choose("Examples", "Bril");
    await asking;
    assert.equal(await it.text(), MAGNITUDE);
  },
);

visit("a file comes back with its name and its line breaks", async (it) => {
  await it.open();
  const mixed = MAGNITUDE.replace("entry:\n", "entry:\r\n");
  for (const text of [
    MAGNITUDE.replaceAll("\n", "\r\n"),
    MAGNITUDE.replaceAll("\n", "\r"),
    mixed,
  ]) {
    await it.choose("File", "New");
    await it.openFile("größe 1.ll", text);
    await expectSoon(it.messages, ["%flipped is not defined on every path to this use"]);
    assert.deepEqual(await it.download(), { name: "größe 1.ll", text });
  }

  await it.openFile("windows.ll", `\ufeff${MAGNITUDE.replaceAll("\n", "\r\n")}`);
  await it.button(/byte order mark/).click();
  await expectSoon(it.verdict, "1 error");
  await it.button(/Hoist/).click();
  await expectSoon(it.verdict, "No errors");
  assert.match((await it.download()).text, /^define([^\r\n]*\r\n){10}$/);
});

visit("a dropped file is opened, and Copy gives the text", async (it) => {
  const text = "@main {\n  print x;\n}\n";
  await it.open();
  const dataTransfer = await it.page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "a.bril"));
    return transfer;
  }, text);
  await it.editor.dispatchEvent("drop", { dataTransfer });
  await expectSoon(it.text, text);
  await expectSoon(() => it.texts(".explain code"), ["undefined-value"]);
  await it.button("Copy").click();
  await expectSoon(() => it.page.evaluate(() => navigator.clipboard.readText()), text);
});

visit("a text that is pasted over is kept, and the new one does not take its name", async (it) => {
  await it.open();
  await it.openFile("mine.ll", MAGNITUDE);
  await expectSoon(it.redEdges, ["%entry → %join"]);
  await it.paste("@main {\n}\n");
  await expectSoon(it.verdict, "No errors");
  assert.equal((await it.download()).name, "playground.bril");
  await it.reload();
  assert.deepEqual(await earlierTexts(it), ["mine.ll"]);
});

visit("deleting the earlier texts spares one that another tab has open", async (it) => {
  await it.open();
  await it.paste("; first tab\n");
  const tab = await it.anotherTab();
  await tab.open();
  await tab.paste("; second tab\n");
  const stored = (): Promise<unknown> => it.page.evaluate("history.state.draft");
  const before = await stored();
  tab.page.once("dialog", (dialog) => void dialog.accept());
  await tab.choose("File", "Delete");
  await expectSoon(async () => (await stored()) !== before, true);
  await it.reload();
  assert.equal(await it.text(), "; first tab\n");
});
