import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, test } from "node:test";
import { locateServer, type Places } from "../../src/locate";

const root = mkdtempSync(join(tmpdir(), "phiscope-locate-"));
after(() => rmSync(root, { recursive: true }));
for (const folder of ["bundle", "bin", "home", "project"]) {
  mkdirSync(join(root, folder));
  writeFileSync(join(root, folder, "phiscope"), "", { mode: 0o755 });
}

/** The program's path below `root`, or the problem. */
function locate(places: Partial<Places>): string {
  const located = locateServer({
    setting: "",
    bundle: join(root, "bundle"),
    searchPath: join(root, "bin"),
    home: join(root, "home"),
    trustedWorkspace: join(root, "project"),
    ...places,
  });
  return "program" in located ? relative(root, located.program) : located.problem;
}

test("the setting comes first, then the bundle, then PATH, then advice", () => {
  assert.equal(locate({ setting: join(root, "home/phiscope") }), "home/phiscope");
  assert.equal(locate({}), "bundle/phiscope");
  assert.equal(locate({ bundle: root }), "bin/phiscope");
  assert.match(locate({ bundle: root, searchPath: "" }), /not found. Put phiscope on PATH/);
});

test("the setting may be a name, or start at home or at the workspace", () => {
  assert.equal(locate({ setting: "phiscope" }), "bin/phiscope");
  assert.equal(locate({ setting: "~/phiscope" }), "home/phiscope");
  assert.equal(locate({ setting: "./phiscope" }), "project/phiscope");
});

test("a wrong setting is reported, not passed over", () => {
  assert.match(locate({ setting: "absent" }), /is "absent", which is no program/);
  assert.match(locate({ setting: root }), /no program/);
});

test("no relative path leads into an untrusted workspace", () => {
  assert.match(locate({ setting: "./phiscope", trustedWorkspace: undefined }), /no program/);
  assert.match(
    locate({ bundle: root, searchPath: relative(".", join(root, "project")) }),
    /not found/,
  );
});
