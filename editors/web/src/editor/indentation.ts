/** Settles a line's indentation after Enter, a label's colon or a closing bracket. */
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { ask } from "./mirror";

async function settle(view: EditorView, kind: "afterEnter" | "afterCloser"): Promise<void> {
  const edits = await ask(view, kind, { at: view.state.selection.main.head });
  if (!edits?.length) return;
  const changes = view.state.changes(edits);
  view.dispatch({
    changes,
    selection: view.state.selection.map(changes, 1),
    userEvent: "input.type.indent",
  });
}

export const indentation: Extension = EditorView.updateListener.of(
  ({ view, changes, transactions }) => {
    const isTyped = transactions.some(
      (it) =>
        it.isUserEvent("input") &&
        !it.isUserEvent("input.action") &&
        !it.isUserEvent("input.type.indent"),
    );
    if (!isTyped) return;
    let typed = "";
    changes.iterChanges(
      (_fromOld, _toOld, _from, _to, inserted) => (typed = inserted.sliceString(0, 200)),
    );
    if (/^\n[ \t]*$/.test(typed)) void settle(view, "afterEnter");
    else if (/^[:\]}]$/.test(typed)) void settle(view, "afterCloser");
  },
);
