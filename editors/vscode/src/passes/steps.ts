/** Goes to the next or the previous change: within a diff, then in the function's other passes. */
import { window } from "vscode";
import { type Address, sideOf } from "./address";
import { editorOf, moveCursor, showDiff, visibleDiff } from "./diffs";
import { type Direction, neighbour, showsChange } from "@phiscope/shared/passes/listing";
import type { PassLogs, Place } from "./logs";
import type { PassDiff } from "@phiscope/shared/passes/protocol";

const MESSAGE_MS = 4000;
const NO_MORE: Record<Direction, string> = {
  next: "No later pass changed this.",
  previous: "No earlier pass changed this.",
};

export async function step(logs: PassLogs, direction: Direction): Promise<void> {
  const address = visibleDiff();
  const here = address && (await logs.resolve(address));
  const diff = await here?.log.diff(here.row);
  if (address && diff && stepWithin(address, diff, direction)) return;

  const there = here ? onwardFrom(here, direction) : await startOf(logs, direction);
  if (there) {
    await showDiff(there, { at: direction === "next" ? "first" : "last", preserveFocus: true });
  } else {
    window.setStatusBarMessage(NO_MORE[direction], MESSAGE_MS);
  }
}

function stepWithin(address: Address, { changes }: PassDiff, direction: Direction): boolean {
  const editors = [editorOf(address, "after"), editorOf(address, "before")].filter((it) => !!it);
  const leader = editors.find((editor) => editor === window.activeTextEditor) ?? editors[0];
  if (!leader) return false;

  const side = sideOf(leader.document.uri);
  const cursor = leader.selection.active.line;
  // What was deleted from the very end starts on a line that the text does not have.
  const lastLine = leader.document.lineCount - 1;
  const change =
    direction === "next"
      ? changes.find((change) => Math.min(change[side], lastLine) > cursor)
      : changes.findLast((change) => change[side] < cursor);
  if (!change) return false;
  for (const editor of editors) moveCursor(editor, change[sideOf(editor.document.uri)]);
  return true;
}

function onwardFrom(here: Place, direction: Direction): Place | undefined {
  const row = neighbour(here.row, direction);
  return row && { ...here, row };
}

/** With no diff on show, the log's first or last change. */
async function startOf(logs: PassLogs, direction: Direction): Promise<Place | undefined> {
  const log = logs.current;
  const listing = await log?.listing();
  const pass = listing?.passes.filter(showsChange).at(direction === "next" ? 0 : -1);
  return log && listing && pass && { log, listing, row: listing.rowOf(pass) };
}
