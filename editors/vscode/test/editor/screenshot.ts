/** `npm run screenshot`: takes the README's picture of a phi error, its fix and the graph. */
import { join } from "node:path";
import { EXTENSION_ROOT } from "../../scripts/bundle";
import { example, Workbench } from "./workbench";

const settings = {
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.activityBar.location": "hidden",
  "breadcrumbs.enabled": false,
};

async function main(): Promise<void> {
  const editor = await Workbench.launch({ settings }, 2);
  const { page } = editor;
  try {
    await editor.open(example("broken/sum.ll"));
    await editor.expectSquiggles("error", 1);
    await page.keyboard.press("Control+b");
    await editor.goTo(9, 33);
    await editor.run("phiscope: Show Control-Flow Graph");
    await page.mouse.move(0, 0);
    await editor.panel.locator(".edge.error").waitFor();
    await editor.offerFix("Insert missing incoming");
    await page
      .locator(".part.editor")
      .screenshot({ path: join(EXTENSION_ROOT, "../../docs/images/phi-error.png") });
  } finally {
    await editor.close();
  }
}

void main();
