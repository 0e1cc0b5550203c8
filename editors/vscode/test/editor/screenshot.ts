/** `npm run screenshot`: takes the pictures of a phi error with its fix, and of a pass's diff. */
import { join } from "node:path";
import { EXTENSION_ROOT } from "../../scripts/bundle";
import { passLog } from "./opt";
import { PassesView } from "./passes-view";
import { example, Workbench } from "./workbench";

const settings = {
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.activityBar.location": "hidden",
  "breadcrumbs.enabled": false,
  "diffEditor.useInlineViewWhenSpaceIsLimited": false,
};

const image = (name: string): string => join(EXTENSION_ROOT, "../../docs/images", name);

const log = passLog(
  "no-op-module,function(instsimplify,loop-mssa(licm),loop-unroll,simplifycfg)",
  "-filter-print-funcs=_Z4fillPiii",
);

async function main(): Promise<void> {
  const editor = await Workbench.launch({ settings, files: { "passes.log": log } }, 2);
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
    await page.locator(".part.editor").screenshot({ path: image("phi-error.png") });
    await page.keyboard.press("Escape");

    await page.setViewportSize({ width: 1900, height: 720 });
    await editor.open(editor.pathOf("passes.log"));
    for (let widened = 0; widened < 4; widened++) await editor.run("Increase Editor Width");
    await new PassesView(page).row("LoopSimplifyPass").first().click();
    await editor.panel.locator(".block.new").first().waitFor();
    await page.screenshot({ path: image("passes.png"), scale: "css" });
  } finally {
    await editor.close();
  }
}

void main();
