/** Decides which rows the Passes view has and how they nest, but not what they say. */
import type { Group, Listing, Row } from "./listing";
import type { Fault, Pass } from "./protocol";

/** VS Code fetches all children of a node at once, which takes seconds for many more than this. */
export const PAGE_SIZE = 5000;
/** A view with more than a screenful of rows starts with its functions collapsed. */
const MAX_EXPANDED_ROWS = 40;

type Paged = "Functions" | "Passes";

export type Content =
  | { kind: "firstInvalid"; row: Row }
  | { kind: "error"; error: Fault }
  | { kind: "group"; group: Group }
  | { kind: "pass"; row: Row }
  | { kind: "page"; of: Paged; first: number; last: number }
  | { kind: "failure"; reason: string };

export interface Node {
  /** Unique among its siblings, and the same in the next listing of the log. */
  key: string;
  content: Content;
  parent?: Node;
  children: Node[];
  expanded: boolean;
}

export function outline(listing: Listing, showAll: boolean): Node[] {
  const groups = listing.groups
    .map((group) => ({ group, passes: showAll ? group.passes : group.passes.filter(isNotable) }))
    .filter(({ passes }) => passes.length > 0);
  const rowCount = groups.reduce((sum, { passes }) => sum + passes.length, 0);
  const expanded = groups.length === 1 || rowCount <= MAX_EXPANDED_ROWS;

  const groupNodes = groups.map(({ group, passes }) => {
    const rows = passes.map((pass) => passNode(listing, { group, pass }));
    return node(
      JSON.stringify(group.function),
      { kind: "group", group },
      paged(rows, "Passes"),
      expanded,
    );
  });
  const { firstInvalid } = listing;
  return [
    ...(firstInvalid ? [firstInvalidNode(firstInvalid)] : []),
    ...paged(groupNodes, "Functions"),
  ];
}

export function failureNode(reason: string): Node {
  return node("failure", { kind: "failure", reason });
}

/** The groups that have a row, with their nodes. */
export function groupsAmong(nodes: Node[]): Map<Group, Node> {
  const unpaged = nodes.flatMap((node) => (node.content.kind === "page" ? node.children : [node]));
  return new Map(
    unpaged.flatMap((node) => (node.content.kind === "group" ? [[node.content.group, node]] : [])),
  );
}

export function nodeOf(row: Row, nodes: Node[]): Node | undefined {
  for (const candidate of nodes) {
    const { content } = candidate;
    if (content.kind === "group" && content.group !== row.group) continue;
    if (content.kind === "pass" && content.row.pass === row.pass) return candidate;
    const found = nodeOf(row, candidate.children);
    if (found) return found;
  }
  return undefined;
}

function isNotable(pass: Pass): boolean {
  const mayHaveChanged = pass.changed !== false && !pass.isInput;
  return mayHaveChanged || pass.errors.length + pass.warnings.length > 0 || pass.cutOff;
}

function passNode(listing: Listing, row: Row): Node {
  const { pass, on, run } = listing.nameOf(row);
  return node(`${pass}\n${on}\n${run}`, { kind: "pass", row });
}

function firstInvalidNode(row: Row): Node {
  const errors = row.pass.errors.map((error, index) => node(`${index}`, { kind: "error", error }));
  return node("firstInvalid", { kind: "firstInvalid", row }, errors, true);
}

function paged(nodes: Node[], of: Paged): Node[] {
  if (nodes.length <= PAGE_SIZE) return nodes;
  return Array.from({ length: Math.ceil(nodes.length / PAGE_SIZE) }, (_, page) => {
    const start = page * PAGE_SIZE;
    const children = nodes.slice(start, start + PAGE_SIZE);
    const content = { kind: "page", of, first: start + 1, last: start + children.length } as const;
    return node(`page ${page}`, content, children);
  });
}

function node(key: string, content: Content, children: Node[] = [], expanded = false): Node {
  const made = { key, content, children, expanded };
  for (const child of children) child.parent = made;
  return made;
}
