/** Bundles the extension and its panel's page, with the licences of the libraries inside them. */
import { build } from "esbuild";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const EXTENSION_ROOT = join(__dirname, "..");

export async function bundle(outdir: string): Promise<void> {
  const shared = {
    absWorkingDir: EXTENSION_ROOT,
    outdir,
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2022",
  } as const;
  const results = await Promise.all([
    build({ ...shared, entryPoints: ["src/extension.ts"], platform: "node", external: ["vscode"] }),
    build({
      ...shared,
      entryPoints: {
        webview: "src/webview/main.ts",
        page: "src/webview/page.css",
        graph: "src/webview/graph.css",
      },
    }),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), licencesOf(inputs));
}

function licencesOf(inputs: string[]): string {
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  return [...packages]
    .sort()
    .map((path) => {
      const folder = join(EXTENSION_ROOT, path);
      const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      if (!licence) throw new Error(`${path} has no licence file`);
      return `${path.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, licence), "utf8")}`;
    })
    .join("\n\n");
}
