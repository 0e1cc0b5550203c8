/** The entry point: starts the server and registers the commands. Analysis is the server's job. */
import { commands, type ExtensionContext, workspace } from "vscode";
import { GraphPanel } from "./graph/panel";
import { registerPassCommands } from "./passes/commands";
import { DiffCompanion } from "./passes/companion";
import { PassLogs } from "./passes/logs";
import { claimLogs } from "./passes/recognise";
import { DiffTexts } from "./passes/texts";
import { PassesView } from "./passes/view";
import { Server } from "./server";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const server = new Server(context.extensionUri);
  running = server;
  const logs = new PassLogs(server);
  const passes = new PassesView(logs);
  const companion = new DiffCompanion(logs);

  context.subscriptions.push(
    server,
    logs,
    passes,
    new DiffTexts(logs),
    claimLogs(),
    registerPassCommands(logs, passes),
    commands.registerCommand("phiscope.showGraph", () =>
      GraphPanel.show(context.extensionUri, server, companion, "cfg"),
    ),
    commands.registerCommand("phiscope.showDominators", () =>
      GraphPanel.show(context.extensionUri, server, companion, "dominators"),
    ),
    commands.registerCommand("phiscope.fixAll", () =>
      commands.executeCommand("editor.action.sourceAction", {
        kind: "source.fixAll",
        apply: "first",
      }),
    ),
    commands.registerCommand("phiscope.restartServer", () => server.restart()),
    commands.registerCommand("phiscope.showLog", () => server.log.show(true)),
  );
  // Not awaited: commands wait for activation, and Show Server Log must work if the server hangs.
  server.startFor(workspace.textDocuments);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
