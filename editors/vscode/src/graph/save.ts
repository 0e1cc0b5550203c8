/** Asks where an exported graph should go, and writes it there. */
import { Uri, window, workspace } from "vscode";

export async function saveSvg(svg: string, name: string, source: Uri | undefined): Promise<void> {
  // A function's name may hold slashes, and a mangled one may be longer than a file's can be.
  const stem = name.replace(/[^\w.-]+/g, "").slice(0, 100) || "graph";
  const target = await window.showSaveDialog({
    defaultUri: source?.scheme === "file" ? Uri.joinPath(source, "..", `${stem}.svg`) : undefined,
    filters: { "SVG image": ["svg"] },
  });
  if (!target) return;
  try {
    await workspace.fs.writeFile(target, Buffer.from(svg));
  } catch (error) {
    void window.showErrorMessage(`The graph was not saved. ${String(error)}`);
  }
}
