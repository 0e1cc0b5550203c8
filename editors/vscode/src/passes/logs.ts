/** The logs that have a tab, or a diff in one, and which of them the user looked at last. */
import { Disposable, EventEmitter, type Tab, type Uri, window, workspace } from "vscode";
import type { Server } from "../server";
import { type Address, addressIn, uriIn } from "./address";
import { holdsBanner } from "./banner";
import type { Listing, Row } from "@phiscope/shared/passes/listing";
import { PassLog } from "./log";
import { mayBeLog } from "./recognise";

/** One tab may close just before the next opens, as when a diff replaces a preview. */
const SETTLE_MS = 50;

/** A row with all that it belongs to. */
export interface Place {
  log: PassLog;
  listing: Listing;
  row: Row;
}

export class PassLogs {
  private readonly changed = new EventEmitter<void>();
  /** Fires when the current log, or its reading, may have changed. */
  readonly onDidChange = this.changed.event;

  private readonly read = new EventEmitter<PassLog>();
  readonly onDidRead = this.read.event;

  /** The latest first. */
  private logs: PassLog[] = [];
  private timer: NodeJS.Timeout | undefined;
  private readonly subscriptions = Disposable.from(
    this.changed,
    this.read,
    window.tabGroups.onDidChangeTabs(() => this.followSoon()),
    window.tabGroups.onDidChangeTabGroups(() => this.followSoon()),
    workspace.onDidOpenTextDocument(() => this.followSoon()),
    workspace.onDidChangeTextDocument(({ contentChanges }) => {
      if (contentChanges.some(({ text }) => holdsBanner(text))) this.followSoon();
    }),
  );

  constructor(private readonly server: Server) {
    this.followSoon();
  }

  get current(): PassLog | undefined {
    return this.logs.find((log) => log.reading?.kind !== "notALog");
  }

  /** Nothing, if the log no longer has that row. */
  async resolve(address: Address): Promise<Place | undefined> {
    const log = this.logAt(address.log);
    const listing = await log.listing();
    const row = listing?.find(address.row);
    return listing && row && { log, listing, row };
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
    for (const log of this.logs) log.dispose();
  }

  private logAt(uri: Uri): PassLog {
    const known = this.logs.find((log) => log.is(uri));
    if (known) return known;
    const log = new PassLog(uri, this.server);
    log.onDidChange(() => {
      this.changed.fire();
      if (!log.isBeingRead) this.read.fire(log);
    });
    this.logs.push(log);
    return log;
  }

  private followSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.follow(), SETTLE_MS);
  }

  private async follow(): Promise<void> {
    const tab = window.tabGroups.activeTabGroup.activeTab;
    const uri = subjectOf(tab);
    const isKnown = addressIn(tab) !== undefined || this.logs.some((log) => log.is(uri));
    if (uri && (isKnown || (await mayBeLog(uri)))) {
      const log = this.logAt(uri);
      const others = this.logs.filter((other) => other !== log);
      this.logs = tab?.isActive ? [log, ...others] : [...others, log];
    }
    this.forgetClosed();
    this.changed.fire();
  }

  private forgetClosed(): void {
    const subjects = window.tabGroups.all.flatMap(({ tabs }) => tabs.map(subjectOf));
    const closed = this.logs.filter((log) => !subjects.some((uri) => log.is(uri)));
    for (const log of closed) log.dispose();
    this.logs = this.logs.filter((log) => !closed.includes(log));
  }
}

/** The text in a tab, or the log that its diff comes from. */
export function subjectOf(tab: Tab | undefined): Uri | undefined {
  return addressIn(tab)?.log ?? uriIn(tab);
}
