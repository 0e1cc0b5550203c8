/**
 * What follows a loop belongs below the whole loop, not beside its body. A nest then reads downwards
 * as its source does, and its back edges nest instead of crossing.
 */
import type { Arrow } from "./scene";

/** For each loop, its last latch paired with each block that the loop is left for. */
export function exitsBelowLatches(arrows: Arrow[]): { latch: number; exit: number }[] {
  const backArrows = arrows.filter((arrow) => arrow.back);
  return [...new Set(backArrows.map((arrow) => arrow.to))].flatMap((header) => {
    const latches = backArrows.filter((arrow) => arrow.to === header).map((arrow) => arrow.from);
    const body = loopBody(header, latches, arrows);
    const latch = Math.max(...latches);
    return arrows
      .filter(({ from, to, back }) => !back && body.has(from) && !body.has(to) && from !== latch)
      .map(({ to }) => ({ latch, exit: to }));
  });
}

/** The blocks that lead to a latch without passing the header. */
function loopBody(header: number, latches: number[], arrows: Arrow[]): Set<number> {
  const body = new Set(latches);
  // A set's iterator also visits what is added on the way.
  for (const block of body) {
    if (block === header) continue;
    for (const { from, to, reachable } of arrows) if (to === block && reachable) body.add(from);
  }
  return body.add(header);
}
