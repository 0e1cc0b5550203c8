/** Tests that each follow on the last, in one window. After a failure the rest are skipped. */
import { test } from "node:test";
import type { Workbench } from "./workbench";

export type Step = (name: string, actions: () => Promise<void>) => void;

export function stepsIn(editor: () => Workbench): Step {
  let failed = false;
  return (name, actions) => {
    test(name, async (context) => {
      if (failed) {
        context.skip("an earlier step failed");
        return;
      }
      failed = true;
      await editor().watch(name, actions);
      failed = false;
    });
  };
}
