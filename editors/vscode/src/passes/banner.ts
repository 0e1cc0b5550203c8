/** Spots a text that may be a pass log, so that no other is sent to the server, which decides. */
import { createReadStream } from "node:fs";

const BANNER = /^(?:[;#] )?\*\*\* (?:IR (?:Dump|Pass|Deleted) |Dump of .*IR Before |Final LLVM )/m;

/** How far into a file a banner is looked for. An ordinary log may have gigabytes. */
const SEARCHED_BYTES = 64 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;
/** Enough of a line to tell whether it is a banner. */
const OPENING_LENGTH = 100;

export function holdsBanner(text: string): boolean {
  return text.includes("*** ") && BANNER.test(text);
}

export function startsWithBanner(text: string): boolean {
  return text.trimStart().slice(0, OPENING_LENGTH).search(BANNER) === 0;
}

/** A file that cannot be read holds none. */
export async function fileHoldsBanner(path: string): Promise<boolean> {
  const options = { encoding: "latin1", end: SEARCHED_BYTES, highWaterMark: CHUNK_BYTES } as const;
  let openLine = "";
  try {
    for await (const chunk of createReadStream(path, options) as AsyncIterable<string>) {
      const text = openLine + chunk;
      if (holdsBanner(text)) return true;
      openLine = text.slice(text.lastIndexOf("\n") + 1).slice(0, OPENING_LENGTH);
    }
    return false;
  } catch {
    return false;
  }
}
