/** Small logs, spelt briefly. */
import { Listing } from "../passes/listing";
import type { Pass } from "../passes/protocol";

export const CHANGED = { changed: true, summary: "+1 instruction" };

const start = { line: 0, character: 0 };
export const INVALID = { errors: [{ code: "c", message: "wrong", range: { start, end: start } }] };

/** A pass is `"NAME"` on the module or `"NAME FUNCTION"`, with any details. It changed nothing. */
export function listing(...passes: (string | [string, Partial<Pass>])[]): Listing {
  return new Listing(
    passes.map((given, id) => {
      const [words, details] = typeof given === "string" ? [given, {}] : given;
      const [pass = "", name] = words.split(" ");
      return {
        id,
        line: 10 * id,
        pass,
        on: name ?? "[module]",
        function: name ?? null,
        demangled: null,
        changed: false,
        doubt: null,
        changedFunctions: [],
        summary: "",
        errors: [],
        warnings: [],
        cutOff: false,
        isInput: false,
        ...details,
      };
    }),
  );
}
