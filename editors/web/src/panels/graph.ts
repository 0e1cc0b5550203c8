/** Supplies the graph with the function at the cursor, in the editor or in a pass's diff. */
import { forEachDiagnostic, setDiagnosticsEffect } from "@codemirror/lint";
import { type EditorState, type Extension, StateEffect } from "@codemirror/state";
import type { EditorView, ViewUpdate } from "@codemirror/view";
import type { Graph, View } from "@phiscope/shared/graph/protocol";
import { GraphView } from "@phiscope/shared/graph/view";
import type { DiffFunction } from "@phiscope/shared/passes/protocol";
import type { Range } from "../analysis/protocol";
import { goTo } from "../editor/changes";
import { follow } from "../editor/follow";
import { ask, documentOf } from "../editor/mirror";
import { isUntouched } from "../editor/state";
import { part } from "../shell/part";
import { download } from "../work/files";
import { arrangeInWorker } from "./layouts";

/** Of a larger function, those nearest the cursor are drawn. */
const MAX_BLOCKS = 60;
/** The time for a layout grows much faster than its arrows, so a dense function gets fewer blocks. */
const MAX_ARROWS = 200;
/** Longer than a held key takes to repeat, so that scrolling by cursor lays nothing out. */
const SETTLE_MS = 150;

const redraw = StateEffect.define();

export class GraphPanel {
  private kind: View = "cfg";
  private followed: EditorView | undefined;
  private readonly graph = new GraphView<Range>(part("graph"), {
    arrange: arrangeInWorker,
    chooseView: (kind) => {
      this.kind = kind;
      if (this.followed) this.follow(this.followed);
    },
    goTo: (place) => this.followed && goTo(this.followed, place),
    save: (name, svg) =>
      download(
        `${name.replace(/[^\w.-]+/g, "").slice(0, 80) || "graph"}.svg`,
        svg,
        "image/svg+xml",
      ),
  });

  /** For each editor that may be followed. That of a diff has the `functions` that its pass changed. */
  extension(functions: DiffFunction[] = []): Extension {
    const alsoWhen = ({ selectionSet, transactions }: ViewUpdate): boolean =>
      selectionSet ||
      transactions.some(({ effects }) =>
        effects.some((it) => it.is(redraw) || it.is(setDiagnosticsEffect)),
      );
    return follow((view) => this.refresh(view, functions), { alsoWhen, settleMs: SETTLE_MS });
  }

  follow(view: EditorView): void {
    this.followed = view;
    view.dispatch({ effects: redraw.of(null) });
  }

  showNotice(text: string): void {
    this.graph.showNotice(text);
  }

  private async fetch(view: EditorView, most: number): Promise<Graph<Range> | null | undefined> {
    const graph = await ask(view, "graph", {
      at: placeOfInterest(view.state),
      view: this.kind,
      most,
    });
    const arrows = new Set(graph?.edges.map(({ from, to }) => `${from} ${to}`)).size;
    return graph && arrows > MAX_ARROWS
      ? this.fetch(view, Math.floor(graph.blocks.length * 0.75))
      : graph;
  }

  private async refresh(view: EditorView, functions: DiffFunction[]): Promise<void> {
    if (view !== this.followed) return;
    const graph = await this.fetch(view, MAX_BLOCKS);
    if (graph === undefined || view !== this.followed) return;
    if (graph === null) return this.showNotice("The graph appears when the text has a function.");
    const lastLine = view.state.doc.lineAt(graph.range.to).number - 1;
    await this.graph.show(
      String(documentOf(view)),
      graph,
      functions.findLast(({ line }) => line <= lastLine),
    );
  }
}

/** The cursor; or the first error, or else warning, until the user has put the cursor somewhere. */
function placeOfInterest(state: EditorState): number {
  const first: Record<string, number> = {};
  if (state.field(isUntouched))
    forEachDiagnostic(state, ({ severity }, from) => (first[severity] ??= from));
  return first.error ?? first.warning ?? state.selection.main.head;
}
