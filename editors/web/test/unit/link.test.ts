import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { decodeLink, encodeLink, MAX_LINK_LENGTH } from "../../src/work/link";
import { MAX_SIZE } from "../../src/work/work";
import { FIRST_LINK, FIRST_WORK } from "../first-version";

function linkOf(payload: unknown): string {
  return `v1=${deflateSync(JSON.stringify(payload)).toString("base64url")}`;
}

test("a link of the first version opens whole", async () => {
  assert.deepEqual(await decodeLink(FIRST_LINK), FIRST_WORK);
});

test("a link brings back any text", async () => {
  for (const text of ["", "\ufeff\0\r\n\ud800</script>", "ret void\n".repeat(100_000)]) {
    const work = { ...FIRST_WORK, text };
    assert.deepEqual(await decodeLink(await encodeLink(work)), work);
  }
});

test("the punctuation of a sentence around it does no harm", async () => {
  assert.deepEqual(await decodeLink(`${FIRST_LINK}).`), FIRST_WORK);
  assert.deepEqual(await decodeLink(FIRST_LINK.replace("=", "%3D")), FIRST_WORK);
});

test("a link that is cut short or changed anywhere is never read as another text", async () => {
  for (let at = "v1=".length; at < FIRST_LINK.length - 1; at++) {
    const changed =
      FIRST_LINK.slice(0, at) + (FIRST_LINK[at] === "A" ? "B" : "A") + FIRST_LINK.slice(at + 1);
    await assert.rejects(decodeLink(FIRST_LINK.slice(0, at)), /damaged/);
    // A few bits of the stream are only padding.
    await decodeLink(changed).then(
      (work) => assert.deepEqual(work, FIRST_WORK),
      (error: unknown) => assert.match(String(error), /damaged/),
    );
  }
});

test("so is one that holds something else", async () => {
  const whole = { ...FIRST_WORK.settings, text: "" };
  assert.equal((await decodeLink(linkOf(whole))).text, "");
  for (const payload of [
    null,
    [],
    { ...whole, text: 1 },
    { ...whole, dialect: "c" },
    { ...whole, release: 300 },
  ]) {
    await assert.rejects(decodeLink(linkOf(payload)), /damaged/);
  }
  await assert.rejects(decodeLink("section-2"), /damaged/);
  await assert.rejects(decodeLink("v2=abc"), /newer playground/);
});

test("too much is refused both ways", async () => {
  await assert.rejects(
    decodeLink(linkOf({ ...FIRST_WORK.settings, text: " ".repeat(MAX_SIZE) })),
    /over 16 MB/,
  );
  await assert.rejects(decodeLink(`v1=${"A".repeat(MAX_LINK_LENGTH + 1)}`), /longer than any/);
  const text = randomBytes(MAX_LINK_LENGTH).toString("hex");
  await assert.rejects(encodeLink({ ...FIRST_WORK, text }), /too large for a link/);
});
