/** Shows a pass's diff, or its dump in the log, and says where the user is among the diffs. */
import {
  commands,
  Range,
  Selection,
  type Tab,
  type TextDocumentShowOptions,
  type TextEditor,
  TextEditorRevealType,
  window,
} from "vscode";
import type { Position } from "@phiscope/shared/graph/protocol";
import { type Address, addressIn, uriIn, uriOf } from "./address";
import type { PassLog } from "./log";
import { type Place, subjectOf } from "./logs";
import type { PassDiff, Side } from "@phiscope/shared/passes/protocol";
import { diffTitle } from "@phiscope/shared/passes/wording";

export interface Arrival {
  /** A position in the text after the pass, or one of its changes. */
  at: Position | "first" | "last";
  preserveFocus: boolean;
}

export async function showDiff(place: Place, { at, preserveFocus }: Arrival): Promise<void> {
  const { log, listing, row } = place;
  const diff = await log.diff(row);
  if (!diff) return showInLog(log, { line: row.pass.line, character: 0 });

  const address = addressFor(place);
  const position = typeof at === "string" ? { line: landing(diff, place, at), character: 0 } : at;
  await keepOpen(log);
  await commands.executeCommand(
    "vscode.diff",
    uriOf(address, "before"),
    uriOf(address, "after"),
    diffTitle(row, listing),
    { ...showOptions(log, position), preserveFocus },
  );
}

/** By a command, since `showTextDocument` refuses a file that is too large for extensions. */
export async function showInLog(log: PassLog, position: Position): Promise<void> {
  const own = allTabs().find((tab) => log.is(uriIn(tab)));
  const options = showOptions(log, position);
  await commands.executeCommand("vscode.open", log.uri, {
    ...options,
    viewColumn: own?.group.viewColumn ?? options.viewColumn,
    preview: false,
  });
}

/** The diff in the active tab, or else one beside it, as when the graph has the focus. */
export function visibleDiff(): Address | undefined {
  const { activeTabGroup, all } = window.tabGroups;
  return [activeTabGroup, ...all].map(({ activeTab }) => addressIn(activeTab)).find(Boolean);
}

export function editorOf(address: Address, side: Side): TextEditor | undefined {
  const uri = uriOf(address, side).toString();
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return editors.find((editor) => editor?.document.uri.toString() === uri);
}

export function moveCursor(editor: TextEditor, line: number): void {
  editor.selection = new Selection(line, 0, line, 0);
  editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
}

function addressFor({ log, listing, row }: Place): Address {
  return { log: log.uri, row: listing.nameOf(row) };
}

/** Without a change, the line of the row's function, so that the graph has something to show. */
function landing({ changes, functions }: PassDiff, { row }: Place, at: "first" | "last"): number {
  const own = functions.find(({ name }) => name === row.group.function) ?? functions[0];
  return changes.at(at === "first" ? 0 : -1)?.after ?? own?.line ?? 0;
}

/** In the group of the last diff or of the log, and so never on top of the graph. */
function showOptions(log: PassLog, { line, character }: Position): TextDocumentShowOptions {
  const related = allTabs().filter((tab) => log.is(subjectOf(tab)));
  const home = related.find((tab) => addressIn(tab)) ?? related[0];
  return {
    viewColumn: home?.group.viewColumn,
    selection: new Range(line, character, line, character),
  };
}

/** A log that was opened with a single click is a preview, which the diff would replace. */
async function keepOpen(log: PassLog): Promise<void> {
  const tab = window.tabGroups.activeTabGroup.activeTab;
  if (tab?.isPreview && log.is(uriIn(tab))) {
    await commands.executeCommand("workbench.action.keepEditor");
  }
}

/** Those of the active group come first. */
function allTabs(): Tab[] {
  const { activeTabGroup, all } = window.tabGroups;
  return [activeTabGroup, ...all].flatMap(({ tabs }) => tabs);
}
