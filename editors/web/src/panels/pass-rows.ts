/** Draws the outline of a log's passes. */
import { type Child, fill, html, withCode } from "@phiscope/shared/dom";
import type { Listing, Row } from "@phiscope/shared/passes/listing";
import type { Node } from "@phiscope/shared/passes/outline";
import { type Mark, wordingOf } from "@phiscope/shared/passes/wording";

const SIGNS: Partial<Record<Mark, string>> = {
  invalid: "✕",
  warning: "!",
  changed: "●",
  unknown: "?",
  unchanged: "○",
};

export class PassRows {
  private readonly buttons: [Row, HTMLElement][] = [];
  private current: Row | undefined;

  constructor(
    private readonly listing: Listing,
    private readonly choose: (row: Row) => void,
  ) {}

  draw(nodes: Node[]): HTMLElement {
    const list = html("ul");
    for (const node of nodes) list.append(html("li", {}, ...this.drawNode(node)));
    return list;
  }

  markCurrent(current: Row | undefined): HTMLElement | undefined {
    this.current = current;
    for (const [row, button] of this.buttons) button.ariaCurrent = String(this.isCurrent(row));
    return this.buttons.findLast(([row]) => this.isCurrent(row))?.[1];
  }

  private isCurrent({ pass, group }: Row): boolean {
    return pass === this.current?.pass && group === this.current.group;
  }

  private drawNode({ content, children, expanded }: Node): Child[] {
    const { label, description, tooltip = "", mark } = wordingOf(content, this.listing);
    if (content.kind === "error") return [html("p", { className: "fault" }, ...withCode(label))];
    const sign = mark && SIGNS[mark];
    const words = [
      sign && html("span", { className: `sign ${mark}`, role: "img", ariaLabel: mark }, sign),
      html("span", { className: "label" }, label),
      description && html("small", {}, description),
    ];
    if ("row" in content) {
      const { row } = content;
      const ariaCurrent = String(this.isCurrent(row));
      const button = html(
        "button",
        { className: "pass", title: tooltip, ariaCurrent, onclick: () => this.choose(row) },
        ...words,
      );
      this.buttons.push([row, button]);
      return [button, children.length > 0 && this.draw(children)];
    }

    // A large log has many thousands of rows, so a group's are made when it is opened.
    const rows = html("div", {}, expanded && this.draw(children));
    const group = html(
      "details",
      { open: expanded },
      html("summary", { title: tooltip }, ...words),
      rows,
    );
    group.ontoggle = () => rows.hasChildNodes() || fill(rows, this.draw(children));
    return [group];
  }
}
