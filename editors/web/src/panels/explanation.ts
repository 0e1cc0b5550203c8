/** Explains a diagnostic's code, or a message of LLVM's. */
import { fill, html } from "@phiscope/shared/dom";
import type { Analyser } from "../analysis/analyser";
import type { Rule } from "../analysis/protocol";
import { openDialog } from "../shell/dialog";
import { markdown } from "../shell/markdown";
import { part, partOf } from "../shell/part";
import { DEFAULT_SETTINGS, type Work } from "../work/work";

export class Explanations {
  private readonly dialog = partOf(HTMLDialogElement, "explanation");
  private readonly query = partOf(HTMLInputElement, "explain-query");

  constructor(
    private readonly analyser: Analyser,
    private readonly open: (example: Work) => void,
  ) {
    this.query.oninput = () => void this.lookUp();
  }

  /** Without a query, it asks for one. */
  async show(query = ""): Promise<void> {
    this.query.value = query;
    await this.lookUp();
    openDialog(this.dialog);
    (query ? part("rule") : this.query).focus();
  }

  private async lookUp(): Promise<void> {
    const query = this.query.value.trim();
    const [rule, ...others] = (query && (await this.analyser.send("explain", { query }))) || [];
    const advice = query
      ? "No rule lists these words. Paste the IR itself into the editor, which finds the place and the rule."
      : "Paste what LLVM told you, such as “Instruction does not dominate all uses!”.";
    const link = ({ code }: Rule): HTMLElement =>
      html(
        "button",
        { className: "link", onclick: () => void this.show(code) },
        html("code", {}, code),
      );
    fill(
      part("rule"),
      rule ? this.draw(rule) : html("p", { className: "remark" }, advice),
      others.length > 0 &&
        html("p", { className: "others" }, "LLVM also says that for", ...others.map(link)),
    );
    part("rule").scrollTop = 0;
  }

  private draw({ code, markdown: text }: Rule): HTMLElement {
    const article = html("article", {}, html("h3", {}, html("code", {}, code)), markdown(text));
    for (const example of article.querySelectorAll("code.language-llvm, code.language-bril")) {
      const dialect = example.matches(".language-bril") ? "bril" : "llvm";
      const work: Work = {
        text: example.textContent,
        settings: { ...DEFAULT_SETTINGS, dialect },
        name: null,
      };
      const onclick = (): void => {
        this.dialog.close();
        this.open(work);
      };
      example.before(html("button", { className: "outlined", onclick }, "Open in the editor"));
    }
    return article;
  }
}
