/** What the graph panel needs to know in order to follow a diff. */
import type { TextEditor, Uri } from "vscode";
import type { BlockChanges } from "../graph/messages";
import type { Companion } from "../graph/panel";
import type { Graph, Position } from "../graph/protocol";
import { addressOf } from "./address";
import { editorOf, showDiff } from "./diffs";
import type { PassLogs, Place } from "./logs";

export class DiffCompanion implements Companion {
  constructor(private readonly logs: PassLogs) {}

  drawnFor(editor: TextEditor): TextEditor | undefined {
    const address = addressOf(editor.document.uri);
    return address && editorOf(address, "after");
  }

  async changesIn(uri: Uri, { range }: Graph): Promise<BlockChanges | undefined> {
    const place = await this.placeOf(uri);
    const diff = await place?.log.diff(place.row);
    return diff?.functions.findLast(({ line }) => line <= range.end.line);
  }

  async goTo(uri: Uri, position: Position): Promise<boolean> {
    const place = await this.placeOf(uri);
    if (place) await showDiff(place, { at: position, preserveFocus: false });
    return place !== undefined;
  }

  private async placeOf(uri: Uri): Promise<Place | undefined> {
    const address = addressOf(uri);
    return address && this.logs.resolve(address);
  }
}
