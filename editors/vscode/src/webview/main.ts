/** The panel's script: joins the extension's messages and the graph. */
import { arrange } from "@phiscope/shared/graph/arrange";
import type { Range } from "@phiscope/shared/graph/protocol";
import { GraphView } from "@phiscope/shared/graph/view";
import type { FromPage, ToPage } from "../graph/messages";
import "./theme.css";

const extension = acquireVsCodeApi();
/** Of the document whose graph is shown. */
let uri = "";

function send(message: FromPage): void {
  extension.postMessage(message);
}

const graph = new GraphView<Range>(document.body.appendChild(document.createElement("main")), {
  arrange,
  chooseView: (view) => send({ kind: "chooseView", view }),
  goTo: ({ start }) => send({ kind: "goTo", uri, position: start }),
  save: (name, svg) => send({ kind: "export", name, svg }),
});

// VS Code learns late that the panel took the focus, and would then take it back from the text that
// the click went to. So these clicks never take it.
window.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".block, #problems button"))
    event.preventDefault();
});

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === "notice") return graph.showNotice(data.text);
  uri = data.uri;
  void graph.show(uri, data.graph, data.changes);
});
send({ kind: "ready" });
