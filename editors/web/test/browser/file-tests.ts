/** The cases of `tests/filetests`, whose README has their format, and what the command says of them. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { REPOSITORY } from "../../scripts/folders";
import type { Change, Problem, Range, Settings } from "../../src/analysis/protocol";

/** What the page and the command both say of a problem. */
export type Said = Pick<Problem, "code" | "severity" | "message" | "range" | "related"> & {
  fixes: Change[];
};

export interface Case {
  name: string;
  text: string;
  settings: Settings;
}

type Span = Record<"start" | "end", { offset: number }>;

type Reported = Pick<Problem, "code" | "severity" | "message"> & {
  path: string;
  range: Span;
  related: { range: Span; message: string }[];
  fixes: { title: string; safe: boolean; edits: { range: Span; text: string }[] }[];
};

export function allCases(): Case[] {
  const folder = join(REPOSITORY, "tests/filetests");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.(ll|bril)$/.test(file),
  );
  return files.flatMap((file) =>
    readFileSync(join(folder, file), "utf8")
      .split(/^[;#] === /m)
      .slice(1)
      .map((written) => caseOf(file, written)),
  );
}

function caseOf(file: string, written: string): Case {
  const [title, ...lines] = written.split(/(?<=\n)/);
  const release = /^[;#] release: (\d+)/m.exec(written)?.[1];
  const flags = /^[;#] flags: (.*)/m.exec(written)?.[1] ?? "";
  return {
    name: `${file}: ${title?.trim() ?? ""}`,
    text: lines.filter((line) => !/^[;#]\s*(\^|\||(release|flags|unjudged):)/.test(line)).join(""),
    settings: {
      dialect: file.endsWith(".bril") ? "bril" : "llvm",
      release: release ? Number(release) : null,
      fragment: flags.includes("--fragment"),
      ssa: flags.includes("--ssa"),
    },
  };
}

/** Runs the program that $PHISCOPE names, once for each set of flags. */
export function saidByCommand(cases: Case[]): Said[][] {
  const program = process.env.PHISCOPE;
  if (!program) throw new Error("PHISCOPE must be the absolute path of a phiscope binary");
  const said = cases.map((): Said[] => []);
  for (const flags of new Set(cases.map(flagsOf))) {
    const cwd = mkdtempSync(join(tmpdir(), "phiscope-cases-"));
    cases.forEach((it, index) => {
      if (flagsOf(it) === flags)
        writeFileSync(
          join(cwd, `${index}.${it.settings.dialect === "bril" ? "bril" : "ll"}`),
          it.text,
        );
    });
    const { stdout } = spawnSync(program, flags.split(" "), {
      cwd,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    rmSync(cwd, { recursive: true });
    for (const reported of (JSON.parse(stdout) as { diagnostics: Reported[] }).diagnostics) {
      const index = parseInt(basename(reported.path));
      said[index]?.push(inUnits(reported, Buffer.from(cases[index]?.text ?? "")));
    }
  }
  return said;
}

function flagsOf({ settings: { release, fragment, ssa } }: Case): string {
  const flags = [release && `--llvm-version=${release}`, fragment && "--fragment", ssa && "--ssa"];
  return ["check", "--isolated", "--format=json", ...flags.filter(Boolean), "."].join(" ");
}

function inUnits({ code, severity, message, range, related, fixes }: Reported, text: Buffer): Said {
  const units = (offset: number): number => text.toString("utf8", 0, offset).length;
  const rangeOf = ({ start, end }: Span): Range => ({
    from: units(start.offset),
    to: units(end.offset),
  });
  return {
    code,
    severity,
    message,
    range: rangeOf(range),
    related: related.map((it) => ({ range: rangeOf(it.range), message: it.message })),
    fixes: fixes.map(({ title, safe, edits }) => ({
      title,
      safe,
      edits: edits.map((it) => ({ ...rangeOf(it.range), insert: it.text })),
    })),
  };
}
