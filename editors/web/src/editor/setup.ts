/** Puts an editor's features together. */
import {
  defaultKeymap,
  history,
  historyKeymap,
  insertNewlineKeepIndent,
} from "@codemirror/commands";
import { lintGutter, nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  dropCursor,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { Analyser } from "../analysis/analyser";
import { warn } from "../shell/notices";
import { MAX_SIZE, tooLarge, type Work } from "../work/work";
import { actions } from "./actions";
import { justChanged } from "./changes";
import { colours } from "./colours";
import { completion } from "./completion";
import { hover } from "./hover";
import { indentation } from "./indentation";
import { mirrored } from "./mirror";
import { definitions } from "./names";
import { isUntouched, lineBreak, settings, settingsFollowHistory, splitLines } from "./state";

const withinLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.changes.newLength <= MAX_SIZE) return transaction;
  warn("input", `${tooLarge("With that, the text")} Nothing was inserted.`);
  return [];
});

const commentSign = EditorState.languageData.of((state) => [
  { commentTokens: { line: state.field(settings).dialect === "bril" ? "#" : ";" } },
]);

/** Tab is left to move the focus, so the keyboard is never trapped. */
export const writing: Extension = [
  withinLimit,
  commentSign,
  history(),
  settingsFollowHistory,
  dropCursor(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  lintGutter({ markerFilter: (all) => all.filter(({ severity }) => severity !== "hint") }),
  placeholder("Paste IR or a pass log, or drop a file."),
  justChanged.extension,
  actions,
  completion,
  indentation,
  keymap.of([
    { key: "Enter", run: insertNewlineKeepIndent },
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    ...historyKeymap,
  ]),
];

/** An editor to read `work` in, which `more` may let the user change. */
export function stateFor(
  work: Work,
  label: string,
  analyser: Analyser,
  more: Extension,
): EditorState {
  const { doc, separator } = splitLines(work.text);
  return EditorState.create({
    doc,
    extensions: [
      settings.init(() => work.settings),
      lineBreak.of(separator),
      mirrored(analyser),
      isUntouched,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      lineNumbers(),
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u202a-\u202e\u2066-\u2069]/ }),
      drawSelection(),
      search({ top: true }),
      colours,
      more,
      hover,
      definitions,
      keymap.of([...defaultKeymap, ...searchKeymap]),
    ],
  });
}
