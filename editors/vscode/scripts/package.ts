/**
 * `npm run package`: makes phiscope.vsix for this platform, with the server inside.
 * The server is the program that $PHISCOPE names, or else a fresh release build.
 */
import { createVSIX } from "@vscode/vsce";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle, EXTENSION_ROOT } from "./bundle";

const REPOSITORY = join(EXTENSION_ROOT, "..", "..");
const PROGRAM = process.platform === "win32" ? "phiscope.exe" : "phiscope";

function buildServer(): string {
  execFileSync("cargo", ["build", "--release", "--locked"], { cwd: REPOSITORY, stdio: "inherit" });
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], {
    cwd: REPOSITORY,
    encoding: "utf8",
  });
  const { target_directory } = JSON.parse(metadata) as { target_directory: string };
  return join(target_directory, "release", PROGRAM);
}

/** VS Code's name for the platform that this machine's builds run on. */
function platform(): string {
  const system = existsSync("/etc/alpine-release") ? "alpine" : process.platform;
  return `${system}-${process.arch === "arm" ? "armhf" : process.arch}`;
}

async function main(): Promise<void> {
  const server = process.env.PHISCOPE ?? buildServer();
  // The package is gathered in an empty folder, so nothing gets into it by accident.
  const contents = mkdtempSync(join(tmpdir(), "phiscope-vsix-"));
  try {
    await bundle(join(contents, "dist"));
    cpSync(server, join(contents, "server", PROGRAM), { dereference: true });
    for (const name of ["package.json", "README.md", "languages"]) {
      cpSync(join(EXTENSION_ROOT, name), join(contents, name), { recursive: true });
    }
    const licences = ["LICENSE-MIT", "LICENSE-APACHE"].map((name) =>
      readFileSync(join(REPOSITORY, name), "utf8"),
    );
    writeFileSync(
      join(contents, "LICENSE.txt"),
      ["You may use phiscope under either of these licences.", ...licences].join("\n\n"),
    );
    writeFileSync(join(contents, ".vscodeignore"), ".vscodeignore\n");

    await createVSIX({
      cwd: contents,
      packagePath: join(EXTENSION_ROOT, "phiscope.vsix"),
      target: platform(),
      dependencies: false,
      allowMissingRepository: true,
    });
  } finally {
    rmSync(contents, { recursive: true });
  }
}

void main();
