/** What the Passes view lists, and in which words. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Listing } from "../passes/listing";
import { type Node, nodeOf, outline, PAGE_SIZE } from "../passes/outline";
import { diffTitle, wordingOf } from "../passes/wording";
import { CHANGED, INVALID, listing } from "./passes";

function shown(log: Listing, showAll = false): string[] {
  const linesOf = (node: Node): string[] => {
    const { label, description } = wordingOf(node.content, log);
    const below = node.children.flatMap(linesOf).map((line) => `  ${line}`);
    return [description ? `${label}: ${description}` : label, ...below];
  };
  return outline(log, showAll).flatMap(linesOf);
}

test("passes are listed by function, and those that changed nothing only on request", () => {
  const log = listing(["A _Z1fv", { ...CHANGED, demangled: "f()" }], "A g", "B _Z1fv", "M");
  assert.deepEqual(shown(log), ["f(): 1 of 2 changed it", "  A: +1 instruction"]);
  assert.deepEqual(shown(log, true), [
    "Whole module: 0 of 1 changed it",
    "  M",
    "f(): 1 of 2 changed it",
    "  A: +1 instruction",
    "  B",
    "g: 0 of 1 changed it",
    "  A",
  ]);
});

test("a module's pass is also listed under each function that it changed", () => {
  assert.deepEqual(shown(listing(["M", { ...CHANGED, changedFunctions: ["f", "g"] }])), [
    "Whole module: 1 of 1 changed it",
    "  M: +1 instruction",
    "f: 1 of 1 changed it",
    "  M: with 1 other function · on the module",
    "g: 1 of 1 changed it",
    "  M: with 1 other function · on the module",
  ]);
});

test("a change that other passes may have made says so, in its row and in its diff's title", () => {
  const log = listing(
    ["A f", { changed: null, on: "loop %4 in function f" }],
    ["B f", { ...CHANGED, changed: null, doubt: "it may be the work of A" }],
    ["C f", { ...CHANGED, doubt: "some of it may be the work of B" }],
  );
  assert.deepEqual(shown(log).slice(1), [
    "  A: the log cannot tell · on loop %4",
    "  B: or A · +1 instruction",
    "  C: +1 instruction · some of it may be the work of B",
  ]);
  const titles = log.passes.map((pass) => diffTitle(log.rowOf(pass), log));
  assert.deepEqual(titles, ["A · f", "B? · f", "C? · f"]);
});

test("a pass that brought in a warning, or whose dump is cut off, is always listed", () => {
  const log = listing(["A f", { warnings: INVALID.errors }], ["B f", { cutOff: true }]);
  assert.deepEqual(shown(log).slice(1), ["  A: suspicious", "  B: cut off"]);
});

test("the first invalid pass heads the list, with its errors", () => {
  assert.deepEqual(shown(listing("A f", ["B f", INVALID], ["C f", INVALID])), [
    "First invalid: B: f",
    "  wrong",
    "f: 0 of 3 changed it",
    "  B: first invalid",
    "  C: invalid",
  ]);
});

test("a long list is cut into pages, within which a row is still found", () => {
  const log = listing(...Array<string>(PAGE_SIZE + 1).fill("A f"));
  const nodes = outline(log, true);
  const pages = nodes[0]?.children.map(({ content }) => wordingOf(content, log).label);
  assert.deepEqual(pages, ["Passes 1 to 5,000", "Passes 5,001 to 5,001"]);
  const last = log.passes.at(-1);
  assert.ok(last);
  assert.equal(nodeOf(log.rowOf(last), nodes)?.parent, nodes[0]?.children[1]);
});

test("the dump that comes before any pass is no pass in doubt", () => {
  const log = listing(["(input)", { changed: null, isInput: true }]);
  assert.deepEqual(shown(log), []);
  assert.equal(shown(log, true).at(-1), "  (input)");
});
