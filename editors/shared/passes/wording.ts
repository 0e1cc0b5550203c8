/** What each row of the Passes view says. All of it is plain text, never markup. */
import { figure } from "../words";
import type { Group, Listing, Row } from "./listing";
import type { Content } from "./outline";
import type { Pass } from "./protocol";

const MAX_TITLE_LENGTH = 40;

export type Mark =
  "invalid" | "warning" | "changed" | "unknown" | "unchanged" | "function" | "module";

export interface Wording {
  label: string;
  description?: string;
  tooltip?: string;
  mark?: Mark;
}

export function wordingOf(content: Content, listing: Listing): Wording {
  switch (content.kind) {
    case "firstInvalid":
      return {
        ...ofRow(content.row, listing),
        label: `First invalid: ${content.row.pass.pass}`,
        description: titleOf(content.row.group),
      };
    case "error": {
      const { code, message } = content.error;
      return { label: message, tooltip: `${message}\n${code}` };
    }
    case "group":
      return ofGroup(content.group, listing);
    case "pass":
      return ofRow(content.row, listing);
    case "page":
      return { label: `${content.of} ${figure(content.first)} to ${figure(content.last)}` };
    case "failure":
      return { label: content.reason, tooltip: content.reason, mark: "invalid" };
  }
}

/** A diff that several passes may have made has a question mark. */
export function diffTitle({ group, pass }: Row, listing: Listing): string {
  const doubt = pass.doubt === null ? "" : "?";
  const { run } = listing.nameOf({ group, pass });
  return `${pass.pass}${run > 0 ? ` #${run + 1}` : ""}${doubt} · ${shortTitleOf(group)}`;
}

/** A demangled name may run to pages. */
function shortTitleOf(group: Group): string {
  const characters = Array.from(titleOf(group));
  const kept = characters.slice(0, MAX_TITLE_LENGTH).join("");
  return characters.length > MAX_TITLE_LENGTH ? `${kept}…` : kept;
}

export function titleOf(group: Group): string {
  return group.demangled ?? group.function ?? "Whole module";
}

function ofGroup(group: Group, listing: Listing): Wording {
  const changed = group.passes.filter((pass) => pass.changed === true).length;
  const unknown = group.passes.filter(isInDoubt).length;
  const tally = `${figure(changed)} of ${figure(group.passes.length)} changed it`;
  const kind = group.function === null ? "module" : "function";
  return {
    label: titleOf(group),
    description: tally,
    tooltip: lines(
      titleOf(group),
      group.demangled !== null && `@${group.function ?? ""}`,
      `Of the passes, ${tally}.`,
      unknown > 0 && `Of ${figure(unknown)} the log cannot tell.`,
    ),
    mark: group === listing.firstInvalid?.group ? "invalid" : kind,
  };
}

function ofRow({ group, pass }: Row, listing: Listing): Wording {
  const isFirstInvalid = pass === listing.firstInvalid?.pass;
  const isGuest = pass.function !== group.function;
  // The summary counts all that the pass changed, which may be more than this function.
  const others = isGuest ? pass.changedFunctions.length - 1 : 0;
  const remarks = [
    pass.errors.length > 0 && (isFirstInvalid ? "first invalid" : "invalid"),
    pass.warnings.length > 0 && "suspicious",
    pass.cutOff && "cut off",
    isInDoubt(pass) && briefDoubt(pass),
    others > 0
      ? `with ${figure(others)} other ${others > 1 ? "functions" : "function"}`
      : pass.summary,
    pass.changed === true && (pass.doubt ?? false),
    unitOf(pass, group),
  ];
  return {
    label: pass.pass,
    description: remarks.filter(Boolean).join(" · "),
    tooltip: lines(
      `${pass.pass}${pass.on && ` on ${pass.on}`}, at line ${figure(pass.line + 1)}`,
      verdict(pass),
      pass.summary,
      pass.cutOff && "The log ends within its dump.",
      isFirstInvalid && "The IR is first invalid here.",
      ...pass.errors.map(({ message }) => `error: ${message}`),
      ...pass.warnings.map(({ message }) => `warning: ${message}`),
    ),
    mark: markOf(pass),
  };
}

/** What the pass ran on, where the group does not say so. */
function unitOf(pass: Pass, group: Group): string {
  if (pass.on === "[module]") return group.function === null ? "" : "on the module";
  if (pass.function === null) return pass.on && `on ${pass.on}`;
  const loop = /^(a loop|loop .*?) in function /.exec(pass.on)?.[1];
  if (loop === undefined) return "";
  return loop === "loop %<unnamed loop>" ? "on a loop" : `on ${loop}`;
}

function isInDoubt({ changed, isInput }: Pass): boolean {
  return changed === null && !isInput;
}

/** Short enough for the side bar, where it follows the pass's name: `or LICMPass`. */
function briefDoubt({ doubt }: Pass): string {
  return doubt?.replace(/^it may be the work of /, "or ") ?? "the log cannot tell";
}

function verdict({ changed, doubt, isInput }: Pass): string {
  if (isInput) return "This is the IR before any pass.";
  if (changed === false) return "It changed nothing.";
  if (changed) return doubt ? `It changed the IR, but ${doubt}.` : "It changed the IR.";
  return doubt ? `The IR changed, but ${doubt}.` : "The log cannot tell whether it changed the IR.";
}

function markOf(pass: Pass): Mark {
  if (pass.errors.length > 0) return "invalid";
  if (pass.cutOff || pass.warnings.length > 0) return "warning";
  if (isInDoubt(pass)) return "unknown";
  return pass.changed ? "changed" : "unchanged";
}

function lines(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join("\n");
}
