/** A log's passes, arranged by function. */
import type { Pass } from "./protocol";

/** The passes that ran on a function, and those on more than one that changed it. */
export interface Group {
  /** Null for the group of all passes on more than one function. */
  function: string | null;
  demangled: string | null;
  passes: Pass[];
}

/** A pass as it bears on one group. */
export interface Row {
  group: Group;
  pass: Pass;
}

/** Names a row in a way that survives running the compiler again, as an id does not. */
export interface RowName {
  function: string | null;
  pass: string;
  on: string;
  /** How often the pass had run on the same thing before. */
  run: number;
}

export type Direction = "next" | "previous";

export class Listing {
  readonly firstInvalid: Row | undefined;

  private readonly byFunction = new Map<string | null, Group>();
  private readonly runs: number[] = [];

  constructor(readonly passes: Pass[]) {
    const counts = new Map<string, number>();
    for (const pass of passes) {
      const key = `${pass.pass}\n${pass.on}`;
      const run = counts.get(key) ?? 0;
      counts.set(key, run + 1);
      this.runs.push(run);

      this.groupFor(pass.function).demangled ??= pass.demangled;
      for (const name of new Set([pass.function, ...pass.changedFunctions])) {
        this.groupFor(name).passes.push(pass);
      }
    }
    const invalid = passes.find((pass) => pass.errors.length > 0);
    this.firstInvalid = invalid && this.rowOf(invalid);
  }

  /** The module's group, and then the functions in the order of the log. */
  get groups(): Group[] {
    return [...this.byFunction.values()].sort(
      (a, b) => Number(b.function === null) - Number(a.function === null),
    );
  }

  rowOf(pass: Pass): Row {
    return { group: this.groupFor(pass.function), pass };
  }

  nameOf({ group, pass }: Row): RowName {
    return { function: group.function, pass: pass.pass, on: pass.on, run: this.runs[pass.id] ?? 0 };
  }

  find(name: RowName): Row | undefined {
    const group = this.byFunction.get(name.function);
    const pass = group?.passes.find(
      ({ id, pass, on }) => pass === name.pass && on === name.on && this.runs[id] === name.run,
    );
    return group && pass && { group, pass };
  }

  private groupFor(name: string | null): Group {
    const group = this.byFunction.get(name) ?? { function: name, demangled: null, passes: [] };
    this.byFunction.set(name, group);
    return group;
  }
}

export function showsChange(pass: Pass): boolean {
  return pass.summary !== "";
}

/** The nearest row of the same group that has a change to show. */
export function neighbour({ group, pass: from }: Row, direction: Direction): Row | undefined {
  const changes = group.passes.filter(showsChange);
  const pass =
    direction === "next"
      ? changes.find(({ id }) => id > from.id)
      : changes.findLast(({ id }) => id < from.id);
  return pass && { group, pass };
}
