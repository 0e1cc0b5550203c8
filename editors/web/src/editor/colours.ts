/** Colours what is in sight, and marks the other places of the name at the cursor. */
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { follow } from "./follow";
import { defineLayer, type Mark } from "./marks";
import { ask } from "./mirror";

const tokens = defineLayer("token-");
const namesakes = defineLayer("", { passing: true });

async function colour(view: EditorView): Promise<void> {
  const marks: Mark[][] = [];
  for (const { from, to } of view.visibleRanges) {
    const found = await ask(view, "colours", { from, to });
    if (!found) return;
    marks.push(found);
  }
  view.dispatch({ effects: tokens.replace(marks.flat()) });
}

async function markNamesakes(view: EditorView): Promise<void> {
  const { head, empty } = view.state.selection.main;
  const ranges = empty && view.hasFocus ? await ask(view, "references", { at: head }) : [];
  if (ranges)
    view.dispatch({
      effects: namesakes.replace(ranges.map((range) => ({ range, class: "namesake" }))),
    });
}

export const colours: Extension = [
  tokens.extension,
  namesakes.extension,
  follow(colour, { alsoWhen: (update) => update.viewportChanged }),
  follow(markNamesakes, { alsoWhen: (update) => update.selectionSet, settleMs: 250 }),
];
