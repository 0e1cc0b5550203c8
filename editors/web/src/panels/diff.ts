/** What one pass changed, shown in the editor's place. */
import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { PassDiff } from "@phiscope/shared/passes/protocol";
import type { Analyser } from "../analysis/analyser";
import type { Settings } from "../analysis/protocol";
import { diffByLines } from "../editor/line-diff";
import { stateFor } from "../editor/setup";
import { part } from "../shell/part";
import type { GraphPanel } from "./graph";

export class DiffPanel {
  private view: EditorView | undefined;

  constructor(
    private readonly analyser: Analyser,
    private readonly graph: GraphPanel,
  ) {}

  show({ before, after, functions, changes }: PassDiff, settings: Settings): void {
    const merge = unifiedMergeView({
      original: withPlainBreaks(before),
      mergeControls: false,
      syntaxHighlightDeletions: false,
      diffConfig: { override: diffByLines },
      // A pass that changed nothing is shown for its dump.
      collapseUnchanged: changes.length > 0 ? { margin: 8, minSize: 20 } : undefined,
    });
    const work = { text: withPlainBreaks(after), settings, name: null };
    const reading = [
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      merge,
      this.graph.extension(functions),
    ];
    const state = stateFor(work, "What the pass changed", this.analyser, reading);

    this.view?.destroy();
    part("text-pane").hidden = true;
    part("diff-pane").hidden = false;
    this.view = new EditorView({ state, parent: part("diff") });
    const firstChange = state.doc.line(Math.min((changes[0]?.after ?? 0) + 1, state.doc.lines));
    this.view.dispatch({ selection: { anchor: firstChange.from } });
    this.graph.follow(this.view);
  }

  close(editor: EditorView): void {
    if (!this.view) return;
    this.view.destroy();
    this.view = undefined;
    part("diff-pane").hidden = true;
    part("text-pane").hidden = false;
    this.graph.follow(editor);
  }
}

function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
