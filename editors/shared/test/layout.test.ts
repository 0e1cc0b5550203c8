import assert from "node:assert/strict";
import { test } from "node:test";
import type { Graph } from "../graph/protocol";
import type { Point, Rect } from "../graph/geometry";
import { type Layout, layOut } from "../graph/layout";
import { composeScene } from "../graph/scene";
import { block, edge, graph } from "./graphs";

function laidOut(input: Graph): Layout {
  return layOut(composeScene(input, true), (text) => 7 * text.length);
}

/** A function with boxes of all sizes, loops of all kinds and unreachable blocks. */
function tangle(seed: number): Graph {
  let state = seed;
  const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
  const count = 1 + below(14);
  const blocks = Array.from({ length: count }, (_, id) =>
    block(id, { lines: Array<string>(below(9)).fill("x".repeat(below(40))) }),
  );
  const edges = Array.from({ length: below(2 * count) }, () => {
    const [from, to] = [below(count), below(count)];
    return edge(from, to, { back: to <= from && below(4) > 0, label: "y".repeat(below(3) * 4) });
  });
  return graph(blocks, edges);
}

/** Points along path data of `M`, `V` and `C` commands. */
function trace(path: string): Point[] {
  let at = { x: 0, y: 0 };
  return [...path.matchAll(/([MVC])([^MVC]+)/g)].flatMap(([, command, numbers = ""]) => {
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = numbers.trim().split(/[ ,]/).map(Number);
    const { x, y } = at;
    at = command === "M" ? { x: a, y: b } : command === "V" ? { x, y: a } : { x: e, y: f };
    if (command === "M") return [at];
    return Array.from({ length: 21 }, (_, step) => {
      const t = step / 20;
      const cubic = (p: number, q: number, r: number, s: number): number =>
        (1 - t) ** 3 * p + 3 * (1 - t) ** 2 * t * q + 3 * (1 - t) * t ** 2 * r + t ** 3 * s;
      return command === "V"
        ? { x, y: y + t * (a - y) }
        : { x: cubic(x, a, c, e), y: cubic(y, b, d, f) };
    });
  });
}

function overlap(a: Rect, b: Rect): boolean {
  const slack = 0.01;
  return (
    a.x + slack < b.x + b.width &&
    b.x + slack < a.x + a.width &&
    a.y + slack < b.y + b.height &&
    b.y + slack < a.y + a.height
  );
}

test("a loop's header is above its latch, and the back edge points up at it", () => {
  const { boxes, arrows } = laidOut(
    graph([block(0), block(2), block(1)], [edge(2, 1, { back: true }), edge(0, 1), edge(1, 2)]),
  );
  const downwards = boxes.toSorted((a, b) => a.y - b.y);
  assert.deepEqual(
    downwards.map((box) => box.id),
    [0, 1, 2],
  );
  const [, header] = downwards;
  const route = arrows.find((arrow) => arrow.back)?.route;
  assert.ok(header && route);
  assert.deepEqual([route.heading, route.tip.y], ["up", header.y + header.height]);
});

test("the block after a loop is below the loop's body", () => {
  const blocks = [0, 1, 2, 3, 4].map((id) => block(id));
  const edges = [edge(0, 1), edge(1, 2), edge(2, 4), edge(2, 3), edge(3, 1, { back: true })];
  const downwards = laidOut(graph(blocks, edges)).boxes.toSorted((a, b) => a.y - b.y);
  assert.deepEqual(
    downwards.map((box) => box.id),
    [0, 1, 2, 3, 4],
  );
});

test("nothing overlaps, and no arrow cuts a box, in 300 tangled functions", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const { boxes, arrows } = laidOut(tangle(seed));
    const captions = arrows
      .filter((arrow) => arrow.caption.length > 0)
      .map((arrow) => arrow.captionRect);
    const rects = [...boxes, ...captions];
    assert.ok(
      !rects.some((a) => rects.some((b) => a !== b && overlap(a, b))),
      `seed ${seed}: overlap`,
    );

    for (const point of arrows.flatMap((arrow) => trace(arrow.route.path))) {
      assert.ok(Number.isFinite(point.x + point.y), `seed ${seed}: a point is no number`);
      assert.ok(
        !boxes.some((box) => overlap(box, { ...point, width: 0, height: 0 })),
        `seed ${seed}: an arrow cuts a box`,
      );
    }
  }
});
