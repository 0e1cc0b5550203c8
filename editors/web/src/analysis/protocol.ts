/** What the page asks of `bridge`, and what it gets. Offsets count UTF-16 units, as the editor's do. */
import type { Graph, View } from "@phiscope/shared/graph/protocol";
import type { Pass, PassDiff } from "@phiscope/shared/passes/protocol";

export interface Range {
  from: number;
  to: number;
}

export interface Edit extends Range {
  insert: string;
}

export interface Settings {
  dialect: "llvm" | "bril";
  /** The LLVM release that must be able to read the text. */
  release: number | null;
  /** Module-level names that the text does not define are no error. */
  fragment: boolean;
  /** Bril must be in SSA form. */
  ssa: boolean;
}

/** For each kind of request, its fields and its answer. */
export interface Requests {
  open: [{ document: number; text: string; settings: Settings }, null];
  edit: [{ document: number; edits: Edit[] }, null];
  configure: [{ document: number; settings: Settings }, null];
  recognise: [{ document: number; extension: string | null }, Settings];
  close: [{ document: number }, null];
  ask: [{ document: number; question: { kind: keyof Questions } }, unknown];
  sniff: [{ head: number[] }, string | null];
  explain: [{ query: string }, Rule[]];
  releases: [object, number[]];
}

/** The same for each kind of question about a document. */
export interface Questions {
  check: [object, Check];
  fixes: [{ problem: number }, Change[]];
  fixAll: [object, string | null];
  actions: [Range, { fixes: Change[]; refactorings: Change[]; reductions: string[] }];
  reduce: [{ at: number; title: string }, Edit[] | null];
  colours: [Range, { range: Range; class: string }[]];
  hover: [{ at: number }, { range: Range; paragraphs: Paragraph[] } | null];
  complete: [{ at: number; asked: boolean }, { range: Range; items: Suggestion[] } | null];
  definitions: [{ at: number }, Range[]];
  references: [{ at: number }, Range[]];
  renameable: [{ at: number }, string | null];
  rename: [{ at: number; name: string }, { edits: Edit[] } | { refusal: string }];
  format: [object, Edit[]];
  afterEnter: [{ at: number }, Edit[]];
  afterCloser: [{ at: number }, Edit[]];
  graph: [{ at: number; view: View; most: number }, Graph<Range> | null];
  passes: [object, Pass[]];
  passDiff: [{ id: number; function: string | null }, PassDiff];
}

/** The worker says that it is ready, and then answers each request in turn. */
export type FromWorker =
  { kind: "ready" } | { kind: "answer"; json: string } | { kind: "failure"; reason: string };

export interface Check {
  /** The gravest first. Of very many, only the first. */
  problems: Problem[];
  errors: number;
  warnings: number;
  /** The names that a fragment does not define. */
  missing: { count: number; first: string[] };
  /** What was not checked, in words. */
  passedOver: string | null;
  /** The code for the message of LLVM's that the text is, in place of IR. */
  quotedRule: string | null;
  isLog: boolean;
}

export interface Problem {
  /** Holds until the document changes. */
  id: number;
  code: string;
  severity: "error" | "warning" | "hint";
  range: Range;
  message: string;
  label: string | null;
  related: { range: Range; message: string }[];
}

/** A fix or a refactoring. */
export interface Change {
  title: string;
  safe: boolean;
  edits: Edit[];
}

export type Paragraph =
  | { kind: "code"; code: string }
  | { kind: "facts"; facts: ({ words: string } | { code: string })[][] }
  | { kind: "explanation"; markdown: string; usage: string | null; title: string; url: string }
  | { kind: "source"; place: string };

export interface Suggestion {
  label: string;
  detail: string | null;
  explanation: Paragraph | null;
  /** What is inserted, if that is not the label. Holes of one number are filled together, and 0 is the end. */
  snippet: { text: string; hole: number | null }[] | null;
}

export interface Rule {
  code: string;
  markdown: string;
}
