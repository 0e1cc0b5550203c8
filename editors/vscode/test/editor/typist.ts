/** Typing into a file key by key, and reading what came of it. Nothing is ever saved. */
import { expectSoon } from "@phiscope/shared/tooling/browser";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { type Workbench } from "./workbench";

/** A typist's pause on either side of Enter, in which suggestions appear and the line is coloured. */
const PAUSE_MS = 150;

let filesMade = 0;

export class Typist {
  private constructor(private readonly editor: Workbench) {}

  /** Opens a new file that holds `text`, with the cursor in place of the `|` that ends one of its lines. */
  static async inNewFile(editor: Workbench, extension: string, text = "|"): Promise<Typist> {
    filesMade += 1;
    const path = editor.pathOf(`typed-${filesMade}.${extension}`);
    writeFileSync(path, text.replace("|", ""));
    await editor.open(path);
    const line = text.slice(0, text.indexOf("|")).split("\n").length;
    if (line > 1) await editor.goTo(line, 1);
    await editor.page.keyboard.press("End");
    return new Typist(editor);
  }

  /** Opens a file, and deletes its text in the editor. */
  static async inEmptied(editor: Workbench, path: string): Promise<Typist> {
    await editor.open(path);
    const typist = new Typist(editor);
    await typist.press("Control+a", "Delete");
    await editor.expectCursor(1, 1);
    return typist;
  }

  private get widget(): Locator {
    return this.editor.page.locator(".suggest-widget.visible");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.editor.page.keyboard.press(key);
      await this.letCatchUp();
    }
  }

  /** VS Code indents a line only if it has had a moment to colour those above. */
  private async letCatchUp(): Promise<void> {
    await this.editor.page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  }

  /** `\t` is the Tab key and `\n` is Enter. The blanks that open a line are left to the editor. */
  async type(text: string): Promise<void> {
    for (const [index, line] of text.split("\n").entries()) {
      if (index > 0) await this.endLine();
      const keys = Array.from(index > 0 ? line.replace(/^ +/, "") : line);
      await this.press(...keys.map((key) => (key === "\t" ? "Tab" : key)));
      // On a busy machine it is the server that moves such a line, a moment later.
      if (index > 0 && /^ *(\S+:|[\]}])$/.test(line)) await this.expectColumn(line.length + 1);
    }
  }

  private async endLine(): Promise<void> {
    await sleep(PAUSE_MS);
    await this.press("Enter");
    await sleep(PAUSE_MS);
  }

  async expectColumn(column: number): Promise<void> {
    const place = this.editor.page.locator('[id="status.editor.selection"]');
    await expectSoon(async () => Number(/Col (\d+)/.exec(await place.innerText())?.[1]), column);
  }

  /** Waits until the suggestions on show have just these labels. */
  async expectSuggestions(labels: string[]): Promise<void> {
    const shown = this.widget.locator(".monaco-list-row .label-name");
    await expectSoon(() => shown.allTextContents(), labels);
  }

  /** Types, and waits until `label` is the suggestion that a key could accept. */
  async typeUntilOffered(text: string, label: string): Promise<void> {
    await this.type(text);
    const focused = this.widget.locator(".monaco-list-row.focused .label-name");
    await expectSoon(() => focused.allTextContents(), [label]);
  }

  /** Types a snippet's prefix, and picks the snippet by its name. */
  async insertSnippet(prefix: string, name: string): Promise<void> {
    await this.type(prefix);
    await this.widget.getByText(name, { exact: true }).click();
    await this.widget.waitFor({ state: "hidden" });
  }

  /** Copies the text, since the window shows hints among it, and only some of its lines. */
  async expectText(text: string): Promise<void> {
    const { page } = this.editor;
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await expectSoon(async () => {
      // The last key puts the cursor back.
      await this.press("Control+a", "Control+c", "Control+u");
      return page.evaluate(() => navigator.clipboard.readText());
    }, text);
  }
}
