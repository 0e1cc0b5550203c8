/** Makes the edits that the analysis has worked out, and moves to the places that it names. */
import { isolateHistory } from "@codemirror/commands";
import { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Edit, Range } from "../analysis/protocol";
import { diffByLines } from "./line-diff";
import { defineLayer, type Mark } from "./marks";

/** A change of more places than this is not shown place by place. */
const MOST_MARKED = 200;

export const justChanged = defineLayer("", { passing: true });

/** One undo takes them all back. What they inserted is marked until the next edit. */
export function applyEdits(view: EditorView, edits: Edit[]): void {
  const changes = view.state.changes(
    // Of a string, the editor would take each `\r` for a line break, and drop it.
    edits.map((edit) => ({ ...edit, insert: Text.of(edit.insert.split("\n")) })),
  );
  const marks: Mark[] = [];
  changes.iterChangedRanges((_from, _to, from, to) =>
    marks.push({ range: { from, to }, class: "just-changed" }),
  );
  view.dispatch({
    changes,
    annotations: isolateHistory.of("full"),
    effects: justChanged.replace(marks.length <= MOST_MARKED ? marks : []),
    userEvent: "input.action",
  });
  focusUnlessTouched(view);
}

/** Changes only what differs, which keeps the cursor in its place. */
export function replaceText(view: EditorView, text: string): void {
  const differences = diffByLines(view.state.doc.toString(), text);
  applyEdits(
    view,
    differences.map((it) => ({ from: it.fromA, to: it.toA, insert: text.slice(it.fromB, it.toB) })),
  );
}

export function goTo(view: EditorView, { from }: Range): void {
  const anchor = Math.min(from, view.state.doc.length);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }),
  });
  focusUnlessTouched(view);
}

/** On a phone, the focus would bring up the keyboard over what the user wants to see. */
export function focusUnlessTouched(view: EditorView): void {
  if (!matchMedia("(pointer: coarse)").matches) view.focus();
}
