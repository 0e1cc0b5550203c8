/** One sitting with the packaged extension and its bundled server. Each step follows on the last. */
import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { after, before } from "node:test";
import { stepsIn } from "./steps";
import { example, Workbench } from "./workbench";

let editor: Workbench;

const MARKUP = `define void @"<h2>f</h2>"() {
entry:
  br label %"<img src=x> & <b>co</b>"

"<img src=x> & <b>co</b>":
  ret void

orphan:
  br label %"<img src=x> & <b>co</b>"
}
`;

const MISPLACED = `define i32 @area(i1 %small) {
entry:
  br i1 %small, label %join, label %large

large:
  br label %join

join:
  %width = phi i32 [ 2, %entry ], [ 5, %large ]
  %padded = add i32 %width, 1
  %height = phi i32 [ 3, %entry ], [ 5, %large ]
  %area = mul i32 %padded, %height
  ret i32 %area
}
`;

before(async () => {
  editor = await Workbench.launch({
    files: {
      "markup.ll": MARKUP,
      "misplaced.ll": MISPLACED,
      "chain.ll": chainOfBlocks(5000),
      "earlier.svg": "<svg/>",
    },
  });
});
after(() => editor.close());

/** Block `bN` has its label on line 2N + 2. */
function chainOfBlocks(count: number): string {
  const blocks = Array.from(
    { length: count },
    (_, n) => `b${n}:\n  ${n + 1 < count ? `br label %b${n + 1}` : "ret void"}\n`,
  );
  return `define void @chain() {\n${blocks.join("")}}\n`;
}

const step = stepsIn(() => editor);
const texts = (selector: string): Promise<string[]> =>
  editor.panel.locator(selector).allTextContents();
const edges = async (marks: string): Promise<string[]> =>
  (await texts(`.edge${marks} > title`)).map((tooltip) => tooltip.replace(/\n.*/s, "")).sort();
const press = (name: string): Promise<void> =>
  editor.panel.getByRole("button", { name, exact: true }).click();

step("a phi that lacks an edge is underlined", async () => {
  await editor.open(example("broken/sum.ll"));
  await editor.expectSquiggles("error", 1);
});

step("the graph shows the lacking edge in the error colour", async () => {
  await editor.goTo(9, 5);
  await editor.run("phiscope: Show Control-Flow Graph");
  await expectSoon(() => edges(".error"), ["%latch → %loop"]);
  assert.deepEqual(await edges(".back"), ["%latch → %loop"]);
  assert.deepEqual(await texts(".edge.error text"), ["%total ← missing", "%i ← %step"]);

  const stroke = await editor.panel
    .locator(".edge.error .line")
    .evaluate((line) => getComputedStyle(line).stroke);
  const [red = 0, green = 0, blue = 0] = stroke.match(/\d+/g)?.map(Number) ?? [];
  assert.ok(red > 2 * Math.max(green, blue), `${stroke} is not red`);
});

step("edges show their conditions and the values of phis", async () => {
  const caption = (ends: string): Promise<string[]> =>
    editor.panel.locator(".edge", { hasText: ends }).locator("text").allTextContents();
  assert.deepEqual(await caption("%loop → %latch"), ["true"]);
  assert.deepEqual(await caption("%loop → %done"), ["false"]);
  assert.deepEqual(await caption("%entry → %loop"), ["%total ← 0", "%i ← 1"]);
});

step("a click on a block goes to its text, and the graph follows the cursor", async () => {
  await editor.block("%latch").click();
  await editor.expectCursor(13, 1);
  await expectSoon(() => texts(".focus .name"), ["%latch"]);
  await editor.goTo(9, 5);
  await expectSoon(() => texts(".focus .name"), ["%loop"]);
});

