/** `npm run build`: makes the site in `dist`. `build.sh` first installs what this needs. */
import { licencesOfPackages } from "@phiscope/shared/tooling/licences";
import { build, type BuildOptions, type Metafile } from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildBridge, licencesOfCrates } from "./bridge";
import { DIST, REPOSITORY, WEB_ROOT } from "./folders";

async function bundle(entry: string, define: Record<string, string>): Promise<Metafile> {
  const options = {
    absWorkingDir: WEB_ROOT,
    entryPoints: [entry],
    entryNames: "[name]-[hash]",
    outdir: DIST,
    bundle: true,
    minify: true,
    metafile: true,
    target: ["chrome123", "firefox121", "safari17.5"],
    loader: { ".ll": "text", ".bril": "text", ".log": "text" },
    define,
  } satisfies BuildOptions;
  return (await build(options)).metafile;
}

function outputOf({ outputs }: Metafile, extension: string): string {
  const path = Object.keys(outputs).find((output) => output.endsWith(extension));
  if (!path) throw new Error(`The bundle has no ${extension} file`);
  return basename(path);
}

async function main(): Promise<void> {
  const wasm = readFileSync(buildBridge());
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  const wasmFile = `phiscope-${createHash("sha256").update(wasm).digest("hex").slice(0, 8)}.wasm`;
  writeFileSync(join(DIST, wasmFile), wasm);

  const worker = await bundle("src/analysis/worker.ts", { WASM_FILE: JSON.stringify(wasmFile) });
  const layouts = await bundle("src/panels/layout-worker.ts", {});
  const page = await bundle("src/app/main.ts", {
    LAYOUT_WORKER_FILE: JSON.stringify(outputOf(layouts, ".js")),
    WORKER_FILE: JSON.stringify(outputOf(worker, ".js")),
  });
  const index = readFileSync(join(WEB_ROOT, "src/index.html"), "utf8");
  writeFileSync(
    join(DIST, "index.html"),
    index.replace(/\{\{main(\.\w+)\}\}/g, (_, extension: string) => outputOf(page, extension)),
  );
  copyFileSync(join(WEB_ROOT, "src/icon.svg"), join(DIST, "icon.svg"));

  const licences = [
    "You may use phiscope under either of the first two licences. The others are those of its libraries.",
    ...["LICENSE-MIT", "LICENSE-APACHE"].map((name) =>
      readFileSync(join(REPOSITORY, name), "utf8"),
    ),
    licencesOfPackages(WEB_ROOT, Object.keys({ ...page.inputs, ...layouts.inputs })),
    licencesOfCrates(),
  ];
  writeFileSync(join(DIST, "licences.txt"), licences.join("\n\n"));
  console.log(`The playground is in ${DIST}.`);
}

void main();
