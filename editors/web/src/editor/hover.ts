/** Says what a name or a word is. */
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  closeHoverTooltips,
  type EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  type Tooltip,
} from "@codemirror/view";
import { html } from "@phiscope/shared/dom";
import type { Paragraph } from "../analysis/protocol";
import { markdown } from "../shell/markdown";
import { tell } from "../shell/notices";
import { command } from "./command";
import { ask } from "./mirror";

async function describe(view: EditorView, at: number): Promise<Tooltip | null> {
  const found = await ask(view, "hover", { at });
  if (!found) return null;
  const dom = html("div", { className: "description" }, ...found.paragraphs.map(drawParagraph));
  return { pos: found.range.from, end: found.range.to, create: () => ({ dom }) };
}

export function drawParagraph(paragraph: Paragraph): HTMLElement {
  switch (paragraph.kind) {
    case "code":
      return html("pre", {}, paragraph.code);
    case "facts": {
      const lines = paragraph.facts.map((fact) =>
        html(
          "div",
          {},
          ...fact.map((phrase) =>
            "words" in phrase ? phrase.words : html("code", {}, phrase.code),
          ),
        ),
      );
      return html("div", {}, ...lines);
    }
    case "explanation": {
      const { usage, title, url } = paragraph;
      const link = html("a", { href: url, target: "_blank", rel: "noreferrer" }, title);
      return html("div", {}, usage && html("pre", {}, usage), markdown(paragraph.markdown), link);
    }
    case "source":
      return html("div", {}, "Compiled from ", html("code", {}, paragraph.place));
  }
}

const setDescription = StateEffect.define<Tooltip | null>();

/** The one that was asked for by key. It stays until the cursor moves. */
const description = StateField.define<Tooltip | null>({
  create: () => null,
  update(old, { effects, docChanged, selection }) {
    const set = effects.findLast((effect) => effect.is(setDescription));
    return set ? set.value : docChanged || selection ? null : old;
  },
  provide: (field) => showTooltip.from(field),
});

export async function describeCursor(view: EditorView): Promise<void> {
  const tooltip = await describe(view, view.state.selection.main.head);
  if (tooltip) view.dispatch({ effects: setDescription.of(tooltip) });
  else tell("There is no name or keyword at the cursor.");
}

function dismiss(view: EditorView): boolean {
  view.dispatch({ effects: [closeHoverTooltips, setDescription.of(null)] });
  return false;
}

export const hover: Extension = [
  hoverTooltip(describe, { hideOnChange: true }),
  description,
  keymap.of([
    { key: "Mod-i", run: command(describeCursor) },
    { key: "Escape", run: dismiss },
  ]),
];
