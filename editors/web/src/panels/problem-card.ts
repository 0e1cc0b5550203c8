/** One problem with its places and fixes, for the list and for the editor's tooltip. */
import type { EditorView } from "@codemirror/view";
import { fill, html, withCode } from "@phiscope/shared/dom";
import type { Change, Problem, Range } from "../analysis/protocol";
import { applyEdits, goTo } from "../editor/changes";
import { ask } from "../editor/mirror";

export interface CardContext {
  view: EditorView;
  /** Whether the text is still the one that was checked. Only then do a fix's edits fit it. */
  isFresh: () => boolean;
  /** Brings the editor into sight. */
  reveal: () => void;
  explain: (code: string) => void;
}

export function problemCard(context: CardContext, problem: Problem, fixes: Change[]): HTMLElement {
  const { severity, message, code, range, related } = problem;
  const explain = html(
    "button",
    {
      className: "link explain",
      ariaLabel: `Explain ${code}`,
      onclick: () => context.explain(code),
    },
    "Explain ",
    html("code", {}, code),
  );
  return html(
    "li",
    { className: `card ${severity}` },
    html(
      "div",
      { className: "about" },
      html("span", { className: "severity" }, severity),
      placeButton(context, range),
      explain,
    ),
    html("p", { className: "message", onclick: () => go(context, range) }, ...withCode(message)),
    labelOf(problem),
    ...related.map((note) =>
      html(
        "p",
        { className: "note" },
        placeButton(context, note.range),
        " ",
        ...withCode(note.message),
      ),
    ),
    fixButtons(context, problem, fixes),
  );
}

/** Its fixes are worked out when it is shown. */
export function problemTooltip(context: CardContext, problem: Problem): HTMLElement {
  const fixes = html("div");
  if (context.isFresh()) {
    void ask(context.view, "fixes", { problem: problem.id }).then((found) =>
      fill(fixes, found && fixButtons(context, problem, found)),
    );
  }
  return html(
    "div",
    { className: "problem-tip" },
    html("p", {}, ...withCode(problem.message)),
    labelOf(problem),
    fixes,
  );
}

function labelOf({ label }: Problem): HTMLElement | false {
  return label !== null && html("p", { className: "note" }, ...withCode(label));
}

function placeButton(context: CardContext, range: Range): HTMLElement {
  const line = context.view.state.doc.lineAt(range.from).number;
  return html(
    "button",
    { className: "link place", onclick: () => go(context, range) },
    `line ${line}`,
  );
}

function fixButtons(
  context: CardContext,
  { range }: Problem,
  fixes: Change[],
): HTMLElement | false {
  const button = ({ title, safe, edits }: Change): HTMLElement => {
    const onclick = ({ detail: clicks }: MouseEvent): void => {
      // By the second click of two, the next problem's fix has moved into this place.
      if (clicks > 1 || !context.isFresh()) return;
      go(context, range);
      applyEdits(context.view, edits);
    };
    const tag =
      safe && html("span", { className: "safe", title: "The only sensible repair" }, "safe");
    return html(
      "button",
      { className: "fix", onclick },
      html("span", { className: "title" }, ...withCode(title)),
      tag,
    );
  };
  return fixes.length > 0 && html("div", { className: "fixes" }, ...fixes.map(button));
}

function go({ view, reveal }: CardContext, range: Range): void {
  reveal();
  goTo(view, range);
}
