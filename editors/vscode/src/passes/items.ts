/** Turns a node of the Passes view into VS Code's item. Only strings go in, so nothing is markup. */
import { ThemeColor, ThemeIcon, TreeItem, TreeItemCollapsibleState } from "vscode";
import type { Node } from "@phiscope/shared/passes/outline";
import type { Mark, Wording } from "@phiscope/shared/passes/wording";

const ICONS: Record<Mark, ThemeIcon> = {
  invalid: new ThemeIcon("error", new ThemeColor("list.errorForeground")),
  warning: new ThemeIcon("warning", new ThemeColor("list.warningForeground")),
  changed: new ThemeIcon("circle-filled", new ThemeColor("charts.blue")),
  unknown: new ThemeIcon("question"),
  unchanged: new ThemeIcon("blank"),
  function: new ThemeIcon("symbol-function"),
  module: new ThemeIcon("package"),
};

export function itemFor(node: Node, wording: Wording, log: string): TreeItem {
  const item = new TreeItem(wording.label, stateOf(node));
  item.id = idOf(node, log);
  item.description = wording.description;
  item.tooltip = wording.tooltip;
  item.iconPath = wording.mark && ICONS[wording.mark];
  if ("row" in node.content) item.contextValue = "pass";
  if ("row" in node.content || node.content.kind === "error") {
    item.command = { command: "phiscope.openPassRow", title: "Open", arguments: [node] };
  }
  return item;
}

/** By this VS Code remembers what is expanded and selected. */
function idOf({ key, parent }: Node, log: string): string {
  return `${parent ? idOf(parent, log) : log}\n${key}`;
}

function stateOf({ children, expanded }: Node): TreeItemCollapsibleState {
  if (children.length === 0) return TreeItemCollapsibleState.None;
  return expanded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
}
