/** Has cargo compile the analysis to WebAssembly. */
import { licencesIn } from "@phiscope/shared/tooling/licences";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { REPOSITORY } from "./folders";

const TARGET = "wasm32-unknown-unknown";
const BRIDGE = ["--locked", "--package=phiscope-web", `--target=${TARGET}`];

interface Metadata {
  target_directory: string;
  packages: {
    name: string;
    version: string;
    license: string | null;
    manifest_path: string;
    source: string | null;
  }[];
}

function cargo(...args: string[]): string {
  return execFileSync("cargo", args, {
    cwd: REPOSITORY,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
}

let known: Metadata | undefined;

function metadata(): Metadata {
  return (known ??= JSON.parse(
    cargo("metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`),
  ) as Metadata);
}

/** Gives the path of the module. */
export function buildBridge(): string {
  cargo("build", "--profile=web", ...BRIDGE);
  return join(metadata().target_directory, TARGET, "web", "phiscope_web.wasm");
}

export function licencesOfCrates(): string {
  const tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", ...BRIDGE);
  const linked = new Set(tree.split("\n").map((line) => line.replace(" (*)", "")));
  return metadata()
    .packages.filter(
      ({ name, version, source }) => source !== null && linked.has(`${name} v${version}`),
    )
    .flatMap(({ name, license, manifest_path }) => [
      `${name} (${license ?? "see below"})`,
      ...licencesIn(dirname(manifest_path)),
    ])
    .join("\n\n");
}
