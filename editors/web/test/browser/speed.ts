/** `npm run speed FILE…`: times the page on modules without errors, beside the command that $PHISCOPE names. */
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { basename } from "node:path";
import { type Playground, Site } from "./playground";

const KEYS = 21;

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Types into a function, and gives the time from each key to the new list. */
async function typingTimes(it: Playground): Promise<number[]> {
  await it.editor.focus();
  await it.press("Control+f");
  await it.page.keyboard.type("  ret ");
  await it.press("Enter", "Escape", "Home");
  await it.page.evaluate(`{
    const list = document.getElementById("problems-list");
    let pressed;
    window.times = [];
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    const note = () => list.ariaBusy === "false" && times.push(performance.now() - pressed);
    new MutationObserver(note).observe(list, { attributes: true });
  }`);
  await it.page.keyboard.type(" ".repeat(KEYS), { delay: 200 });
  return (await it.page.evaluate<number[]>("times")).sort((a, b) => a - b);
}

async function main(): Promise<void> {
  const program = process.env.PHISCOPE ?? "phiscope";
  const site = await Site.start();
  try {
    for (const file of process.argv.slice(2)) {
      const command = await milliseconds(() =>
        execFileSync(program, ["check", file], { stdio: "ignore" }),
      );
      const it = await site.visitor();
      await it.open();
      const page = await milliseconds(async () => {
        await it.page.locator("#chooser").setInputFiles(file);
        await it.page.locator("#verdict:is(.clear, .warning)").waitFor();
      });
      const times = await typingTimes(it);
      console.log(
        `${basename(file)}, ${(statSync(file).size / 1e6).toFixed(1)} MB:`,
        `opened and checked in ${page.toFixed()} ms, ${(page / command).toFixed(1)} times the command's time;`,
        `a key is checked in ${(times[Math.floor(times.length / 2)] ?? NaN).toFixed()} ms, at worst ${Math.max(...times).toFixed()} ms`,
      );
      await it.page.context().close();
    }
  } finally {
    await site.close();
  }
}

void main();
