import type { EditorView } from "@codemirror/view";

/** Binds a key to work that waits for the analysis. The key is taken, whatever comes of that. */
export function command(run: (view: EditorView) => Promise<void>): (view: EditorView) => boolean {
  return (view) => {
    void run(view);
    return true;
  };
}
