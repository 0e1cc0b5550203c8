/** The texts of the Examples menu. Each teaches one thing, and the first opens the page. */
import assignedTwice from "../../examples/assigned-twice.ll";
import dominance from "../../examples/dominance.ll";
import maximum from "../../examples/maximum.bril";
import missingEntry from "../../examples/missing-entry.ll";
import passes from "../../examples/passes.log";
import phisFirst from "../../examples/phis-first.ll";
import promote from "../../examples/promote.ll";
import type { Settings } from "../analysis/protocol";
import { DEFAULT_SETTINGS, type Work } from "./work";

export interface Example {
  title: string;
  detail: string;
  work: Work;
}

function example(
  title: string,
  detail: string,
  text: string,
  dialect: Settings["dialect"] = "llvm",
): Example {
  return { title, detail, work: { text, settings: { ...DEFAULT_SETTINGS, dialect }, name: null } };
}

export const FIRST_EXAMPLE = example(
  "A phi lacks an entry",
  "It needs a value for each edge into its block",
  missingEntry,
);

export const EXAMPLES = [
  FIRST_EXAMPLE,
  example(
    "Instruction does not dominate all uses!",
    "One path goes round the definition",
    dominance,
  ),
  example(
    "A name is assigned twice",
    "SSA has no variables: let the fix build the phi",
    assignedTwice,
  ),
  example("An instruction above a phi", "Phis come first in their block", phisFirst),
  example("From alloca to phi", "Do by hand what mem2reg does", promote),
  example("Which pass broke it?", "A log of opt, with each pass's change", passes),
  example("Bril: no value on one path", "A variable that may be undefined", maximum, "bril"),
];
