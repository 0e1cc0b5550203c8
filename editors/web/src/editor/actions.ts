/** The menu of all that can be done at the cursor. */
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Change } from "../analysis/protocol";
import { type Anchor, type Item, showMenu } from "../shell/menu";
import { tell } from "../shell/notices";
import { applyEdits, replaceText } from "./changes";
import { command } from "./command";
import { describeCursor } from "./hover";
import { ask, freshness } from "./mirror";
import { goToDefinition, rename } from "./names";

/** Without an anchor, it opens at the cursor. */
export async function showActions(view: EditorView, anchor?: Anchor): Promise<void> {
  const { from, to, head } = view.state.selection.main;
  const [offered, name] = await Promise.all([
    ask(view, "actions", { from, to }),
    ask(view, "renameable", { at: head }),
  ]);
  if (!offered) return;

  // A link or a dropped file may take the text's place while the menu is open.
  const isFresh = freshness(view);
  const change = ({ title, edits }: Change): Item => ({
    title,
    run: () => isFresh() && applyEdits(view, edits),
  });
  const reduction = (title: string): Item => ({
    title,
    run: () => isFresh() && reduce(view, from, title),
  });
  const fixes = distinct(offered.fixes);
  const onName: Item[] = [
    { title: "Go to definition", keys: "F12", run: () => goToDefinition(view) },
    { title: "Rename", keys: "F2", run: () => rename(view) },
  ];
  showMenu("Actions", anchor ?? view.coordsAtPos(head) ?? view.dom.getBoundingClientRect(), [
    { heading: "Fix", items: fixes.map(change) },
    {
      heading: "Refactor",
      items: distinct([...fixes, ...offered.refactorings])
        .slice(fixes.length)
        .map(change),
    },
    { heading: "Cut down", items: offered.reductions.map(reduction) },
    {
      items: [
        ...(typeof name === "string" ? onName : []),
        { title: "Describe", keys: "Ctrl+I", run: () => describeCursor(view) },
        { title: "Format", keys: "Shift+Alt+F", run: () => format(view) },
        { title: "Apply all safe fixes", run: () => fixAll(view) },
      ],
    },
  ]);
}

/** Several problems may have one fix, which may be a refactoring too. */
function distinct(changes: Change[]): Change[] {
  return [...new Map(changes.map((it) => [JSON.stringify([it.title, it.edits]), it])).values()];
}

async function reduce(view: EditorView, at: number, title: string): Promise<void> {
  const edits = await ask(view, "reduce", { at, title });
  if (edits) applyEdits(view, edits);
  else if (edits === null) tell("That cannot be done here.");
}

export async function format(view: EditorView): Promise<void> {
  const edits = await ask(view, "format", {});
  if (edits?.length) applyEdits(view, edits);
  else if (edits)
    tell("There is nothing to format. Logs, and code with a syntax error, stay as they are.");
}

export async function fixAll(view: EditorView): Promise<void> {
  const text = await ask(view, "fixAll", {});
  if (text === null) tell("No problem here has a fix that is safe without your judgement.");
  else if (text !== undefined) replaceText(view, text);
}

export const actions: Extension = keymap.of([
  { key: "Mod-.", run: command(showActions) },
  { key: "Alt-Enter", run: command(showActions) },
  { key: "F2", run: command(rename) },
  { key: "Shift-Alt-f", run: command(format) },
]);
