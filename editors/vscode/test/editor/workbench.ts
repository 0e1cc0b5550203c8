/** What a user does in VS Code's window, through Chromium. */
import { expectSoon, launchChromium, PATIENCE_MS } from "@phiscope/shared/tooling/browser";
import { basename, join } from "node:path";
import { type Browser, type FrameLocator, type Locator, type Page } from "playwright-core";
import { EXTENSION_ROOT } from "../../scripts/bundle";
import { type CodeServer, type Setup, startCodeServer } from "./code-server";

/** Starting takes far longer than any step, above all on a busy machine. */
const START_PATIENCE_MS = 120_000;

/** The path of one of the examples that the repository ships. */
export function example(name: string): string {
  return join(EXTENSION_ROOT, "..", "..", "examples", name);
}

export class Workbench {
  private constructor(
    readonly page: Page,
    private readonly browser: Browser,
    private readonly server: CodeServer,
  ) {}

  static async launch(setup: Setup, deviceScaleFactor = 1): Promise<Workbench> {
    const server = await startCodeServer(setup);
    try {
      const browser = await launchChromium();
      const page = await browser.newPage({
        viewport: { width: 1400, height: 860 },
        deviceScaleFactor,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(server.url, { waitUntil: "commit" });
      await page.locator(".editor-group-container").waitFor({ timeout: START_PATIENCE_MS });
      return new Workbench(page, browser, server);
    } catch (error) {
      await server.stop();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
  }

  /** The graph panel's page. */
  get panel(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  pathOf(name: string): string {
    return join(this.server.workspace, name);
  }

  block(name: string): Locator {
    return this.panel.getByRole("button", { name, exact: true });
  }

  notification(text: string): Locator {
    return this.page.locator(".notification-list-item-message", { hasText: text });
  }

  async open(path: string): Promise<void> {
    await this.pick(path);
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${basename(path)}"]`).waitFor();
  }

  /** Chooses a file in Quick Open. Of a large one VS Code shows no text until it is asked again. */
  async pick(path: string): Promise<void> {
    await this.page
      .locator(".editor-group-container")
      .first()
      .click({ position: { x: 200, y: 600 } });
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(path);
    await this.page
      .locator(".quick-input-list .monaco-list-row", { hasText: basename(path) })
      .first()
      .click();
  }

  async run(command: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${command}`);
    await this.page
      .locator(".quick-input-list .monaco-list-row", { hasText: command })
      .first()
      .click();
  }

  private async focusText(): Promise<void> {
    await this.page.locator(".tab.active").first().click();
    await this.page.locator(".editor-group-container.active .monaco-editor.focused").waitFor();
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.focusText();
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.page.locator(".quick-input-list", { hasText: `line ${line}` }).waitFor();
    await this.page.keyboard.press("Enter");
    await this.expectCursor(line, column);
  }

  async expectCursor(line: number, column: number): Promise<void> {
    await this.page
      .locator(".statusbar")
      .getByText(`Ln ${line}, Col ${column}`, { exact: true })
      .waitFor();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+v");
  }

  async expectLanguage(name: string): Promise<void> {
    const mode = this.page.locator('[id="status.editor.mode"]');
    await expectSoon(async () => (await mode.innerText()).trim(), name);
  }

  async expectSquiggles(severity: "error" | "warning", count: number): Promise<void> {
    await expectSoon(() => this.page.locator(`.squiggly-${severity}`).count(), count);
  }

  async expectText(text: string): Promise<void> {
    await this.page.locator(".view-lines", { hasText: text }).waitFor();
  }

  /** Opens the quick-fix menu and waits for an entry. */
  async offerFix(title: string): Promise<void> {
    await this.focusText();
    await this.page.keyboard.press("Control+.");
    await this.page
      .locator(".action-widget .monaco-list-row.focused", { hasText: title })
      .waitFor();
  }

  async applyFix(title: string): Promise<void> {
    await this.offerFix(title);
    await this.page.keyboard.press("Enter");
  }

  /** Runs a test's steps, and if they fail leaves a picture of the window in test-results/. */
  async watch(name: string, steps: () => Promise<void>): Promise<void> {
    try {
      await steps();
    } catch (error) {
      await this.page.screenshot({
        path: join(EXTENSION_ROOT, "test-results", `${name.replace(/\W+/g, "-")}.png`),
      });
      throw error;
    }
  }
}
