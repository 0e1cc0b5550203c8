/** The graph with its toolbar and its footer, within an element of the host's. */
import { fill, html } from "../dom";
import { element } from "./draw";
import { problemItems, summary } from "./footer";
import { listenForGestures, ZOOM_STEP } from "./gestures";
import { type Arrange, Picture } from "./picture";
import type { BlockChanges, Graph, View } from "./protocol";
import { composeScene } from "./scene";

export interface Host<Place> {
  arrange: Arrange;
  /** The user wants the other kind of graph, which the host should fetch and show. */
  chooseView(view: View): void;
  goTo(place: Place): void;
  save(name: string, svg: string): void;
}

export class GraphView<Place> {
  private shown: { source: string; graph: Graph<Place>; changes?: BlockChanges } | undefined;
  /** A dominator tree is wide and is read for its shape, so it starts without the instructions. */
  private readonly showCode: Record<View, boolean> = { cfg: true, dominators: false };
  private readonly picture: Picture;
  /** Counts what was to be shown, so that a slow layout never takes the place of something newer. */
  private turns = 0;

  private readonly name = html("h2", { id: "function" });
  private readonly views: Record<View, HTMLElement> = {
    cfg: button("Flow", "Control-flow graph", () => this.host.chooseView("cfg")),
    dominators: button("Dominators", "Dominator tree", () => this.host.chooseView("dominators")),
  };
  private readonly code = button("Code", "Show each block's instructions", () => this.toggleCode());
  private readonly problems = html("ul", { id: "problems", ariaLabel: "Problems" });
  private readonly status = html("p", { id: "status", role: "status" });

  constructor(
    private readonly root: HTMLElement,
    private readonly host: Host<Place>,
  ) {
    const stage = element("g", { id: "stage" });
    const canvas = element("svg", { id: "canvas" }, stage);
    const viewport = html(
      "div",
      { id: "viewport", role: "group", tabIndex: 0, ariaLabel: "Graph" },
      canvas,
    );
    root.classList.add("graph-view");
    fill(root, this.toolbar(), viewport, html("footer", {}, this.problems, this.status));

    this.picture = new Picture(viewport, stage, host.arrange, (id) => {
      const block = this.shown?.graph.blocks.find((block) => block.id === id);
      if (block) host.goTo(block.selectionRange);
    });
    listenForGestures(viewport, this.picture);
    this.press("cfg");
  }

  /** `source` names the text. The reader keeps their place while that and the function stay the same. */
  async show(source: string, graph: Graph<Place>, changes?: BlockChanges): Promise<void> {
    const turn = ++this.turns;
    const withCode = this.showCode[graph.view];
    try {
      const layout = await this.picture.layOut(composeScene(graph, withCode, changes));
      if (turn !== this.turns) return;
      this.shown = { source, graph, changes };
      this.describe(graph, changes);
      this.picture.show(
        JSON.stringify([source, graph.function, graph.view, withCode]),
        layout,
        graph.focus,
      );
    } catch (error) {
      if (turn === this.turns) this.showNotice(`This graph could not be drawn. ${String(error)}`);
    }
  }

  showNotice(text: string): void {
    this.turns++;
    this.shown = undefined;
    this.root.setAttribute("data-empty", "");
    fill(this.name);
    fill(this.problems);
    this.status.textContent = text;
  }

  private describe(graph: Graph<Place>, changes: BlockChanges | undefined): void {
    this.root.removeAttribute("data-empty");
    // The dump of a loop does not name its function.
    this.name.textContent = this.name.title =
      graph.function === '@""' ? "(no name)" : graph.function;
    this.press(graph.view);
    fill(this.problems, ...problemItems(graph, (place) => this.host.goTo(place)));
    this.status.textContent = summary(graph, changes);
  }

  private toolbar(): HTMLElement {
    const zoomOut = button("−", "Zoom out (-)", () => this.picture.zoom(1 / ZOOM_STEP));
    const zoomIn = button("+", "Zoom in (+)", () => this.picture.zoom(ZOOM_STEP));
    const fit = button("Fit", "Show the whole graph (0)", () => this.picture.fit());
    zoomOut.ariaLabel = "Zoom out";
    zoomIn.ariaLabel = "Zoom in";
    return html(
      "header",
      {},
      this.name,
      html("div", { role: "group", ariaLabel: "Content" }, this.views.cfg, this.views.dominators),
      this.code,
      html("div", { role: "group", ariaLabel: "Zoom" }, zoomOut, fit, zoomIn),
      button("Export", "Save the graph as an SVG file", () => this.export()),
    );
  }

  private press(view: View): void {
    this.views.cfg.ariaPressed = String(view === "cfg");
    this.views.dominators.ariaPressed = String(view === "dominators");
    this.code.ariaPressed = String(this.showCode[view]);
  }

  private toggleCode(): void {
    if (!this.shown) return;
    const { source, graph, changes } = this.shown;
    this.showCode[graph.view] = !this.showCode[graph.view];
    void this.show(source, graph, changes);
  }

  private export(): void {
    if (this.shown) this.host.save(this.shown.graph.function, this.picture.toSvg());
  }
}

function button(text: string, title: string, onclick: () => void): HTMLElement {
  return html("button", { title, onclick }, text);
}
