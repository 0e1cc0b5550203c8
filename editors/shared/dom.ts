/** Builds elements. A string always becomes text, and is never read as markup. */

export type Child = Node | string | false | null | undefined;

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** Replaces what an element holds. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Messages put names in backticks, so every second piece is code. */
export function withCode(message: string): Child[] {
  return message.split(/`(.+?)`/).map((text, index) => (index % 2 ? html("code", {}, text) : text));
}
