/** Compares whole lines first. By characters alone, lines of IR are so alike that the wrong ones get paired. */
import { Change, diff } from "@codemirror/merge";
import { diffArrays } from "diff";

/** After that the differences are coarser, and still right. */
const PATIENCE_MS = 300;

export function diffByLines(before: string, after: string): Change[] {
  const refine = ({ fromA, toA, fromB, toB }: Change): Change[] =>
    diff(before.slice(fromA, toA), after.slice(fromB, toB), { scanLimit: 500 }).map(
      (it) => new Change(fromA + it.fromA, fromA + it.toA, fromB + it.fromB, fromB + it.toB),
    );
  return changedRuns(before, after).flatMap(refine);
}

function changedRuns(before: string, after: string): Change[] {
  const parts = diffArrays(before.split(/(?<=\n)/), after.split(/(?<=\n)/), {
    timeout: PATIENCE_MS,
  });
  if (!parts) return [new Change(0, before.length, 0, after.length)];

  const runs: Change[] = [];
  let a = 0;
  let b = 0;
  for (const { value, added, removed } of parts) {
    const length = value.reduce((sum, line) => sum + line.length, 0);
    const toA = added ? a : a + length;
    const toB = removed ? b : b + length;
    if (added || removed) {
      const last = runs.at(-1);
      const joined = last?.toA === a && last.toB === b ? runs.pop() : undefined;
      runs.push(new Change(joined?.fromA ?? a, toA, joined?.fromB ?? b, toB));
    }
    a = toA;
    b = toB;
  }
  return runs;
}
