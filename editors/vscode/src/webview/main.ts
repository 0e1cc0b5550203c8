/** The panel's script: joins the extension's messages, the toolbar and the picture. */
import type { BlockChanges, FromPage, ToPage } from "../graph/messages";
import type { Graph, Range, View } from "../graph/protocol";
import { problemItems, summary } from "./footer";
import { listenForGestures, ZOOM_STEP } from "./gestures";
import { Picture } from "./picture";
import { composeScene } from "./scene";

const VIEWS: View[] = ["cfg", "dominators"];

const extension = acquireVsCodeApi();
let shown: { uri: string; graph: Graph; changes?: BlockChanges } | undefined;
/** A dominator tree is wide and is read for its shape, so it starts without the instructions. */
const showCode: Record<View, boolean> = { cfg: true, dominators: false };

const picture = new Picture(part("viewport"), part("stage"), (id) => {
  const block = shown?.graph.blocks.find((block) => block.id === id);
  if (block) goTo(block.selectionRange);
});

function part(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

function send(message: FromPage): void {
  extension.postMessage(message);
}

function goTo(range: Range): void {
  if (shown) send({ kind: "goTo", uri: shown.uri, position: range.start });
}

function showGraph(uri: string, graph: Graph, changes?: BlockChanges): void {
  shown = { uri, graph, changes };
  const withCode = showCode[graph.view];
  document.body.removeAttribute("data-empty");
  part("function").textContent = part("function").title = graph.function;
  for (const view of VIEWS) part(view).ariaPressed = String(view === graph.view);
  part("code").ariaPressed = String(withCode);
  part("problems").replaceChildren(...problemItems(graph, (problem) => goTo(problem.range)));
  part("status").textContent = summary(graph, changes);

  const subject = JSON.stringify([uri, graph.function, graph.view, withCode]);
  try {
    picture.show(subject, composeScene(graph, withCode, changes), graph.focus);
  } catch (error) {
    showNotice(`This graph could not be drawn. ${String(error)}`);
  }
}

function showNotice(text: string): void {
  shown = undefined;
  document.body.setAttribute("data-empty", "");
  part("function").textContent = "";
  part("problems").replaceChildren();
  part("status").textContent = text;
}

function toggleCode(): void {
  if (!shown) return;
  showCode[shown.graph.view] = !showCode[shown.graph.view];
  showGraph(shown.uri, shown.graph, shown.changes);
}

function exportSvg(): void {
  if (shown) send({ kind: "export", name: shown.graph.function, svg: picture.toSvg() });
}

for (const view of VIEWS) part(view).onclick = () => send({ kind: "chooseView", view });
part("code").onclick = toggleCode;
part("zoom-out").onclick = () => picture.zoom(1 / ZOOM_STEP);
part("fit").onclick = () => picture.fit();
part("zoom-in").onclick = () => picture.zoom(ZOOM_STEP);
part("export").onclick = exportSvg;
listenForGestures(part("viewport"), picture);

// VS Code learns late that the panel took the focus, and would then take it back from the text that
// the click went to. So these clicks never take it.
window.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".block, #problems button"))
    event.preventDefault();
});

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === "graph") showGraph(data.uri, data.graph, data.changes);
  else showNotice(data.text);
});
send({ kind: "ready" });
