/** The panel beside the text: keeps its page supplied with the graph under the cursor. */
import {
  CancellationTokenSource,
  Disposable,
  languages,
  Range,
  type TextDocument,
  type TextEditor,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from "vscode";
import { isOvertaken, isServed, type Server } from "../server";
import type { FromPage, ToPage } from "./messages";
import { emptyPage } from "./page";
import type { BlockChanges, Graph, Position, View } from "@phiscope/shared/graph/protocol";
import { saveSvg } from "./save";

/** Longer than a held key takes to repeat, so that scrolling by cursor lays nothing out. */
const SETTLE_MS = 80;

/** Knows the texts that are sides of a pass's diff, and has no answer for any other. */
export interface Companion {
  /** The editor whose graph is drawn while the user is in this one. */
  drawnFor(editor: TextEditor): TextEditor | undefined;
  /** A place in the function to draw while the cursor is in none. */
  nearestFunction(document: TextDocument, cursor: Position): Promise<Position | undefined>;
  changesIn(uri: Uri, graph: Graph): Promise<BlockChanges | undefined>;
  /** Says whether it went there. */
  goTo(uri: Uri, position: Position): Promise<boolean>;
}

export class GraphPanel {
  private static current: GraphPanel | undefined;

  private readonly panel: WebviewPanel;
  private readonly subscriptions: Disposable;
  /** The editor last used for LLVM or Bril. It is remembered while the panel has the focus. */
  private editor: TextEditor | undefined;
  private timer: NodeJS.Timeout | undefined;
  private request: CancellationTokenSource | undefined;

  static show(extensionUri: Uri, server: Server, companion: Companion, view: View): void {
    const shown = (GraphPanel.current ??= new GraphPanel(extensionUri, server, companion, view));
    shown.view = view;
    shown.panel.reveal(undefined, true);
    shown.follow(
      window.activeTextEditor ??
        window.visibleTextEditors.find(({ document }) => isServed(document)),
    );
    shown.refreshSoon();
  }

  private constructor(
    extensionUri: Uri,
    private readonly server: Server,
    private readonly companion: Companion,
    private view: View,
  ) {
    const assets = Uri.joinPath(extensionUri, "dist");
    this.panel = window.createWebviewPanel(
      "phiscope.graph",
      "Graph",
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [assets], retainContextWhenHidden: true },
    );
    this.panel.webview.html = emptyPage(this.panel.webview, assets);

    this.subscriptions = Disposable.from(
      this.panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
      this.panel.onDidChangeViewState(() => this.refreshSoon()),
      this.panel.onDidDispose(() => this.dispose()),
      window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      window.onDidChangeVisibleTextEditors((editors) => this.followDiffAmong(editors)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
      workspace.onDidChangeTextDocument(({ document }) => this.refreshFor([document.uri])),
      workspace.onDidCloseTextDocument(({ uri }) => this.refreshFor([uri])),
      languages.onDidChangeDiagnostics(({ uris }) => this.refreshFor(uris)),
      workspace.onDidChangeConfiguration(() => this.refreshSoon()),
      server.onDidChangeState(() => this.refreshSoon()),
    );
  }

  private dispose(): void {
    GraphPanel.current = undefined;
    this.abandonRefresh();
    this.subscriptions.dispose();
  }

  private follow(editor: TextEditor | undefined): void {
    const drawn = editor && (this.companion.drawnFor(editor) ?? editor);
    if (!drawn || !isServed(drawn.document)) return;
    this.editor = drawn;
    this.refreshSoon();
  }

  /** A diff may take the place of the followed text without taking the focus. */
  private followDiffAmong(visible: readonly TextEditor[]): void {
    if (this.editor && visible.includes(this.editor)) return;
    this.follow(visible.find((editor) => this.companion.drawnFor(editor)));
  }

  private refreshFor(changed: readonly Uri[]): void {
    const followed = this.editor?.document.uri.toString();
    if (changed.some((uri) => uri.toString() === followed)) this.refreshSoon();
  }

  private refreshSoon(): void {
    this.abandonRefresh();
    if (this.panel.visible) this.timer = setTimeout(() => void this.refresh(), SETTLE_MS);
  }

  private abandonRefresh(): void {
    clearTimeout(this.timer);
    this.request?.cancel();
  }

  private async refresh(): Promise<void> {
    const { editor, view } = this;
    if (!editor || editor.document.isClosed) return this.notify("Open an LLVM IR or Bril file.");
    if (!this.server.isRunning) return this.notify("The phiscope server is not running.");

    const uri = editor.document.uri.toString();
    const { line, character } = editor.selection.active;
    const cursor = { line, character };
    const maxBlocks = workspace.getConfiguration("phiscope").get("graph.maxBlocks", 60);
    const { token } = (this.request = new CancellationTokenSource());
    try {
      const graphAt = async (position: Position | undefined): Promise<Graph | null> =>
        position
          ? this.server.graph({ textDocument: { uri }, position, view, maxBlocks }, token)
          : null;
      const graph =
        (await graphAt(cursor)) ??
        (await graphAt(await this.companion.nearestFunction(editor.document, cursor)));
      const changes = graph
        ? await this.companion.changesIn(editor.document.uri, graph)
        : undefined;
      if (token.isCancellationRequested) return;
      if (graph) this.send({ kind: "graph", uri, graph, changes });
      else if (this.companion.drawnFor(editor))
        this.notify("There is no function of LLVM IR here.");
      else this.notify("Put the cursor in a function to see its graph.");
    } catch (error) {
      if (token.isCancellationRequested) return;
      if (isOvertaken(error)) this.refreshSoon();
      else this.notify(`The server could not give the graph. ${String(error)}`);
    }
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.kind) {
      case "ready":
        return this.refreshSoon();
      case "chooseView":
        this.view = message.view;
        return this.refreshSoon();
      case "goTo":
        return this.goTo(Uri.parse(message.uri), message.position);
      case "export":
        return saveSvg(message.svg, message.name, this.editor?.document.uri);
    }
  }

  private async goTo(uri: Uri, { line, character }: Position): Promise<void> {
    if (await this.companion.goTo(uri, { line, character })) return;
    await window.showTextDocument(uri, {
      viewColumn: this.editor?.viewColumn ?? ViewColumn.One,
      selection: new Range(line, character, line, character),
    });
  }

  private notify(text: string): void {
    this.send({ kind: "notice", text });
  }

  private send(message: ToPage): void {
    void this.panel.webview.postMessage(message);
  }
}
