/** Decides what the picture says: the text and the marks of each box and arrow, but not their places. */
import type { Block, BlockChanges, Edge, Graph, Problem, Severity } from "./protocol";

const MAX_COLUMNS = 52;
const MAX_NAME_COLUMNS = 28;
const MAX_CONDITIONS = 3;
const MAX_VALUES = 4;

export interface Scene {
  boxes: Box[];
  arrows: Arrow[];
}

export interface Line {
  text: string;
  kind: "instruction" | "condition" | "value" | "missing" | "omission";
}

export type Change = "new" | "changed";

export const CHANGE_WORDS: Record<Change, string> = { new: "+ new", changed: "~ changed" };

export interface Box {
  id: number;
  name: string;
  title: string;
  /** A remark beside the title, such as "loop header". */
  tag: string;
  /** What a pass did to it, in a diff. */
  change: Change | undefined;
  lines: Line[];
  tooltip: string;
  reachable: boolean;
  loopDepth: number;
  severity: Severity | undefined;
}

/** All the edges from one block to another: a switch may have hundreds. */
export interface Arrow {
  from: number;
  to: number;
  caption: Line[];
  tooltip: string;
  back: boolean;
  reachable: boolean;
  severity: Severity | undefined;
}

export function composeScene(
  graph: Graph<unknown>,
  showCode: boolean,
  changes?: BlockChanges,
): Scene {
  const blocks = new Map(graph.blocks.map((block) => [block.id, block]));
  const bundles = new Map<string, { from: Block<unknown>; to: Block<unknown>; edges: Edge[] }>();
  for (const edge of graph.edges) {
    const [from, to] = [blocks.get(edge.from), blocks.get(edge.to)];
    if (!from || !to) continue;
    const key = `${edge.from} ${edge.to}`;
    const bundle = bundles.get(key) ?? { from, to, edges: [] };
    bundle.edges.push(edge);
    bundles.set(key, bundle);
  }

  // A problem's path runs along control flow, which the edges of a dominator tree are not.
  const onEdges = graph.view === "cfg" ? graph.problems : [];
  return {
    boxes: graph.blocks.map((block) =>
      boxFor(block, graph.problems, showCode, changeOf(block, changes)),
    ),
    arrows: [...bundles.values()].map(({ from, to, edges }) => arrowFor(from, to, edges, onEdges)),
  };
}

/** All that stands beside a box's title. */
export function tagText({ tag, change }: Box): string {
  return [tag, change && CHANGE_WORDS[change]].filter(Boolean).join("  ");
}

function changeOf({ name }: Block<unknown>, changes: BlockChanges | undefined): Change | undefined {
  if (changes?.newBlocks.includes(name)) return "new";
  return changes?.changedBlocks.includes(name) ? "changed" : undefined;
}

function boxFor(
  block: Block<unknown>,
  problems: Problem<unknown>[],
  showCode: boolean,
  change: Change | undefined,
): Box {
  const own = problems.filter((problem) => problem.blocks.includes(block.id));
  const code = block.lines.map((text): Line => ({
    text: shorten(text, MAX_COLUMNS),
    kind: "instruction",
  }));
  return {
    id: block.id,
    name: block.name,
    title: shorten(block.name, MAX_NAME_COLUMNS),
    tag: tagFor(block),
    change,
    lines: showCode ? [...code, ...omission(block.moreLines)] : [],
    tooltip: [block.name, ...block.lines, ...own.map((problem) => problem.message)].join("\n"),
    reachable: block.reachable,
    loopDepth: block.loopDepth,
    severity: worst(own),
  };
}

function tagFor(block: Block<unknown>): string {
  if (!block.reachable) return "unreachable";
  if (block.loopHeader) return `loop header, depth ${block.loopDepth}`;
  if (block.loopDepth > 0) return `depth ${block.loopDepth}`;
  return block.id === 0 && !block.name.endsWith("entry") ? "entry" : "";
}

function arrowFor(
  from: Block<unknown>,
  to: Block<unknown>,
  edges: Edge[],
  problems: Problem<unknown>[],
): Arrow {
  const own = problems.filter((problem) =>
    problem.edges.some((edge) => edge.from === from.id && edge.to === to.id),
  );
  const conditions = [...new Set(edges.map((edge) => edge.label))].filter((label) => label !== "");
  const values = valueLines(edges);
  return {
    from: from.id,
    to: to.id,
    caption: [
      ...conditionLine(conditions),
      ...values.slice(0, MAX_VALUES),
      ...omission(values.length - MAX_VALUES),
    ],
    tooltip: [
      `${from.name} → ${to.name}`,
      ...conditions,
      ...values.map((line) => line.text),
      ...own.map((problem) => problem.message),
    ].join("\n"),
    back: edges.some((edge) => edge.back),
    reachable: from.reachable,
    severity: worst(own),
  };
}

function conditionLine(conditions: string[]): Line[] {
  if (conditions.length === 0) return [];
  const shown = conditions.slice(0, MAX_CONDITIONS).map((text) => shorten(text, MAX_NAME_COLUMNS));
  if (conditions.length > shown.length) shown.push(`+${conditions.length - shown.length}`);
  return [{ text: shown.join(", "), kind: "condition" }];
}

/** Missing values come first, so that cutting a long caption short never hides the mistake. */
function valueLines(edges: Edge[]): Line[] {
  const distinct = new Map(
    edges
      .flatMap((edge) => edge.values)
      .map((entry) => [`${entry.phi}\n${entry.value ?? ""}`, entry]),
  );
  return [...distinct.values()]
    .sort((a, b) => Number(b.value === null) - Number(a.value === null))
    .map(({ phi, value }) => ({
      text: `${shorten(phi, MAX_NAME_COLUMNS)} ← ${shorten(value ?? "missing", MAX_NAME_COLUMNS)}`,
      kind: value === null ? "missing" : "value",
    }));
}

function omission(count: number): Line[] {
  return count > 0 ? [{ text: `… ${count} more`, kind: "omission" }] : [];
}

function worst(problems: Problem<unknown>[]): Severity | undefined {
  return problems.some((problem) => problem.severity === "error") ? "error" : problems[0]?.severity;
}

function shorten(text: string, columns: number): string {
  const characters = Array.from(text.trim().replace(/\s+/g, " "));
  return characters.length > columns
    ? `${characters
        .slice(0, columns - 1)
        .join("")
        .trimEnd()}…`
    : characters.join("");
}
