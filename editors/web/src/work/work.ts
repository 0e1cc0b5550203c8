/** A text with its settings, and the most that the page takes on. */
import type { Settings } from "../analysis/protocol";

export interface Work {
  /** With the line breaks that it came with. */
  text: string;
  settings: Settings;
  /** Of the file that it came from. */
  name: string | null;
}

export const DEFAULT_SETTINGS: Settings = {
  dialect: "llvm",
  release: null,
  fragment: false,
  ssa: false,
};

/** In bytes for a file or a link, and in characters in the editor. */
export const MAX_SIZE = 16_000_000;

/** An input that the page does not take. Its message is for the user. */
export class Refusal extends Error {}

export function tooLarge(what: string): string {
  return `${what} is over ${MAX_SIZE / 1e6} MB, the most that this page takes. The command reads up to 1 GiB: \`phiscope check FILE\`.`;
}
