/** Chooses the server program: the one in the setting, else the bundled one, else the one on PATH. */
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

export interface Places {
  /** The value of `phiscope.server.path`. */
  setting: string;
  /** The folder in which a packaged extension carries its server. */
  bundle: string;
  /** The value of the environment's PATH. */
  searchPath: string;
  home: string;
  /** Where a relative setting starts. Absent without trust, since its files may be anyone's. */
  trustedWorkspace: string | undefined;
}

export type Located = { program: string } | { problem: string };

export function locateServer(places: Places): Located {
  const setting = places.setting.trim();
  // A relative entry of PATH would find programs in the workspace.
  const pathFolders = places.searchPath.split(delimiter).filter((folder) => isAbsolute(folder));

  if (setting === "") {
    return firstProgram(
      [places.bundle, ...pathFolders].map((folder) => join(folder, "phiscope")),
      "The phiscope server was not found. Put phiscope on PATH, or set phiscope.server.path.",
    );
  }
  return firstProgram(
    readingsOf(setting, pathFolders, places),
    `phiscope.server.path is "${setting}", which is no program that can be run. ` +
      "Correct the setting, or clear it to use the default server.",
  );
}

function readingsOf(setting: string, pathFolders: string[], places: Places): string[] {
  if (isAbsolute(setting)) return [setting];
  if (/^~[/\\]/.test(setting)) return [join(places.home, setting.slice(2))];
  if (!/[/\\]/.test(setting)) return pathFolders.map((folder) => join(folder, setting));
  return places.trustedWorkspace === undefined ? [] : [join(places.trustedWorkspace, setting)];
}

function firstProgram(paths: string[], problem: string): Located {
  const program = paths
    .flatMap((path) => (process.platform === "win32" ? [`${path}.exe`, path] : [path]))
    .find(isProgram);
  return program === undefined ? { problem } : { program };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
