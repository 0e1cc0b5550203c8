/** Gives VS Code the two sides of each diff, and has it ask again when their log has changed. */
import {
  Disposable,
  EventEmitter,
  type TextDocumentContentProvider,
  type Uri,
  workspace,
} from "vscode";
import { addressOf, SCHEME, sideOf } from "./address";
import type { PassLogs } from "./logs";

const GONE = "; The log no longer has this pass.\n";

export class DiffTexts implements TextDocumentContentProvider {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;

  private readonly subscriptions: Disposable;

  constructor(private readonly logs: PassLogs) {
    this.subscriptions = Disposable.from(
      this.changed,
      workspace.registerTextDocumentContentProvider(SCHEME, this),
      logs.onDidRead((log) => {
        for (const { uri } of workspace.textDocuments) {
          if (log.is(addressOf(uri)?.log)) this.changed.fire(uri);
        }
      }),
    );
  }

  async provideTextDocumentContent(uri: Uri): Promise<string> {
    const address = addressOf(uri);
    const place = address && (await this.logs.resolve(address));
    const diff = await place?.log.diff(place.row);
    return diff ? diff[sideOf(uri)] : GONE;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
