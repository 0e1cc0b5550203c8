/** Counts in words. */

/** As in "1 error" and "1,200 errors". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
