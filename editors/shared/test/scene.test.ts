import assert from "node:assert/strict";
import { test } from "node:test";
import type { Edge } from "../graph/protocol";
import { composeScene, tagText } from "../graph/scene";
import { block, edge, graph, problem } from "./graphs";

function captions(edges: Edge[]): string[][] {
  const { arrows } = composeScene(graph([block(0), block(1)], edges), true);
  return arrows.map((arrow) => arrow.caption.map((line) => line.text));
}

test("the cases of a switch that share a target share an arrow", () => {
  const values = [{ phi: "%x", value: "7" }];
  const cases = [1, 2, 3, 4, 5].map((n) => edge(0, 1, { label: `i8 ${n}`, values }));
  assert.deepEqual(captions(cases), [["i8 1, i8 2, i8 3, +2", "%x ← 7"]]);
});

test("a value that only one of two parallel edges lacks is shown as missing", () => {
  const edges = ["7", null].map((value) => edge(0, 1, { values: [{ phi: "%x", value }] }));
  assert.deepEqual(captions(edges), [["%x ← missing", "%x ← 7"]]);
});

test("a long caption is cut, but not its missing value", () => {
  const values = ["0", "1", "2", "3", "4", null].map((value, n) => ({ phi: `%p${n}`, value }));
  assert.deepEqual(captions([edge(0, 1, { values })]), [
    ["%p5 ← missing", "%p0 ← 0", "%p1 ← 1", "%p2 ← 2", "… 2 more"],
  ]);
});

test("an error outranks a warning, and marks edges only in the flow view", () => {
  const edges = [edge(0, 1)];
  const problems = [problem({ severity: "warning", edges }), problem({ edges })];
  const marks = (["cfg", "dominators"] as const).map(
    (view) =>
      composeScene(graph([block(0), block(1)], edges, { view, problems }), true).arrows[0]
        ?.severity,
  );
  assert.deepEqual(marks, ["error", undefined]);
});

test("an edge out of the neighbourhood is not drawn", () => {
  assert.deepEqual(captions([edge(0, 9)]), []);
});

test("a long name is cut between characters, and kept whole in the tooltip", () => {
  const name = "𝜑".repeat(40);
  const [box] = composeScene(graph([block(0, { name })], []), true).boxes;
  assert.equal(box?.title, `${"𝜑".repeat(27)}…`);
  assert.equal(box.tooltip, name);
});

test("what a pass did to a block is said in words, beside what else the block is", () => {
  const blocks = [block(1), block(2, { loopDepth: 1 }), block(3)];
  const changes = { newBlocks: ["%b1"], changedBlocks: ["%b2"] };
  const { boxes } = composeScene(graph(blocks, []), true, changes);
  assert.deepEqual(boxes.map(tagText), ["+ new", "depth 1  ~ changed", ""]);
});
