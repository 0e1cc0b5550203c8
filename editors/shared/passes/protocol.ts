/** The server's `phiscope/passes` and `phiscope/passDiff` requests. */
import type { Range } from "../graph/protocol";

export interface PassesParams {
  /** A log that the server has not been sent is read from its file. */
  textDocument: { uri: string };
}

export interface Pass {
  /** Its index in the log. */
  id: number;
  /** Of its banner. */
  line: number;
  pass: string;
  /** As the banner says: `walk`, `loop %4 in function walk`, `(f, g)` or `[module]`. */
  on: string;
  /** Null for a pass on a module or on several functions. */
  function: string | null;
  demangled: string | null;
  /** Null where the log cannot tell. */
  changed: boolean | null;
  /** Which other passes may have made the change: `it may be the work of LICMPass`. */
  doubt: string | null;
  changedFunctions: string[];
  /** Empty if there is no change to show. */
  summary: string;
  /** Those that it brought in. */
  errors: Fault[];
  warnings: Fault[];
  cutOff: boolean;
  /** It is no pass, but stands for the dump that comes before any. */
  isInput: boolean;
}

export interface Fault {
  code: string;
  message: string;
  /** In the log. */
  range: Range;
}

export interface PassDiffParams extends PassesParams {
  id: number;
  /** Without it, the diff is of all that the pass changed. */
  function?: string;
}

export interface PassDiff {
  /** Respelt with the numbers of `after`, so that it is no valid IR. */
  before: string;
  after: string;
  functions: DiffFunction[];
  /** The first line of each run of changed lines. */
  changes: Record<Side, number>[];
}

export type Side = "before" | "after";

export interface DiffFunction {
  name: string;
  /** In `after`. */
  line: number;
  newBlocks: string[];
  changedBlocks: string[];
}
