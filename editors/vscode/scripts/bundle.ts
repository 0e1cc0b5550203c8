/** Bundles the extension and its panel's page, with the licences of the libraries inside them. */
import { licencesOfPackages } from "@phiscope/shared/tooling/licences";
import { build } from "esbuild";
import { writeFileSync } from "node:fs";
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
    build({ ...shared, entryPoints: { webview: "src/webview/main.ts" } }),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(
    join(outdir, "THIRD-PARTY-LICENSES.txt"),
    licencesOfPackages(EXTENSION_ROOT, inputs),
  );
}
