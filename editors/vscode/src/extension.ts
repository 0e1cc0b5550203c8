/** The entry point: starts the server and registers the commands. Analysis is the server's job. */
import { commands, type ExtensionContext } from "vscode";
import { GraphPanel } from "./graph/panel";
import { Server } from "./server";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const server = new Server(context.extensionUri);
  running = server;

  context.subscriptions.push(
    server,
    commands.registerCommand("phiscope.showGraph", () =>
      GraphPanel.show(context.extensionUri, server, "cfg"),
    ),
    commands.registerCommand("phiscope.showDominators", () =>
      GraphPanel.show(context.extensionUri, server, "dominators"),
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
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
