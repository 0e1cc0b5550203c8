/** Finds the elements of `index.html`. */

export function part(id: string): HTMLElement {
  return partOf(HTMLElement, id);
}

export function partOf<Kind extends HTMLElement>(kind: new () => Kind, id: string): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id} of that kind`);
  return found;
}
