/** The life of the language server: starting it, restarting it and sending it our own requests. */
import { homedir } from "node:os";
import {
  type CancellationToken,
  commands,
  Disposable,
  EventEmitter,
  languages,
  type TextDocument,
  Uri,
  window,
  workspace,
} from "vscode";
import {
  CloseAction,
  ErrorAction,
  type CloseHandlerResult,
  DidChangeConfigurationNotification,
  type ErrorHandler,
  LanguageClient,
  LSPErrorCodes,
  ResponseError,
  RevealOutputChannelOn,
  State,
} from "vscode-languageclient/node";
import { provideCompletionItem } from "./completion";
import type { Graph, GraphParams } from "@phiscope/shared/graph/protocol";
import { type Located, locateServer } from "./locate";
import { plainColoursInDiffs } from "./passes/colours";
import type {
  Pass,
  PassDiff,
  PassDiffParams,
  PassesParams,
} from "@phiscope/shared/passes/protocol";

/** `llvm-ir` is what some other extensions call `llvm`. */
const LANGUAGES = ["llvm", "llvm-ir", "bril"].map((language) => ({ language }));

export function isServed(document: TextDocument): boolean {
  return languages.match(LANGUAGES, document) > 0;
}

/** Whether an edit made the server drop the request. */
export function isOvertaken(error: unknown): boolean {
  return error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
}

export class Server {
  readonly log = window.createOutputChannel("phiscope", { log: true });
  private readonly stateChanged = new EventEmitter<void>();
  readonly onDidChangeState = this.stateChanged.event;

  private client: LanguageClient | undefined;
  /** Restarts wait for one another, or two servers could end up running. None, until it is needed. */
  private lastRestart: Promise<void> | undefined;
  private readonly subscriptions = Disposable.from(
    this.log,
    this.stateChanged,
    workspace.onDidOpenTextDocument((document) => this.startFor([document])),
    workspace.onDidGrantWorkspaceTrust(() => this.restartIfNeeded()),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("phiscope.server.path")) this.restartIfNeeded();
      else if (change.affectsConfiguration("phiscope")) void this.sendSettings();
    }),
  );

  constructor(private readonly extensionUri: Uri) {}

  get isRunning(): boolean {
    return this.client?.state === State.Running;
  }

  async graph(params: GraphParams, token: CancellationToken): Promise<Graph | null> {
    return (await this.client?.sendRequest<Graph | null>("phiscope/graph", params, token)) ?? null;
  }

  async passes(params: PassesParams): Promise<Pass[] | null> {
    return (await this.askAboutLog<{ passes: Pass[] }>("phiscope/passes", params))?.passes ?? null;
  }

  passDiff(params: PassDiffParams): Promise<PassDiff | null> {
    return this.askAboutLog<PassDiff>("phiscope/passDiff", params);
  }

  /** The extension runs in every window, to spot logs. The server runs only where it has work. */
  startFor(documents: readonly TextDocument[]): void {
    if (!this.lastRestart && documents.some(isServed)) void this.restart();
  }

  restart(): Promise<void> {
    const earlier = this.lastRestart ?? Promise.resolve();
    this.lastRestart = earlier.then(() => this.stop()).then(() => this.start());
    return this.lastRestart;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    try {
      await client?.dispose();
    } catch (error) {
      this.log.warn(`The server did not stop cleanly: ${String(error)}`);
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private restartIfNeeded(): void {
    if (this.lastRestart) void this.restart();
  }

  private async askAboutLog<T>(method: string, params: PassesParams): Promise<T | null> {
    await (this.lastRestart ?? this.restart());
    if (!this.client || !this.isRunning) throw new Error("The phiscope server is not running.");
    try {
      return await this.client.sendRequest<T | null>(method, params);
    } catch (error) {
      if (isOvertaken(error)) return this.askAboutLog(method, params);
      throw error;
    }
  }

  private async start(): Promise<void> {
    const located = this.locate();
    if ("problem" in located) {
      void this.askForProgram(located.problem);
      return;
    }

    this.log.info(`Starting ${located.program}`);
    const client = new LanguageClient(
      "phiscope",
      { command: located.program, args: ["lsp"] },
      {
        documentSelector: LANGUAGES,
        initializationOptions: settings,
        middleware: { provideCompletionItem, ...plainColoursInDiffs },
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        errorHandler: {
          // A write to a server that has just died fails before its death is seen. The library
          // would then shut down for good, instead of restarting it.
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: async () => this.announce(await policy.closed()),
        },
      },
    );
    // The library restarts a server until it has died five times in three minutes.
    const policy: ErrorHandler = client.createDefaultErrorHandler();
    client.onDidChangeState(() => this.stateChanged.fire());
    this.client = client;
    try {
      await client.start();
    } catch (error) {
      void this.askForProgram(`${located.program} did not start: ${String(error)}`);
    }
  }

  private async sendSettings(): Promise<void> {
    if (!this.isRunning) return;
    await this.client?.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { phiscope: settings() },
    });
  }

  private locate(): Located {
    return locateServer({
      // Without trust, VS Code ignores the workspace's value: see `restrictedConfigurations`.
      setting: workspace.getConfiguration("phiscope").get<string | null>("server.path") ?? "",
      bundle: Uri.joinPath(this.extensionUri, "server").fsPath,
      searchPath: process.env.PATH ?? "",
      home: homedir(),
      trustedWorkspace: workspace.isTrusted
        ? workspace.workspaceFolders?.[0]?.uri.fsPath
        : undefined,
    });
  }

  private announce(decision: CloseHandlerResult): CloseHandlerResult {
    const message =
      decision.action === CloseAction.Restart
        ? "The phiscope server stopped unexpectedly and was restarted."
        : 'The phiscope server keeps stopping. Run "phiscope: Restart Server" to try again.';
    void window.showWarningMessage(message, "Show Log").then((choice) => {
      if (choice) this.log.show(true);
    });
    return { action: decision.action, message, handled: true };
  }

  private async askForProgram(problem: string): Promise<void> {
    this.log.error(problem);
    if (await window.showErrorMessage(problem, "Open Setting")) {
      await commands.executeCommand("workbench.action.openSettings", "phiscope.server.path");
    }
  }
}

function settings(): unknown {
  return workspace.getConfiguration().get("phiscope");
}
