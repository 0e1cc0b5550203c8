/** A real VS Code with phiscope.vsix installed, served on loopback from a scratch folder. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { EXTENSION_ROOT } from "../../scripts/bundle";

export interface Setup {
  /** The files of the workspace. Those that start with `#!` can be run. */
  files?: Record<string, string>;
  settings?: Record<string, unknown>;
  trusted?: boolean;
}

export interface CodeServer {
  url: string;
  workspace: string;
  stop(): Promise<void>;
}

const QUIET_SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  // The examples are opened where they lie, so an edit to one must never reach the disk.
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export async function startCodeServer({
  files = {},
  settings,
  trusted = true,
}: Setup): Promise<CodeServer> {
  const scratch = mkdtempSync(join(tmpdir(), "phiscope-editor-"));
  const workspace = join(scratch, "demo");
  mkdirSync(workspace);
  for (const [name, text] of Object.entries(files)) write(join(workspace, name), text);
  write(
    join(scratch, "data/User/settings.json"),
    JSON.stringify({ ...QUIET_SETTINGS, ...settings }),
  );
  write(join(scratch, "config.yaml"), "auth: none\nbind-addr: 127.0.0.1:0\n");

  const folders = [
    `--config=${scratch}/config.yaml`,
    `--user-data-dir=${scratch}/data`,
    `--extensions-dir=${scratch}/extensions`,
  ];
  // An empty gallery keeps the editor from looking for extensions on the network.
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: scratch };
  execFileSync(
    "code-server",
    [...folders, "--install-extension", join(EXTENSION_ROOT, "phiscope.vsix")],
    { env },
  );

  const flags = [
    "--disable-telemetry",
    "--disable-update-check",
    ...(trusted ? ["--disable-workspace-trust"] : []),
  ];
  const child = spawn("code-server", [...folders, ...flags], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(child, "spawn");
  // Its own process group, so that the extension host and the language server end with it.
  const kill = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null)
      process.kill(-child.pid, "SIGKILL");
  };
  process.once("exit", kill);
  process.once("SIGINT", () => process.exit(130));

  for await (const line of createInterface(child.stdout)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (!address) continue;
    child.stdout.resume();
    const stop = async (): Promise<void> => {
      process.off("exit", kill);
      kill();
      await rm(scratch, { recursive: true, maxRetries: 5 });
    };
    return { url: `${address}?folder=${encodeURIComponent(workspace)}`, workspace, stop };
  }
  throw new Error("code-server ended before it was listening");
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