step(
  "the quick-fix clears the error and the red edge, and the graph keeps its zoom and place",
  async () => {
    const place = async (): Promise<number[]> => {
      const box = await editor.block("%loop").locator(".frame").boundingBox();
      assert.ok(box);
      return [box.x + box.width / 2, box.y, box.height];
    };
    const [, , fittedHeight = NaN] = await place();
    await press("Zoom in");
    await editor.panel.locator("#problems button").click();
    await editor.expectCursor(9, 3);
    await editor.page.locator(".monaco-editor.focused").waitFor();
    const earlier = await place();
    assert.equal(((earlier[2] ?? NaN) / fittedHeight).toFixed(2), "1.25");

    await editor.applyFix("Insert missing incoming");
    await editor.expectText("[ 0, %entry ], [ %next, %latch ]");
    await editor.expectSquiggles("error", 0);
    await expectSoon(() => edges(".error"), []);
    const moved = (await place()).map((value, index) => Math.abs(value - (earlier[index] ?? NaN)));
    assert.ok(Math.max(...moved) < 3, `moved by ${moved.join(", ")}`);
  },
);

step("Export writes an SVG file that needs no stylesheet", async () => {
  await press("Export");
  await expectSoon(
    () => editor.page.locator(".quick-input-box input").inputValue(),
    example("broken/sum.svg"),
  );
  const path = editor.pathOf("sum.svg");
  await editor.page.locator(".quick-input-box input").fill(path);
  // The dialog has reached the folder once it lists what lies there.
  await editor.page.locator(".quick-input-list", { hasText: "earlier.svg" }).waitFor();
  await editor.page.getByRole("button", { name: "OK", exact: true }).click();
  await expectSoon(() => existsSync(path) && readFileSync(path, "utf8").endsWith("</svg>"), true);

  const svg = readFileSync(path, "utf8");
  assert.match(svg, /^<svg xmlns=.*stroke="rgb.*>%total ← %next</s);
  assert.doesNotMatch(svg, /var\(|class=/);
});

step("the dominator tree has the tree's edges", async () => {
  await press("Dominators");
  await expectSoon(() => edges(""), ["%entry → %loop", "%loop → %done", "%loop → %latch"]);
  await press("Flow");
});

step("Apply All Safe Fixes moves an instruction after the phis", async () => {
  await editor.open(editor.pathOf("misplaced.ll"));
  await editor.expectSquiggles("error", 1);
  await editor.run("phiscope: Apply All Safe Fixes");
  await editor.expectSquiggles("error", 0);
});

step(
  "a Bril variable that one path does not set draws a warning, and the graph marks that path",
  async () => {
    await editor.open(example("broken/maximum.bril"));
    await editor.expectSquiggles("warning", 1);
    await editor.goTo(17, 9);
    await expectSoon(() => edges(".warning"), ["(entry) → .compare", ".compare → .done"]);
    await editor.applyFix("Initialise");
    await editor.expectSquiggles("warning", 0);
  },
);

step("names that look like markup stay text, and an unreachable block is marked", async () => {
  await editor.open(editor.pathOf("markup.ll"));
  await editor.goTo(2, 1);
  await expectSoon(() => texts("#function"), ['@"<h2>f</h2>"']);
  assert.equal(await editor.block('%"<img src=x> & <b>co</b>"').count(), 1);
  assert.equal(await editor.panel.locator("h2:not(#function), img, b").count(), 0);
  assert.deepEqual(await texts(".block.unreachable .name"), ["%orphan"]);
});

step("a function of 5,000 blocks shows the cursor's neighbourhood and says so", async () => {
  await editor.open(editor.pathOf("chain.ll"));
  await editor.goTo(5002, 1);
  await expectSoon(() => texts(".focus .name"), ["%b2500"]);
  assert.deepEqual(await texts("#status"), ["Showing the 60 nearest the cursor, of 5,000 blocks"]);
  await editor.block("%b2501").click();
  await editor.expectCursor(5004, 1);
});

step("outside a function the panel says what to do", async () => {
  await editor.page.locator(".monaco-editor.focused").waitFor();
  await editor.goTo(10003, 1);
  await expectSoon(() => texts("#status"), ["Put the cursor in a function to see its graph."]);
});
