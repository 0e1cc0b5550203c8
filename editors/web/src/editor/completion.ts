/** Suggestions as the user types. */
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
  selectedCompletionIndex,
  setSelectedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { html } from "@phiscope/shared/dom";
import type { Suggestion } from "../analysis/protocol";
import { drawParagraph } from "./hover";
import { ask } from "./mirror";

/** A sigil, a part of a word, or a space. */
const TRIGGER = /[\w%@!#$. ]$/;

async function suggest(context: CompletionContext): Promise<CompletionResult | null> {
  const { view, pos: at, explicit: asked } = context;
  if (view?.state.doc !== context.state.doc || !(asked || context.matchBefore(TRIGGER)))
    return null;
  context.addEventListener("abort", () => undefined, { onDocChange: true });
  const found = await ask(view, "complete", { at, asked });
  if (!found) return null;
  const indentation = /^ */.exec(view.state.doc.lineAt(at).text)?.[0] ?? "";
  // The analysis has chosen and ordered them.
  return {
    ...found.range,
    options: found.items.map((item) => option(item, indentation)),
    filter: false,
  };
}

function option(
  { label, detail, explanation, snippet: parts }: Suggestion,
  indentation: string,
): Completion {
  return {
    label,
    detail: detail ?? undefined,
    info: explanation
      ? () => html("div", { className: "description" }, drawParagraph(explanation))
      : undefined,
    apply: parts ? snippet(template(parts, indentation)) : undefined,
  };
}

function template(parts: NonNullable<Suggestion["snippet"]>, indentation: string): string {
  const pieces = parts.map(({ text, hole }) => {
    const escaped = text.replace(/[{}]/g, "\\$&");
    if (hole === null) return escaped;
    // The editor's holes cannot hold a brace, so such a text follows its hole.
    return text === "" || escaped !== text ? `\${${hole}}${escaped}` : `\${${hole}:${text}}`;
  });
  // The editor adds the first line's indentation to the others.
  return pieces.join("").replaceAll(`\n${indentation}`, "\n");
}

function acceptChosenOrFirst(view: EditorView): boolean {
  // A Tab that comes before the suggestions must not send the next keys out of the editor.
  if (completionStatus(view.state) !== "active") return completionStatus(view.state) === "pending";
  if (selectedCompletionIndex(view.state) === null)
    view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

export const completion: Extension = [
  // Nothing is chosen at first, so Enter at the end of a line begins the next one.
  autocompletion({ override: [suggest], selectOnOpen: false, icons: false, interactionDelay: 0 }),
  Prec.highest(keymap.of([{ key: "Tab", run: acceptChosenOrFirst }])),
];
