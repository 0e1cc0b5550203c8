import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { MAX_SIZE } from "../../src/work/work";
import { FIRST_LINK } from "../first-version";
import { type Playground, visits } from "./playground";
import { MAGNITUDE } from "./texts";

const visit = visits();

async function expectNotice(it: Playground, words: RegExp): Promise<void> {
  await it.page.getByRole("alert").filter({ hasText: words }).waitFor();
}

visit("a damaged link gets a message, and the work stays", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE);
  const tab = await it.anotherTab();
  for (const where of [it, tab]) {
    await where.open(`${it.url}#${FIRST_LINK.slice(0, -9)}`);
    await expectNotice(where, /link is damaged/);
    await expectSoon(where.text, MAGNITUDE);
  }
});

visit("what is no text, or too much, is refused with the cause", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE);
  const files: [Buffer, RegExp][] = [
    [Buffer.from([0x42, 0x43, 0xc0, 0xde, 0x35]), /bitcode.*llvm-dis/],
    [Buffer.from(`\ufeff${MAGNITUDE}`, "utf16le"), /UTF-16/],
    [Buffer.from("; café", "latin1"), /not encoded as UTF-8/],
    [Buffer.alloc(MAX_SIZE + 1, " "), /a\.ll is over 16 MB.*phiscope check/],
  ];
  for (const [bytes, cause] of files) {
    await it.openFile("a.ll", bytes);
    await expectNotice(it, cause);
  }
  await it.editor.evaluate((editor, size) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", " ".repeat(size));
    editor.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, MAX_SIZE);
  await expectNotice(it, /over 16 MB.*Nothing was inserted/);
  assert.equal(await it.text(), MAGNITUDE);
});

visit("a module of 5 MB is checked, repaired and kept", async (it) => {
  const sound = MAGNITUDE.replace("ret i32 %flipped", "ret i32 %n");
  const copies = Array.from({ length: 5e6 / sound.length }, (_, index) =>
    sound.replace("@magnitude", `@magnitude${index}`),
  );
  await it.open();
  await it.openFile("large.ll", copies.join("") + MAGNITUDE);
  await expectSoon(it.redEdges, ["%entry → %join"]);
  await it.button(/Hoist/).click();
  await expectSoon(it.verdict, "No errors");
  await it.page.keyboard.type("%");
  await expectSoon(it.verdict, "1 error");
  await it.choose("Examples", "Bril");
  await it.button("Go back to it").click();
  await expectSoon(it.verdict, "1 error");
});

visit("many problems come a page at a time", async (it) => {
  await it.open();
  await it.paste(
    Array.from({ length: 1100 }, (_, index) => MAGNITUDE.replace("@magnitude", `@f${index}`)).join(
      "",
    ),
  );
  assert.equal(await it.verdict(), "1,100 errors");
  await it.button("Show 1,080 more problems").click();
  await expectSoon(async () => (await it.messages()).length, 40);
});

visit("no depth of nesting overflows the browser's stack", async (it) => {
  const nested = (depth: number, open: string, core: string, close: string): string =>
    open.repeat(depth) + core + close.repeat(depth);
  await it.open();
  for (const [depth, verdict] of [
    [495, "No errors"],
    [990, "1 error"],
    [100_000, "3 errors"],
  ] as const) {
    const lines = [
      `@a = external global ${nested(depth, "[1 x ", "i8", "]")}`,
      `@b = global ptr ${nested(depth, "getelementptr (i8, ptr ", "@a", ", i64 1)")}`,
      `!0 = ${nested(depth, "!{", "", "}")}`,
    ];
    await it.paste(lines.join("\n"));
    await expectSoon(it.verdict, verdict);
  }
  const chain = Array.from(
    { length: 1900 },
    (_, index) => `%t${index} = type { %t${index + 1} }\n`,
  );
  await it.paste(`${chain.join("")}%t1900 = type { i8 }\n@a = global %t0 zeroinitializer\n`);
  await expectSoon(it.verdict, "No errors");
  assert.deepEqual(await it.notices(), []);
});

visit("after a crash the worker is started again, and the text is kept", async (it) => {
  await it.open();
  await it.paste(MAGNITUDE);
  // With every request garbled, the next one panics within the module.
  await it.analysis().evaluate("TextEncoder.prototype.encode = () => new Uint8Array([33]); 0");
  await it.page.keyboard.type(";");
  await expectNotice(it, /stopped, and was started again.*panicked/s);
  await it.checked();
  assert.equal(await it.text(), `${MAGNITUDE};`);
  await it.button(/Hoist/).click();
  await expectSoon(it.verdict, "No errors");
});

visit("an analysis that cannot start claims nothing, and is tried again", async (it) => {
  await it.page.context().route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  await it.open();
  await expectNotice(it, /stopped again/);
  assert.equal(await it.verdict(), "Not checked");
  await it.page.context().unrouteAll();
  await it.button("Try again").click();
  await expectSoon(it.verdict, "1 error");
  assert.deepEqual(await it.notices(), []);
});

visit("names, strings and comments stay text", async (it) => {
  const markup = "<img src=x id=planted>`<b id=planted>`[a](x)";
  const body = `define void @"${markup}"(i8 %"${markup}") {\n"${markup}1": ; ${markup}\n  %x = add i8 %"${markup}", %"${markup}2"\n  ret void\n}\n`;
  const planted = (): Promise<number> => it.page.locator("#planted, a[href=x]").count();
  const shows = async (selector: string): Promise<void> => {
    await it.page
      .locator(selector, { hasText: "<img src=x id=planted>" })
      .first()
      .waitFor({ state: "attached" });
    assert.equal(await planted(), 0);
  };
  await it.open();
  await it.paste(body);
  for (const selector of [".message", ".fix", "#function", ".block"]) await shows(selector);
  await it.moveTo(`%"${markup}",`);
  await it.press("Control+i");
  await shows(".description");
  await it.press("Control+Space");
  await shows(".cm-completionLabel");

  const dump = `*** IR Dump After ${markup} on ${markup} ***\n`;
  await it.openFile(`${markup}.log`, dump + body.replace("add", "sub") + dump + body);
  await shows(".pass");
  await it.page.locator(".pass").last().click();
  await shows("#diff-title");
  await it.button("File").click();
  await shows(".menu");
});

visit("of a dense function, fewer blocks are drawn", async (it) => {
  const numbers = [...Array(59).keys()];
  const cases = numbers.map((number) => `i32 ${number}, label %b${number}`).join(" ");
  const blocks = numbers.map((number) => `b${number}:\n  switch i32 %n, label %b0 [ ${cases} ]\n`);
  await it.open();
  await it.paste(`define void @f(i32 %n) {\n  br label %b0\n${blocks.join("")}}\n`);
  await expectSoon(() => it.texts("#status"), ["Showing the 13 nearest the cursor, of 60 blocks"]);
});
