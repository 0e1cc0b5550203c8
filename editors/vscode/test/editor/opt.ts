/** Pass logs, fresh from LLVM. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { EXTENSION_ROOT } from "../../scripts/bundle";

const MODULE = join(EXTENSION_ROOT, "..", "passes.ll");
const PIPELINE = "no-op-module,function(instsimplify,loop-mssa(licm),no-op-function)";

export function passLog(pipeline = PIPELINE, ...moreFlags: string[]): string {
  const flags = [`-passes=${pipeline}`, "-print-after-all", "-disable-output"];
  const opt = spawnSync("opt-22", [...flags, ...moreFlags, MODULE], { encoding: "utf8" });
  assert.equal(opt.status, 0, opt.error?.message ?? opt.stderr);
  return opt.stderr;
}
