/** A menu below a button or the cursor. */
import { html, withCode } from "@phiscope/shared/dom";
import { openDialog } from "./dialog";

const MARGIN = 6;

export interface Item {
  title: string;
  /** A second line. */
  detail?: string;
  keys?: string;
  run(): unknown;
}

export interface Group {
  heading?: string;
  items: Item[];
}

export interface Anchor {
  left: number;
  top: number;
  bottom: number;
}

export function showMenu(name: string, anchor: Anchor, groups: Group[]): void {
  const dialog = html("dialog", { className: "menu", ariaLabel: name });
  const choose = (item: Item): void => {
    dialog.close();
    dialog.remove();
    item.run();
  };
  const drawGroup = ({ heading, items }: Group): HTMLElement =>
    html(
      "div",
      { role: "group", ariaLabel: heading ?? null },
      heading && html("div", { className: "heading", ariaHidden: "true" }, heading),
      ...items.map((item) => drawItem(item, () => choose(item))),
    );
  const filled = groups.filter(({ items }) => items.length > 0);
  dialog.append(html("div", { role: "menu", ariaLabel: name }, ...filled.map(drawGroup)));
  dialog.onclose = () => dialog.remove();
  dialog.onkeydown = (event) => step(dialog, event);
  document.body.append(dialog);
  openDialog(dialog);
  place(dialog, anchor);
}

function drawItem({ title, detail, keys }: Item, onclick: () => void): HTMLElement {
  return html(
    "button",
    { role: "menuitem", onclick },
    html("span", { className: "title" }, ...withCode(title)),
    keys && html("kbd", {}, keys),
    detail && html("small", {}, detail),
  );
}

function step(dialog: HTMLElement, event: KeyboardEvent): void {
  const items = [...dialog.querySelectorAll("button")];
  const at = items.findIndex((item) => item === document.activeElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to % items.length)?.focus();
}

/** Below the anchor if it fits there, and always within the window. */
function place(dialog: HTMLElement, { left, top, bottom }: Anchor): void {
  const { width, height } = dialog.getBoundingClientRect();
  const fitsBelow = bottom + height + 2 * MARGIN <= innerHeight;
  dialog.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  dialog.style.top = `${fitsBelow ? bottom + MARGIN : Math.max(MARGIN, top - height - MARGIN)}px`;
}
