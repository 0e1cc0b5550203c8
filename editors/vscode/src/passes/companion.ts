/** What the graph panel needs to know in order to follow a diff. */
import type { TextDocument, TextEditor, Uri } from "vscode";
import type { Companion } from "../graph/panel";
import type { BlockChanges, Graph, Position } from "@phiscope/shared/graph/protocol";
import { addressOf } from "./address";
import { editorOf, showDiff } from "./diffs";
import type { PassLogs, Place } from "./logs";
import type { DiffFunction } from "@phiscope/shared/passes/protocol";

export class DiffCompanion implements Companion {
  constructor(private readonly logs: PassLogs) {}

  drawnFor(editor: TextEditor): TextEditor | undefined {
    const address = addressOf(editor.document.uri);
    return address && editorOf(address, "after");
  }

  async nearestFunction(document: TextDocument, cursor: Position): Promise<Position | undefined> {
    const functions = await this.functionsIn(document.uri);
    const nearest = functions.findLast(({ line }) => line <= cursor.line) ?? functions[0];
    // Its text may open with comments and empty lines, where the server has no graph.
    for (let line = nearest?.line ?? Infinity; line < document.lineCount; line++) {
      if (/^[^;]/.test(document.lineAt(line).text)) return { line, character: 0 };
    }
    return undefined;
  }

  async changesIn(uri: Uri, { range }: Graph): Promise<BlockChanges | undefined> {
    const functions = await this.functionsIn(uri);
    return functions.findLast(({ line }) => line <= range.end.line);
  }

  async goTo(uri: Uri, position: Position): Promise<boolean> {
    const place = await this.placeOf(uri);
    if (place) await showDiff(place, { at: position, preserveFocus: false });
    return place !== undefined;
  }

  private async functionsIn(uri: Uri): Promise<DiffFunction[]> {
    const place = await this.placeOf(uri);
    return (await place?.log.diff(place.row))?.functions ?? [];
  }

  private async placeOf(uri: Uri): Promise<Place | undefined> {
    const address = addressOf(uri);
    return address && this.logs.resolve(address);
  }
}
