/** Small graphs, spelt briefly. */
import type { Block, Edge, Graph, Problem } from "../graph/protocol";

const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export function block(id: number, details: Partial<Block> = {}): Block {
  return {
    id,
    name: `%b${id}`,
    range,
    selectionRange: range,
    lines: [],
    moreLines: 0,
    reachable: true,
    loopDepth: 0,
    loopHeader: false,
    idom: null,
    ...details,
  };
}

export function edge(from: number, to: number, details: Partial<Edge> = {}): Edge {
  return { from, to, label: "", back: false, values: [], ...details };
}

export function problem(details: Partial<Problem>): Problem {
  return { code: "", severity: "error", message: "", range, blocks: [], edges: [], ...details };
}

export function graph(blocks: Block[], edges: Edge[], details: Partial<Graph> = {}): Graph {
  return {
    function: "@f",
    range,
    view: "cfg",
    totalBlocks: blocks.length,
    focus: null,
    blocks,
    edges,
    problems: [],
    ...details,
  };
}
