/** What a visitor does with the playground, in Chromium, with the site in a subfolder of a plain file server. */
import { launchChromium, PATIENCE_MS } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  Locator,
  Page,
  Worker,
} from "playwright-core";
import { serve } from "./server";

export const WIDE: BrowserContextOptions = { viewport: { width: 1366, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 800 },
  isMobile: true,
  hasTouch: true,
};

export class Site {
  private constructor(
    readonly url: string,
    private readonly browser: Browser,
    readonly close: () => Promise<void>,
  ) {}

  static async start(): Promise<Site> {
    const browser = await launchChromium();
    const { url, server } = await serve("/some/folder/");
    return new Site(url, browser, async () => {
      await browser.close();
      server.close();
    });
  }

  /** One who has never been here, and has not yet opened the page. */
  async visitor(device = WIDE): Promise<Playground> {
    const context = await this.browser.newContext({
      ...device,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(PATIENCE_MS);
    return Playground.tabOf(context, this.url);
  }
}

type Visit = (playground: Playground, site: Site) => Promise<void>;

/** Gives a `test` for a new visitor, which also fails on an uncaught error or a request to another place. */
export function visits(): (name: string, visit: Visit, device?: BrowserContextOptions) => void {
  let site: Site;
  before(async () => (site = await Site.start()));
  after(() => site.close());
  return (name, visit, device) => {
    test(name, async () => {
      const playground = await site.visitor(device);
      try {
        await visit(playground, site);
        assert.deepEqual(playground.mishaps, []);
      } catch (error) {
        await playground.page.screenshot({ path: `test-results/${name.replace(/\W+/g, "-")}.png` });
        throw error;
      } finally {
        await playground.page.context().close();
      }
    });
  };
}

export class Playground {
  readonly mishaps: string[] = [];

  private constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    page.on("pageerror", (error) => this.mishaps.push(String(error)));
    page.on(
      "console",
      (message) => message.type() === "error" && this.mishaps.push(message.text()),
    );
    page.on("request", (request) => {
      const isOwnFile =
        request.method() === "GET" && request.url().startsWith(url) && !request.url().includes("?");
      if (!isOwnFile && !/^(data|blob):/.test(request.url()))
        this.mishaps.push(`asked for ${request.url()}`);
    });
  }

  static async tabOf(context: BrowserContext, url: string): Promise<Playground> {
    return new Playground(await context.newPage(), url);
  }

  anotherTab(): Promise<Playground> {
    return Playground.tabOf(this.page.context(), this.url);
  }

  async open(address = this.url): Promise<void> {
    await this.page.goto(address);
    await this.checked();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.checked();
  }

  async checked(): Promise<void> {
    await this.page.locator('#problems-list[aria-busy="false"]').waitFor({ state: "attached" });
  }

  analysis(): Worker {
    const worker = this.page.workers().find((it) => it.url().includes("/worker-"));
    assert.ok(worker, "the analysis is not running");
    return worker;
  }

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "Your IR" });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  texts(selector: string): Promise<string[]> {
    return this.page.locator(selector).allTextContents();
  }

  verdict = (): Promise<string | null> => this.page.locator("#verdict").textContent();
  messages = (): Promise<string[]> => this.texts("#problems-list li .message");
  notices = (): Promise<string[]> => this.texts(".notice p");
  redEdges = async (): Promise<string[]> =>
    (await this.texts(".edge.error > title")).map((it) => it.split("\n")[0] ?? "");

  /** Only a short text is in the page whole. */
  text = async (): Promise<string> =>
    (await this.texts("#editor .cm-line:not(:has(.cm-placeholder))")).join("\n");

  /** In place of all the text, through the clipboard. */
  async paste(text: string): Promise<void> {
    await this.page.bringToFront();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.editor.focus();
    await this.press("Control+a", "Control+v");
    await this.checked();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** By keys, in a short text: puts the cursor one character into the first `needle`. */
  async moveTo(needle: string): Promise<void> {
    const text = await this.text();
    assert.ok(text.includes(needle), `the text has no ${needle}`);
    const lines = text.slice(0, text.indexOf(needle) + 1).split("\n");
    await this.editor.focus();
    await this.press(
      "Control+Home",
      ...lines.slice(1).map(() => "ArrowDown"),
      ...Array.from(lines.at(-1) ?? "", () => "ArrowRight"),
    );
  }

  async choose(menu: string, item: string | RegExp): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).first().click();
  }

  async openFile(name: string, bytes: Buffer | string): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.choose("File", "Open…");
    await (
      await choosing
    ).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  }

  async download(): Promise<{ name: string; text: string }> {
    const arriving = this.page.waitForEvent("download");
    await this.choose("File", "Download");
    const file = await arriving;
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  /** Gives the link. */
  async share(): Promise<string> {
    await this.button("Share").click();
    await this.page.getByRole("heading", { name: "The link is copied." }).waitFor();
    await this.press("Escape");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
