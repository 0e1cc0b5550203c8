/** The text under the graph: the function's problems, and how much of it is drawn. */
import type { BlockChanges, Graph } from "./protocol";
import { html, withCode } from "../dom";
import { counted } from "../words";

const MAX_PROBLEMS = 50;

export function problemItems<Place>(
  graph: Graph<Place>,
  onChoose: (place: Place) => void,
): HTMLElement[] {
  return graph.problems.slice(0, MAX_PROBLEMS).map((problem) => {
    const button = html(
      "button",
      { className: problem.severity, title: problem.code },
      ...withCode(problem.message),
    );
    button.onclick = () => onChoose(problem.range);
    return html("li", {}, button);
  });
}

export function summary(
  { blocks, totalBlocks, problems }: Graph<unknown>,
  changes?: BlockChanges,
): string {
  const total = counted(totalBlocks, "block");
  const drawn =
    blocks.length < totalBlocks
      ? `Showing the ${blocks.length} nearest the cursor, of ${total}`
      : total;
  return [
    drawn,
    changes && `${changes.newBlocks.length} new, ${changes.changedBlocks.length} changed`,
    problems.length > MAX_PROBLEMS && `the first ${MAX_PROBLEMS} problems are listed`,
  ]
    .filter(Boolean)
    .join("; ");
}
