/** Keeps the worker's copy of an editor's text equal to it, and asks about that copy. */
import { type Extension, Facet } from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Analyser } from "../analysis/analyser";
import type { Edit, Questions } from "../analysis/protocol";
import { askAgain, bringsNewText, changesSettings, revision, setSettings, settings } from "./state";

const analysedBy = Facet.define<Analyser>();
let documentsSoFar = 0;

class Mirror {
  readonly document = documentsSoFar++;
  readonly analyser: Analyser;
  private isClosed = false;

  constructor(private readonly view: EditorView) {
    const [analyser] = view.state.facet(analysedBy);
    if (!analyser) throw new Error("The editor has no analyser");
    this.analyser = analyser;
    analyser.tryAgain();
    analyser.onRestart.add(this.reopen);
    this.open();
  }

  update(update: ViewUpdate): void {
    const { document, analyser } = this;
    if (update.docChanged) {
      const edits: Edit[] = [];
      update.changes.iterChanges((from, to, _from, _to, inserted) =>
        edits.push({ from, to, insert: inserted.toString() }),
      );
      void analyser.send("edit", { document, edits });
    }
    const isConfigured = update.transactions.some(changesSettings);
    if (isConfigured)
      void analyser.send("configure", { document, settings: update.state.field(settings) });
    if (update.docChanged || isConfigured) analyser.tryAgain();
    if (update.transactions.some(bringsNewText)) void this.recognise(null);
  }

  destroy(): void {
    this.isClosed = true;
    this.analyser.onRestart.delete(this.reopen);
    void this.analyser.send("close", { document: this.document });
  }

  /** The worker takes on its guess at once, so the editor does too, even if the text has changed since. */
  async recognise(extension: string | null): Promise<void> {
    const guess = await this.analyser.send("recognise", { document: this.document, extension });
    if (!guess || this.isClosed) return;
    const { dialect, fragment } = guess;
    this.view.dispatch({
      effects: setSettings.of({ ...this.view.state.field(settings), dialect, fragment }),
    });
  }

  private open(): void {
    const { state } = this.view;
    void this.analyser.send("open", {
      document: this.document,
      text: state.doc.toString(),
      settings: state.field(settings),
    });
  }

  private readonly reopen = (): void => {
    this.open();
    // This may be called within an update, where nothing can be dispatched.
    queueMicrotask(() => this.view.dispatch({ effects: askAgain.of(null) }));
  };
}

const mirror = ViewPlugin.fromClass(Mirror);

export function mirrored(analyser: Analyser): Extension {
  return [analysedBy.of(analyser), settings, revision, mirror];
}

/** Chooses the dialect, and whether the text is a fragment. */
export function recognise(view: EditorView, extension: string | null): void {
  void view.plugin(mirror)?.recognise(extension);
}

/** The worker's number for the text, which is another after each opening. */
export function documentOf(view: EditorView): number | undefined {
  return view.plugin(mirror)?.document;
}

/** Gives a test of whether the answers of this moment still hold. */
export function freshness(view: EditorView): () => boolean {
  const document = documentOf(view);
  const then = view.state.field(revision);
  return () => documentOf(view) === document && view.state.field(revision) === then;
}

/** Gives `undefined` if the text changes or the worker fails first, so an answer always fits the text. */
export async function ask<Kind extends keyof Questions>(
  view: EditorView,
  kind: Kind,
  fields: Questions[Kind][0],
): Promise<Questions[Kind][1] | undefined> {
  const isFresh = freshness(view);
  const copy = view.plugin(mirror);
  const answer = await copy?.analyser.send("ask", {
    document: copy.document,
    question: { kind, ...fields },
  });
  return isFresh() ? (answer as Questions[Kind][1] | undefined) : undefined;
}
