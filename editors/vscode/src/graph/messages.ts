/** What the extension and the panel's page say to each other. */
import type { Graph, Position, View } from "./protocol";

export type ToPage =
  { kind: "graph"; uri: string; graph: Graph } | { kind: "notice"; text: string };

export type FromPage =
  | { kind: "ready" }
  | { kind: "chooseView"; view: View }
  | { kind: "goTo"; uri: string; position: Position }
  | { kind: "export"; name: string; svg: string };
