/** What a user does and sees in the Passes view and in a pass's diff. */
import { expectSoon } from "@phiscope/shared/tooling/browser";
import type { Locator, Page } from "playwright-core";

export class PassesView {
  constructor(private readonly page: Page) {}

  get sideBar(): Locator {
    return this.page.locator(".part.sidebar");
  }

  private get diff(): Locator {
    return this.page.locator(".monaco-diff-editor");
  }

  row(text: string): Locator {
    return this.sideBar.locator(".monaco-list-row", { hasText: text });
  }

  /** Each row as `label: description`, from the top. */
  rows(): Promise<string[]> {
    return this.sideBar.locator(".customview-tree .monaco-list-row").evaluateAll((rows) =>
      rows
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
        .map((row) => Array.from(row.querySelectorAll(".label-name, .label-description")))
        .map((parts) =>
          parts
            .map((part) => part.textContent)
            .filter(Boolean)
            .join(": "),
        ),
    );
  }

  async expectTab(title: string): Promise<void> {
    await expectSoon(() => this.page.locator(".tab.active .label-name").first().innerText(), title);
  }

  /** The text of the lines that the diff marks on one side. */
  marked(side: "original" | "modified"): Promise<string[]> {
    return this.diff.locator(`.editor.${side}`).evaluate((editor) => {
      const marks = editor.querySelectorAll(".view-overlays :is(.line-insert, .line-delete)");
      const tops = Array.from(marks, (mark) => mark.parentElement?.style.top);
      return Array.from(editor.querySelectorAll<HTMLElement>(".view-lines > .view-line"))
        .filter((line) => tops.includes(line.style.top))
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) =>
          line.textContent
            .replace(/\s+/g, " ")
            .trim()
            .replace(/^%\S+ = /, ""),
        );
    });
  }
}
