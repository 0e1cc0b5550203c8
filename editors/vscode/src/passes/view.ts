/** The Passes view: lists the current log, and keeps the row of the visible diff selected. */
import { posix } from "node:path";
import {
  commands,
  Disposable,
  EventEmitter,
  type TreeDataProvider,
  type TreeItem,
  type TreeView,
  window,
} from "vscode";
import { addressIn } from "./address";
import { pickGroup } from "./find";
import { itemFor } from "./items";
import { Listing } from "@phiscope/shared/passes/listing";
import type { PassLog, Reading } from "./log";
import type { PassLogs } from "./logs";
import {
  failureNode,
  groupsAmong,
  type Node,
  nodeOf,
  outline,
} from "@phiscope/shared/passes/outline";
import { isOpenedAsLog } from "./recognise";
import { wordingOf } from "@phiscope/shared/passes/wording";

const ID = "phiscope.passes";
const NO_PASSES = new Listing([]);

export class PassesView implements TreeDataProvider<Node> {
  private readonly changed = new EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;

  /** What the nodes were made from. */
  log: PassLog | undefined;
  listing = NO_PASSES;

  private readonly view: TreeView<Node>;
  private readonly subscriptions: Disposable;
  private reading: Reading | undefined;
  private nodes: Node[] = [];
  private showsAll = false;
  private hasAppeared = false;
  private isBusy = false;

  constructor(private readonly logs: PassLogs) {
    this.view = window.createTreeView(ID, { treeDataProvider: this, showCollapseAll: true });
    this.subscriptions = Disposable.from(
      this.view,
      this.changed,
      logs.onDidChange(() => this.update()),
      this.view.onDidChangeVisibility(() => this.selectVisibleDiff()),
    );
  }

  getChildren(node?: Node): Node[] {
    return node?.children ?? this.nodes;
  }

  getParent(node: Node): Node | undefined {
    return node.parent;
  }

  getTreeItem(node: Node): TreeItem {
    return itemFor(node, wordingOf(node.content, this.listing), String(this.log?.uri));
  }

  /** The view is absent until it is wanted, since most windows never see a pass log. */
  async appear(preserveFocus: boolean): Promise<void> {
    this.hasAppeared = true;
    await setContext("hasPassesView", true);
    await commands.executeCommand(`${ID}.focus`, { preserveFocus });
  }

  async findFunction(): Promise<void> {
    const group = await pickGroup([...groupsAmong(this.nodes).keys()]);
    const node = group && groupsAmong(this.nodes).get(group);
    if (node) await this.view.reveal(node, { expand: true, focus: true });
  }

  showAll(showsAll: boolean): void {
    this.showsAll = showsAll;
    void setContext("showsAllPasses", showsAll);
    this.rebuild();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const log = this.logs.current;
    if (log !== this.log || log?.reading !== this.reading) {
      this.log = log;
      this.reading = log?.reading;
      this.listing = this.reading?.kind === "listed" ? this.reading.listing : NO_PASSES;
      this.rebuild();
    }
    if (log && !this.hasAppeared && isOpenedAsLog(log.uri, this.reading?.kind === "listed")) {
      void this.appear(true);
    }
    if (log?.isBeingRead && !this.isBusy) void this.showProgress(log);
    this.selectVisibleDiff();
  }

  private rebuild(): void {
    const { log, reading, listing } = this;
    this.nodes =
      reading?.kind === "failed" ? [failureNode(reading.reason)] : outline(listing, this.showsAll);
    this.view.title = log ? posix.basename(log.uri.path) : "Passes";
    this.view.message = this.message();
    void setContext("hasPassLog", log !== undefined);
    void setContext("hasInvalidPass", listing.firstInvalid !== undefined);
    this.changed.fire(undefined);
  }

  /** VS Code finds links in this text, so nothing of the user's goes into it. */
  private message(): string | undefined {
    if (!this.log) return undefined;
    if (!this.reading) return "Reading the log…";
    if (this.reading.kind === "failed") return "The passes could not be listed.";
    return this.nodes.length === 0 ? "No pass in this log changed the IR." : undefined;
  }

  private async showProgress(log: PassLog): Promise<void> {
    this.isBusy = true;
    await window.withProgress({ location: { viewId: ID } }, () => log.listing());
    this.isBusy = false;
  }

  private selectVisibleDiff(): void {
    const address = addressIn(window.tabGroups.activeTabGroup.activeTab);
    if (!this.view.visible || !address || !this.log?.is(address.log)) return;
    const row = this.listing.find(address.row);
    const node = row && nodeOf(row, this.nodes);
    // This fails if the nodes are replaced meanwhile, and is then done again for the new ones.
    if (node && this.view.selection[0] !== node)
      this.view.reveal(node).then(undefined, () => undefined);
  }
}

function setContext(key: string, value: boolean): Thenable<unknown> {
  return commands.executeCommand("setContext", `phiscope.${key}`, value);
}
