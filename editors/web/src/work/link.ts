/**
 * A text and its settings in the fragment of an address, which browsers send to no server.
 *
 * Links outlive releases, so a change of this format needs a new version, and a reader for each old one.
 * Version 1 is `v1=`, and then base64url of zlib of the UTF-8 of `Payload` as JSON. zlib's checksum shows damage.
 */
import type { Settings } from "../analysis/protocol";
import { MAX_SIZE, Refusal, tooLarge, type Work } from "./work";

type Payload = Settings & { text: string };

const VERSION = 1;
/** Half of what the strictest of the common browsers takes. */
export const MAX_LINK_LENGTH = 500_000;

const DAMAGED =
  "This link is damaged, so its text cannot be read. Some programs cut long links short: ask for it again, or for the file.";

/** Without the `#`. */
export async function encodeLink({ text, settings }: Work): Promise<string> {
  const payload: Payload = { ...settings, text };
  const json = new Blob([JSON.stringify(payload)]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link = `v${VERSION}=${digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (link.length > MAX_LINK_LENGTH || json.size > MAX_SIZE) {
    throw new Refusal(
      "This text is too large for a link. Download it and send the file, or cut it down first.",
    );
  }
  return link;
}

/** Throws a `Refusal` unless the link is whole. */
export async function decodeLink(fragment: string): Promise<Work> {
  const [, version, digits] = /^v(\d+)(?:=|%3D)([\w-]*)/i.exec(fragment) ?? [];
  if (digits === undefined) throw new Refusal(DAMAGED);
  if (Number(version) > VERSION)
    throw new Refusal("This link comes from a newer playground than this one.");
  if (digits.length > MAX_LINK_LENGTH)
    throw new Refusal(
      "This link is longer than any that the playground makes, and was not opened.",
    );
  try {
    const binary = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return workOf(JSON.parse(await unpack(bytes)) as Record<keyof Payload, unknown>);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED, { cause: error });
  }
}

/** A short link can hold a huge text, so this stops at the limit. */
async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    size += read.value.length;
    if (size <= MAX_SIZE) continue;
    await reader.cancel();
    throw new Refusal(tooLarge("The text in this link"));
  }
  return new Blob(pieces).text();
}

function workOf({ text, dialect, release, fragment, ssa }: Record<keyof Payload, unknown>): Work {
  const isWhole =
    typeof text === "string" &&
    (dialect === "llvm" || dialect === "bril") &&
    (release === null || isRelease(release)) &&
    typeof fragment === "boolean" &&
    typeof ssa === "boolean";
  if (!isWhole) throw new Refusal(DAMAGED);
  return { text, settings: { dialect, release, fragment, ssa }, name: null };
}

function isRelease(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 14 && value <= 99;
}
