/** The server's `phiscope/graph` request. The playground gets the same graph, with another `Place`. */

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export type View = "cfg" | "dominators";

export type Severity = "error" | "warning";

export interface GraphParams {
  textDocument: { uri: string };
  position: Position;
  view: View;
  /** Of a function with more blocks, only those near the position are sent. */
  maxBlocks: number;
}

export interface Graph<Place = Range> {
  function: string;
  range: Place;
  view: View;
  totalBlocks: number;
  /** The block at the position. */
  focus: number | null;
  blocks: Block<Place>[];
  /** Parallel edges repeat. In the dominators view these are the edges of the tree. */
  edges: Edge[];
  problems: Problem<Place>[];
}

export interface Block<Place = Range> {
  /** The entry is block 0. */
  id: number;
  name: string;
  range: Place;
  selectionRange: Place;
  lines: string[];
  /** How many instructions `lines` leaves out. */
  moreLines: number;
  reachable: boolean;
  loopDepth: number;
  loopHeader: boolean;
  idom: number | null;
}

export interface Edge {
  from: number;
  to: number;
  /** When control goes this way: `true`, `default`, `i32 3`, `unwind` or nothing. */
  label: string;
  back: boolean;
  /** What each phi of `to` takes on this edge; null where the phi has no entry for it. */
  values: { phi: string; value: string | null }[];
}

export interface Problem<Place = Range> {
  code: string;
  severity: Severity;
  message: string;
  range: Place;
  blocks: number[];
  /** The edge that a phi lacks, or the path that skips a definition. */
  edges: { from: number; to: number }[];
}

/** The names of the blocks that a pass made or changed. */
export interface BlockChanges {
  newBlocks: string[];
  changedBlocks: string[];
}
