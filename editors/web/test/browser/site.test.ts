import { expectSoon } from "@phiscope/shared/tooling/browser";
import axe from "axe-core";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST } from "../../scripts/folders";
import { PHONE, type Playground, visits } from "./playground";
import { STATES } from "./states";

const visit = visits();

test("the whole site is at most 2 MB gzipped", (context) => {
  const sizes = readdirSync(DIST).map((name) => gzipSync(readFileSync(join(DIST, name))).length);
  const size = sizes.reduce((sum, each) => sum + each);
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 2_000_000, `it has ${size} bytes`);
});

async function violations(it: Playground): Promise<string[]> {
  await it.page.evaluate(axe.source);
  const { violations } = await it.page.evaluate<axe.AxeResults>(
    "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa'] })",
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
}

for (const state of ["first", "explanation", "actions", "pasted", "diff", "about"]) {
  visit(`"${state}" meets WCAG's rules in both themes`, async (it) => {
    await it.open();
    await STATES[state]?.(it);
    assert.deepEqual(await violations(it), []);
    await it.page.emulateMedia({ colorScheme: "dark" });
    assert.deepEqual(await violations(it), []);
  });
}

visit("the chosen theme overrides the system's, and lasts", async (it) => {
  const paper = (): Promise<string> =>
    it.page.locator("#graph").evaluate((pane) => getComputedStyle(pane).backgroundColor);
  await it.open();
  assert.equal(await paper(), "rgb(255, 255, 255)");
  await it.button("Switch between light and dark").click();
  await it.reload();
  assert.equal(await paper(), "rgb(20, 22, 28)");
});

visit("Tab leads through the editor to a fix and into the graph", async (it) => {
  const tabTo = async (selector: string): Promise<void> => {
    for (let presses = 0; presses < 40; presses++) {
      await it.press("Tab");
      if (await it.page.locator(`${selector}:focus`).count()) return;
    }
    assert.fail(`Tab never reaches ${selector}`);
  };
  await it.open();
  await tabTo(".fix");
  await it.press("Enter");
  await expectSoon(it.verdict, "No errors");
  await expectSoon(it.redEdges, []);
  await tabTo('.block[aria-label="%done"]');
  await it.press("Enter");
  await expectSoon(() => it.texts(".cm-activeLine"), ["done:"]);
});

visit(
  "on a phone nothing is too wide, a tap fixes, and two fingers zoom",
  async (it) => {
    await it.open();
    for (const width of [320, 390]) {
      await it.page.setViewportSize({ width, height: 800 });
      assert.equal(await it.page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    await it.page.locator(".fix").first().tap();
    await expectSoon(it.verdict, "No errors");
    await it.button("Undo").tap();
    await expectSoon(it.redEdges, ["%latch → %loop"]);

    await it.page.locator("#viewport").scrollIntoViewIfNeeded();
    const blockWidth = async (): Promise<number> =>
      (await it.page.locator(".block").first().boundingBox())?.width ?? NaN;
    const before = await blockWidth();
    const screen = await it.page.context().newCDPSession(it.page);
    for (const [type, gap] of [
      ["touchStart", 40],
      ["touchMove", 60],
      ["touchMove", 80],
      ["touchMove", 100],
    ] as const) {
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [-gap, gap].map((dx, id) => ({ id, x: 195 + dx, y: 600 })),
      });
    }
    await expectSoon(async () => (await blockWidth()) > 1.5 * before, true);
  },
  PHONE,
);
