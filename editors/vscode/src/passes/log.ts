/** One pass log: what the server says of it, asked again whenever its text or its file changes. */
import { isDeepStrictEqual } from "node:util";
import {
  Disposable,
  EventEmitter,
  RelativePattern,
  type TextDocument,
  Uri,
  workspace,
} from "vscode";
import { isServed, type Server } from "../server";
import { Listing, type Row } from "@phiscope/shared/passes/listing";
import type { PassDiff } from "@phiscope/shared/passes/protocol";

/** A compiler writes its log in many small pieces, and a user types in many. */
const SETTLE_MS = 300;

export type Reading =
  { kind: "listed"; listing: Listing } | { kind: "notALog" } | { kind: "failed"; reason: string };

export class PassLog {
  /** The last that was finished. It stands until the next one is. */
  reading: Reading | undefined;

  private readonly changed = new EventEmitter<void>();
  /** Fires when a reading begins, and when it ends. */
  readonly onDidChange = this.changed.event;

  private readonly subscriptions: Disposable;
  private underWay: Promise<void> | undefined;
  private isStale = false;
  private timer: NodeJS.Timeout | undefined;
  /** Both sides, the graph and each step ask for the same diff. */
  private lastDiff: { row: Row; answer: Promise<PassDiff | null> } | undefined;

  constructor(
    readonly uri: Uri,
    private readonly server: Server,
  ) {
    const onDocument = (document: TextDocument): void => {
      if (this.is(document.uri) && isServed(document)) this.readSoon();
    };
    this.subscriptions = Disposable.from(
      this.changed,
      ...this.watchFile(),
      workspace.onDidOpenTextDocument(onDocument),
      workspace.onDidCloseTextDocument(onDocument),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) onDocument(document);
      }),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("phiscope")) this.readSoon();
      }),
      server.onDidChangeState(() => {
        if (server.isRunning && this.reading) this.readSoon();
      }),
    );
    this.read();
  }

  get isBeingRead(): boolean {
    return this.underWay !== undefined;
  }

  is(uri: Uri | undefined): boolean {
    return uri?.toString() === this.uri.toString();
  }

  /** Waits for any reading that is under way. */
  async listing(): Promise<Listing | undefined> {
    await this.underWay;
    return this.reading?.kind === "listed" ? this.reading.listing : undefined;
  }

  diff(row: Row): Promise<PassDiff | null> {
    const { group, pass } = row;
    if (this.lastDiff?.row.pass === pass && this.lastDiff.row.group === group) {
      return this.lastDiff.answer;
    }
    const answer = this.server.passDiff({
      textDocument: { uri: this.uri.toString() },
      id: pass.id,
      // A function's own pass may also have changed what lies outside it, such as a declaration.
      function: group.function === pass.function ? undefined : (group.function ?? undefined),
    });
    this.lastDiff = { row, answer };
    answer.catch(() => (this.lastDiff = undefined));
    return answer;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.isStale = false;
    this.subscriptions.dispose();
  }

  /** The watcher also makes VS Code reload a log that is hidden and outside the workspace. */
  private watchFile(): Disposable[] {
    if (this.uri.scheme !== "file") return [];
    // The file's own name could be taken for a pattern.
    const folder = new RelativePattern(Uri.joinPath(this.uri, ".."), "*");
    const watcher = workspace.createFileSystemWatcher(folder);
    const onFile = (uri: Uri): void => {
      if (this.is(uri)) this.readSoon();
    };
    const events = [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete];
    return [watcher, ...events.map((event) => event(onFile))];
  }

  private readSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.read(), SETTLE_MS);
  }

  private read(): void {
    this.isStale = true;
    this.underWay ??= this.readUntilFresh();
    this.changed.fire();
  }

  /** One request at a time, since each may keep the server busy for seconds. */
  private async readUntilFresh(): Promise<void> {
    while (this.isStale) {
      this.isStale = false;
      this.reading = await this.ask();
      this.lastDiff = undefined;
    }
    this.underWay = undefined;
    this.changed.fire();
  }

  private async ask(): Promise<Reading> {
    try {
      const passes = await this.server.passes({ textDocument: { uri: this.uri.toString() } });
      if (!passes) return { kind: "notALog" };
      // The view is redrawn for each new reading, which closes its tooltip and may lose a click.
      const last = this.reading;
      if (last?.kind === "listed" && isDeepStrictEqual(last.listing.passes, passes)) return last;
      return { kind: "listed", listing: new Listing(passes) };
    } catch (error) {
      return { kind: "failed", reason: error instanceof Error ? error.message : String(error) };
    }
  }
}
