/** Counts in words. */

export function figure(count: number): string {
  return count.toLocaleString("en");
}

/** As in "1 error" and "1,200 errors". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
