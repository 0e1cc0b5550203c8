/** Checks the text as it changes, underlines the problems, and lists them. */
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { fill, html } from "@phiscope/shared/dom";
import type { Check, Problem } from "../analysis/protocol";
import { fixAll } from "../editor/actions";
import { follow, outdatesAnswers } from "../editor/follow";
import { ask, freshness } from "../editor/mirror";
import { isUntouched } from "../editor/state";
import { part } from "../shell/part";
import { counted } from "@phiscope/shared/words";
import { type CardContext, problemCard, problemTooltip } from "./problem-card";
import { headline, missingNames, quotedMessage, remarks } from "./verdict";

/** One fix may cost as much as its function, so they are worked out for a screenful at a time. */
const PAGE_SIZE = 20;

type Host = Pick<CardContext, "reveal" | "explain"> & {
  onCheck(view: EditorView, check: Check): void;
};

export class ProblemList {
  readonly extension: Extension = [
    follow((view) => this.refresh(view)),
    EditorView.updateListener.of((update) => outdatesAnswers(update) && this.setBusy(true)),
  ];

  private readonly list = part("problems-list");

  constructor(private readonly host: Host) {}

  /** Takes away the verdict on an earlier text. */
  showPending(): void {
    this.showInstead("Checking…", html("p", { className: "remark" }, "Checking…"));
    this.setBusy(true);
  }

  showFailure(view: EditorView, tryAgain: () => void): void {
    view.dispatch(setDiagnostics(view.state, []));
    const advice = html(
      "p",
      {},
      "This text could not be checked here. ",
      html("code", {}, "phiscope check"),
      " may do better.",
    );
    const retry = html("button", { className: "outlined", onclick: tryAgain }, "Try again");
    this.showInstead("Not checked", html("div", { className: "card error" }, advice, retry));
    this.setBusy(false);
  }

  private showInstead(verdict: string, content: HTMLElement): void {
    this.showVerdict(verdict, "");
    fill(this.list, content);
  }

  private showVerdict(text: string, className: string): void {
    const verdict = part("verdict");
    verdict.className = className;
    // A screen reader says it whenever it is set.
    if (verdict.textContent !== text) verdict.textContent = text;
  }

  private setBusy(isBusy: boolean): void {
    this.list.ariaBusy = String(isBusy);
  }

  private async refresh(view: EditorView): Promise<void> {
    const context = { ...this.host, view, isFresh: freshness(view) };
    const check = await ask(view, "check", {});
    if (!check) return;
    const listed = check.problems.filter(({ severity }) => severity !== "hint");
    view.dispatch(
      setDiagnostics(
        view.state,
        check.problems.map((problem) => underline(context, problem)),
      ),
    );
    if (listed[0] && view.state.field(isUntouched)) {
      view.dispatch({
        effects: EditorView.scrollIntoView(listed[0].range.from, { yMargin: 100, xMargin: 100 }),
      });
    }
    this.host.onCheck(view, check);

    const cards = html("ul");
    const more = html("div", { className: "more" });
    if (!(await this.addPage(context, listed, check, cards, more))) return;
    const fixThem = html(
      "button",
      { className: "outlined fix-all", onclick: () => void fixAll(view) },
      "Apply all safe fixes",
    );
    this.showVerdict(
      headline(view, check),
      check.errors > 0 ? "error" : check.warnings > 0 ? "warning" : "clear",
    );
    fill(
      this.list,
      quotedMessage(check, this.host.explain),
      missingNames(view, check),
      cards.querySelectorAll(".safe").length > 1 && fixThem,
      cards,
      more,
      ...remarks(view, check),
    );
    this.setBusy(false);
  }

  /** Adds the next cards, and says in `more` what is left. False if the text changes first. */
  private async addPage(
    context: CardContext,
    listed: Problem[],
    check: Check,
    cards: HTMLElement,
    more: HTMLElement,
  ): Promise<boolean> {
    const page: HTMLElement[] = [];
    for (const problem of listed.slice(cards.children.length, cards.children.length + PAGE_SIZE)) {
      const fixes =
        context.isFresh() && (await ask(context.view, "fixes", { problem: problem.id }));
      if (!fixes) return false;
      page.push(problemCard(context, problem, fixes));
    }
    cards.append(...page);

    const left = counted(check.errors + check.warnings - cards.children.length, "more problem");
    const onclick = async (): Promise<void> => {
      const next = cards.children.length;
      fill(more);
      await this.addPage(context, listed, check, cards, more);
      cards.children[next]?.querySelector("button")?.focus();
    };
    if (cards.children.length < listed.length)
      fill(more, html("button", { className: "outlined", onclick }, `Show ${left}`));
    else if (listed.length < check.errors + check.warnings)
      fill(more, html("p", { className: "remark" }, `The command lists the ${left}.`));
    return context.isFresh();
  }
}

function underline(context: CardContext, problem: Problem): Diagnostic {
  const { range, severity, message } = problem;
  return { ...range, severity, message, renderMessage: () => problemTooltip(context, problem) };
}
