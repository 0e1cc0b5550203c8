/** What an editor knows of its text besides the characters. */
import { invertedEffects } from "@codemirror/commands";
import {
  type EditorState,
  type Extension,
  Facet,
  StateEffect,
  StateField,
  Text,
  type Transaction,
} from "@codemirror/state";
import type { Settings } from "../analysis/protocol";
import { DEFAULT_SETTINGS } from "../work/work";

/** A paste that makes up this much of the result is a new text, and no longer an edit of the old one. */
const NEW_TEXT_SHARE = 1 / 3;

export const setSettings = StateEffect.define<Settings>();
/** The analysis has to be asked again, though nothing has changed. */
export const askAgain = StateEffect.define();

export const settings = StateField.define<Settings>({
  create: () => DEFAULT_SETTINGS,
  update: (old, { effects }) => effects.findLast((effect) => effect.is(setSettings))?.value ?? old,
});

export function changesSettings({ effects }: Transaction): boolean {
  return effects.some((effect) => effect.is(setSettings));
}

/** Rises with whatever outdates the answers of the analysis. */
export const revision = StateField.define<number>({
  create: () => 0,
  update(old, { docChanged, effects }) {
    const isOutdated =
      docChanged || effects.some((effect) => effect.is(setSettings) || effect.is(askAgain));
    return isOutdated ? old + 1 : old;
  },
});

/** True from opening or pasting a text until the user does something in it. So long, the page leads to its first problem. */
export const isUntouched = StateField.define<boolean>({
  create: () => true,
  update: (old, change) =>
    bringsNewText(change) || (old && !change.docChanged && !change.selection),
});

/** Some keyboards of phones paste as if they typed, so that counts too if it is more than a line. */
export function bringsNewText(transaction: Transaction): boolean {
  const isPasted = transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop");
  let isNew = false;
  transaction.changes.iterChanges((_fromOld, _toOld, _from, _to, inserted) => {
    const isWhole = isPasted || (transaction.isUserEvent("input.type") && inserted.lines > 2);
    isNew ||= isWhole && inserted.length > transaction.newDoc.length * NEW_TEXT_SHARE;
  });
  return isNew;
}

/** Whether the user selected most of the text, and deleted it or put something in its place. */
export function discardsText({ startState: { selection, doc }, changes }: Transaction): boolean {
  const { from, to } = selection.main;
  let isGone = false;
  if (to - from > doc.length * (1 - NEW_TEXT_SHARE)) {
    changes.iterChangedRanges(
      (start, end) => (isGone ||= end - start > doc.length * (1 - NEW_TEXT_SHARE)),
    );
  }
  return isGone;
}

/** Undoing a paste brings back the settings of the old text, and redoing it those of the new one. */
export const settingsFollowHistory: Extension = invertedEffects.of((transaction) => {
  const { docChanged, startState } = transaction;
  const swapsTexts = bringsNewText(transaction) || (docChanged && changesSettings(transaction));
  return swapsTexts ? [setSettings.of(startState.field(settings))] : [];
});

/** The editor has `\n` in place of it, and it comes back in whatever leaves the editor. */
export const lineBreak = Facet.define<string, string>({ combine: ([first]) => first ?? "\n" });

/** In a text of mixed line breaks, each `\r` stays as a character, so that none is lost. */
export function splitLines(text: string): { doc: Text; separator: string } {
  const kinds = new Set(text.includes("\r") ? text.match(/\r\n|\r|\n/g) : []);
  const [separator = "\n"] = kinds.size === 1 ? kinds : [];
  return { doc: Text.of(text.split(separator)), separator };
}

export function textOf(state: EditorState): string {
  return state.doc.sliceString(0, state.doc.length, state.facet(lineBreak));
}
