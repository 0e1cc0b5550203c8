/** Going to a name's definition, and renaming it. */
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, showDialog } from "@codemirror/view";
import { tell } from "../shell/notices";
import { applyEdits, goTo } from "./changes";
import { command } from "./command";
import { ask, freshness } from "./mirror";

/** Where a Bril variable has several, each call goes to the next. */
export async function goToDefinition(
  view: EditorView,
  at = view.state.selection.main.head,
): Promise<void> {
  const places = await ask(view, "definitions", { at });
  if (!places) return;
  const place = places[places.findIndex(({ from, to }) => from <= at && at <= to) + 1] ?? places[0];
  if (place) goTo(view, place);
  else tell("There is no name here that this text defines.");
}

export async function rename(view: EditorView): Promise<void> {
  const at = view.state.selection.main.head;
  const old = await ask(view, "renameable", { at });
  if (old === undefined) return;
  if (old === null) return tell("There is no name here that can be renamed.");

  const isFresh = freshness(view);
  const input = {
    name: "name",
    value: old,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  };
  const { close, result } = showDialog(view, {
    label: "New name",
    input,
    submitLabel: "Rename",
    focus: true,
    top: true,
  });
  const form = await result;
  view.dispatch({ effects: close });
  const name = form?.querySelector("input")?.value;
  if (name === undefined) return;
  const answer = isFresh() ? await ask(view, "rename", { at, name }) : undefined;
  if (!answer) tell("Nothing was renamed, since the text has changed.");
  else if ("refusal" in answer) tell(`Nothing was renamed: ${answer.refusal}.`);
  else applyEdits(view, answer.edits);
}

export const definitions: Extension = [
  keymap.of([{ key: "F12", run: command(goToDefinition) }]),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const at = view.posAtCoords(event);
      if (at === null || event.button !== 0 || !(event.ctrlKey || event.metaKey)) return false;
      void goToDefinition(view, at);
      return true;
    },
  }),
];
