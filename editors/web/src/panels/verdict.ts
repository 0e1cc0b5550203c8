/** Sums a check up, with all that it passed over, so that "no errors" can be believed. */
import type { EditorView } from "@codemirror/view";
import { type Child, html, withCode } from "@phiscope/shared/dom";
import type { Check } from "../analysis/protocol";
import { setSettings, settings } from "../editor/state";
import { counted, figure } from "@phiscope/shared/words";

export function headline({ state }: EditorView, { errors, warnings, missing }: Check): string {
  if (state.doc.length === 0) return "";
  const counts = [
    errors > 0 && counted(errors, "error"),
    warnings > 0 && counted(warnings, "warning"),
  ];
  return (
    (counts.filter(Boolean).join(", ") || "No errors") +
    (missing.count > 0 ? " in this fragment" : "")
  );
}

/** Stands above the problems, since a missing name may be the very error that LLVM spoke of. */
export function missingNames(view: EditorView, { missing: { count, first } }: Check): Child {
  if (count === 0) return null;
  const onclick = (): void =>
    view.dispatch({ effects: setSettings.of({ ...view.state.field(settings), fragment: false }) });
  const names = first.flatMap((name, index) => [index > 0 && ", ", html("code", {}, name)]);
  const rest = count > first.length && ` and ${figure(count - first.length)} more`;
  const report = html("button", { className: "link", onclick }, "Check as a whole module");
  return html(
    "p",
    { className: "preface" },
    "Read as a fragment. It does not define ",
    ...names,
    rest,
    ". ",
    report,
  );
}

export function quotedMessage({ quotedRule: code }: Check, explain: (code: string) => void): Child {
  if (code === null) return null;
  const link = html(
    "button",
    { className: "link", onclick: () => explain(code) },
    "Explain ",
    html("code", {}, code),
  );
  const advice =
    "This looks like a message of LLVM's. Paste the IR that it is about, to get the place and a repair. ";
  return html("p", { className: "preface" }, advice, link);
}

/** What follows the problems, or stands in their place. */
export function remarks(view: EditorView, check: Check): Child[] {
  return [
    check.errors + check.warnings === 0 && allClear(view, check),
    check.passedOver &&
      html("p", { className: "remark" }, ...withCode(`Passed over ${check.passedOver}.`)),
  ];
}

function allClear({ state }: EditorView, { missing }: Check): HTMLElement {
  if (state.doc.length === 0)
    return html(
      "p",
      { className: "remark" },
      "Problems appear here as you type, each with its repair.",
    );
  const { dialect, release, ssa } = state.field(settings);
  const llvm = release === null ? "LLVM IR" : `IR for LLVM ${release}`;
  const language = dialect === "llvm" ? llvm : ssa ? "Bril in SSA form" : "Bril";
  const lacks = missing.count > 0;
  return html(
    "div",
    { className: "all-clear" },
    html("strong", {}, lacks ? "No other errors" : "No errors"),
    html("p", {}, `Checked as ${language}.`, lacks && " To stand alone, it needs the names above."),
  );
}
