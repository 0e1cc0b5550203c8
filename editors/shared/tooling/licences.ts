/** Gathers the licences of the libraries that a build holds. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Of the npm packages among a bundle's `inputs`, which are paths from `root`. */
export function licencesOfPackages(root: string, inputs: string[]): string {
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  return [...packages]
    .sort()
    .map((path) => {
      const texts = licencesIn(join(root, path));
      if (texts.length === 0) throw new Error(`${path} has no licence file`);
      return [path.replace(/^.*node_modules\//, ""), ...texts].join("\n\n");
    })
    .join("\n\n");
}

export function licencesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name) && statSync(join(folder, name)).isFile())
    .map((name) => readFileSync(join(folder, name), "utf8"));
}
