import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileHoldsBanner, holdsBanner, startsWithBanner } from "../../src/passes/banner";

const BANNER = "; *** IR Dump After SROAPass on f ***";

test("each kind of banner is found, also after other output", () => {
  for (const banner of [
    BANNER,
    "*** IR Dump At Start ***",
    "# *** IR Dump Before X86 LEA Fixup (x86-fixup-leas) ***:",
    "*** IR Pass LoopDeletionPass invalidated ***",
    "*** IR Deleted After GlobalDCEPass on f ***",
    "*** Dump of IR Before Last Pass GVNPass Started ***",
    "*** Final LLVM Code input to ISel ***",
  ]) {
    assert.ok(startsWithBanner(`\n${banner}\n`), banner);
    assert.ok(holdsBanner(`a.c:1: warning\r\n${banner}\r\n`), banner);
    assert.ok(!startsWithBanner(`a.c:1: warning\n${banner}\n`), banner);
  }
});

test("stars in an ordinary log or a test's check line are no banner", () => {
  for (const line of ["make: *** [all] Error 1", "*** Dump of memory ***", `; CHECK: ${BANNER}`]) {
    assert.ok(!holdsBanner(`${line}\n`), line);
  }
});

test("a banner is found across two reads of a file, but only where a line starts", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "phiscope-banner-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const holds = (text: string): Promise<boolean> => {
    writeFileSync(join(folder, "log"), text);
    return fileHoldsBanner(join(folder, "log"));
  };
  assert.equal(await holds(`${"x".repeat(2 ** 20 - 6)}\n${BANNER}\n`), true);
  assert.equal(await holds(`${"x".repeat(2 ** 20)}${BANNER}\n`), false);
  assert.equal(await fileHoldsBanner(join(folder, "absent")), false);
});
