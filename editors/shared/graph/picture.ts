/** The graph on screen. It is laid out anew only when it changes, and the reader keeps their place. */
import { Camera } from "./camera";
import { drawGraph } from "./draw";
import { centre, type Point } from "./geometry";
import type { Controls } from "./gestures";
import type { Layout, PlacedBox } from "./layout";
import type { Scene } from "./scene";
import { standaloneSvg } from "./standalone";

/** Lays a scene out for a CSS font. A host may do that on another thread. */
export type Arrange = (scene: Scene, font: string) => Layout | Promise<Layout>;

export class Picture implements Controls {
  private readonly camera: Camera;
  private layout: Layout = { width: 0, height: 0, boxes: [], arrows: [] };
  private subject = "";
  private last: { sceneText: string; layout: Layout } | undefined;
  private focus: PlacedBox | undefined;
  /** Until the reader pans or zooms, the graph keeps fitting the panel as that is resized. */
  private steered = false;

  constructor(
    viewport: HTMLElement,
    private readonly stage: Element,
    private readonly arrange: Arrange,
    private readonly onChoose: (block: number) => void,
  ) {
    this.camera = new Camera(
      () => ({ width: viewport.clientWidth, height: viewport.clientHeight }),
      (transform) => stage.setAttribute("transform", transform),
    );
    let width = 0;
    new ResizeObserver(() => {
      // The height alone changes whenever the list of problems does, which should move nothing.
      if (viewport.clientWidth === width || viewport.clientWidth === 0) return;
      width = viewport.clientWidth;
      if (!this.steered) this.camera.open(this.layout, this.focus);
    }).observe(viewport);
    stage.addEventListener("keyup", (event) => {
      const box = this.boxAt(event.target);
      if (box && event instanceof KeyboardEvent && event.key === "Tab") this.camera.reveal(box);
    });
  }

  async layOut(scene: Scene): Promise<Layout> {
    const sceneText = JSON.stringify(scene);
    if (sceneText === this.last?.sceneText) return this.last.layout;
    const { fontSize, fontFamily } = getComputedStyle(this.stage);
    const layout = await this.arrange(scene, `${fontSize} ${fontFamily}`);
    this.last = { sceneText, layout };
    return layout;
  }

  /** Zoom and position last for as long as `subject` stays the same. */
  show(subject: string, layout: Layout, focusId: number | null): void {
    const before = { layout: this.layout, focus: this.focus };
    if (layout !== this.layout) this.stage.replaceChildren(drawGraph(layout));
    this.layout = layout;
    this.focus = this.layout.boxes.find((box) => box.id === focusId);
    for (const block of this.stage.querySelectorAll<SVGElement>(".block")) {
      block.classList.toggle("focus", block.dataset.id === String(focusId));
    }

    const anchor = sharedBox(before.layout, this.layout, this.focus);
    if (subject !== this.subject || !anchor) {
      this.subject = subject;
      this.steered = false;
      this.camera.open(this.layout, this.focus);
      return;
    }
    this.camera.track(anchor.before, anchor.after);
    if (this.focus && this.focus.name !== before.focus?.name) this.camera.reveal(this.focus);
  }

  toSvg(): string {
    return standaloneSvg(this.stage, this.layout);
  }

  pan(x: number, y: number): void {
    this.steered = true;
    this.camera.pan(x, y);
  }

  zoom(factor: number, about?: Point): void {
    this.steered = true;
    this.camera.zoom(factor, about);
  }

  fit(): void {
    this.steered = true;
    this.camera.fit(this.layout);
  }

  choose(target: EventTarget | null): void {
    const box = this.boxAt(target);
    if (box) this.onChoose(box.id);
  }

  private boxAt(target: EventTarget | null): PlacedBox | undefined {
    const block = target instanceof Element ? target.closest<SVGElement>(".block") : null;
    return this.layout.boxes.find((box) => String(box.id) === block?.dataset.id);
  }
}

/** A box that both layouts have, by name since an edit shifts the ids, and the focus if possible. */
function sharedBox(
  before: Layout,
  after: Layout,
  focus: PlacedBox | undefined,
): { before: Point; after: Point } | undefined {
  const topMiddle = (box: PlacedBox): Point => ({ x: centre(box).x, y: box.y });
  for (const box of focus ? [focus, ...after.boxes] : after.boxes) {
    const namesakes = before.boxes.filter(({ name }) => name === box.name);
    const old = namesakes.find(({ id }) => id === box.id) ?? namesakes[0];
    if (old) return { before: topMiddle(old), after: topMiddle(box) };
  }
  return undefined;
}
