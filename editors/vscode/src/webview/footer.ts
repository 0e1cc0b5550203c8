/** The text under the graph: the function's problems, and how much of it is drawn. */
import type { BlockChanges } from "../graph/messages";
import type { Graph, Problem } from "../graph/protocol";

const MAX_PROBLEMS = 50;

export function problemItems(graph: Graph, onChoose: (problem: Problem) => void): HTMLElement[] {
  return graph.problems.slice(0, MAX_PROBLEMS).map((problem) => {
    const button = document.createElement("button");
    button.className = problem.severity;
    button.title = problem.code;
    // Messages put names in backticks, so every second piece is code.
    button.append(
      ...problem.message.split("`").map((text, index) => (index % 2 ? code(text) : text)),
    );
    button.addEventListener("click", () => onChoose(problem));

    const item = document.createElement("li");
    item.append(button);
    return item;
  });
}

export function summary({ blocks, totalBlocks, problems }: Graph, changes?: BlockChanges): string {
  const total = `${totalBlocks.toLocaleString("en")} ${totalBlocks === 1 ? "block" : "blocks"}`;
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

function code(text: string): HTMLElement {
  const made = document.createElement("code");
  made.textContent = text;
  return made;
}
