import assert from "node:assert/strict";
import { test } from "node:test";
import { diffByLines } from "../../src/editor/line-diff";

function pieces(before: string, after: string): string[][] {
  return diffByLines(before, after).map((it) => [
    before.slice(it.fromA, it.toA),
    after.slice(it.fromB, it.toB),
  ]);
}

test("a new line among like ones is one whole line, and an operand is only that", () => {
  const add = (name: string): string => `  %${name} = add i32 %n, 1\n`;
  assert.deepEqual(pieces(add("a") + add("c"), add("a") + add("b") + add("c")), [["", add("b")]]);
  assert.deepEqual(pieces(add("a") + add("c"), add("a") + add("c").replace("1", "7")), [
    ["1", "7"],
  ]);
});

test("the differences always lead from one text to the other", () => {
  const texts = ["", "\n", "a", "a\n", "a\nb", "b\na\n", "a\n\n𝜑\nb\n", "𝜓\nb\nb\n"];
  for (const before of texts) {
    for (const after of texts) {
      const patched = diffByLines(before, after).reduceRight(
        (text, it) => text.slice(0, it.fromA) + after.slice(it.fromB, it.toB) + text.slice(it.toA),
        before,
      );
      assert.equal(patched, after);
    }
  }
});
