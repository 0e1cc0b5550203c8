/** What the extension and the panel's page say to each other. */
import type { BlockChanges, Graph, Position, View } from "@phiscope/shared/graph/protocol";

export type ToPage =
  | { kind: "graph"; uri: string; graph: Graph; changes?: BlockChanges }
  | { kind: "notice"; text: string };

export type FromPage =
  | { kind: "ready" }
  | { kind: "chooseView"; view: View }
  | { kind: "goTo"; uri: string; position: Position }
  | { kind: "export"; name: string; svg: string };
