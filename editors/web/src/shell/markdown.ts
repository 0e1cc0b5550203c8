/** Draws phiscope's own explanations. The user's text never comes here. */
import purifier from "dompurify";
import { marked } from "marked";

export function markdown(text: string): DocumentFragment | null {
  return purifier.sanitize(marked(text, { async: false }), { RETURN_DOM_FRAGMENT: true });
}
