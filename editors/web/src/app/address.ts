/** The tab's history names the text that each step showed, so that a reload and the Back button find it again. */
import { DEFAULT_SETTINGS, type Work } from "../work/work";

/** A text that was never changed is small, and stands there itself. That of a link is in the fragment. */
export type Origin = { draft: number } | { work: Work } | null;

export const EMPTY: Work = { text: "", settings: DEFAULT_SETTINGS, name: null };

export function currentOrigin(): Origin {
  return history.state as Origin;
}

export function pushOrigin(origin: Origin): void {
  history.pushState(origin, "", withoutFragment());
}

/** Browsers limit how often the history may be written, so this writes only what is new. */
export function replaceOrigin(origin: Origin): void {
  if (JSON.stringify(origin) !== JSON.stringify(currentOrigin())) history.replaceState(origin, "");
}

/** Gives the whole address. */
export function setLink(fragment: string): string {
  history.replaceState(currentOrigin(), "", `#${fragment}`);
  return location.href;
}

export function dropLink(): void {
  if (location.hash) history.replaceState(currentOrigin(), "", withoutFragment());
}

function withoutFragment(): string {
  return location.pathname + location.search;
}
