/** A layer of styled ranges over the text. They move with edits until they are replaced. */
import { StateEffect, StateField, type Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Range } from "../analysis/protocol";

export interface Mark {
  range: Range;
  class: string;
}

export interface Layer {
  extension: Extension;
  /** Its ranges count in the text after the transaction. */
  replace(marks: Mark[]): StateEffect<unknown>;
}

/** A `passing` layer is emptied by the next edit. */
export function defineLayer(prefix: string, { passing = false } = {}): Layer {
  const set = StateEffect.define<DecorationSet>();
  const extension = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(old, { effects, changes }) {
      const kept = passing && !changes.empty ? Decoration.none : old.map(changes);
      return effects.findLast((effect) => effect.is(set))?.value ?? kept;
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  const replace = (marks: Mark[]): StateEffect<unknown> => {
    const decorations = marks
      .filter(({ range }) => range.from < range.to)
      .map((mark) =>
        Decoration.mark({ class: prefix + mark.class }).range(mark.range.from, mark.range.to),
      );
    return set.of(Decoration.set(decorations, true));
  };
  return { extension, replace };
}
