import assert from "node:assert/strict";
import { test } from "node:test";
import { type Listing, neighbour, type Row } from "../passes/listing";
import { CHANGED, listing } from "./passes";

function rowAt(log: Listing, id: number): Row {
  const pass = log.passes[id];
  assert.ok(pass);
  return log.rowOf(pass);
}

test("the neighbours of a row are the nearest changes to its function, by any pass", () => {
  const log = listing(["A f", CHANGED], ["A g", CHANGED], "B f", [
    "M",
    { ...CHANGED, changedFunctions: ["f"] },
  ]);
  const next = neighbour(rowAt(log, 0), "next");
  assert.deepEqual([next?.pass.id, next?.group.function], [3, "f"]);
  assert.ok(next);
  assert.equal(neighbour(next, "previous")?.pass.id, 0);
  assert.equal(neighbour(next, "next"), undefined);
});

test("a row is found again in a log that has other passes before it", () => {
  const old = listing("A f", "A f");
  const name = old.nameOf(rowAt(old, 1));
  assert.equal(listing("B f", "A f", "A g", "A f").find(name)?.pass.id, 3);
  assert.equal(listing("A f", "A g").find(name), undefined);
});
