/** Reads and writes the user's files. Nothing is uploaded. */
import { html } from "@phiscope/shared/dom";
import type { Analyser } from "../analysis/analyser";
import { MAX_SIZE, Refusal, tooLarge, type Work } from "./work";

const HEAD_LENGTH = 16;
const EXTENSIONS = { llvm: "ll", bril: "bril" };

/** Throws a `Refusal` unless the editor can hold every byte of it. */
export async function readText(file: File, analyser: Analyser): Promise<string> {
  if (file.size > MAX_SIZE) throw new Refusal(tooLarge(`\`${file.name}\``));
  const refusal = (why: string): Refusal => new Refusal(`\`${file.name}\` was not opened: ${why}.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal("it is a folder, or cannot be read");
  });
  const why = await analyser.send("sniff", {
    head: [...new Uint8Array(bytes.slice(0, HEAD_LENGTH))],
  });
  if (why) throw refusal(why);
  try {
    // LLVM rejects a byte order mark, so it stays, to be reported.
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw refusal(
      "it is not encoded as UTF-8. Save it as UTF-8, or use `phiscope check`, which reads any bytes",
    );
  }
}

export function fileNameOf({ name, settings }: Work): string {
  return name ?? `playground.${EXTENSIONS[settings.dialect]}`;
}

/** A type that is not text keeps browsers from adding `.txt` to the name. */
export function download(name: string, text: string, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
