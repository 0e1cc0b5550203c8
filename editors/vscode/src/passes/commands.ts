/** The commands of the Passes view and of its diffs. */
import { commands, Disposable, window } from "vscode";
import { showDiff, showInLog, visibleDiff } from "./diffs";
import type { Row } from "@phiscope/shared/passes/listing";
import type { PassLogs, Place } from "./logs";
import type { Node } from "@phiscope/shared/passes/outline";
import { step } from "./steps";
import type { PassesView } from "./view";

export function registerPassCommands(logs: PassLogs, view: PassesView): Disposable {
  const placeOf = (row: Row | undefined): Place | undefined =>
    view.log && row && { log: view.log, listing: view.listing, row };

  async function openRow({ content }: Node): Promise<void> {
    if (content.kind === "error" && view.log) await showInLog(view.log, content.error.range.start);
    const place = "row" in content ? placeOf(content.row) : undefined;
    if (place) await showDiff(place, { at: "first", preserveFocus: true });
  }

  async function showFirstInvalid(): Promise<void> {
    const place = placeOf(view.listing.firstInvalid);
    if (place) await showDiff(place, { at: "first", preserveFocus: false });
    else void window.showInformationMessage("No dump in this log has an error.");
  }

  async function goToDumpOfRow({ content }: Node): Promise<void> {
    await goToDump("row" in content ? placeOf(content.row) : undefined);
  }

  async function goToDumpOfDiff(): Promise<void> {
    const address = visibleDiff();
    await goToDump(address && (await logs.resolve(address)));
  }

  // Each starts from where the last one ended, however fast the keys come.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = (name: string, action: (node: Node) => Promise<void>): Disposable =>
    commands.registerCommand(name, (node: Node) => {
      const done = last.then(() => action(node));
      last = done.catch(() => undefined);
      return done;
    });

  return Disposable.from(
    commands.registerCommand("phiscope.showPasses", () => view.appear(false)),
    commands.registerCommand("phiscope.findFunctionInPasses", () => view.findFunction()),
    commands.registerCommand("phiscope.showAllPasses", () => view.showAll(true)),
    commands.registerCommand("phiscope.showChangingPasses", () => view.showAll(false)),
    inTurn("phiscope.openPassRow", openRow),
    inTurn("phiscope.showFirstInvalidPass", showFirstInvalid),
    inTurn("phiscope.nextChange", () => step(logs, "next")),
    inTurn("phiscope.previousChange", () => step(logs, "previous")),
    // Opening a huge log may take long, and no other command should wait for that.
    commands.registerCommand("phiscope.goToDump", goToDumpOfDiff),
    commands.registerCommand("phiscope.goToDumpOfRow", goToDumpOfRow),
  );
}

async function goToDump(place: Place | undefined): Promise<void> {
  if (place) await showInLog(place.log, { line: place.row.pass.line, character: 0 });
}
